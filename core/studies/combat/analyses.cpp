#include "core/studies/combat/analyses.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "core/studies/combat/battle_import.hpp"
#include "core/studies/combat/confusion.hpp"
#include "core/studies/combat/experiment/experiment.hpp"

namespace cliolab::combat {
namespace {

constexpr std::array kAnalyses{
    Analysis{.name = "run", .plan = planExperiment, .work = workOnExperiment},
    Analysis{.name = "describe", .answer = describe},
    Analysis{.name = "attrition", .answer = attrition},
    inPieces<confuseLaws>("confusion"),
};

}  // namespace

std::span<const Analysis> analyses() { return kAnalyses; }

std::span<const Analysis> readers() {
  static constexpr std::array kReaders{Analysis{.name = "import", .answer = importBattles}};
  return kReaders;
}

}  // namespace cliolab::combat
