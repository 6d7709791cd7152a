#include "core/studies/allocation/analyses.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "core/studies/allocation/study.hpp"

namespace cliolab::allocation {
namespace {

Json describeStudy(const Field& request) {
  const Study study{Document(request)};
  Json described = study.heading();
  described["document"] = study.document.root().json();
  described["entities"] = study.table.entities;
  described["penalty"] = study.weighting.penalty;
  return described;
}

constexpr std::array kRunAnalyses{
    Analysis{.name = "run", .plan = planRun, .work = workOnRun},
    Analysis{.name = "describe", .answer = describeStudy},
};

constexpr std::array kAllocationAnalyses{
    kRunAnalyses[0],
    kRunAnalyses[1],
    inPieces<compareWeights>("weights"),
    inPieces<compareIntervals>("intervals"),
    inPieces<findSensitivity>("sensitivity"),
    inPieces<ablate>("ablation"),
    inPieces<crossChoices>("choices"),
    inPieces<examineCoalitions>("coalitions"),
};

}  // namespace

std::span<const Analysis> analyses() { return kAllocationAnalyses; }

std::span<const Analysis> runAnalyses() { return kRunAnalyses; }

}  // namespace cliolab::allocation
