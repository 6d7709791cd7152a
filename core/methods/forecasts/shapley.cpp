#include "core/methods/forecasts/shapley.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

#include "core/base/sequence.hpp"
#include "core/base/summary.hpp"

namespace cliolab::forecasts {
namespace {

std::vector<double> worthsOf(std::size_t parts, const PartialForecast& forecast) {
  std::vector<double> worths(std::size_t{1} << parts);
  std::vector<bool> marks(parts);
  for (std::size_t subset = 0; subset < worths.size(); ++subset) {
    for (std::size_t part = 0; part < parts; ++part) marks[part] = ((subset >> part) & 1U) != 0;
    worths[subset] = forecast(marks);
  }
  return worths;
}

}  // namespace

std::vector<double> exactValues(std::span<const double> worths) {
  const auto parts = static_cast<std::size_t>(std::countr_zero(worths.size()));
  // The chance that just these k others come before a part.
  std::vector<double> chances{1 / static_cast<double>(parts)};
  for (std::size_t k = 1; k < parts; ++k) {
    chances.push_back(chances.back() * static_cast<double>(k) / static_cast<double>(parts - k));
  }
  std::vector<double> values(parts);
  for (std::size_t subset = 0; subset < worths.size(); ++subset) {
    for (std::size_t part = 0; part < parts; ++part) {
      const std::size_t joined = subset | (std::size_t{1} << part);
      if (joined == subset) continue;
      const auto others = static_cast<std::size_t>(std::popcount(subset));
      values[part] += chances[others] * (worths[joined] - worths[subset]);
    }
  }
  return values;
}

Attribution attribute(std::size_t parts, const PartialForecast& forecast, std::size_t budget,
                      const Stream& stream) {
  Attribution found{.base = forecast(std::vector<bool>(parts)),
                    .values = std::vector<double>(parts),
                    .errors = std::vector<double>(parts),
                    .isExact = std::cmp_less(parts, std::bit_width(budget))};
  if (found.isExact) {
    found.values = exactValues(worthsOf(parts, forecast));
    return found;
  }
  const std::size_t pairs = std::max<std::size_t>(2, budget / (2 * parts));
  std::vector<std::vector<double>> gains(parts, std::vector<double>(pairs));
  std::vector<std::size_t> order(parts);
  std::iota(order.begin(), order.end(), 0U);
  Sequence sequence(stream, 0);
  for (std::size_t turn = 0; turn < 2 * pairs; ++turn) {
    if (turn % 2 == 0) {
      sequence.shuffle(std::span(order));
    } else {
      std::ranges::reverse(order);
    }
    std::vector<bool> marks(parts);
    double before = found.base;
    for (const std::size_t part : order) {
      marks[part] = true;
      const double after = forecast(marks);
      gains[part][turn / 2] += (after - before) / 2;
      before = after;
    }
  }
  for (std::size_t part = 0; part < parts; ++part) {
    found.values[part] = mean(gains[part]);
    found.errors[part] = standardDeviation(gains[part]) / std::sqrt(static_cast<double>(pairs));
  }
  return found;
}

}  // namespace cliolab::forecasts
