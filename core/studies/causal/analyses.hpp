#pragma once

#include <span>

#include "core/studies/analysis.hpp"

namespace cliolab::causal {

std::span<const Analysis> analyses();
std::span<const Analysis> readers();

}  // namespace cliolab::causal
