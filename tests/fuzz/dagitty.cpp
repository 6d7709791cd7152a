#include "core/methods/dag/reading.hpp"
#include "core/methods/dag/writing.hpp"
#include "tests/fuzz/refusal.hpp"

using namespace cliolab;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text = fuzz::textOf(data, size);
  std::string written;
  fuzz::refusalOnly([&] {
    written = dag::writeDagitty(dag::readDagitty(text, "text").graph);
    fuzz::ask({{"analysis", "dag"}, {"options", {{"text", text}, {"limit", 5}}}});
  });
  // What we write, we read back unchanged.
  if (!written.empty()) {
    fuzz::require(dag::writeDagitty(dag::readDagitty(written, "written").graph) == written);
  }
  return 0;
}
