#pragma once

#include <memory>
#include <span>

#include "core/studies/analysis.hpp"

/// Rival simulators, compared by approximate Bayesian computation: the kind "abc".
namespace cliolab::rivals {

std::span<const Analysis> analyses();
std::span<const Analysis> readers();

/// The rounds: a pilot from the prior, which fixes the distance's scales; those that the sampler
/// orders; and predictions from each model's posterior.
std::unique_ptr<Planner> planInference(const Field& request);
std::unique_ptr<Runner> workOnInference(const Field& request);

/// The rounds: a reference table from the prior, and then rejection and a forest side by side.
std::unique_ptr<Planner> planConfusion(const Field& request);
std::unique_ptr<Runner> workOnConfusion(const Field& request);

}  // namespace cliolab::rivals
