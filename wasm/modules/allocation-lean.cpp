#include <array>

#include "core/studies/allocation/analyses.hpp"
#include "wasm/modules/catalogue.hpp"

cliolab::Catalogue cliolab::moduleCatalogue() {
  static constexpr std::array kKinds{
      Kind{.name = "allocation", .analyses = allocation::runAnalyses}};
  return {.kinds = kKinds, .tools = {}};
}
