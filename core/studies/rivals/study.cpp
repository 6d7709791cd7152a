#include "core/studies/rivals/study.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/studies/rivals/streams.hpp"
#include "core/studies/rivals/summariser.hpp"

namespace cliolab::rivals {
namespace {

constexpr std::size_t kMostModels = 8;
constexpr long long kMostSteps = 100'000;
constexpr long long kMostRuns = 100'000'000;
constexpr long long kMostParticles = 20'000;
constexpr long long kMostReferenceRuns = 20'000;
constexpr double kMostRunCost = 1e7;
constexpr double kMostCost = 1e12;
constexpr double kChunkCost = 1e7;

std::size_t countOr(const Field& root, const char* key, std::size_t fallback, long long least,
                    long long most) {
  const auto field = root.find(key);
  return field ? static_cast<std::size_t>(field->integer(least, most)) : fallback;
}

Timing readTiming(const Field& root) {
  allowStudyKeys(root,
                 {"models", "observe", "data", "summaries", "distance", "warm_up", "steps_per_row",
                  "method", "runs", "particles", "tolerance", "reference_runs", "seed"});
  return {.warmUp = countOr(root, "warm_up", 0, 0, kMostSteps),
          .stepsPerRow = countOr(root, "steps_per_row", 1, 1, kMostSteps)};
}

/// Fills the observed columns from one run. A parameter that is not given is at its prior's centre.
void simulateData(const Field& settings, const std::vector<Model>& models, Timing timing,
                  Data& data, std::vector<std::string>& notes) {
  settings.allowKeys({"model", "rows", "seed", "parameters"});
  std::vector<std::string> names(models.size());
  std::ranges::transform(models, names.begin(), &Model::name);
  const Model& model = models[settings["model"].choice(names)];
  Matrix parameters = model.prior.parameters(Matrix(1, model.prior.dimensions()));
  if (const auto given = settings.find("parameters")) {
    for (const auto& [name, value] : given->members(100)) {
      const auto found = std::ranges::find(model.parameters, name);
      if (found == model.parameters.end()) {
        notes.push_back("The simulated data ignore " + quote(name) + ", which is no parameter of " +
                        quote(model.title) + ".");
      } else {
        parameters(0, static_cast<std::size_t>(found - model.parameters.begin())) =
            value.number(-kLargestValue, kLargestValue);
      }
    }
  }
  Truth truth{.model = model.name, .title = model.title, .parameters = {}};
  for (std::size_t i = 0; i < model.parameters.size(); ++i) {
    truth.parameters.emplace_back(model.parameters[i], parameters(0, i));
  }
  data.truth = std::move(truth);

  const std::vector<RunIndex> run{0};
  Simulator simulator(model, data, timing);
  simulator.begin(parameters, 0, run, streamOf(readSeed(settings["seed"]), Purpose::kData));
  for (std::size_t row = 0; row < data.rows; ++row) {
    const RowLanes values = simulator.nextRow();
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (!(std::abs(*values[i]) <= kLargestValue)) {
        settings.fail("The model gave no finite " + quote(data.observed[i].name) + " in row " +
                      std::to_string(row + 1) + ".");
      }
      data.observed[i].values.push_back(*values[i]);
    }
  }
}

/// Gives the models that are switched on. Any model can make the data.
std::vector<Model> readModels(const Field& root, Timing timing, Data& data,
                              std::vector<std::string>& notes) {
  const double steps = static_cast<double>(timing.warmUp) +
                       (static_cast<double>(data.rows) * static_cast<double>(timing.stepsPerRow));
  if (steps > kMostSteps) {
    root["data"].fail("These rows take " + formatNumber(steps) + " steps, and a run can have " +
                      formatNumber(kMostSteps) + ".");
  }
  std::vector<Model> all;
  std::vector<Model> enabled;
  for (const auto& [name, field] : root["models"].members(kMostModels)) {
    const Model& model = all.emplace_back(name, field, data);
    if (model.cost(timing.steps(data.rows)) > kMostRunCost) {
      field.fail("A run can take " + formatNumber(kMostRunCost) +
                 " operations. Use fewer steps or shorter formulas.");
    }
    const auto switched = field.find("enabled");
    if (!switched || switched->boolean()) enabled.push_back(model);
  }
  if (enabled.empty()) root["models"].fail("At least one model must be switched on.");
  if (!root["data"].find("columns"))
    simulateData(root["data"]["simulation"], all, timing, data, notes);
  return enabled;
}

std::vector<double> summariseData(const Summaries& summaries, const Data& data) {
  Summariser summariser(summaries, data);
  summariser.begin(1);
  std::vector<const double*> cells(data.observed.size());
  for (std::size_t row = 0; row < data.rows; ++row) {
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = &data.observed[i].values[row];
    summariser.add(cells);
  }
  Matrix found(1, summaries.list.size());
  summariser.finish(found, 0);
  for (std::size_t i = 0; i < found.columns(); ++i) {
    if (std::abs(found(0, i)) <= kLargestValue) continue;
    throw InputError(summaries.list[i].place, "On the data, this gives no number within ±1e100.");
  }
  return {found.values().begin(), found.values().end()};
}

abc::Sampler::Options readSampling(const Field& root) {
  abc::Sampler::Options options;
  if (const auto method = root.find("method")) {
    options.method = static_cast<abc::Sampler::Method>(method->choice(methodNames()));
  }
  options.runs = countOr(root, "runs", options.runs, 100, kMostRuns);
  options.particles =
      countOr(root, "particles", std::min(options.particles, options.runs / 10), 2, kMostParticles);
  if (options.particles > options.runs) {
    root["particles"].fail("There cannot be more particles than runs.");
  }
  if (const auto tolerance = root.find("tolerance")) {
    options.tolerance = tolerance->number(0, kLargestValue);
  }
  return options;
}

}  // namespace

Study::Study(const Field& request)
    : document(request),
      timing(readTiming(document.root())),
      data(document.root()),
      models(readModels(document.root(), timing, data, notes)),
      summaries(document.root().find("summaries"), data),
      observed(summariseData(summaries, data)),
      distance(document.root().find("distance"), summaries),
      sampling(readSampling(document.root())),
      referenceRuns(countOr(document.root(), "reference_runs", 6000, 100, kMostReferenceRuns)) {
  const auto chosenSeed = document.root().find("seed");
  seed = chosenSeed ? readSeed(*chosenSeed) : 1;
  double weight = 0;
  for (const Model& model : models) {
    weight += model.weight;
    runCost = std::max(runCost, model.cost(timing.steps(data.rows)));
  }
  for (const Model& model : models) {
    priors.push_back({.prior = model.weight / weight, .dimensions = model.prior.dimensions()});
  }
  runCost +=
      static_cast<double>(data.rows * (summaries.program.instructions().size() + observed.size()));
  if (runCost * static_cast<double>(sampling.runs) > kMostCost) {
    throw InputError("runs", "Models of this size can have " +
                                 formatNumber(std::floor(kMostCost / runCost)) + " runs.");
  }
}

std::size_t Study::runsInChunk() const {
  return static_cast<std::size_t>(std::clamp(kChunkCost / runCost, 16.0, 16'384.0));
}

}  // namespace cliolab::rivals
