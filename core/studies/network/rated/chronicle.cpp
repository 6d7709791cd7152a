#include "core/studies/network/rated/chronicle.hpp"

#include <cmath>
#include <utility>

namespace cliolab::network {
namespace {

/// Before any battle is known, the three outcomes are about equally likely.
constexpr float kFirstDoubt = -1;

double logisticOf(double logOdds) { return 1 / (1 + std::exp(-logOdds)); }

ratings::Belief beliefInNext(const ratings::Replay& replay) {
  return replay.filter().believe(replay.next().terms, replay.next().start);
}

}  // namespace

void Chronicle::Contests::add(const Encoding& encoding, const Battle& battle, bool isLearned) {
  victories.push_back(encoding.victoryIn(battle));
  doubts.push_back(encoding.doubtIn(battle));
  if (!isLearned) victories.back().answer = doubts.back().answer = ratings::Answer::kNone;
}

std::shared_ptr<const Chronicle::Contests> Chronicle::contestsOf(const Encoding& encoding,
                                                                 const War& war, Day horizon) {
  auto contests = std::make_shared<Contests>();
  for (const Battle& battle : war.battles) contests->add(encoding, battle, battle.end < horizon);
  return contests;
}

Chronicle::Chronicle(const War& war, Day horizon)
    : encoding_(std::make_shared<Encoding>(war)),
      contests_(contestsOf(*encoding_, war, horizon)),
      victory_(Encoding::victoryGrid(), contests_->victories, encoding_->victoryRatings()),
      doubt_(Encoding::doubtGrid(), contests_->doubts, encoding_->doubtRatings(), kFirstDoubt),
      unknowns_(war.battles.size()) {
  foreseeUnknowns();
}

void Chronicle::foreseeUnknowns() {
  ratings::Replay ahead = doubt_;
  for (std::size_t b = ahead.position(); b < unknowns_.size(); ++b) unknowns_[b] = ahead.step()[0];
}

void Chronicle::apply(const Patch& patch) {
  auto patched = std::make_shared<Contests>();
  // A battle that is never learned of leaves no trace.
  for (const PatchedBattle& part : patch) patched->add(*encoding_, part.battle, !part.isRemoved);
  bool changesDoubt = false;
  for (std::size_t i = 0; i < patch.size(); ++i) {
    const Index position = patch[i].position;
    victory_.substitute(position, patched->victories[i]);
    doubt_.substitute(position, patched->doubts[i]);
    changesDoubt |= patched->doubts[i].answer != contests_->doubts[position].answer;
  }
  patched_ = std::move(patched);
  if (changesDoubt) foreseeUnknowns();
}

Odds Chronicle::step(const std::function<void(std::size_t)>& onLearned) {
  const double unknown = unknownInNext();
  return oddsOf(victory_.step(onLearned), unknown);
}

std::vector<Odds> Chronicle::finish(std::vector<Odds> forecasts) {
  while (!victory_.isOver()) forecasts.push_back(step());
  return forecasts;
}

Odds Chronicle::odds() const {
  const ratings::Contest& contest = victory_.next();
  return oddsOf(victory_.filter().forecast(contest.terms, contest.start), unknownInNext());
}

Odds Chronicle::oddsIf(const Battle& battle) const {
  const ratings::Contest contest = encoding_->victoryIn(battle);
  return oddsOf(victory_.filter().forecast(contest.terms, contest.start), unknownInNext());
}

OddsIntervals Chronicle::intervals(std::size_t outcomes) const {
  doubt_.skipTo(victory_.position());
  const std::vector<double> leads = ratings::drawsOf(beliefInNext(victory_));
  const std::vector<double> doubts = ratings::otherDrawsOf(beliefInNext(doubt_));
  std::array<std::vector<double>, kOutcomes> draws;
  for (std::size_t i = 0; i < leads.size(); ++i) {
    const double chance = logisticOf(leads[i]);
    const Odds odds = oddsOf({chance, 1 - chance}, logisticOf(doubts[i]));
    for (std::size_t c = 0; c < outcomes; ++c) draws[c].push_back(odds[c]);
  }
  OddsIntervals found{};
  for (std::size_t c = 0; c < outcomes; ++c) found[c] = forecasts::centralInterval(draws[c]);
  return found;
}

Interval Chronicle::changeTo(const Chronicle& other) const {
  const ratings::Shift shift =
      victory_.filter().shiftTo(other.victory_.filter(), victory_.next().terms,
                                other.victory_.next().terms, victory_.next().start);
  const double decided = 1 - unknownInNext();
  const double otherDecided = 1 - other.unknownInNext();
  std::vector<double> changes;
  for (const auto& [before, after] : ratings::drawsOf(shift)) {
    changes.push_back((otherDecided * logisticOf(after)) - (decided * logisticOf(before)));
  }
  return forecasts::centralInterval(std::move(changes));
}

Rating Chronicle::ratingOf(Node node, Day day) const {
  const ratings::Belief belief = victory_.filter().believe(encoding_->strengthOf(node), day);
  return {.mean = ratings::meanOf(belief),
          .interval = forecasts::centralInterval(ratings::drawsOf(belief))};
}

}  // namespace cliolab::network
