#include "core/studies/combat/study.hpp"

#include <algorithm>
#include <functional>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace cliolab::combat {
namespace {

constexpr long long kFewestRuns = 100;
constexpr long long kMostRuns = 100'000'000;
constexpr double kMostKeptRuns = 5'000'000;
constexpr double kMostStepsInBattle = 500'000;
constexpr std::size_t kMostPeriods = 24;
constexpr std::size_t kMostTolerances = 8;
constexpr std::size_t kFewBattles = 20;

std::string countBattles(std::size_t count) {
  return formatNumber(static_cast<double>(count)) + (count == 1 ? " battle" : " battles");
}

Document checked(Document document) {
  allowStudyKeys(document.root(),
                 {"data", "periods", "laws", "priors", "procedure", "runs", "tolerances", "seed"});
  return document;
}

std::vector<double> readTolerances(const Field& field) {
  std::vector<double> tolerances;
  for (const Field& item : field.items(kMostTolerances)) tolerances.push_back(item.number(1e-8, 1));
  if (tolerances.empty()) field.fail("Give at least one tolerance, such as 0.005.");
  std::ranges::sort(tolerances, std::greater());
  tolerances.erase(std::ranges::unique(tolerances).begin(), tolerances.end());
  return tolerances;
}

bool holds(const Period& period, const Battle& battle) {
  return battle.year && battle.year >= period.from && battle.year <= period.to;
}

Period readPeriod(const Field& field, const std::vector<Battle>& battles) {
  field.allowKeys({"name", "from", "to"});
  const auto from = static_cast<int>(field["from"].integer(-9999, 9999));
  const auto to = static_cast<int>(field["to"].integer(-9999, 9999));
  if (to < from) field["to"].fail("The period ends before it begins.");
  Period period{.name = field.textOr("name", std::to_string(from) + "–" + std::to_string(to)),
                .from = from,
                .to = to,
                .battles = {}};
  for (const Battle& battle : battles) {
    if (holds(period, battle)) period.battles.push_back(battle);
  }
  return period;
}

void divideIntoPeriods(Study& study, const std::optional<Field>& field) {
  const std::vector<Battle>& battles = study.data.battles;
  const bool dated =
      std::ranges::any_of(battles, [](const Battle& b) { return b.year.has_value(); });
  if (!field || field->items(kMostPeriods).empty() || !dated) {
    const char* name = study.data.truth ? "Simulated battles" : "All battles";
    study.periods.push_back({.name = name, .from = {}, .to = {}, .battles = battles});
    return;
  }
  for (const Field& item : field->items(kMostPeriods)) {
    Period period = readPeriod(item, battles);
    if (period.battles.empty()) {
      study.notes.push_back("The period " + quote(period.name) +
                            " has no battles and is left out.");
    } else if (std::ranges::find(study.periods, period.name, &Period::name) !=
               study.periods.end()) {
      item.fail("Two periods are called " + quote(period.name) + ".");
    } else {
      study.periods.push_back(std::move(period));
    }
  }
  if (study.periods.empty()) field->fail("No battle falls in any of the periods.");
  const auto outside = std::ranges::count_if(battles, [&](const Battle& battle) {
    return std::ranges::none_of(study.periods, [&](const Period& p) { return holds(p, battle); });
  });
  if (outside > 0) {
    study.notes.push_back("The periods leave out " +
                          countBattles(static_cast<std::size_t>(outside)) + ".");
  }
}

void noteWeakData(Study& study) {
  for (const Period& period : study.periods) {
    if (period.battles.size() < kFewBattles) {
      study.notes.push_back(quote(period.name) + " has only " +
                            countBattles(period.battles.size()) +
                            ", too few to tell laws apart with confidence.");
    }
    if (std::ranges::all_of(period.battles,
                            [](const Battle& b) { return b.red.strength == b.blue.strength; })) {
      study.notes.push_back("In " + quote(period.name) +
                            " the armies are always of equal size, so the data cannot show what "
                            "numbers are worth.");
    }
  }
}

void checkWorkload(const Study& study) {
  const double kept = study.tolerances[0] * static_cast<double>(study.runs) *
                      static_cast<double>(study.periods.size());
  if (kept > kMostKeptRuns) {
    throw InputError("runs", "This would keep " + formatNumber(kept) + " runs, and the limit is " +
                                 formatNumber(kMostKeptRuns) +
                                 ". Ask for fewer runs or a smaller tolerance.");
  }
  if (!study.procedure.step) return;
  for (const Period& period : study.periods) {
    for (const Battle& battle : period.battles) {
      if (battle.casualties() / *study.procedure.step <= kMostStepsInBattle) continue;
      throw InputError("procedure.step", "At this step size " + battle.description() +
                                             " takes more than " +
                                             formatNumber(kMostStepsInBattle) +
                                             " steps. Use a larger step, or “continuous”.");
    }
  }
}

}  // namespace

Study::Study(const Field& request)
    : document(checked(Document(request))),
      laws(readLaws(document.root()["laws"])),
      procedure(Procedure::read(document.root()["procedure"])),
      families(formFamilies(laws, procedure)),
      runs(static_cast<std::size_t>(document.root()["runs"].integer(kFewestRuns, kMostRuns))),
      tolerances(readTolerances(document.root()["tolerances"])),
      seed(readSeed(document.root()["seed"])),
      data(readBattleData(document.root()["data"], request.find("datasets"), laws,
                          procedure.ordering, notes)) {
  if (families.empty()) document.root()["laws"].fail("Switch on at least one law.");

  const Field declared = document.root()["priors"];
  declared.allowKeys({"mu", "sigma"});
  const auto compile = [&](const Field& prior) {
    return priors.compile(prior.formula(), prior.path(), formula::Randomness::kAllowed);
  };
  mu = compile(declared["mu"]);
  priors.define("mu", mu);
  sigma = compile(declared["sigma"]);

  divideIntoPeriods(*this, document.root().find("periods"));
  noteWeakData(*this);
  checkWorkload(*this);
}

}  // namespace cliolab::combat
