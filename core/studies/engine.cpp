#include "core/studies/engine.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <nlohmann/json.hpp>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "core/studies/allocation/analyses.hpp"
#include "core/studies/causal/analyses.hpp"
#include "core/studies/combat/analyses.hpp"
#include "core/studies/contest/analyses.hpp"
#include "core/studies/network/analyses.hpp"
#include "core/studies/rivals/analyses.hpp"
#include "core/studies/toolbox/analyses.hpp"

namespace cliolab {
namespace {

constexpr std::array kKinds{
    Kind{.name = "combat", .analyses = combat::analyses, .readers = combat::readers},
    Kind{.name = "allocation", .analyses = allocation::analyses},
    Kind{.name = "contest", .analyses = contest::analyses},
    Kind{.name = "causal", .analyses = causal::analyses, .readers = causal::readers},
    Kind{.name = "network", .analyses = network::analyses, .readers = network::readers},
    Kind{.name = "abc", .analyses = rivals::analyses, .readers = rivals::readers}};

template <typename Named>
Named choose(std::span<const Named> options, const Field& field, const Catalogue& catalogue) {
  std::vector<std::string> names;
  names.reserve(options.size());
  for (const Named& option : options) names.emplace_back(option.name);
  if (!catalogue.isWhole && !std::ranges::contains(names, field.text())) throw NotLinked();
  return options[field.choice(names)];
}

Analysis findAnalysis(const Field& request, const Catalogue& catalogue) {
  request.allowKeys({"analysis", "kind", "study", "preset", "changes", "datasets", "options"});
  for (const Analysis& tool : catalogue.tools) {
    if (request["analysis"].text() == tool.name) return tool;
  }
  if (!catalogue.isWhole && !request.find("study")) throw NotLinked();
  // A request with no study, such as an import, names the kind itself.
  const Field named = request.find("kind") ? request : Field(request["study"].json(), "");
  const Kind kind = choose(catalogue.kinds, named["kind"], catalogue);
  std::vector<Analysis> analyses(kind.analyses().begin(), kind.analyses().end());
  if (kind.readers != nullptr) std::ranges::copy(kind.readers(), std::back_inserter(analyses));
  return choose<Analysis>(analyses, request["analysis"], catalogue);
}

/// A job that needs no rounds.
class Answer final : public Planner {
 public:
  explicit Answer(Json answer) : answer_(std::move(answer)) {}

  std::optional<Round> nextRound() override { return std::nullopt; }
  void merge(std::size_t /*chunk*/, ByteView /*output*/) override {}
  [[nodiscard]] double progress() const override { return 1; }
  [[nodiscard]] Json report() const override { return answer_; }

 private:
  Json answer_;
};

}  // namespace

Catalogue wholeCatalogue() {
  return {.kinds = kKinds, .tools = toolbox::analyses(), .isWhole = true};
}

Coordinator::Coordinator(std::string_view request) : Coordinator(request, wholeCatalogue()) {}

Coordinator::Coordinator(std::string_view request, const Catalogue& catalogue) {
  const Json json = parseJson(request, "The request");
  const Field field(json, "");
  const Analysis analysis = findAnalysis(field, catalogue);
  planner_ = analysis.plan != nullptr ? analysis.plan(field)
                                      : std::make_unique<Answer>(analysis.answer(field));
}

std::optional<Round> Coordinator::nextRound() {
  if (merged_ < chunks_) throw std::logic_error("A round was left unfinished.");
  auto round = planner_->nextRound();
  chunks_ = round ? round->chunks : 0;
  merged_ = 0;
  return round;
}

void Coordinator::accept(std::size_t chunk, Bytes output) {
  if (chunk < merged_ || chunk >= chunks_) throw std::logic_error("No such chunk is awaited.");
  early_.emplace(chunk, std::move(output));
  for (auto next = early_.find(merged_); next != early_.end(); next = early_.find(++merged_)) {
    planner_->merge(merged_, next->second);
    early_.erase(next);
  }
}

std::string Coordinator::report() const { return planner_->report().dump(); }

std::unique_ptr<Runner> makeRunner(std::string_view request) {
  return makeRunner(request, wholeCatalogue());
}

std::unique_ptr<Runner> makeRunner(std::string_view request, const Catalogue& catalogue) {
  const Json json = parseJson(request, "The request");
  const Field field(json, "");
  const Analysis analysis = findAnalysis(field, catalogue);
  if (analysis.work == nullptr) throw std::logic_error("This analysis has no chunks.");
  return analysis.work(field);
}

std::string runToEnd(std::string_view request) {
  Coordinator coordinator(request);
  std::unique_ptr<Runner> runner;
  while (const auto round = coordinator.nextRound()) {
    if (!runner) runner = makeRunner(request);
    runner->brief(round->briefing);
    for (std::size_t chunk = 0; chunk < round->chunks; ++chunk) {
      coordinator.accept(chunk, runner->run(chunk));
    }
  }
  return coordinator.report();
}

}  // namespace cliolab
