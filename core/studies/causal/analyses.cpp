#include "core/studies/causal/analyses.hpp"
#include "core/base/formula/counts.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/formula/functions.hpp"
#include "core/studies/causal/model_reading.hpp"
#include "core/studies/causal/parts.hpp"
#include "core/studies/causal/report.hpp"
#include "core/studies/causal/row_import.hpp"

namespace cliolab::causal {
namespace {

/// Steps of equations, times samples.
constexpr double kLightSteps = 3e7;
constexpr std::size_t kMostRivals = 20;
constexpr std::size_t kCurvePoints = 21;
constexpr std::size_t kMostCurvePoints = 200;
constexpr std::size_t kMostCellsGiven = 2'000'000;

class Run final : public Parts {
 public:
  using Parts::Parts;

  Json run(std::size_t /*piece*/) override {
    Json found = reportLevels(study());
    found["fitted"] = reportFitted(model());
    return found;
  }
};

Json describeModel(const Field& request) {
  const Run parts(request);
  const Study& study = parts.study();
  Json described = parts.heading();
  const std::vector<std::string> cases = study.caseNames();
  Json facts = Json::object();
  for (const auto& [v, fact] : study.query.evidence)
    facts[study.model.variable(v).name] = fact.centre();
  Json spans = Json::object();
  for (const auto& [least, most] : study.spans()) {
    const std::string& name = study.model.variable(spans.size()).name;
    spans[name] = {least, most};
  }
  std::vector<std::string> coefficients;
  for (const Coefficient& each : study.model.coefficients()) coefficients.push_back(each.name);
  std::vector<std::string> functions = formula::functionNames();
  std::erase(functions, "beta");
  std::erase_if(functions, formula::drawsCounts);
  described.update({{"graph", study.graph()},
                    {"cases", cases},
                    {"facts", facts},
                    {"spans", spans},
                    {"coefficients", coefficients},
                    {"functions", functions}});
  described["document"] = parts.document().root().json();
  return described;
}

class Rivals final : public Parts {
 public:
  explicit Rivals(const Field& request) : Parts(request) {
    if (const auto datasets = request.find("datasets")) datasets_ = datasets->json();
    if (const auto listed = document().root().find("rivals"))
      rivals_ = listed->members(kMostRivals);
    for (const auto& [name, rival] : rivals_) rival.allowKeys({"title", "changes"});
  }

  [[nodiscard]] std::size_t count() const override { return rivals_.size() + 1; }

  Json run(std::size_t piece) override {
    if (piece == 0) return describe("default", "The study’s model", reportModel(study()));
    const std::string& name = rivals_[piece - 1].first;
    const Field& rival = rivals_[piece - 1].second;
    return describe(
        name, rival.textOr("title", name), attempt([&] {
          // Without this, a rival that adds a last variable would answer another question.
          const Json sameTarget{
              {"query", {{"target", model().variable(study().target().variable).name}}}};
          const Document changed =
              document().changed(Field(sameTarget, "")).changed(rival["changes"]);
          return reportModel(Study(changed.root(), Field(datasets_, "datasets")));
        }));
  }

  [[nodiscard]] Json report(const std::vector<Json>& results) const override {
    return Parts::report({Json{{"rivals", results}}});
  }

 private:
  static Json reportModel(const Study& each) {
    Json found = reportLevels(each);
    found["graph"] = each.graph();
    found["variables"] = reportVariables(each.model);
    return found;
  }

  static Json describe(const std::string& name, const std::string& title, const Json& outcome) {
    Json found{{"name", name}, {"title", title}};
    found.update(outcome);
    return found;
  }

  Json datasets_ = Json::object();
  std::vector<std::pair<std::string, Field>> rivals_;
};

class Curve final : public Parts {
 public:
  explicit Curve(const Field& request) : Parts(request) {
    const auto options = request.find("options");
    if (options) options->allowKeys({"variable", "values"});
    if (const auto named = options ? options->find("variable") : std::nullopt) {
      variable_ = findVariable(model().definition(), named->text(), *named);
    } else if (query().action.empty()) {
      throw InputError("query.set", "Set a variable, or name one to vary.");
    } else {
      variable_ = query().action.begin()->first;
    }
    const Variable& variable = model().variable(variable_);
    if (const auto listed = options ? options->find("values") : std::nullopt) {
      for (const Field& value : listed->items(kMostCurvePoints))
        values_.push_back(readSetting(variable, value));
      return;
    }
    const auto [least, most] = study().spans()[variable_];
    const std::size_t steps =
        variable.isDiscrete() ? static_cast<std::size_t>(most) : kCurvePoints - 1;
    for (std::size_t k = 0; k < steps; ++k) {
      values_.push_back(least +
                        ((most - least) * static_cast<double>(k) / static_cast<double>(steps)));
    }
    values_.push_back(most);
  }

  [[nodiscard]] std::size_t count() const override { return values_.size(); }

  Json run(std::size_t piece) override {
    Action action = query().action;
    action[variable_] = values_[piece];
    const Target& target = study().target();
    const auto level = [](const std::function<Answer()>& answer) {
      const Json found = attempt([&] { return answer().value.spread().toJson(); });
      return found.contains("refused") ? Json() : found;
    };
    return {
        {"value", values_[piece]},
        {"seeing", level([&] { return predict(Worlds(model(), asEvidence(action)), {}, target); })},
        {"doing", level([&] { return predict(Worlds(model()), action, target); })},
        {"counterfactual", level([&] { return predict(caseWorlds(), action, target); })}};
  }

  [[nodiscard]] Json report(const std::vector<Json>& results) const override {
    return Parts::report(
        {Json{{"variable", model().variable(variable_).name}, {"points", results}}});
  }

 private:
  std::size_t variable_ = 0;
  std::vector<double> values_;
};

class Sample final : public Parts {
 public:
  explicit Sample(const Field& request)
      : Parts(request),
        level_(static_cast<Level>(
            request["options"]["level"].choice({"seeing", "doing", "counterfactual"}))) {
    request["options"].allowKeys({"level", "rows"});
    if (const auto rows = request["options"].find("rows")) {
      const std::size_t most =
          std::min(model().sampling().samples, kMostCellsGiven / (model().size() + 1));
      rows_ = static_cast<std::size_t>(rows->integer(0, static_cast<long long>(most)));
    }
  }

  Json run(std::size_t /*piece*/) override {
    const Action action = level_ == Level::kSeeing ? Action{} : query().action;
    const Worlds worlds(model(), evidence());
    Simulator simulator(worlds);
    std::vector<Tally> tallies(model().size(), Tally(0));
    std::vector<std::vector<double>> rows(model().size());
    // Rows are taken evenly, because copies of a resampled draw lie side by side.
    const auto worldOf = [&](std::size_t row) {
      return std::uint64_t{row} * worlds.count() / rows_;
    };
    for (std::size_t block = 0; block < worlds.blocks(); ++block) {
      const Scene& scene = simulator.load(block, action);
      for (std::size_t v = 0; v < model().size(); ++v) {
        tallies[v].add(scene.values[v], simulator.lanes());
        while (rows[v].size() < rows_ && worldOf(rows[v].size()) / kBlock == block) {
          rows[v].push_back(
              *scene.values[v].at(static_cast<std::size_t>(worldOf(rows[v].size()) % kBlock)));
        }
      }
    }
    Json found =
        reportAbduction(std::ranges::all_of(tallies, &Tally::isExact), worlds.effectiveSamples());
    found["moments"] = found["columns"] = Json::object();
    for (const std::size_t v : model().order()) {
      found["moments"][model().variable(v).name] = {{"mean", tallies[v].mean()},
                                                    {"sd", tallies[v].sd()}};
      found["columns"][model().variable(v).name] = rows[v];
    }
    return found;
  }

 private:
  enum class Level : std::uint8_t { kSeeing, kDoing, kCounterfactual };

  [[nodiscard]] Evidence evidence() const {
    if (level_ == Level::kSeeing) return asEvidence(query().action);
    return level_ == Level::kDoing ? Evidence{} : query().evidence;
  }

  Level level_;
  std::size_t rows_ = 0;
};

template <typename Kind>
std::unique_ptr<Pieces> makeParts(const Field& request) {
  return std::make_unique<Kind>(request);
}

constexpr std::array kCausalAnalyses{
    inPieces<makeParts<Run>>("run"),     Analysis{.name = "describe", .answer = describeModel},
    inPieces<splitEffects>("effects"),   inPieces<searchChanges>("reach"),
    inPieces<varyModel>("sensitivity"),  inPieces<makeParts<Rivals>>("rivals"),
    inPieces<makeParts<Curve>>("curve"), inPieces<makeParts<Sample>>("sample"),
};

}  // namespace

Parts::Parts(const Field& request)
    : document_(request), study_(document_.root(), request.find("datasets")) {}

bool Parts::areLight() const {
  // Several pieces go to the workers, so that a slider's run never waits behind them.
  return count() <= 1 &&
         static_cast<double>(model().cost()) * static_cast<double>(model().sampling().samples) <
             kLightSteps;
}

Json Parts::report(const std::vector<Json>& results) const {
  Json found = heading();
  for (const Json& result : results) found.update(result);
  return found;
}

Json Parts::heading() const {
  Json found{{"study", document_.provenance()}};
  found.update(reportHeading(study_));
  return found;
}

const Worlds& Parts::caseWorlds() {
  if (!worlds_) worlds_.emplace(model(), query().evidence);
  return *worlds_;
}

std::span<const Analysis> analyses() { return kCausalAnalyses; }

std::span<const Analysis> readers() {
  static constexpr std::array kReaders{Analysis{.name = "import", .answer = importRows}};
  return kReaders;
}

}  // namespace cliolab::causal
