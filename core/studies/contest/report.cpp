#include "core/studies/contest/report.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/fingerprint.hpp"
#include "core/studies/claims/claim.hpp"
#include "core/studies/contest/simulation.hpp"

namespace cliolab::contest {
namespace {

constexpr std::size_t kRunningPoints = 100;

template <typename Value>
Json valueOrNull(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json factorsJson(const Index& index) {
  Json factors = Json::array();
  for (const Factor& factor : index.factors) {
    factors.push_back({{"name", factor.name}, {"title", factor.title}, {"weight", factor.weight}});
  }
  return factors;
}

Json factionsJson(const Study& study, const Simulation& simulation) {
  const Index& power = study.power;
  const std::vector<double> leads = simulation.leads();
  Json factions = Json::object();
  for (std::size_t i = 0; i < power.size(); ++i) {
    const Spread spread = Spread::of(simulation.power(i));
    factions[power.table.entities[i]] = {
        {"power", power.values[i]},
        {"sd", power.doubt ? *power.doubt * power.values[i] : spread.sd},
        {"interval", {spread.low, spread.high}},
        {"leads", leads[i]},
        {"parts", power.parts(i)}};
  }
  return factions;
}

Json commandersJson(const Study& study) {
  Json commanders = Json::object();
  for (std::size_t i = 0; i < study.skill.size(); ++i) {
    const Profile& profile = study.profiles[i];
    commanders[study.skill.table.entities[i]] = {
        {"skill", study.skill.values[i]},        {"support", valueOrNull(profile.support)},
        {"traits", study.skill.centralCells(i)}, {"strengths", profile.strengths},
        {"weaknesses", profile.weaknesses},      {"assumption", valueOrNull(profile.assumption)}};
  }
  return commanders;
}

Json sideJson(const Study& study, const Side& side) {
  return {{"faction", study.power.table.entities[side.faction]},
          {"commander", study.skill.table.entities[side.commander]}};
}

/// The share won so far, at up to a hundred even steps.
Json runningJson(const std::vector<bool>& wins) {
  const std::size_t step = (wins.size() + kRunningPoints - 1) / kRunningPoints;
  Json points = Json::array();
  double won = 0;
  for (std::size_t fought = 1; fought <= wins.size(); ++fought) {
    won += wins[fought - 1] ? 1 : 0;
    if (fought % step == 0 || fought == wins.size()) {
      points.push_back({fought, won / static_cast<double>(fought)});
    }
  }
  return points;
}

Json battleJson(const Study& study, const Simulation& simulation, const Battle& battle) {
  const Terms terms = study.termsOf(battle);
  const Fought fought = simulation.fight(battle);
  const double chance = fought.chance.mean;
  return {{"title", battle.title},
          {"attacker", sideJson(study, battle.attacker)},
          {"defender", sideJson(study, battle.defender)},
          {"winner", battle.winner ? Json(study.power.table.entities[*battle.winner]) : Json()},
          {"power_ratio", terms[kAttackerPower] / terms[kDefenderPower]},
          {"skill_ratio", terms[kAttackerSkill] / terms[kDefenderSkill]},
          {"chance", chance},
          {"interval", {fought.chance.low, fought.chance.high}},
          {"as_defender", fought.swapped},
          {"wins", std::count(fought.wins.begin(), fought.wins.end(), true)},
          {"error",
           std::sqrt(std::max(0.0, chance * (1 - chance)) / static_cast<double>(study.trials))},
          {"running", runningJson(fought.wins)}};
}

Json scenariosJson(const Study& study) {
  Json scenarios = Json::object();
  for (const auto& [name, terms] : study.scenarios) {
    scenarios[name] = {{"resource_weight", terms[kResourceWeight]},
                       {"commander_weight", terms[kCommanderWeight]},
                       {"chance", study.rule.chance(terms)}};
  }
  return scenarios;
}

Json surfaceJson(const Surface& surface) {
  return {{"resources", surface.resources},
          {"commanders", surface.commanders},
          {"chances", surface.chances}};
}

Json comparisonJson(const Study& study) {
  if (!study.comparison) return {};
  const auto [first, second] = *study.comparison;
  const auto gap = [](std::optional<double> from, std::optional<double> to) {
    return from && to && *from > 0 ? Json((*to / *from) - 1) : Json();
  };
  return {{"first", study.skill.table.entities[first]},
          {"second", study.skill.table.entities[second]},
          {"skill_gap", gap(study.skill.values[first], study.skill.values[second])},
          {"support_gap", gap(study.profiles[first].support, study.profiles[second].support)}};
}

/// Those that are about this run. The ledger has all.
Json claimsJson(const Study& study, const Json& report) {
  Json checked = Json::array();
  for (const claims::Claim& claim : claims::readClaims(study.document.root())) {
    if (!claim.needsResult() || !claim.isOfPlainRun()) continue;
    const auto [value, error, verdict] = claim.judge(report);
    const bool follows =
        verdict == claims::Verdict::kReproduced || verdict == claims::Verdict::kNeedsOmittedInputs;
    checked.push_back({{"title", claim.title()},
                       {"printed", claim.printed().text},
                       {"percent", claim.printed().isPercent},
                       {"decimals", claim.printed().decimals},
                       {"recomputed", value.value_or(0)},
                       {"error", error ? Json(*error) : Json()},
                       {"verdict", follows ? "follows" : nameOf(verdict)},
                       {"note", claim.field().textOr("note", "")}});
  }
  return checked;
}

}  // namespace

Json headingOf(const Study& study) {
  const allocation::EntityTable& factions = study.power.table;
  const allocation::EntityTable& commanders = study.skill.table;
  const auto both = [](const std::string& first, const std::string& second) {
    return first == second || second.empty() ? first
                                             : first + (first.empty() ? "" : " and ") + second;
  };
  Fingerprint print;
  print.add(factions.hash);
  print.add(commanders.hash);
  std::vector<std::string> traits;
  traits.reserve(commanders.columns.size());
  for (const allocation::Column& column : commanders.columns) traits.push_back(column.title);
  return {{"study", study.document.provenance()},
          {"data",
           {{"name", both(factions.name, commanders.name)},
            {"hash", print.digits()},
            {"credit", both(factions.credit, commanders.credit)},
            {"simulated", factions.simulated || commanders.simulated}}},
          {"power_factors", factorsJson(study.power)},
          {"skill_factors", factorsJson(study.skill)},
          {"traits", traits},
          {"draws", study.draws},
          {"trials", study.trials},
          {"seed", study.seed},
          {"notes", Json::array()}};
}

Json reportOf(const Study& study) {
  const Simulation simulation(study);
  Json report = headingOf(study);
  for (std::size_t i = 0; i < study.profiles.size(); ++i) {
    if (const auto& why = study.profiles[i].assumption) {
      report["notes"].push_back("The profile of " + study.skill.table.entities[i] +
                                " is an assumption. " + *why);
    }
  }
  report["factions"] = factionsJson(study, simulation);
  report["commanders"] = commandersJson(study);
  report["battles"] = Json::object();
  for (const auto& [name, battle] : study.battles) {
    report["battles"][name] = battleJson(study, simulation, battle);
  }
  report["pairing"] = battleJson(study, simulation, study.pairing);
  report["scenarios"] = scenariosJson(study);
  report["surfaces"] = {{"weights", surfaceJson(weightSurface(study))},
                        {"ratios", surfaceJson(ratioSurface(study))}};
  report["comparison"] = comparisonJson(study);
  report["claims"] = claimsJson(study, report);
  return report;
}

}  // namespace cliolab::contest
