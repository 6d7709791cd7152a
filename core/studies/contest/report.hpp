#pragma once

#include "core/base/json.hpp"
#include "core/studies/contest/study.hpp"

namespace cliolab::contest {

/// What every result begins with.
Json headingOf(const Study& study);

/// Power, profiles, battles, scenarios and surfaces.
Json reportOf(const Study& study);

}  // namespace cliolab::contest
