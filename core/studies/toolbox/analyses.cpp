#include "core/studies/toolbox/analyses.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "core/studies/claims/ledger.hpp"
#include "core/studies/toolbox/dag.hpp"
#include "core/studies/toolbox/forest.hpp"
#include "core/studies/toolbox/game.hpp"
#include "core/studies/toolbox/network.hpp"
#include "core/studies/toolbox/parse.hpp"
#include "core/studies/toolbox/table.hpp"

namespace cliolab::toolbox {
namespace {

constexpr std::array kTools{
    Analysis{.name = "parse", .answer = parseFile},
    Analysis{.name = "table", .answer = readTables},
    Analysis{.name = "claims", .answer = claims::keepLedger},
    Analysis{.name = "dag", .answer = analyseDag},
    Analysis{.name = "forest", .plan = planForest, .work = workOnForest},
    Analysis{.name = "game", .plan = planGame, .work = workOnGame},
    inPieces<fitNetwork>("network"),
};

}  // namespace

std::span<const Analysis> analyses() { return kTools; }

}  // namespace cliolab::toolbox
