#include "core/studies/claims/ledger.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/studies/claims/claim.hpp"
#include "core/studies/document.hpp"

namespace cliolab::claims {
namespace {

constexpr std::size_t kMostRequests = 500;
constexpr std::size_t kMostLeftOut = 100;

/// In the unit of the printed figure.
Json inUnit(std::optional<double> value, const Printed& printed) {
  return value ? Json(*value * (printed.isPercent ? 100 : 1)) : Json();
}

Json entryOf(const Claim& claim, const Json* result) {
  const Printed& printed = claim.printed();
  const auto found = result != nullptr ? std::optional(claim.judge(*result)) : std::nullopt;
  const auto optional = [&](std::string_view key) {
    const auto text = claim.field().find(key);
    return text ? Json(text->text()) : Json();
  };
  return {{"claim", claim.title()},
          {"published", printed.number},
          {"computed", inUnit(found ? found->value : std::nullopt, printed)},
          {"verdict", found ? Json(nameOf(found->verdict)) : Json()},
          {"printed", printed.text},
          {"decimals", printed.decimals},
          {"bound", optional("bound")},
          {"error", inUnit(found ? found->error : std::nullopt, printed)},
          {"note", claim.field().textOr("note", "")},
          {"changes", claim.request().value("changes", Json::object())},
          {"figure", optional("figure")}};
}

Json leftOutOf(const Field& study) {
  Json parts = Json::array();
  if (const auto given = study.find("left_out")) {
    for (const auto& [what, why] : given->members(kMostLeftOut)) {
      parts.push_back({{"what", what}, {"why", why.text()}});
    }
  }
  return parts;
}

}  // namespace

Json keepLedger(const Field& request) {
  const Document document(request);
  std::vector<Field> results;
  if (const auto options = request.find("options")) {
    options->allowKeys({"results"});
    results = (*options)["results"].items(kMostRequests);
  }
  const Json none;
  std::vector<Json> requests;
  Json entries = Json::array();
  for (const Claim& claim : readClaims(document.root())) {
    const Json* result = &none;
    if (claim.needsResult()) {
      const Json asked = claim.request();
      const auto index =
          static_cast<std::size_t>(std::ranges::find(requests, asked) - requests.begin());
      if (index == requests.size()) requests.push_back(asked);
      const bool hasCome = index < results.size() && !results[index].json().is_null();
      result = hasCome ? &results[index].json() : nullptr;
    }
    entries.push_back(entryOf(claim, result));
  }
  return {{"study", document.provenance()},
          {"requests", requests},
          {"claims", entries},
          {"left_out", leftOutOf(document.root())}};
}

}  // namespace cliolab::claims
