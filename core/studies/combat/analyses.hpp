#pragma once

#include <span>

#include "core/studies/analysis.hpp"

namespace cliolab::combat {

std::span<const Analysis> analyses();
std::span<const Analysis> readers();

/// The study as the engine understood it, and what the battles show before any fitting.
Json describe(const Field& request);

/// One battle's course under each law.
Json attrition(const Field& request);

}  // namespace cliolab::combat
