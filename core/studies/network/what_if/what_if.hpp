#pragma once

#include <memory>

#include "core/studies/network/fits.hpp"

namespace cliolab::network {

/// The analysis `what_if`: how forecasts move under an edit, against comparable edits.
std::unique_ptr<Fits> askWhatIf(const Field& request);
/// The same for the default model, and `NotLinked` for a network.
std::unique_ptr<Fits> askRatedWhatIf(const Field& request);

/// The analysis `explain`: Shapley values of one battle's forecast, over its neighbours.
std::unique_ptr<Pieces> explainBattle(const Field& request);

}  // namespace cliolab::network
