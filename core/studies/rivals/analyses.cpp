#include "core/studies/rivals/analyses.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "core/studies/rivals/report.hpp"
#include "core/studies/rivals/runs.hpp"
#include "core/studies/rivals/series_import.hpp"

namespace cliolab::rivals {
namespace {

/// Meets most faults of a model when it is edited, and not later in a run.
void rehearse(const Study& study) {
  const auto runs = runRange(0, std::clamp<std::size_t>(study.runsInChunk() / 16, 1, kLanes));
  for (std::size_t model = 0; model < study.models.size(); ++model) {
    const Stream stream = streamOf(study.seed, Purpose::kProposal);
    simulate(
        study, model,
        {.runs = runs, .latents = abc::drawLatents(stream, runs, study.priors[model].dimensions)},
        Purpose::kSimulation);
  }
}

Json describe(const Field& request) {
  const Study study(request);
  rehearse(study);
  Json described = heading(study, study.notes);
  described["document"] = study.document.root().json();
  described["settings"] = {
      {"method", methodNames()[static_cast<std::size_t>(study.sampling.method)]},
      {"runs", study.sampling.runs},
      {"particles", study.sampling.particles},
      {"tolerance", study.sampling.tolerance},
      {"reference_runs", study.referenceRuns},
      {"warm_up", study.timing.warmUp},
      {"steps_per_row", study.timing.stepsPerRow},
      {"seed", study.seed}};
  // A missing cell is written as null.
  for (const Column& column : study.data.observed)
    described["columns"][column.name] = column.values;
  return described;
}

constexpr std::array kAnalyses{
    Analysis{.name = "run", .plan = planInference, .work = workOnInference},
    Analysis{.name = "confusion", .plan = planConfusion, .work = workOnConfusion},
    Analysis{.name = "describe", .answer = describe},
};

}  // namespace

std::span<const Analysis> analyses() { return kAnalyses; }

std::span<const Analysis> readers() {
  static constexpr std::array kReaders{Analysis{.name = "import", .answer = importSeries}};
  return kReaders;
}

}  // namespace cliolab::rivals
