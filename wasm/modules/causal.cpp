#include <array>

#include "core/studies/causal/analyses.hpp"
#include "wasm/modules/catalogue.hpp"

cliolab::Catalogue cliolab::moduleCatalogue() {
  static constexpr std::array kKinds{Kind{.name = "causal", .analyses = causal::analyses}};
  return {.kinds = kKinds, .tools = {}};
}
