#include "core/studies/allocation/samples.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace cliolab::allocation {

Json firstSamples(std::span<const float> draws, std::size_t series) {
  constexpr std::size_t kMostSamples = 1'000'000;
  Json samples = Json::array();
  for (const float draw : draws.first(std::min(draws.size(), kMostSamples / series))) {
    samples.push_back(draw);
  }
  return samples;
}

}  // namespace cliolab::allocation
