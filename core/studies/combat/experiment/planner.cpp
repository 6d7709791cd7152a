#include <algorithm>
#include <cstdint>
#include <deque>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/studies/combat/comparison.hpp"
#include "core/studies/combat/experiment/experiment.hpp"
#include "core/studies/combat/experiment/findings.hpp"
#include "core/studies/combat/experiment/report.hpp"
#include "core/studies/combat/experiment/schedule.hpp"

namespace cliolab::combat {
namespace {

/// Each round of the search ends at this many times the runs before it.
constexpr std::size_t kRoundGrowth = 8;
constexpr std::size_t kBriefingBytes = 500'000;
constexpr std::size_t kTabulatedInRound = 600;

bool readOption(const Field& request, const char* name, bool fallback) {
  const auto options = request.find("options");
  if (!options) return fallback;
  options->allowKeys({"figures", "pruning"});
  const auto option = options->find(name);
  return option ? option->boolean() : fallback;
}

class ExperimentPlanner final : public Planner {
 public:
  explicit ExperimentPlanner(const Field& request)
      : study_(request),
        withFigures_(readOption(request, "figures", false)),
        schedule_(study_, readOption(request, "pruning", true)),
        totalCost_(schedule_.totalCost()),
        pilots_(study_.periods.size()),
        findings_(study_.periods.size(), Findings(study_)) {
    briefing_.periods.resize(study_.periods.size());
  }

  std::optional<Round> nextRound() override {
    if (!deliveries_.empty()) return deliverSome();
    do {
      briefing_.tasks = advance();
    } while (briefing_.tasks.empty() && stage_ != Stage::kDone);
    if (stage_ == Stage::kDone) return std::nullopt;
    return Round{.briefing = briefing_.toBytes(), .chunks = briefing_.tasks.size()};
  }

  void merge(std::size_t chunk, ByteView output) override {
    const Task& task = briefing_.tasks[chunk];
    spentCost_ += schedule_.cost(task);
    switch (task.kind) {
      case Task::Kind::kTabulate:
      case Task::Kind::kFloor:
        deliveries_.push_back({.task = task, .output = {output.begin(), output.end()}});
        break;
      case Task::Kind::kPilot:
        append(pilots_[task.period].runs, output);
        append(pilots_[task.period].summaries, output);
        break;
      case Task::Kind::kSearch:
        findings_[task.period].shortlist.add(unpack<abc::Candidate>(output), task.count);
        break;
      case Task::Kind::kReplay:
        append(findings_[task.period].replayedSummaries, output);
        break;
    }
  }

  [[nodiscard]] double progress() const override { return std::min(1.0, spentCost_ / totalCost_); }

  [[nodiscard]] Json report() const override {
    if (stage_ < Stage::kSearch) return nullptr;
    return reportExperiment(study_, findings_,
                            {.complete = stage_ == Stage::kDone, .withFigures = withFigures_});
  }

 private:
  enum class Stage : std::uint8_t { kStart, kTabulate, kPilot, kSearch, kReplay, kDone };

  struct Pilot {
    std::vector<RunIndex> runs;
    std::vector<double> summaries;
  };

  template <typename T>
  static void append(std::vector<T>& values, ByteView& output) {
    const std::vector<T> more = unpack<T>(output);
    values.insert(values.end(), more.begin(), more.end());
  }

  /// A briefing is copied several times on its way, so the tables go in small ones.
  Round deliverSome() {
    Briefing some;
    for (std::size_t size = 0; !deliveries_.empty() && size < kBriefingBytes;) {
      size += deliveries_.front().output.size();
      some.deliveries.push_back(std::move(deliveries_.front()));
      deliveries_.pop_front();
    }
    return {.briefing = some.toBytes(), .chunks = 0};
  }

  /// Concludes the round that was merged, and gives the tasks of the next.
  std::vector<Task> advance() {
    switch (stage_) {
      case Stage::kStart:
        stage_ = Stage::kTabulate;
        std::ranges::copy(schedule_.tabulation(), std::back_inserter(untabulated_));
        return {};
      case Stage::kTabulate:
        return untabulated_.empty() ? startPilot() : tabulateSome();
      case Stage::kPilot:
        judgePilots();
        stage_ = Stage::kSearch;
        return {};
      case Stage::kSearch:
        return plannedRuns_ < study_.runs ? continueSearch() : startReplay();
      default:
        stage_ = Stage::kDone;
        return {};
    }
  }

  /// In several rounds, so that the planner never holds all the tables.
  std::vector<Task> tabulateSome() {
    std::vector<Task> tasks;
    for (std::size_t battles = 0; !untabulated_.empty() && battles < kTabulatedInRound;) {
      battles += tasks.emplace_back(untabulated_.front()).count;
      untabulated_.pop_front();
    }
    return tasks;
  }

  std::vector<Task> startPilot() {
    stage_ = Stage::kPilot;
    plannedRuns_ = std::min(study_.runs, Schedule::kPilotRuns);
    std::vector<Task> tasks = schedule_.floors();
    for (const Task& task : schedule_.runs(Task::Kind::kPilot, 0, plannedRuns_))
      tasks.push_back(task);
    return tasks;
  }

  void judgePilots() {
    for (std::size_t period = 0; period < pilots_.size(); ++period) {
      const Pilot& pilot = pilots_[period];
      std::vector<double>& scales = briefing_.periods[period].scales;
      const Judge judge(study_.procedure.distance, study_.periods[period].battles);
      scales = judge.scales(pilot.summaries);
      const auto distances = judge.distances(pilot.summaries, scales);
      std::vector<abc::Candidate> candidates(distances.size());
      for (std::size_t i = 0; i < distances.size(); ++i) {
        candidates[i] = {.distance = distances[i], .run = pilot.runs[i]};
      }
      findings_[period].shortlist.add(candidates, candidates.size());
    }
    pilots_.clear();
  }

  std::vector<Task> continueSearch() {
    for (std::size_t period = 0; period < findings_.size(); ++period) {
      findings_[period].shortlist.tighten();
      briefing_.periods[period].ceiling = findings_[period].shortlist.ceiling();
    }
    const std::size_t first = plannedRuns_;
    plannedRuns_ = std::min(study_.runs, first * kRoundGrowth);
    return schedule_.runs(Task::Kind::kSearch, first, plannedRuns_);
  }

  std::vector<Task> startReplay() {
    stage_ = Stage::kReplay;
    for (std::size_t period = 0; period < findings_.size(); ++period) {
      findings_[period].chooseReplays(study_, Schedule::kReplays);
      briefing_.periods[period].replays = findings_[period].replays;
    }
    return schedule_.runs(Task::Kind::kReplay, 0, Schedule::kReplays);
  }

  Study study_;
  bool withFigures_;
  Schedule schedule_;
  double totalCost_;
  double spentCost_ = 0;
  Stage stage_ = Stage::kStart;
  std::size_t plannedRuns_ = 0;
  Briefing briefing_;
  std::deque<Task> untabulated_;
  std::deque<Briefing::Delivery> deliveries_;
  std::vector<Pilot> pilots_;
  std::vector<Findings> findings_;
};

}  // namespace

std::unique_ptr<Planner> planExperiment(const Field& request) {
  return std::make_unique<ExperimentPlanner>(request);
}

}  // namespace cliolab::combat
