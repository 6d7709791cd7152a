#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <memory>
#include <vector>

#include "core/methods/ratings/replay.hpp"
#include "core/studies/network/odds.hpp"
#include "core/studies/network/patch.hpp"
#include "core/studies/network/rated/encoding.hpp"

namespace cliolab::network {

constexpr Day kNoHorizon = std::numeric_limits<Day>::max();

/// In log odds.
struct Rating {
  double mean = 0;
  Interval interval{};
};

/// The default model, going through a war battle by battle. It knows the outcomes of those that
/// had ended when the next began. A copy can go on through another war.
class Chronicle {
 public:
  /// It never learns of a battle that ends on the horizon or later. The war must outlive this.
  explicit Chronicle(const War& war, Day horizon = kNoHorizon);

  /// Once, and before any of the patch's battles is forecast.
  void apply(const Patch& patch);

  [[nodiscard]] bool isOver() const { return victory_.isOver(); }
  /// Forecasts the next battle and moves on. `onLearned` hears of each battle that then ends.
  Odds step(const std::function<void(std::size_t)>& onLearned = {});
  void skipTo(std::size_t battle) { victory_.skipTo(battle); }
  /// Adds the forecasts of all battles that are left.
  [[nodiscard]] std::vector<Odds> finish(std::vector<Odds> forecasts = {});

  /// Of the next battle.
  [[nodiscard]] Odds odds() const;
  /// Of the next battle, as if it were fought by these.
  [[nodiscard]] Odds oddsIf(const Battle& battle) const;
  /// Of the next battle, for the first so many outcomes.
  [[nodiscard]] OddsIntervals intervals(std::size_t outcomes = kOutcomes) const;
  /// Of how side 1's chance in the next battle differs in the other.
  [[nodiscard]] Interval changeTo(const Chronicle& other) const;
  /// What has been learned of it since that day counts in full.
  [[nodiscard]] Rating ratingOf(Node node, Day day) const;

 private:
  struct Contests {
    std::vector<ratings::Contest> victories;
    std::vector<ratings::Contest> doubts;

    void add(const Encoding& encoding, const Battle& battle, bool isLearned);
  };

  static std::shared_ptr<const Contests> contestsOf(const Encoding& encoding, const War& war,
                                                    Day horizon);
  void foreseeUnknowns();
  [[nodiscard]] double unknownInNext() const { return unknowns_[victory_.position()]; }

  std::shared_ptr<const Encoding> encoding_;
  std::shared_ptr<const Contests> contests_;
  std::shared_ptr<const Contests> patched_;
  ratings::Replay victory_;
  /// Few edits bear on it, so it runs ahead once, and again only for intervals.
  mutable ratings::Replay doubt_;
  std::vector<double> unknowns_;
};

}  // namespace cliolab::network
