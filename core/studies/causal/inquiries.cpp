#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/formula/tokens.hpp"
#include "core/base/text.hpp"
#include "core/methods/causal/effects.hpp"
#include "core/methods/causal/reach.hpp"
#include "core/methods/forecasts/shapley.hpp"
#include "core/studies/causal/parts.hpp"
#include "core/studies/causal/report.hpp"

namespace cliolab::causal {
namespace {

Json chanceOrNull(std::optional<double> chance) { return chance ? Json(*chance) : Json(); }

dag::Mask causesOf(const Study& study) {
  return dag::ancestors(study.model.graph(), std::array{study.target().variable});
}

/// `subsets` has the worth of each coalition of the interventions.
Json shareOut(const Model& model, const Action& action, const std::vector<double>& subsets) {
  Json shares = Json::array();
  if (subsets.size() < 2) return shares;
  std::vector<std::string> players;
  for (const auto& [v, value] : action) players.push_back(model.variable(v).name);
  const std::vector<double> values = forecasts::exactValues(subsets);
  for (std::size_t i = 0; i < players.size(); ++i) {
    shares.push_back(
        {{"name", players[i]}, {"value", values[i]}, {"alone", subsets[std::size_t{1} << i]}});
  }
  return shares;
}

class EffectParts final : public Parts {
 public:
  using Parts::Parts;

  [[nodiscard]] std::size_t count() const override { return 2 + query().action.size(); }

  Json run(std::size_t piece) override {
    if (piece == 0) return attempt([&] { return split(caseWorlds()); });
    if (piece == 1) return attempt([&] { return split(Worlds(model())); });
    const std::size_t v =
        std::next(query().action.begin(), static_cast<std::ptrdiff_t>(piece - 2))->first;
    Json found{{"name", model().variable(v).name}};
    found.update(attempt([&] { return weigh(v); }));
    return found;
  }

  [[nodiscard]] Json report(const std::vector<Json>& results) const override {
    dag::Nodes set;
    for (const auto& [v, value] : query().action) set.push_back(v);
    dag::Mask between = dag::descendants(model().graph(), set);
    const dag::Mask causes = causesOf(study());
    for (std::size_t v = 0; v < model().size(); ++v)
      between[v] = between[v] && causes[v] && !query().action.contains(v);
    Json found = Parts::report({Json{{"case", results[0]},
                                     {"population", results[1]},
                                     {"causes", std::vector(results.begin() + 2, results.end())},
                                     {"assumptions", assumptionsOn(model(), between)}}});
    if (set.size() > 1 && results[0].contains("shapley") && results[0]["shapley"].empty()) {
      found["notes"].push_back(
          "There is no Shapley split: it needs every subset of the interventions, and there are "
          "too many or an equation is undefined for one.");
    }
    return found;
  }

 private:
  [[nodiscard]] Json split(const Worlds& worlds) const {
    const Effects effects = findEffects(worlds, query().action, query().versus, study().target());
    Json found = reportAbduction(
        effects.total.isExact() && effects.direct.isExact() && effects.indirect.isExact(),
        worlds.effectiveSamples());
    found.update(
        {{"total", effects.total.spread().toJson()},
         {"direct", effects.direct.spread().toJson()},
         {"indirect", effects.indirect.spread().toJson()},
         {"interaction", effects.total.mean() - effects.direct.mean() - effects.indirect.mean()},
         {"shapley", shareOut(model(), query().action, effects.subsets)}});
    return found;
  }

  Json weigh(std::size_t v) {
    Cause cause{.variable = v};
    const Target& target = study().target();
    if (model().variable(v).type == Type::kBinary) {
      // Where a 1 prevents the outcome, the cause is its absence.
      const auto means =
          predictMeans(Worlds(model()), {Action{{v, 0.0}}, Action{{v, 1.0}}}, target);
      if (means[1] < means[0]) std::swap(cause.present, cause.absent);
    } else {
      cause.present = query().action.at(v);
      cause.absent =
          query().versus.contains(v) ? query().versus.at(v) : typicalValue(caseWorlds(), v);
    }
    const std::optional<double> threshold =
        model().variable(target.variable).isDiscrete() ? 1 : query().goal;
    if (!threshold)
      throw InputError("query.goal", "Say what value of the target counts as the outcome.");
    const Causation found = findCausation(model(), cause, target, *threshold);
    return {{"present", cause.present},
            {"absent", cause.absent},
            {"necessity", chanceOrNull(found.necessity)},
            {"sufficiency", chanceOrNull(found.sufficiency)},
            {"both", found.both}};
  }
};

class ReachParts final : public Parts {
 public:
  explicit ReachParts(const Field& request) : Parts(request), spans_(study().spans()) {
    const dag::Mask causes = causesOf(study());
    const std::optional<double> goal = query().goal;
    if (!goal) throw InputError("query.goal", "Say what value the target should reach.");
    goal_ = *goal;
    for (const std::size_t v : model().order()) {
      if (causes[v] && v != study().target().variable) variables_.push_back(v);
    }
  }

  [[nodiscard]] std::size_t count() const override { return variables_.size() + 1; }

  Json run(std::size_t piece) override {
    if (piece == variables_.size()) return predict(caseWorlds(), {}, study().target()).value.mean();
    const std::size_t v = variables_[piece];
    const Reach found = findSmallestChange(
        caseWorlds(), study().target(),
        {.variable = v, .goal = goal_, .scale = spans_[v].second - spans_[v].first});
    return {{"name", model().variable(v).name},
            {"fact", found.fact},
            {"value", chanceOrNull(found.value)},
            {"reached", found.reached},
            {"searched", {found.least, found.most}}};
  }

  [[nodiscard]] Json report(const std::vector<Json>& results) const override {
    return Parts::report({Json{{"fact", results.back()},
                               {"changes", std::vector(results.begin(), results.end() - 1)}}});
  }

 private:
  std::vector<std::pair<double, double>> spans_;
  double goal_ = 0;
  dag::Nodes variables_;
};

/// A number that the answer may depend on.
struct Knob {
  std::string name;
  std::string title;
  Spread range;
  std::function<void(Definition&, double)> turn;
};

/// Where a code point, counted from 1, begins.
std::size_t byteOf(const std::string& text, std::size_t character) {
  std::size_t byte = 0;
  while (--character > 0) {
    do ++byte;
    while (continuesCodePoint(text[byte]));
  }
  return byte;
}

class SensitivityParts final : public Parts {
 public:
  explicit SensitivityParts(const Field& request) : Parts(request) {
    if (const auto options = request.find("options")) {
      options->allowKeys({"spread"});
      if (const auto given = options->find("spread")) spread_ = given->number(0, 100);
    }
    std::vector<bool> isUsed(model().coefficients().size());
    for (const std::size_t v : model().order()) {
      const std::vector<std::size_t> named = model().coefficientsOf(v);
      for (const std::size_t c : named) {
        if (!isUsed[c]) addCoefficient(c);
        isUsed[c] = true;
      }
      for (std::size_t k = 0; named.empty() && k < model().variable(v).formulas.size(); ++k)
        addNumbers(v, k);
    }
  }

  [[nodiscard]] std::size_t count() const override {
    return 1 + knobs_.size() + model().graph().edges().size();
  }

  Json run(std::size_t piece) override {
    if (piece == 0) return attempt([&] { return outcomeOf(caseWorlds()); });
    if (piece > knobs_.size()) return drop(model().graph().edges()[piece - 1 - knobs_.size()]);
    const Knob& knob = knobs_[piece - 1];
    const auto at = [&](double value) {
      Definition changed = model().definition();
      knob.turn(changed, value);
      return Json{{"value", value}, {"outcome", attempt([&] {
                                       const Model turned(std::move(changed), model().sampling());
                                       return outcomeOf(Worlds(turned, query().evidence));
                                     })}};
    };
    return {{"name", knob.name},
            {"title", knob.title},
            {"value", knob.range.mean},
            {"low", at(knob.range.low)},
            {"high", at(knob.range.high)}};
  }

  [[nodiscard]] Json report(const std::vector<Json>& results) const override {
    const auto edges = results.begin() + 1 + static_cast<std::ptrdiff_t>(knobs_.size());
    return Parts::report({Json{{"outcome", results[0]},
                               {"coefficients", std::vector(results.begin() + 1, edges)},
                               {"edges", std::vector(edges, results.end())}}});
  }

 private:
  [[nodiscard]] Spread around(double value) const {
    const double reach = spread_ * std::abs(value);
    return {.mean = value, .low = value - reach, .high = value + reach};
  }

  void addCoefficient(std::size_t c) {
    const Coefficient& coefficient = model().coefficients()[c];
    knobs_.push_back({.name = coefficient.name,
                      .title = coefficient.title,
                      .range = coefficient.draws ? spreadOf(*coefficient.draws)
                                                 : around(coefficient.value.centre()),
                      .turn = [c](Definition& definition, double value) {
                        definition.coefficients[c].value = Uncertain(value);
                        definition.coefficients[c].draws.reset();
                      }});
  }

  /// Those that stand before a "*", unless they are exponents or divisors.
  void addNumbers(std::size_t v, std::size_t k) {
    const Variable& variable = model().variable(v);
    const std::string& text = variable.formulas[k].text;
    const std::vector<formula::Token> tokens = formula::tokenize(text, "");
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
      const formula::Token& number = tokens[i];
      if (number.kind != formula::Token::Kind::kNumber || tokens[i + 1].text != "*") continue;
      if (i > 0 && (tokens[i - 1].text == "^" || tokens[i - 1].text == "/")) continue;
      const bool isBeforeName = tokens[i + 2].kind == formula::Token::Kind::kName;
      knobs_.push_back(
          {.name = variable.formulas[k].place + ":" + std::to_string(number.character),
           .title = number.text + " × " + (isBeforeName ? tokens[i + 2].text : "…") + " in " +
                    variable.title,
           .range = around(number.number),
           .turn = [v, k, start = byteOf(text, number.character), length = number.text.size()](
                       Definition& definition, double value) {
             definition.variables[v].formulas[k].text.replace(start, length,
                                                              "(" + Json(value).dump() + ")");
           }});
    }
  }

  Json drop(const dag::Edge& edge) {
    const Json outcome = attempt([&] {
      Definition changed = model().definition();
      changed.variables[edge.to].dropped[edge.from] = typicalValue(caseWorlds(), edge.from);
      Model without(std::move(changed), model().sampling());
      const auto isFitted = [&](std::size_t c) { return without.coefficients()[c].isFitted; };
      if (std::ranges::any_of(without.coefficientsOf(edge.to), isFitted))
        fit(without, study().data.columns);
      return outcomeOf(Worlds(without, query().evidence));
    });
    return {{"from", model().variable(edge.from).name},
            {"to", model().variable(edge.to).name},
            {"outcome", outcome}};
  }

  [[nodiscard]] Json outcomeOf(const Worlds& worlds) const {
    const double mean = predict(worlds, query().action, study().target()).value.mean();
    return {{"mean", mean}, {"change", mean - predict(worlds, {}, study().target()).value.mean()}};
  }

  double spread_ = 0.5;
  std::vector<Knob> knobs_;
};

}  // namespace

std::unique_ptr<Pieces> splitEffects(const Field& request) {
  return std::make_unique<EffectParts>(request);
}
std::unique_ptr<Pieces> searchChanges(const Field& request) {
  return std::make_unique<ReachParts>(request);
}
std::unique_ptr<Pieces> varyModel(const Field& request) {
  return std::make_unique<SensitivityParts>(request);
}

}  // namespace cliolab::causal
