#pragma once

#include "core/base/json.hpp"

namespace cliolab::claims {

/// A study's claims, and the distinct requests that they need. The caller runs those and asks
/// again with their `results`, in which a null is one still to come.
Json keepLedger(const Field& request);

}  // namespace cliolab::claims
