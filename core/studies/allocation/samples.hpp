#pragma once

#include <cstddef>
#include <span>

#include "core/base/json.hpp"

namespace cliolab::allocation {

/// The first draws of one of several series, so that all together are at most a million numbers.
Json firstSamples(std::span<const float> draws, std::size_t series);

}  // namespace cliolab::allocation
