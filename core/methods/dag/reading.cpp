#include "core/methods/dag/reading.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/methods/dag/tokens.hpp"

namespace cliolab::dag {
namespace {

constexpr std::size_t kDeepestBraces = 32;
constexpr std::size_t kLongestName = 200;
constexpr std::size_t kMostIgnoredNamed = 8;
constexpr double kFurthestPosition = 1e9;

constexpr std::array<std::pair<std::string_view, bool Node::*>, 14> kMarks{{
    {"exposure", &Node::exposure},
    {"source", &Node::exposure},
    {"e", &Node::exposure},
    {"outcome", &Node::outcome},
    {"target", &Node::outcome},
    {"o", &Node::outcome},
    {"latent", &Node::latent},
    {"unobserved", &Node::latent},
    {"l", &Node::latent},
    {"u", &Node::latent},
    {"adjusted", &Node::adjusted},
    {"a", &Node::adjusted},
    {"selected", &Node::selected},
    {"s", &Node::selected},
}};

struct Attribute {
  Token key;
  std::string value;
};

class Reader {
 public:
  Reader(std::string_view text, const std::string& source)
      : tokens_(splitDagitty(text, source)), source_(source) {}

  Reading read() && {
    if (takeHeading()) {
      group(0);
    } else {
      // R's dagitty() takes the statements alone too. Without an arrow it is some other file.
      if (!std::ranges::contains(tokens_, Token::Type::Arrow, &Token::type)) {
        fail(peek(), "Expected a graph, such as dag { X -> Y }.");
      }
      while (peek().type != Token::Type::End) statement(0);
    }
    if (peek().type != Token::Type::End) expected("nothing after the graph's closing brace");
    Reading reading{.graph = std::move(graph_), .notes = {}};
    if (!ignored_.empty()) {
      reading.notes.push_back("These attributes are not used or kept: " +
                              joinWords({ignored_.begin(), ignored_.end()}, "and") + ".");
    }
    return reading;
  }

 private:
  [[noreturn]] void fail(const Token& token, const std::string& cause) const {
    failAtLine(source_, token.line, cause);
  }

  [[noreturn]] void expected(const std::string& what) const {
    fail(peek(),
         "Expected " + what + ", but " +
             (peek().type == Token::Type::End ? "the text ends" : "found " + quote(peek().text)) +
             ".");
  }

  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
  }

  bool take(char sign) {
    if (!peek().is(sign)) return false;
    ++next_;
    return true;
  }

  const Token& name(const std::string& what) {
    if (!peek().isName()) expected(what);
    return tokens_[next_++];
  }

  /// Moves to the opening brace of `strict dag NAME {`, of which only `dag` is needed.
  bool takeHeading() {
    const std::size_t first = toLowerAscii(peek().text) == "strict" ? 1 : 0;
    const std::size_t brace = first + (peek(first + 1).isName() ? 2 : 1);
    const std::string type = toLowerAscii(peek(first).text);
    if (!peek(brace).is('{')) {
      if (type == "dag") fail(peek(), "Expected an opening brace after “dag”.");
      return false;
    }
    if (!peek(first).isName()) return false;
    if (type != "dag") {
      fail(peek(), "Only graphs of the type “dag” are read, not " + quote(peek(first).text) + ".");
    }
    next_ = brace;
    return true;
  }

  /// Every variable named between two braces.
  Nodes group(std::size_t depth) {
    const Token& opening = tokens_[next_++];
    if (depth > kDeepestBraces)
      fail(opening, "The braces are nested more than " + std::to_string(kDeepestBraces) + " deep.");
    std::set<std::size_t> members;
    while (!take('}')) {
      if (peek().type == Token::Type::End) fail(opening, "This brace is never closed.");
      for (const std::size_t node : statement(depth)) members.insert(node);
      if (depth > 0) take(',');
    }
    return {members.begin(), members.end()};
  }

  Nodes term(std::size_t depth) {
    if (peek().is('{')) return group(depth + 1);
    const Token& token = name("a variable's name");
    if (trim(token.text).empty()) fail(token, "A variable needs a name.");
    if (token.text.size() > kLongestName) fail(token, quote(token.text) + " is too long a name.");
    const std::size_t node = graph_.add(token.text);
    if (graph_.size() > kMostNodes) {
      fail(token, "A graph can have at most " + formatNumber(kMostNodes) + " variables.");
    }
    return {node};
  }

  /// The bounding box and the like, which say nothing of causes.
  bool skipSetting() {
    if (peek().isName() && peek(1).is('=')) {
      next_ += 2;
      name("a value");
      return true;
    }
    if (peek().type != Token::Type::Word || peek().text != "graph" || !peek(1).is('['))
      return false;
    ++next_;
    attributes();
    return true;
  }

  Nodes statement(std::size_t depth) {
    if (skipSetting()) return {};
    Nodes left = term(depth);
    if (peek().type != Token::Type::Arrow) {
      for (const Attribute& attribute : attributes()) mark(left, attribute);
      return left;
    }
    Nodes named = left;
    std::optional<Edge> last;
    while (peek().type == Token::Type::Arrow) {
      const Token& arrow = tokens_[next_++];
      Nodes right = term(depth);
      for (const std::size_t from : left) {
        for (const std::size_t to : right) last = join(from, arrow, to);
      }
      named.insert(named.end(), right.begin(), right.end());
      left = std::move(right);
    }
    for (const Attribute& attribute : attributes()) decorate(last, attribute);
    return named;
  }

  Edge join(std::size_t left, const Token& arrow, std::size_t right) {
    if (arrow.text == "<-") std::swap(left, right);
    const Edge edge{.from = left, .to = right, .bidirected = arrow.text == "<->"};
    if (edge.bidirected && left == right) {
      fail(arrow, "A bidirected edge joins " + quote(graph_.name(left)) + " to itself.");
    }
    if (++edgesRead_ > kMostEdges) {
      fail(arrow, "A graph can have at most " + formatNumber(kMostEdges) + " edges.");
    }
    graph_.connect(edge);
    return edge;
  }

  std::vector<Attribute> attributes() {
    std::vector<Attribute> found;
    while (take('[')) {
      while (!take(']')) {
        const Token& key = name("an attribute or “]”");
        found.push_back({.key = key, .value = take('=') ? name("a value").text : ""});
        take(',');
      }
    }
    return found;
  }

  [[nodiscard]] Point position(const Attribute& attribute) const {
    const std::string_view text = attribute.value;
    if (const std::size_t comma = text.find(','); comma != std::string_view::npos) {
      const auto x = parseDecimal(trim(text.substr(0, comma)));
      const auto y = parseDecimal(trim(text.substr(comma + 1)));
      if (x && y && std::max(std::abs(*x), std::abs(*y)) <= kFurthestPosition) {
        return {.x = *x, .y = *y};
      }
    }
    fail(attribute.key,
         "A position is two numbers, as in pos=\"1.5,-2\", not " + quote(text) + ".");
  }

  static bool Node::* markNamed(const std::string& key) {
    for (const auto& [word, member] : kMarks) {
      if (word == key) return member;
    }
    return nullptr;
  }

  void mark(const Nodes& nodes, const Attribute& attribute) {
    const std::string key = toLowerAscii(attribute.key.text);
    const std::string value = toLowerAscii(attribute.value);
    if (key == "pos") {
      for (const std::size_t node : nodes) graph_.node(node).position = position(attribute);
    } else if (const auto member = markNamed(key)) {
      for (const std::size_t node : nodes)
        graph_.node(node).*member = value != "false" && value != "0";
    } else {
      ignore(attribute);
    }
  }

  void decorate(std::optional<Edge> edge, const Attribute& attribute) {
    const std::string key = toLowerAscii(attribute.key.text);
    if (key == "pos" && edge) {
      edge->bend = position(attribute);
      graph_.connect(*edge);
    } else if (key.size() > 1 && markNamed(key) != nullptr && attribute.value.empty()) {
      fail(attribute.key, quote(key) +
                              " follows an edge here. Mark the variable by itself, as in X [" +
                              key + "].");
    } else {
      ignore(attribute);
    }
  }

  void ignore(const Attribute& attribute) {
    if (ignored_.size() < kMostIgnoredNamed) ignored_.insert(quote(attribute.key.text));
  }

  std::vector<Token> tokens_;
  std::string source_;
  std::size_t next_ = 0;
  std::size_t edgesRead_ = 0;
  Graph graph_;
  std::set<std::string> ignored_;
};

}  // namespace

Reading readDagitty(std::string_view text, const std::string& source) {
  if (text.size() > kLongestText) {
    throw InputError(source,
                     "A graph's text can have at most " + formatNumber(kLongestText) + " bytes.");
  }
  return Reader(text, source).read();
}

}  // namespace cliolab::dag
