#pragma once

#include <span>

#include "core/studies/analysis.hpp"

namespace cliolab::network {

std::span<const Analysis> analyses();
std::span<const Analysis> readers();

/// Those of the default model alone, which need no neural network.
std::span<const Analysis> ratedAnalyses();

}  // namespace cliolab::network
