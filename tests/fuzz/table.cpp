#include <array>
#include <ranges>

#include "tests/fuzz/refusal.hpp"

using namespace cliolab;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  // The first byte chooses the kind of study. Then come lines, with bars between the cells.
  constexpr std::array kKinds{"combat", "allocation", "contest", "causal", "network", "abc"};
  const std::string text = fuzz::textOf(data + 1, size - 1);
  Json sheets = Json::array();
  for (const auto sheet : std::views::split(text, '\f')) {
    Json rows = Json::array();
    for (const auto line : std::views::split(sheet, '\n')) {
      Json cells = Json::array();
      for (const auto cell : std::views::split(line, '|')) {
        cells.push_back(std::string(cell.begin(), cell.end()));
      }
      rows.push_back({{"line", rows.size() + 1}, {"cells", cells}});
    }
    sheets.push_back({{"name", "sheet " + std::to_string(sheets.size())}, {"rows", rows}});
  }
  const Json options{{"kind", kKinds[data[0] % kKinds.size()]}, {"sheets", sheets}};
  fuzz::refusalOnly([&] { fuzz::ask({{"analysis", "table"}, {"options", options}}); });
  return 0;
}
