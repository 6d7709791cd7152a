#include "core/studies/contest/analyses.hpp"

#include <array>
#include <nlohmann/json.hpp>
#include <tuple>

#include "core/studies/allocation/samples.hpp"
#include "core/studies/contest/report.hpp"
#include "core/studies/contest/simulation.hpp"
#include "core/studies/contest/war.hpp"

namespace cliolab::contest {
namespace {

Json runContest(const Field& request) {
  const Study study{Document(request)};
  Json report = reportOf(study);
  if (!wantsSamples(request)) return report;
  const Simulation simulation(study);
  const auto& factions = study.power.table.entities;
  for (std::size_t i = 0; i < factions.size(); ++i) {
    report["factions"][factions[i]]["samples"] =
        allocation::firstSamples(simulation.power(i), factions.size());
  }
  return report;
}

Json describeContest(const Field& request) {
  const Study study{Document(request)};
  // So that a rule or an equation that cannot work is refused when it is typed.
  std::ignore = study.rule.chance(study.termsOf(study.pairing));
  if (study.document.root().find("war")) std::ignore = War(study);
  Json described = headingOf(study);
  described["document"] = study.document.root().json();
  described["factions"] = study.power.table.entities;
  described["commanders"] = study.skill.table.entities;
  return described;
}

constexpr std::array kContestAnalyses{
    Analysis{.name = "run", .answer = runContest},
    Analysis{.name = "describe", .answer = describeContest},
    Analysis{.name = "war", .answer = replayWar},
    inPieces<findFlips>("flip"),
};

}  // namespace

std::span<const Analysis> analyses() { return kContestAnalyses; }

}  // namespace cliolab::contest
