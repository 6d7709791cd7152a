#include "core/studies/network/rated/views.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/studies/network/data/coverage.hpp"
#include "core/studies/network/data/dates.hpp"
#include "core/studies/network/names.hpp"
#include "core/studies/network/rated/chronicle.hpp"
#include "core/studies/network/study.hpp"

namespace cliolab::network {
namespace {

constexpr std::size_t kUsualSeries = 6;
constexpr std::size_t kMostSeries = 20;

Json describeRating(const Rating& rating) {
  return {{"mean", rating.mean}, {"interval", rating.interval}};
}

Json plantedIn(const Study& study, Node node) {
  if (!study.truth || node.kind == NodeKind::kNation) return {};
  return (node.kind == NodeKind::kUnit ? study.truth->units : study.truth->commanders)[node.index];
}

/// Moves the chronicle past the battle.
Json viewBattle(const War& war, const Battle& battle, Chronicle& chronicle) {
  Json sides = Json::array();
  for (const Side& side : battle.sides) {
    sides.push_back(
        {{"nations", side.nations}, {"commanders", side.commanders}, {"units", side.units}});
  }
  const Interval interval = chronicle.intervals(1)[0];
  const auto& place = battle.place;
  return {{"name", battle.name},
          {"start", writeDate(battle.start, battle.precision)},
          {"end", writeDate(battle.end, battle.precision)},
          {"place", place ? Json{place->latitude, place->longitude} : Json()},
          {"front", war.fronts[battle.front]},
          {"campaign", war.campaigns[battle.campaign]},
          {"sides", std::move(sides)},
          {"winner", kOutcomeNames[static_cast<std::size_t>(battle.outcome)]},
          {"result", battle.result},
          {"link", battle.link},
          {"odds", chronicle.step()},
          {"interval", interval}};
}

/// By a chronicle that has reached the end, each as of its last battle.
Json viewActors(const Study& study, NodeKind kind, const Chronicle& chronicle) {
  const War& war = study.war;
  const Day last = std::ranges::max_element(war.battles, {}, &Battle::end)->end;
  const auto battles = battlesByMember(war, kind);
  Json actors = Json::array();
  for (Index i = 0; i < battles.size(); ++i) {
    const Node node{.kind = kind, .index = i};
    const auto nation = kind == NodeKind::kUnit ? war.units[i].nation : war.commanders[i].nation;
    const Day day = battles[i].empty() ? last : war.battles[battles[i].back()].end;
    actors.push_back({{"name", nameOf(war, node)},
                      {"nation", nation ? Json(*nation) : Json()},
                      {"battles", battles[i]},
                      {"rating", describeRating(chronicle.ratingOf(node, day))},
                      {"planted", plantedIn(study, node)}});
    if (kind == NodeKind::kUnit) actors.back()["subunits"] = war.units[i].subunits;
  }
  return actors;
}

std::vector<Node> leadingNations(const War& war) {
  std::vector<std::pair<int, Index>> ranks(war.nations.size());
  for (Index i = 0; i < ranks.size(); ++i) ranks[i].second = i;
  for (const Battle& battle : war.battles) {
    for (const Side& side : battle.sides) {
      if (!side.nations.empty()) --ranks[side.nations[0]].first;
    }
  }
  std::ranges::sort(ranks);
  std::vector<Node> nodes;
  for (const auto& [rank, nation] : ranks) {
    if (rank == 0 || nodes.size() == kUsualSeries) break;
    nodes.push_back({.kind = NodeKind::kNation, .index = nation});
  }
  return nodes;
}

std::vector<Node> readRated(const War& war, const std::optional<Field>& options) {
  if (options) options->allowKeys({"of"});
  const auto list = options ? options->find("of") : std::nullopt;
  if (!list) return leadingNations(war);
  std::vector<Node> nodes;
  for (const Field& item : list->items(kMostSeries)) {
    item.allowKeys({"name", "kind"});
    const auto kinds = readKinds(item, {NodeKind::kNation, NodeKind::kCommander, NodeKind::kUnit});
    nodes.push_back(findNode(war, item["name"], kinds));
  }
  return nodes;
}

}  // namespace

Json viewGraph(const Field& request) {
  const Study study(request);
  const War& war = study.war;
  Chronicle chronicle(war);
  Json graph;
  for (const Battle& battle : war.battles) {
    graph["battles"].push_back(viewBattle(war, battle, chronicle));
  }
  graph["commanders"] = viewActors(study, NodeKind::kCommander, chronicle);
  graph["units"] = viewActors(study, NodeKind::kUnit, chronicle);
  graph["nations"] = Json::array();
  for (const auto& [name, bloc] : war.nations) {
    graph["nations"].push_back({{"name", name}, {"bloc", bloc ? Json(war.blocs[*bloc]) : Json()}});
  }
  Json result = study.heading();
  result["coverage"] = describeCoverage(war);
  result["graph"] = std::move(graph);
  return result;
}

Json viewRatings(const Field& request) {
  const Study study(request);
  const War& war = study.war;
  const std::vector<Node> nodes = readRated(war, request.find("options"));
  Json series = Json::array();
  std::vector<std::vector<Index>> battles;
  for (const Node node : nodes) {
    battles.push_back(battlesOf(war, node));
    series.push_back({{"name", nameOf(war, node)},
                      {"kind", kindName(node.kind)},
                      {"planted", plantedIn(study, node)},
                      {"points", Json::array()}});
  }
  Chronicle chronicle(war);
  const auto addPoints = [&](std::size_t ended) {
    const Day day = war.battles[ended].end;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      if (!std::ranges::binary_search(battles[i], static_cast<Index>(ended))) continue;
      Json point = describeRating(chronicle.ratingOf(nodes[i], day));
      point["date"] = writeDate(day);
      point["battle"] = ended;
      series[i]["points"].push_back(std::move(point));
    }
  };
  for (std::size_t b = 0; b < war.battles.size(); ++b) chronicle.step(addPoints);
  Json result = study.heading();
  result["series"] = std::move(series);
  return result;
}

}  // namespace cliolab::network
