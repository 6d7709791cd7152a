#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>
#include <utility>

#include "core/studies/rivals/analyses.hpp"
#include "core/studies/rivals/briefing.hpp"
#include "core/studies/rivals/report.hpp"

namespace cliolab::rivals {
namespace {

constexpr std::size_t kPilotRuns = 2000;

class InferencePlanner final : public Planner {
 public:
  explicit InferencePlanner(const Field& request)
      : study_(request), withSamples_(wantsSamples(request)), notes_(study_.notes) {}

  std::optional<Round> nextRound() override {
    if (!predictions_.empty()) return std::nullopt;
    if (runsMerged_ == 0) {
      const std::size_t runs = std::min(kPilotRuns, study_.sampling.runs);
      return Briefing{.order = {.first = 0, .count = runs, .ceiling = {}}}.toRound(study_);
    }
    abc::Sampler& sampler = sampler_ ? *sampler_ : startSampler();
    sampler.accept(std::exchange(caught_.particles, {}));
    runsMerged_ = sampler.runs();
    const auto order = sampler.next();
    if (!order) return Briefing{.particles = sampler.population()}.toRound(study_.models.size());
    Briefing briefing{.order = *order, .scales = scales_};
    // Workers keep the guides until there are new ones.
    if (std::exchange(generationsBriefed_, sampler.generations().size()) <
        sampler.generations().size()) {
      briefing.particles = sampler.guides();
    }
    return briefing.toRound(study_);
  }

  void merge(std::size_t /*chunk*/, ByteView output) override {
    if (sampler_ && sampler_->stop()) {
      predictions_.push_back(parseJson(std::string(output.begin(), output.end()), "A prediction"));
      return;
    }
    caught_.add(Catch::fromBytes(output));
    runsMerged_ =
        std::min(runsMerged_ + study_.runsInChunk(), sampler_ ? sampler_->runs() : kPilotRuns);
  }

  [[nodiscard]] double progress() const override {
    if (!predictions_.empty()) return 1;
    return std::min(1.0,
                    static_cast<double>(runsMerged_) / static_cast<double>(study_.sampling.runs));
  }

  [[nodiscard]] Json report() const override {
    if (!sampler_) return nullptr;
    std::vector<std::string> notes = notes_;
    noteUndefined(study_, caught_, notes);
    Json result = reportInference(study_, *sampler_, notes, withSamples_);
    result["undefined_runs"] = std::reduce(caught_.undefined.begin(), caught_.undefined.end());
    result["complete"] = predictions_.size() == study_.models.size();
    for (std::size_t i = 0; i < predictions_.size(); ++i)
      result["models"][i]["prediction"] = predictions_[i];
    return result;
  }

 private:
  abc::Sampler& startSampler() {
    abc::Population pilot = std::exchange(caught_.particles, {});
    scales_ = findScales(study_, pilot, notes_);
    const auto distances = study_.distance(abc::summariesOf(pilot), study_.observed, scales_);
    for (std::size_t i = 0; i < pilot.size(); ++i) pilot[i].distance = distances[i];
    return sampler_.emplace(study_.sampling, study_.models.size(), std::move(pilot),
                            std::min(kPilotRuns, study_.sampling.runs));
  }

  Study study_;
  bool withSamples_;
  std::vector<std::string> notes_;
  Catch caught_;
  std::vector<double> scales_;
  std::optional<abc::Sampler> sampler_;
  std::size_t runsMerged_ = 0;
  std::size_t generationsBriefed_ = 0;
  std::vector<Json> predictions_;
};

class InferenceRunner final : public Runner {
 public:
  explicit InferenceRunner(const Field& request) : study_(request), proposal_(study_.priors, {}) {}

  void brief(ByteView bytes) override {
    briefing_ = Briefing::fromBytes(bytes);
    if (briefing_.order.count > 0 && !briefing_.particles.empty()) {
      proposal_ = abc::Proposal(study_.priors, briefing_.particles);
    }
  }

  Bytes run(std::size_t chunk) override {
    if (briefing_.order.count > 0) return briefing_.runChunk(study_, proposal_, chunk);
    const std::string text =
        predict(study_, chunk, abc::ofModel(briefing_.particles, chunk)).dump();
    return {text.begin(), text.end()};
  }

 private:
  Study study_;
  abc::Proposal proposal_;
  Briefing briefing_;
};

}  // namespace

std::unique_ptr<Planner> planInference(const Field& request) {
  return std::make_unique<InferencePlanner>(request);
}

std::unique_ptr<Runner> workOnInference(const Field& request) {
  return std::make_unique<InferenceRunner>(request);
}

}  // namespace cliolab::rivals
