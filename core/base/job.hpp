#pragma once

#include <cstddef>
#include <optional>

#include "core/base/bytes.hpp"
#include "core/base/json.hpp"

namespace cliolab {

/// Chunks that can run at the same time. A round with none only carries its briefing.
struct Round {
  /// What a worker must know before it runs one of them.
  Bytes briefing;
  std::size_t chunks = 0;
};

/// The one half of a job that plans its rounds and merges what comes back.
/// Nothing it decides may depend on the number of workers or on timing.
class Planner {
 public:
  virtual ~Planner() = default;

  /// Called first, and again whenever a round is wholly merged. Nothing means the job is done.
  virtual std::optional<Round> nextRound() = 0;
  /// Called in chunk order.
  virtual void merge(std::size_t chunk, ByteView output) = 0;
  /// From 0 to 1.
  [[nodiscard]] virtual double progress() const = 0;
  /// The result so far, or null if there is none yet.
  [[nodiscard]] virtual Json report() const = 0;
};

/// The half of a job that each worker holds. It hears every briefing, in order.
class Runner {
 public:
  virtual ~Runner() = default;

  virtual void brief(ByteView briefing) = 0;
  virtual Bytes run(std::size_t chunk) = 0;
};

}  // namespace cliolab
