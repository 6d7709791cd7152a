#pragma once

#include <memory>
#include <stdexcept>
#include <string_view>

#include "core/base/job.hpp"
#include "core/base/json.hpp"
#include "core/base/pieces.hpp"

namespace cliolab {

/// Something that a request can ask for. A quick one sets `answer`. One that is shared out among
/// workers sets `plan` and `work`.
struct Analysis {
  std::string_view name;
  Json (*answer)(const Field& request) = nullptr;
  std::unique_ptr<Planner> (*plan)(const Field& request) = nullptr;
  std::unique_ptr<Runner> (*work)(const Field& request) = nullptr;
};

/// Thrown by an engine with a partial catalogue, for a request that needs a larger one.
class NotLinked : public std::logic_error {
 public:
  NotLinked() : std::logic_error("This part of the engine is not linked.") {}
};

/// An analysis done by the pieces that a function makes of the request.
template <std::unique_ptr<Pieces> (*kMake)(const Field& request)>
constexpr Analysis inPieces(std::string_view name) {
  return {.name = name,
          .plan = [](const Field& request) { return planPieces(kMake(request)); },
          .work = [](const Field& request) { return runPieces(kMake(request)); }};
}

}  // namespace cliolab
