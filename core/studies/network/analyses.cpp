#include "core/studies/network/analyses.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/studies/network/data/graphml.hpp"
#include "core/studies/network/data/import.hpp"
#include "core/studies/network/data/mining/analyses.hpp"
#include "core/studies/network/evaluation/evaluation.hpp"
#include "core/studies/network/rated/views.hpp"
#include "core/studies/network/what_if/edit_json.hpp"
#include "core/studies/network/what_if/what_if.hpp"

namespace cliolab::network {
namespace {

constexpr std::size_t kMostWhatIfs = 50;

/// The busiest commander or unit leaves one of its later battles, or else the middle battle goes.
Json openingQuestion(const War& war) {
  Edit edit;
  edit.subject.index = static_cast<Index>(war.battles.size() / 2);
  std::size_t most = 0;
  for (const NodeKind kind : {NodeKind::kCommander, NodeKind::kUnit}) {
    if (most > 0) break;
    const auto battles = battlesByMember(war, kind);
    for (Index i = 0; i < battles.size(); ++i) {
      if (battles[i].size() <= most) continue;
      most = battles[i].size();
      edit.subject = {.kind = kind, .index = i};
      edit.from = battles[i][2 * most / 3];
    }
  }
  const std::string& name = nameOf(war, edit.subject);
  return {{"name", "opening"},
          {"title",
           edit.from ? name + " absent from " + war.battles[*edit.from].name : "Without " + name},
          {"edit", writeEdit(war, edit)}};
}

Json readyQuestions(const Study& study) {
  Json questions = Json::array();
  if (const auto given = study.document.root().find("what_ifs")) {
    for (const auto& [name, question] : given->members(kMostWhatIfs)) {
      question.allowKeys({"title", "edit"});
      const std::string title = question["title"].text();
      const Field edit = question["edit"];
      try {
        questions.push_back({{"name", name},
                             {"title", title},
                             {"edit", writeEdit(study.war, readEdit(study.war, edit))}});
      } catch (const InputError& error) {
        // A question about another war is no fault, but one in the wrong form is.
        if (error.place() == edit.path() || error.place().ends_with(".action")) throw;
      }
    }
  }
  if (questions.empty()) questions.push_back(openingQuestion(study.war));
  return questions;
}

Json describeStudy(const Field& request) {
  const Study study(request);
  Json described = study.heading();
  described["document"] = study.document.root().json();
  described["what_ifs"] = readyQuestions(study);
  return described;
}

Json exportGraph(const Field& request) { return {{"graphml", writeGraphml(Study(request).war)}}; }

constexpr Analysis kDescribe{.name = "describe", .answer = describeStudy};
constexpr Analysis kGraph{.name = "graph", .answer = viewGraph};
constexpr Analysis kRatings{.name = "ratings", .answer = viewRatings};

}  // namespace

std::span<const Analysis> ratedAnalyses() {
  static constexpr std::array kRated{kDescribe, kGraph, kRatings,
                                     inFits<askRatedWhatIf>("what_if")};
  return kRated;
}

std::span<const Analysis> analyses() {
  static constexpr std::array kAll{
      inFits<evaluate>("run"),
      kDescribe,
      kGraph,
      kRatings,
      Analysis{.name = "train", .plan = planTraining, .work = workOnTraining},
      inFits<askWhatIf>("what_if"),
      inPieces<explainBattle>("explain"),
      Analysis{.name = "graphml", .answer = exportGraph},
  };
  return kAll;
}

std::span<const Analysis> readers() {
  static constexpr std::array kReaders{Analysis{.name = "mine", .answer = mining::minePages},
                                       Analysis{.name = "merge", .answer = mining::mergeRecords},
                                       Analysis{.name = "import", .answer = importGraph}};
  return kReaders;
}

}  // namespace cliolab::network
