#include <array>

#include "core/studies/network/analyses.hpp"
#include "wasm/modules/catalogue.hpp"

cliolab::Catalogue cliolab::moduleCatalogue() {
  static constexpr std::array kKinds{Kind{.name = "network", .analyses = network::ratedAnalyses}};
  return {.kinds = kKinds, .tools = {}};
}
