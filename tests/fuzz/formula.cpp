#include <array>

#include "core/base/formula/evaluator.hpp"
#include "tests/fuzz/refusal.hpp"

using namespace cliolab;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::refusalOnly([&] {
    formula::Program program;
    const formula::Slot x = program.input("x");
    const formula::Slot y = program.input("y");
    const formula::Slot value =
        program.compile(fuzz::textOf(data, size), "formula", formula::Randomness::kAllowed);
    constexpr std::array kValues{0.0, 1.0, -2.5, 1e-300, 1e300};
    constexpr std::array<RunIndex, kValues.size()> kRuns{0, 1, 2, 3, 4};
    formula::Evaluator evaluator(program, kValues.size());
    std::ranges::copy(kValues, evaluator.vary(x));
    evaluator.set(y, 3);
    evaluator.evaluate({}, kRuns);
    fuzz::require(evaluator.values(value) != nullptr);
  });
  return 0;
}
