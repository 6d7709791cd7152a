#pragma once

#include <memory>
#include <span>

#include "core/studies/analysis.hpp"

namespace cliolab::allocation {

std::span<const Analysis> analyses();
/// Only `run` and `describe`.
std::span<const Analysis> runAnalyses();

std::unique_ptr<Planner> planRun(const Field& request);
std::unique_ptr<Runner> workOnRun(const Field& request);

/// The weights by each method, with the forest's attributions and the heads' attention.
std::unique_ptr<Pieces> compareWeights(const Field& request);
/// Bootstrap and conformal intervals, and the Bayesian network's.
std::unique_ptr<Pieces> compareIntervals(const Field& request);
/// Which of the table's doubts matter to one entity's share.
std::unique_ptr<Pieces> findSensitivity(const Field& request);
/// The study with each stage and each factor switched the other way.
std::unique_ptr<Pieces> ablate(const Field& request);
/// The study under every combination of its "choices".
std::unique_ptr<Pieces> crossChoices(const Field& request);
/// The study's game, played with the fitted powers.
std::unique_ptr<Pieces> examineCoalitions(const Field& request);

}  // namespace cliolab::allocation
