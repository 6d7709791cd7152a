#include "core/studies/causal/study.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/methods/dag/writing.hpp"
#include "core/studies/causal/model_reading.hpp"
#include "core/studies/causal/regression.hpp"
#include "core/studies/document.hpp"

namespace cliolab::causal {
namespace {

constexpr long long kMostSamples = 1'000'000;
constexpr std::size_t kMostCases = 1000;
constexpr std::size_t kBlocksForSpans = 4;

Model readModel(const Field& field, const std::optional<Field>& datasets, Data& data,
                std::vector<std::string>& notes) {
  allowStudyKeys(field, {"question", "basis", "caveat", "variables", "coefficients", "cases",
                         "data", "query", "rivals", "samples", "seed"});
  Sampling sampling;
  if (const auto samples = field.find("samples")) {
    sampling.samples = static_cast<std::size_t>(samples->integer(10, kMostSamples));
  }
  if (const auto seed = field.find("seed")) sampling.seed = readSeed(*seed);

  Definition definition = readDefinition(field);
  data.columns.resize(definition.variables.size());
  if (const auto given = field.find("data")) data = readData(*given, datasets, definition, notes);
  for (std::size_t v = 0; v < definition.variables.size(); ++v) {
    if (const auto terms = field["variables"][definition.variables[v].name].find("fit")) {
      writeRegression(definition, v, *terms, data, notes);
    }
  }
  Model model(std::move(definition), sampling);
  for (std::string& note : fit(model, data.columns)) notes.push_back(std::move(note));
  return model;
}

Evidence factsOfCase(const Study& study, const Field& chosen) {
  const std::size_t position = chosen.choice(study.caseNames());
  if (position < study.cases.size()) return study.cases[position].second;
  Evidence facts;
  for (std::size_t v = 0; v < study.model.size(); ++v) {
    const std::vector<double>& column = study.data.columns[v];
    const std::size_t row = position - study.cases.size();
    if (!column.empty() && !std::isnan(column[row])) facts.emplace(v, Uncertain(column[row]));
  }
  return facts;
}

void readQuery(const Field& field, Study& study) {
  field.allowKeys({"case", "given", "set", "versus", "target", "level", "goal"});
  const Definition& definition = study.model.definition();
  Query& query = study.query;
  if (const auto given = field.find("given")) query.evidence = readEvidence(definition, *given);
  if (const auto chosen = field.find("case")) {
    query.caseName = chosen->text();
    query.evidence.merge(factsOfCase(study, *chosen));
  }
  if (const auto set = field.find("set")) query.action = readAction(definition, *set);
  if (const auto versus = field.find("versus")) query.versus = readAction(definition, *versus);
  if (const auto goal = field.find("goal"))
    query.goal = goal->number(-kLargestValue, kLargestValue);
  if (const auto target = field.find("target")) {
    query.target = {.variable = findVariable(definition, target->text(), *target)};
  }
}

void completeTarget(const std::optional<Field>& field, Study& study) {
  Query& query = study.query;
  if (!query.target) return;
  const Variable& variable = study.model.variable(query.target->variable);
  if (variable.isDiscrete() && !query.goal) query.goal = 0.5;
  if (variable.levels.empty()) return;
  const auto level = field ? field->find("level") : std::nullopt;
  query.target->level = level ? level->choice(variable.levels) : variable.levels.size() - 1;
}

/// Widened by a quarter each way, and then out to round numbers.
std::pair<double, double> roomAround(double least, double most) {
  const double width = most > least ? most - least : std::max(1.0, 2 * std::abs(most));
  const double unit = std::pow(10.0, std::floor(std::log10(width / 3)));
  return {std::floor((least - (width / 4)) / unit) * unit,
          std::ceil((most + (width / 4)) / unit) * unit};
}

}  // namespace

Study::Study(const Field& field, const std::optional<Field>& datasets)
    : model(readModel(field, datasets, data, notes)), caveat(field.textOr("caveat", "")) {
  if (const auto listed = field.find("cases")) {
    for (const auto& [name, facts] : listed->members(kMostCases)) {
      cases.emplace_back(name, readEvidence(model.definition(), facts));
    }
  }
  if (model.size() > 0) query.target = {.variable = model.order().back()};
  if (const auto asked = field.find("query")) readQuery(*asked, *this);
  completeTarget(field.find("query"), *this);

  const std::vector<std::string> bases{"illustrative", "simulated", "fitted"};
  if (const auto stated = field.find("basis")) basis = bases[stated->choice(bases)];
  if (std::ranges::any_of(model.coefficients(), &Coefficient::rows)) {
    if (data.isSimulated || basis.empty()) basis = data.isSimulated ? "simulated" : "fitted";
  }
}

std::vector<std::string> Study::caseNames() const {
  std::vector<std::string> names;
  names.reserve(cases.size() + data.labels.size());
  for (const auto& [name, facts] : cases) names.push_back(name);
  names.insert(names.end(), data.labels.begin(), data.labels.end());
  return names;
}

const Target& Study::target() const {
  if (!query.target) throw InputError(model.definition().place, "Add a variable first.");
  return *query.target;
}

std::vector<std::pair<double, double>> Study::spans() const {
  std::vector<Tally> draws(model.size());
  try {
    const Worlds worlds(model);
    Simulator simulator(worlds);
    for (std::size_t block = 0; block < std::min(worlds.blocks(), kBlocksForSpans); ++block) {
      const Scene& scene = simulator.load(block);
      for (std::size_t v = 0; v < model.size(); ++v)
        draws[v].add(scene.values[v], simulator.lanes());
    }
  } catch (const InputError&) {
    // A run reports the undefined equation. Until it is mended, the facts give the spans.
    draws.assign(model.size(), Tally());
  }
  std::vector<std::pair<double, double>> found;
  for (std::size_t v = 0; v < model.size(); ++v) {
    const Variable& variable = model.variable(v);
    if (variable.isDiscrete() || std::isfinite(variable.most - variable.least)) {
      const double top = std::max(1.0, static_cast<double>(variable.levels.size()) - 1);
      found.push_back(variable.isDiscrete() ? std::pair{0.0, top}
                                            : std::pair{variable.least, variable.most});
      continue;
    }
    const Spread spread = draws[v].spread();
    std::vector<double> seen{spread.low, spread.high};
    const auto see = [&](const Evidence& facts) {
      if (const auto fact = facts.find(v); fact != facts.end())
        seen.push_back(fact->second.centre());
    };
    for (const auto& [name, facts] : cases) see(facts);
    see(query.evidence);
    const auto [lowest, highest] = std::ranges::minmax(seen);
    auto [least, most] = roomAround(lowest, highest);
    if (lowest >= 0) least = std::max(least, 0.0);
    if (const auto set = query.action.find(v); set != query.action.end()) {
      least = std::min(least, set->second);
      most = std::max(most, set->second);
    }
    found.emplace_back(std::clamp(least, variable.least, variable.most),
                       std::clamp(most, variable.least, variable.most));
  }
  return found;
}

std::string Study::graph() const {
  dag::Graph marked = model.graph();
  for (const auto& [v, value] : query.action) marked.node(v).exposure = true;
  if (query.target) {
    marked.node(query.target->variable).outcome = true;
    marked.node(query.target->variable).exposure = false;
  }
  return dag::writeDagitty(marked);
}

}  // namespace cliolab::causal
