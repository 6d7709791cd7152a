#include "core/studies/contest/study.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/text.hpp"

namespace cliolab::contest {
namespace {

constexpr long long kMostBattleDraws = 1'000'000;
/// Of draws times the factions, commanders and battles, which bounds memory and time.
constexpr std::size_t kMostValues = 20'000'000;

Document withContestKeys(Document document) {
  const Field root = document.root();
  allowStudyKeys(root, {"factions", "commanders", "rule", "battles", "pairing", "scenarios",
                        "comparison", "war", "draws", "trials", "seed"});
  root["factions"].allowKeys({"table", "factors", "doubt"});
  root["commanders"].allowKeys(
      {"table", "factors", "doubt", "strength", "weakness", "support", "assumed"});
  return document;
}

std::vector<std::pair<std::string, Field>> membersOf(const std::optional<Field>& field) {
  return field ? field->members(kMostEntries) : std::vector<std::pair<std::string, Field>>{};
}

double supportOf(const Field& formula, const Index& skill, std::size_t commander) {
  std::vector<std::string> names = skill.table.columnNames();
  std::vector<double> values = skill.centralCells(commander);
  if (std::ranges::find(names, "skill") == names.end()) {
    names.emplace_back("skill");
    values.push_back(skill.values[commander]);
  }
  const double support = formula::evaluateOnce({formula.formula(), formula.path(), names}, values);
  if (std::isfinite(support)) return support;
  formula.fail("This has no finite value for " + quote(skill.table.entities[commander]) + ".");
}

std::vector<Profile> readProfiles(const Field& field, const Index& skill) {
  const auto threshold = [&](const char* key, double usual) {
    const auto given = field.find(key);
    return given ? given->number(-1e30, 1e30) : usual;
  };
  const double strong = threshold("strength", 9);
  const double weak = threshold("weakness", 7);
  if (weak >= strong) field.fail("The mark of a weakness must lie below that of a strength.");
  const std::vector<std::string>& names = skill.table.entities;
  std::vector<Profile> profiles(skill.size());
  for (const auto& [name, why] : membersOf(field.find("assumed"))) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) why.fail("There is no such commander. " + suggestName(name, names));
    profiles[static_cast<std::size_t>(found - names.begin())].assumption = why.text();
  }
  for (std::size_t i = 0; i < profiles.size(); ++i) {
    if (const auto formula = field.find("support"))
      profiles[i].support = supportOf(*formula, skill, i);
    for (const allocation::Column& trait : skill.table.columns) {
      if (trait.cells[i].centre() >= strong) profiles[i].strengths.push_back(trait.title);
      if (trait.cells[i].centre() <= weak) profiles[i].weaknesses.push_back(trait.title);
    }
  }
  return profiles;
}

void readCounts(Study& study) {
  const Field root = study.document.root();
  const auto count = [&](const char* key, std::size_t usual) {
    const auto given = root.find(key);
    return given ? static_cast<std::size_t>(given->integer(1, kMostBattleDraws)) : usual;
  };
  study.draws = count("draws", study.draws);
  study.trials = count("trials", study.draws);
  study.draws = std::max(study.draws, study.trials);
  const std::size_t most =
      kMostValues / (study.power.size() + study.skill.size() + study.battles.size() + 1);
  if (study.draws > most) {
    root.fail("With this many factions, commanders and battles there can be at most " +
              formatNumber(static_cast<double>(most)) + " draws.");
  }
  if (const auto given = root.find("seed")) study.seed = readSeed(*given);
}

}  // namespace

Study::Study(Document source)
    : document(withContestKeys(std::move(source))),
      power(document.root()["factions"]),
      skill(document.root()["commanders"]),
      rule(document.root()["rule"]),
      profiles(readProfiles(document.root()["commanders"], skill)),
      pairing(readBattle(document.root()["pairing"], "Pairing")) {
  const Field root = document.root();
  for (const auto& [name, battle] : membersOf(root.find("battles"))) {
    battles.emplace_back(name, readBattle(battle, name));
  }
  for (const auto& [name, scenario] : membersOf(root.find("scenarios"))) {
    scenario.allowKeys({"resource_weight", "commander_weight"});
    scenarios.push_back({.name = name, .terms = termsOf(pairing)});
    readWeights(scenario, scenarios.back().terms);
  }
  if (const auto given = root.find("comparison")) {
    given->allowKeys({"first", "second"});
    comparison = {(*given)["first"].choice(skill.table.entities),
                  (*given)["second"].choice(skill.table.entities)};
  }
  readCounts(*this);
}

Battle Study::readBattle(const Field& field, const std::string& title) const {
  field.allowKeys({"title", "attacker", "defender", "winner"});
  const auto readSide = [&](const Field& side) {
    side.allowKeys({"faction", "commander"});
    return Side{.faction = side["faction"].choice(power.table.entities),
                .commander = side["commander"].choice(skill.table.entities)};
  };
  Battle battle{.title = field.textOr("title", title),
                .attacker = readSide(field["attacker"]),
                .defender = readSide(field["defender"]),
                .winner = std::nullopt};
  if (const auto winner = field.find("winner")) {
    battle.winner = winner->choice(power.table.entities);
    if (battle.winner != battle.attacker.faction && battle.winner != battle.defender.faction) {
      winner->fail(quote(winner->text()) + " is on neither side of this battle.");
    }
  }
  return battle;
}

Terms Study::termsOf(const Battle& battle) const {
  Terms terms = rule.weights();
  terms[kAttackerPower] = power.values[battle.attacker.faction];
  terms[kDefenderPower] = power.values[battle.defender.faction];
  terms[kAttackerSkill] = skill.values[battle.attacker.commander];
  terms[kDefenderSkill] = skill.values[battle.defender.commander];
  return terms;
}

}  // namespace cliolab::contest
