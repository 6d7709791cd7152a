#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/json.hpp"

/// A source's printed figures, set beside those that the lab computes.
namespace cliolab::claims {

enum class Verdict : std::uint8_t {
  kReproduced,
  kWithinSamplingError,
  kNeedsOmittedInputs,
  kDoesNotFollow,
  kOtherData
};

const char* nameOf(Verdict verdict);

/// A figure as a paper prints it, such as "57.3%" or "1,080".
struct Printed {
  explicit Printed(const Field& field);

  std::string text;
  bool isPercent;
  std::size_t decimals = 0;
  /// 57.3 for "57.3%".
  double number = 0;
  /// 0.573 for "57.3%".
  double value = 0;
  /// Half a unit of its last digit.
  double rounding = 0;
};

struct Finding {
  /// Nothing if the source gives no way to compute it.
  std::optional<double> value;
  /// The standard error of the difference from the printed figure.
  std::optional<double> error;
  Verdict verdict;
};

class Claim {
 public:
  Claim(std::string title, Field field);

  [[nodiscard]] const std::string& title() const { return title_; }
  [[nodiscard]] const Field& field() const { return field_; }
  [[nodiscard]] const Printed& printed() const { return printed_; }
  [[nodiscard]] bool needsResult() const;
  /// The keys that its request adds to the study and its preset.
  [[nodiscard]] Json request() const;
  /// Whether that is the study's own run.
  [[nodiscard]] bool isOfPlainRun() const;
  [[nodiscard]] Finding judge(const Json& result) const;

 private:
  [[nodiscard]] Verdict compare(double value, double error) const;

  std::string title_;
  Field field_;
  Printed printed_;
};

std::vector<Claim> readClaims(const Field& study);

}  // namespace cliolab::claims
