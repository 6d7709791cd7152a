#include <algorithm>
#include <random>
#include <vector>

#include "tests/fuzz/refusal.hpp"

using namespace cliolab;

namespace {

void gather(Json& value, std::vector<Json*>& parts) {
  parts.push_back(&value);
  if (!value.is_structured()) return;
  for (Json& part : value) gather(part, parts);
}

const Json& oddValues() {
  static const Json odd = Json::parse(R"json([null, true, 0, 1, -1, 2, 0.5, 1e-308, 1e308, -1e308,
      9007199254740992, "", "0", "1/0", "x", "normal(0, 0)", "5 ± 1e300", [], [[]], {}])json");
  return odd;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

/// Changing bytes seldom leaves valid JSON, so most changes are to one value of the document.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
  std::minstd_rand random(seed);
  Json study = Json::parse(data, data + size, nullptr, false);
  if (study.is_discarded() || random() % 10 == 0) return LLVMFuzzerMutate(data, size, most);
  std::vector<Json*> parts;
  gather(study, parts);
  Json& part = *parts[random() % parts.size()];
  const auto way = random() % 4;
  if (way == 0) {
    part = Json(*parts[random() % parts.size()]);
  } else if (way == 1 || !part.is_string()) {
    part = oddValues()[random() % oddValues().size()];
  } else {
    const auto& old = part.get_ref<const std::string&>();
    std::vector<std::uint8_t> bytes(old.begin(), old.end());
    bytes.resize(old.size() + 16);
    part = fuzz::textOf(bytes.data(), LLVMFuzzerMutate(bytes.data(), old.size(), bytes.size()));
  }
  const std::string text = study.dump();
  if (text.size() > most) return size;
  std::ranges::copy(text, data);
  return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::refusalOnly([&] {
    const Json study = parseJson(fuzz::textOf(data, size), "study");
    fuzz::ask({{"analysis", "describe"}, {"study", study}});
    fuzz::ask({{"analysis", "claims"}, {"study", study}});
  });
  return 0;
}
// NOLINTEND(readability-identifier-naming)
