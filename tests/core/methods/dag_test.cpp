#include "core/studies/toolbox/dag.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "core/base/sequence.hpp"
#include "core/methods/dag/adjustment.hpp"
#include "core/methods/dag/independencies.hpp"
#include "core/methods/dag/paths.hpp"
#include "core/methods/dag/reading.hpp"
#include "core/methods/dag/writing.hpp"
#include "tests/core/support/faults.hpp"
#include "tests/core/support/files.hpp"

namespace cliolab::dag::test {
namespace {

using Sets = std::vector<std::vector<std::string>>;
/// A set of nodes, a bit for each.
using Subset = unsigned;

Json analyse(const std::string& text, Json options = Json::object()) {
  options["text"] = text;
  const Json request{{"options", options}};
  return toolbox::analyseDag(Field(request, ""));
}

Sets setsOf(const std::string& text, const Json& options = Json::object()) {
  return analyse(text, options)["adjustment_sets"].get<Sets>();
}

std::string rewritten(const std::string& text) { return writeDagitty(readDagitty(text, "").graph); }

Subset subsetOf(const Nodes& nodes) {
  Subset subset = 0;
  for (const std::size_t node : nodes) subset |= 1U << node;
  return subset;
}

Nodes membersOf(Subset subset) {
  Nodes nodes;
  for (std::size_t node = 0; node < 32; ++node) {
    if (((subset >> node) & 1U) != 0) nodes.push_back(node);
  }
  return nodes;
}

/// The definitions themselves, over every path and every subset.
class BruteForce {
 public:
  BruteForce(const Graph& graph, Subset first, Subset second)
      : graph_(graph), first_(first), second_(second) {
    for (const std::size_t start : membersOf(first)) walk({.nodes = {start}, .arrows = {}});
  }

  [[nodiscard]] std::size_t openCount(Subset given) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(paths_, [&](const Known& path) { return path.isOpen(given); }));
  }

  /// Shpitser, VanderWeele and Robins (2010), "On the validity of covariate adjustment".
  [[nodiscard]] bool adjusts(Subset given) const {
    return std::ranges::none_of(paths_, [&](const Known& path) {
      return path.causal ? (path.downstream & given) != 0 : path.isOpen(given);
    });
  }

 private:
  struct Known {
    bool causal = false;
    Subset downstream = 0;
    Subset passed = 0;
    /// For each collider, itself and its descendants.
    std::vector<Subset> openers{};

    [[nodiscard]] bool isOpen(Subset given) const {
      return (passed & given) == 0 &&
             std::ranges::all_of(openers, [&](Subset any) { return (any & given) != 0; });
    }
  };

  [[nodiscard]] Subset below(std::size_t node) const {
    Subset all = 1U << node;
    for (const std::size_t child : graph_.children(node)) all |= below(child);
    return all;
  }

  void record(const Path& path) {
    Known known{.causal = path.isCausal(), .downstream = below(path.nodes[1])};
    for (std::size_t i = 1; i < path.arrows.size(); ++i) {
      if (path.arrows[i - 1] != Arrow::Backward && path.arrows[i] != Arrow::Forward) {
        known.openers.push_back(below(path.nodes[i]));
      } else {
        known.passed |= 1U << path.nodes[i];
      }
    }
    paths_.push_back(known);
  }

  void walk(const Path& path) {
    const std::size_t last = path.nodes.back();
    if (((second_ >> last) & 1U) != 0) {
      record(path);
      return;
    }
    for (const Edge& edge : graph_.edges()) {
      if (edge.from != last && edge.to != last) continue;
      const std::size_t next = edge.from + edge.to - last;
      if ((((first_ | subsetOf(path.nodes)) >> next) & 1U) != 0) continue;
      const Arrow directed = edge.to == next ? Arrow::Forward : Arrow::Backward;
      Path longer = path;
      longer.nodes.push_back(next);
      longer.arrows.push_back(edge.bidirected ? Arrow::Both : directed);
      walk(longer);
    }
  }

  const Graph& graph_;
  Subset first_;
  Subset second_;
  std::vector<Known> paths_;
};

template <typename Holds>
std::multiset<Subset> minimalSubsets(Subset least, Subset most, Holds holds) {
  std::multiset<Subset> minimal;
  for (Subset subset = 0; subset <= most; ++subset) {
    if ((subset & ~most) != 0 || (least & ~subset) != 0 || !holds(subset)) continue;
    if (std::ranges::none_of(minimal, [&](Subset other) { return (other & ~subset) == 0; })) {
      minimal.insert(subset);
    }
  }
  return minimal;
}

Graph randomGraph(RunIndex run, std::size_t size, double density) {
  Sequence random({.seed = 5}, run);
  Graph graph;
  for (std::size_t node = 0; node < size; ++node) graph.add("v" + std::to_string(node));
  Nodes order(size);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(std::span(order));
  for (std::size_t to = 0; to < size; ++to) {
    for (std::size_t from = 0; from < to; ++from) {
      if (random.uniform() < density) graph.connect({.from = order[from], .to = order[to]});
      if (random.uniform() < density / 8)
        graph.connect({.from = order[from], .to = order[to], .bidirected = true});
    }
  }
  // Late nodes have more causes, and so more sets.
  random.shuffle(std::span(order).last(run % 2 == 0 ? 3 : size));
  graph.node(order[size - 1]).outcome = true;
  graph.node(order[size - 2]).exposure = true;
  graph.node(order[size - 3]).exposure = run % 5 == 0;
  graph.node(order[size - 3]).outcome = run % 5 == 1;
  for (std::size_t i = 0; i + 3 < size; ++i) {
    const double mark = random.uniform();
    graph.node(order[i]).latent = mark < 0.15;
    graph.node(order[i]).adjusted = mark > 0.92;
  }
  return graph;
}

Subset measuredOf(const Graph& graph) {
  return ((1U << graph.size()) - 1) & ~subsetOf(graph.marked(&Node::latent));
}

TEST(Dag, AdjustmentSetsAndPathsMatchBruteForce) {
  std::size_t withSeveral = 0;
  for (RunIndex run = 0; run < 400; ++run) {
    const Graph graph = randomGraph(run, 6 + (run % 3), 0.35);
    SCOPED_TRACE(writeDagitty(graph));
    Separation question{.first = graph.marked(&Node::exposure),
                        .second = graph.marked(&Node::outcome)};
    const BruteForce brute(graph, subsetOf(question.first), subsetOf(question.second));
    const Adjustment adjustment(graph);
    const Subset free = measuredOf(graph) & ~subsetOf(question.first) & ~subsetOf(question.second);
    const auto expected =
        minimalSubsets(subsetOf(graph.marked(&Node::adjusted)), free, [&](Subset given) {
          question.given = membersOf(given);
          EXPECT_EQ(adjustment.isValid(question.given), brute.adjusts(given));
          EXPECT_EQ(areSeparated(graph, question), brute.openCount(given) == 0);
          EXPECT_EQ(openPaths(graph, question, 10'000).items.size(), brute.openCount(given));
          return brute.adjusts(given);
        });
    std::multiset<Subset> found;
    for (const Nodes& set : adjustment.minimalSets(1000).items) found.insert(subsetOf(set));
    ASSERT_EQ(found, expected);
    withSeveral += found.size() > 1 ? 1 : 0;
  }
  EXPECT_GT(withSeveral, 5U);
}

TEST(Dag, IndependenciesMatchBruteForce) {
  for (RunIndex run = 0; run < 40; ++run) {
    const Graph graph = randomGraph(run, 7, 0.35);
    std::map<Subset, std::multiset<Subset>> found;
    for (const Independence& each : impliedIndependencies(graph, 1000).items) {
      found[subsetOf({each.first, each.second})].insert(subsetOf(each.given));
    }
    for (const std::size_t a : membersOf(measuredOf(graph))) {
      for (const std::size_t b : membersOf(measuredOf(graph) & ((1U << a) - 1))) {
        const BruteForce brute(graph, 1U << a, 1U << b);
        const Subset pair = subsetOf({a, b});
        ASSERT_EQ(found[pair],
                  minimalSubsets(0, measuredOf(graph) & ~pair,
                                 [&](Subset given) { return brute.openCount(given) == 0; }))
            << writeDagitty(graph);
      }
    }
  }
}

std::string line(std::vector<std::string> names) {
  std::ranges::sort(names);
  std::string text;
  for (const std::string& name : names) text += (text.empty() ? "" : "|") + name;
  return text;
}

TEST(Dag, AgreesWithDagitty) {
  using Lines = std::multiset<std::string>;
  for (const Json& known : fixture("dag")) {
    const std::string text = known["text"];
    SCOPED_TRACE(text);
    const Json result = analyse(text);
    Lines sets;
    for (const Json& set : result["adjustment_sets"]) sets.insert(line(set));
    EXPECT_EQ(sets, known["sets"].get<Lines>());
    Lines implied;
    for (const Json& each : result["independencies"]) {
      implied.insert(line({each["first"].get<std::string>(), each["second"].get<std::string>()}) +
                     ":" + line(each["given"]));
    }
    EXPECT_EQ(implied, known["independencies"].get<Lines>());
    EXPECT_EQ(result["dagitty"], text);
  }
}

TEST(Dag, TellsNoneNeededFromNoneExists) {
  const std::string marks = "E [exposure] D [outcome] E -> D ";
  EXPECT_EQ(setsOf(marks + "E <- A -> Z <- B -> D Z -> {E D}"), (Sets{{"A", "Z"}, {"B", "Z"}}));
  EXPECT_EQ(setsOf(marks + "E <-> Z <-> D"), Sets(1));
  EXPECT_EQ(analyse(marks + "E <-> Z <-> D", {{"adjusted", {"Z"}}})["adjusted_is_valid"], false);
  EXPECT_EQ(setsOf(marks + "E <-> D"), Sets());
  EXPECT_EQ(setsOf(marks + "U [latent] U -> {E D}"), Sets());
  EXPECT_TRUE(analyse("dag { E -> D }")["adjustment_sets"].is_null());
}

TEST(Dag, HeedsMarksAndTheirReplacements) {
  const std::string text = "E [exposure] D [outcome] E -> M -> D E <- A -> Z <- B -> D";
  EXPECT_EQ(setsOf(text + " Z [selected]"), (Sets{{"A"}, {"B"}}));
  EXPECT_EQ(setsOf(text + " Z [adjusted]"), (Sets{{"A", "Z"}, {"B", "Z"}}));
  EXPECT_EQ(setsOf(text + " Z [adjusted]", {{"adjusted", Json::array()}}), Sets(1));
  EXPECT_EQ(setsOf(text, {{"exposure", {"Z"}}}), (Sets{{"A", "B"}, {"B", "E"}, {"B", "M"}}));
  EXPECT_TRUE(
      mentions(analyse(text + " M [adjusted]")["notes"].dump(), "No valid set can include M"));
  EXPECT_TRUE(mentions(faultOf([&] { analyse(text, {{"outcome", {"d"}}}); }), "Did you mean “D”?"));
  EXPECT_TRUE(mentions(faultOf([&] { analyse(text + " E [outcome]"); }), "“E” cannot be both"));
  const Json asked =
      Json::parse(R"({"separation": {"first": ["A"], "second": ["B"], "given": ["Z"]}})");
  EXPECT_EQ(analyse(text, asked)["separation"]["open_paths"].dump(),
            R"([{"nodes":["A","Z","B"],"arrows":["->","<-"],"causal":false}])");
}

TEST(Dag, NamesTheLoopOfACycle) {
  EXPECT_TRUE(mentions(faultOf([] { analyse("T; S -> A -> B -> C -> A; C -> T"); }),
                       ": A -> B -> C -> A."));
  EXPECT_TRUE(mentions(faultOf([] { analyse("A -> A"); }), ": A -> A."));
  EXPECT_EQ(analyse("C B A A -> B A <-> C")["order"].dump(), R"(["C","A","B"])");
}

TEST(Dag, StopsAtItsCap) {
  // Each back-door path can be cut in two places.
  std::string text = "X [exposure] Y [outcome] X -> Y";
  for (int path = 0; path < 99; ++path) {
    text += " X <- a" + std::to_string(path) + " -> b" + std::to_string(path) + " -> Y";
    if (path == 5) {
      EXPECT_EQ(setsOf(text).size(), 64U);
      EXPECT_EQ(analyse(text, {{"limit", 64}})["complete"]["adjustment_sets"], true);
    }
  }
  const Json result = analyse(text, {{"limit", 50}});
  EXPECT_EQ(result["adjustment_sets"].size(), 50U);
  EXPECT_EQ(result["complete"].dump(),
            R"({"adjustment_sets":false,"open_paths":false,"independencies":false})");
}

TEST(LargeDag, ListsOnlyValidSetsForDenseGraphs) {
  std::size_t listed = 0;
  for (const double density : {0.02, 0.05, 0.5}) {
    const Graph graph = randomGraph(2, 200, density);
    const Adjustment adjustment(graph);
    for (const Nodes& set : adjustment.minimalSets(30).items) {
      EXPECT_TRUE(adjustment.isValid(set));
      ++listed;
    }
    EXPECT_LE(impliedIndependencies(graph, 1000).items.size(), 1000U);
  }
  EXPECT_GT(listed, 0U);
}

TEST(DagText, ReadsEveryWayOfWritingOneGraph) {
  const std::string plain = "dag {\na [exposure]\nb\nc [latent]\na -> b\na -> c\nb <-> c\n}\n";
  for (const char* text : {
           "dag{a[e]a->b;a->c;b<->c c[u]}",
           "\xEF\xBB\xBF"
           "dag G {\r\nbb=\"0,0,1,1\"\r\n\"a\" [source]\r\na -> {b c} {b <-> c}\r\nc "
           "[unobserved]\r\n}\r\n",
           "# A title\nDAG { a [Exposure, adjusted=false] b <- a -> c b <-> c // so\n /* c\n */ c "
           "[latent] }",
           "graph [bb=\"0,0,1,1\"] a [exposure] a -> {b, c} [beta=-1e-3] b <-> c c <-> b {c} [l]",
       }) {
    EXPECT_EQ(rewritten(text), plain) << text;
  }
  const std::string placed =
      "dag {\n\"-1\" [outcome,pos=\"-2.200,1.597\"]\nx\n\"-1\" -> x [pos=\"0.500,-1.000\"]\n}\n";
  EXPECT_EQ(rewritten(placed), placed);
  EXPECT_TRUE(mentions(readDagitty("dag { a [exposre] }", "").notes.at(0), "“exposre”"));
}

TEST(DagText, NamesTheLineOfAFault) {
  for (const auto& [text, fault] : std::vector<std::pair<std::string, std::string>>{
           {"", "f, line 1: Expected a graph"},
           {"dag {\r\na ->\r\n}", "line 3: Expected a variable's name, but found “}”"},
           {"\ndag {\na -> b\n", "line 2: This brace is never closed"},
           {"dag {\n\"a -> b\n}", "line 2: A quote is never closed"},
           {"dag {\ra -- b }", "line 2: An edge of a DAG"},
           {"pag { a -> b }", "not “pag”"},
           {"dag { well-being -> b }", "hyphen"},
           {"dag { a → b }", "“→” is not expected"},
           {"dag { a [pos=\"1\"] }", "two numbers"},
           {"dag { a -> b [outcome] }", "follows an edge"},
           {"dag { a } b", "nothing after"},
           {"E E @1,2", "old format"},
           {"dag " + std::string(1000, '{'), "nested more than 32 deep"},
       }) {
    EXPECT_TRUE(mentions(faultOf([&] { readDagitty(text, "f"); }), fault));
  }
}

TEST(DagText, EveryTruncationIsReadOrRefused) {
  const std::string text =
      R"(dag { bb="0,1" "a\"" [e,pos="1,2"] /* c */ b <-> {c -> d} [beta=1e-3] })";
  for (std::size_t length = 0; length < text.size(); ++length) {
    EXPECT_TRUE(mentions(faultOf([&] { readDagitty(text.substr(0, length), "f"); }), "f, line 1"));
  }
}

TEST(DagText, WritesDot) {
  EXPECT_EQ(writeDot(readDagitty(R"(u [latent] u -> "a\b" <-> c)", "").graph), R"(digraph {
  "u" [style=dashed];
  "a\\b";
  "c";
  "u" -> "a\\b";
  "a\\b" -> "c" [dir=both,style=dashed,constraint=false];
}
)");
}

}  // namespace
}  // namespace cliolab::dag::test
