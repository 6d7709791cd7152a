#include "core/studies/allocation/study.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/studies/allocation/factor_lanes.hpp"

namespace cliolab::allocation {
namespace {

constexpr long long kMostDraws = 10'000'000;
constexpr std::size_t kMostNamesInNote = 5;

Document withKnownKeys(Document document) {
  allowStudyKeys(document.root(), {"table", "outcome", "total", "focus", "derived", "recorded",
                                   "factors", "normalise", "multiplier", "weights", "game",
                                   "indicators", "choices", "draws", "refit", "seed"});
  return document;
}

/// Chooses the normalisations that the study leaves open, and notes factors that cannot help.
Matrix settleFactors(const EntityTable& table, Recipe& recipe, std::vector<std::string>& notes) {
  const std::size_t entities = table.entities.size();
  FactorLanes raw(table, recipe, 1);
  raw.settle();
  for (std::size_t j = 0; j < recipe.factors.size(); ++j) {
    Factor& factor = recipe.factors[j];
    const std::span values(raw.transformed(j), entities);
    const auto [least, most] = std::ranges::minmax(values);
    if (least == most) {
      notes.push_back(
          quote(factor.title) +
          " is the same for every entity, so it can only pull shares towards equality.");
    }
    if (factor.isNormalisationOpen) {
      factor.normalise = normalisation(least < 0 ? "(x - min) / (max - min)" : "x / sum",
                                       factor.normalise.place());
      if (least < 0)
        notes.push_back(quote(factor.title) +
                        " has negative values, so it is scaled from its least to its greatest.");
    } else if (factor.normalise.isUsing(kSum) &&
               std::accumulate(values.begin(), values.end(), 0.0) < 0) {
      throw InputError(factor.normalise.place(),
                       "The factor " + quote(factor.title) +
                           " adds up to less than 0, so its sum would turn it upside down. Use (x "
                           "- min) / (max - min), or change its formula.");
    }
  }
  FactorLanes normalised(table, recipe, 1);
  normalised.settle();
  Matrix factors(entities, recipe.factors.size());
  normalised.gather(0, factors);
  return factors;
}

games::Rule readRule(const Field& study, const std::vector<std::string>& players) {
  const Json additive{{"rule", "additive"}};
  return {study.find("game").value_or(Field(additive, "game")), players};
}

void noteZeroShares(Study& study) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < study.entities(); ++i) {
    if (!study.discrepancy(i, 0)) names.push_back(study.table.entities[i]);
  }
  if (names.empty()) return;
  if (names.size() > kMostNamesInNote) {
    const std::size_t others = names.size() - kMostNamesInNote + 1;
    names.resize(kMostNamesInNote);
    names.back() = formatNumber(static_cast<double>(others)) + " others";
  }
  study.notes.push_back(joinWords(names, "and") +
                        " got nothing, and a discrepancy from 0 is not defined.");
}

/// Factors that are centred on 0, such as z-scores, leave no total to take shares of.
void checkTotalPower(const Study& study) {
  double total = 0;
  double size = 0;
  for (std::size_t j = 0; j < study.factors.columns(); ++j) {
    for (const double value : study.factors.column(j)) {
      total += study.recipe.factors[j].weight * value;
      size += study.recipe.factors[j].weight * std::abs(value);
    }
  }
  if (total > 1e-9 * size) return;
  throw InputError("normalise",
                   "The powers add up to 0 or less, so there are no shares of them. Use a "
                   "normalisation that is not negative, such as (x - min) / (max - min).");
}

void checkAttention(const Study& study) {
  for (std::size_t j = 0; study.weighting.attention && j < study.factors.columns(); ++j) {
    if (std::ranges::min(study.factors.column(j)) >= 0) continue;
    throw InputError("weights.attention", "Attention needs factors that are not negative, and " +
                                              quote(study.recipe.factors[j].title) + " is.");
  }
}

}  // namespace

Study::Study(Document source)
    : document(withKnownKeys(std::move(source))),
      table(document.root()["table"]),
      outcomeColumn(document.root()["outcome"].choice(table.columnNames())),
      outcome(readShares(table, outcomeColumn, notes)),
      total(std::accumulate(outcome.begin(), outcome.end(), 0.0)),
      recipe(document.root(), table, outcomeColumn),
      factors(settleFactors(table, recipe, notes)),
      weighting(document.root().find("weights"), entities()),
      folds(weighting.learns() ? Folds(entities(), weighting.forest || weighting.attention)
                               : Folds::none(entities())),
      rule(readRule(document.root(), table.entities)),
      indicators(document.root().find("indicators")),
      seed(document.root().find("seed") ? readSeed(document.root()["seed"]) : 1) {
  const Field root = document.root();
  if (const auto given = root.find("total")) total = given->number(1e-6, 1e6);
  if (const auto given = root.find("focus")) focus = given->choice(table.entities);
  if (const auto given = root.find("draws"))
    draws = static_cast<std::size_t>(given->integer(0, kMostDraws));
  if (const auto given = root.find("refit")) refit = given->boolean();
  checkAttention(*this);
  checkTotalPower(*this);
  noteZeroShares(*this);
  if (entities() == 2 && weighting.learns()) {
    notes.emplace_back(
        "With two entities, holding one out leaves nothing to learn from, so held-out shares "
        "follow the prior.");
  }
}

std::vector<std::size_t> Study::uncertainColumns() const {
  std::vector<std::size_t> found;
  const std::size_t given = table.columns.size();
  for (std::size_t c = 0; c < given + recipe.derived.size(); ++c) {
    const bool varies =
        c < given ? !table.columns[c].isExact() : recipe.derived[c - given].draw.isRandom();
    if (varies && recipe.draws(c)) found.push_back(c);
  }
  return found;
}

std::optional<double> Study::discrepancy(std::size_t entity, double share) const {
  if (outcome[entity] < 1e-12) return std::nullopt;
  return 100 * ((share / outcome[entity]) - 1);
}

Json Study::heading() const {
  Json named = Json::array();
  for (const Factor& factor : recipe.factors)
    named.push_back({{"name", factor.name}, {"title", factor.title}});
  return {{"study", document.provenance()},
          {"data",
           {{"name", table.name},
            {"entities", entities()},
            {"hash", table.hash},
            {"credit", table.credit},
            {"simulated", table.simulated}}},
          {"factors", std::move(named)},
          {"seed", seed},
          {"notes", notes}};
}

Json orNull(std::optional<double> value) { return value ? Json(*value) : Json(); }

}  // namespace cliolab::allocation
