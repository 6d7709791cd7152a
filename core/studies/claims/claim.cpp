#include "core/studies/claims/claim.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/base/cells.hpp"
#include "core/base/formula/evaluator.hpp"
#include "core/base/text.hpp"

namespace cliolab::claims {
namespace {

constexpr std::size_t kMostClaims = 500;
constexpr std::size_t kLongestPath = 12;
constexpr std::size_t kMostValues = 20;
constexpr double kErrorsAllowed = 1.96;

using Values = std::vector<std::pair<std::string, double>>;

/// An item of a list goes by its `name` or by its position from 0.
const Json* partOf(const Json& whole, const Field& key) {
  if (whole.is_array() && !key.isText()) {
    const auto position = static_cast<std::size_t>(key.integer(0, 1'000'000'000));
    return position < whole.size() ? &whole[position] : nullptr;
  }
  const std::string name = key.text();
  if (whole.is_object()) return whole.contains(name) ? &whole.at(name) : nullptr;
  if (!whole.is_array()) return nullptr;
  for (const Json& item : whole) {
    if (item.is_object() && item.contains("name") && item.at("name") == name) return &item;
  }
  return nullptr;
}

double numberAt(const Field& path, const Json& result) {
  const Json* at = &result;
  for (const Field& key : path.items(kLongestPath)) {
    at = partOf(*at, key);
    if (at == nullptr) key.fail("The result has no " + quote(key.formula()) + " here.");
  }
  if (!at->is_number()) path.fail("The result has no number here.");
  return at->get<double>();
}

Values valuesOf(const Field& claim, const Json& result) {
  Values values;
  if (const auto path = claim.find("at")) values.emplace_back("x", numberAt(*path, result));
  if (const auto paths = claim.find("with")) {
    for (const auto& [name, path] : paths->members(kMostValues)) {
      values.emplace_back(name, numberAt(path, result));
    }
  }
  return values;
}

double compute(const Field& text, const Values& values) {
  formula::Program program;
  for (const auto& [name, value] : values) program.define(name, program.constant(value));
  const formula::Slot slot = program.compile(text.formula(), text.path());
  formula::Evaluator evaluator(program, 1);
  evaluator.evaluate(1);
  const double value = *evaluator.values(slot);
  if (!std::isfinite(value)) text.fail("This has no finite value.");
  return value;
}

bool isSet(const Field& claim, std::string_view key) {
  const auto flag = claim.find(key);
  return flag && flag->boolean();
}

bool standsIn(const Json& result) {
  return result.contains("data") && result.at("data").contains("stands_in") &&
         result.at("data").at("stands_in") == true;
}

}  // namespace

const char* nameOf(Verdict verdict) {
  return std::array{"reproduced", "within sampling error", "needs inputs the paper omits",
                    "does not follow", "other data"}[std::to_underlying(verdict)];
}

Printed::Printed(const Field& field) : text(field.text()), isPercent(text.ends_with('%')) {
  const std::string digits = text.substr(0, text.size() - (isPercent ? 1 : 0));
  const auto parsed = readNumber(digits, '.');
  if (!parsed) field.fail("Expected a figure as it was printed, such as “5.47” or “57.3%”.");
  const std::size_t point = digits.find('.');
  decimals = point == std::string::npos ? 0 : digits.size() - point - 1;
  const double scale = isPercent ? 0.01 : 1;
  number = *parsed;
  value = number * scale;
  rounding = 0.5 * std::pow(10.0, -static_cast<double>(decimals)) * scale;
}

Claim::Claim(std::string title, Field field)
    : title_(std::move(title)), field_(std::move(field)), printed_(field_["printed"]) {
  field_.allowKeys({"printed", "bound", "analysis", "options", "changes", "at", "with", "formula",
                    "trials", "error", "omitted_inputs", "other_data", "figure"});
}

bool Claim::needsResult() const { return field_.find("at") || field_.find("with"); }

Json Claim::request() const {
  Json request{{"analysis", field_.textOr("analysis", "run")}};
  for (const char* key : {"options", "changes"}) {
    if (const auto part = field_.find(key)) request[key] = part->json();
  }
  return request;
}

bool Claim::isOfPlainRun() const { return request() == Json{{"analysis", "run"}}; }

Finding Claim::judge(const Json& result) const {
  Finding found{.value = {}, .error = {}, .verdict = Verdict::kDoesNotFollow};
  const Values values = valuesOf(field_, result);
  if (const auto text = field_.find("formula")) {
    found.value = compute(*text, values);
  } else if (needsResult()) {
    found.value = numberAt(field_["at"], result);
  }
  if (found.value) {
    if (const auto text = field_.find("error")) {
      found.error = std::abs(compute(*text, values));
    } else if (const auto trials = field_.find("trials")) {
      const double variance = std::max(0.0, *found.value * (1 - *found.value));
      found.error = std::sqrt(variance / trials->number(1, 1e15));
    }
    found.verdict = compare(*found.value, found.error.value_or(0));
  }
  if (isSet(field_, "other_data") || standsIn(result)) found.verdict = Verdict::kOtherData;
  return found;
}

Verdict Claim::compare(double value, double error) const {
  double miss = std::abs(value - printed_.value) - printed_.rounding;
  if (const auto bound = field_.find("bound")) {
    miss = bound->choice({"above", "below"}) == 0 ? printed_.value - value : value - printed_.value;
  }
  if (miss <= 0) {
    return isSet(field_, "omitted_inputs") ? Verdict::kNeedsOmittedInputs : Verdict::kReproduced;
  }
  return miss <= kErrorsAllowed * error ? Verdict::kWithinSamplingError : Verdict::kDoesNotFollow;
}

std::vector<Claim> readClaims(const Field& study) {
  std::vector<Claim> claims;
  if (const auto given = study.find("claims")) {
    for (const auto& [title, field] : given->members(kMostClaims))
      claims.emplace_back(title, field);
  }
  return claims;
}

}  // namespace cliolab::claims
