#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "core/base/random.hpp"

namespace cliolab::forecasts {

struct Attribution {
  /// The forecast with no part. The values add up to the rest of the forecast with all.
  double base = 0;
  std::vector<double> values;
  /// Standard errors of sampling.
  std::vector<double> errors;
  bool isExact = true;
};

/// From the worth of every subset, which has a bit for each part.
std::vector<double> exactValues(std::span<const double> worths);

/// A forecast from the parts that are marked.
using PartialForecast = std::function<double(const std::vector<bool>&)>;

/// Shapley values of a forecast that can only be called. They are exact if the budget of calls
/// covers all subsets, and else come from at least two random orders and their reverses.
Attribution attribute(std::size_t parts, const PartialForecast& forecast, std::size_t budget,
                      const Stream& stream);

}  // namespace cliolab::forecasts
