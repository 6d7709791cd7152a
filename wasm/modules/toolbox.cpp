#include <array>

#include "core/studies/claims/ledger.hpp"
#include "core/studies/toolbox/dag.hpp"
#include "core/studies/toolbox/game.hpp"
#include "core/studies/toolbox/parse.hpp"
#include "wasm/modules/catalogue.hpp"

cliolab::Catalogue cliolab::moduleCatalogue() {
  static constexpr std::array kTools{
      Analysis{.name = "game", .plan = toolbox::planGame, .work = toolbox::workOnGame},
      Analysis{.name = "claims", .answer = claims::keepLedger},
      Analysis{.name = "dag", .answer = toolbox::analyseDag},
      Analysis{.name = "parse", .answer = toolbox::parseFile}};
  return {.kinds = {}, .tools = kTools};
}
