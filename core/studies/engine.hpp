#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/base/job.hpp"
#include "core/studies/analysis.hpp"

namespace cliolab {

struct Kind {
  std::string_view name;
  std::span<const Analysis> (*analyses)();
  /// Those that read files, which a figure does not need.
  std::span<const Analysis> (*readers)() = nullptr;
};

/// What an engine can do. The linker leaves out whatever a program's catalogue does not reach.
struct Catalogue {
  std::span<const Kind> kinds;
  /// Analyses that need no study.
  std::span<const Analysis> tools;
  /// Whether a name that it lacks is a mistake, and not a reason to ask a larger engine.
  bool isWhole = false;
};

Catalogue wholeCatalogue();

/// The planning side of a job. It takes chunks in any order, and merges them in chunk order.
class Coordinator {
 public:
  /// A request is JSON: {"analysis", "study", "preset", "changes", "datasets", "options"}.
  explicit Coordinator(std::string_view request);
  Coordinator(std::string_view request, const Catalogue& catalogue);

  /// Nothing when the job is done. Every chunk of the last round must have been accepted.
  std::optional<Round> nextRound();
  void accept(std::size_t chunk, Bytes output);
  [[nodiscard]] double progress() const { return planner_->progress(); }
  /// JSON: the result so far, or null.
  [[nodiscard]] std::string report() const;

 private:
  std::unique_ptr<Planner> planner_;
  std::size_t chunks_ = 0;
  std::size_t merged_ = 0;
  std::map<std::size_t, Bytes> early_;
};

/// A worker's side of the same request.
std::unique_ptr<Runner> makeRunner(std::string_view request);
std::unique_ptr<Runner> makeRunner(std::string_view request, const Catalogue& catalogue);

/// Runs a whole job on this thread.
std::string runToEnd(std::string_view request);

}  // namespace cliolab
