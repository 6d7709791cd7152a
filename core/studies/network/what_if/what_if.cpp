#include "core/studies/network/what_if/what_if.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/studies/network/data/dates.hpp"
#include "core/studies/network/evaluation/scoreboard.hpp"
#include "core/studies/network/what_if/comparables.hpp"
#include "core/studies/network/what_if/edit_json.hpp"
#include "core/studies/network/what_if/reach.hpp"

namespace cliolab::network {
namespace {

const char* detectionName(Detection detection) {
  return std::array{"none", "ordinary", "detectable"}[static_cast<std::size_t>(detection)];
}

std::string leaderOf(const War& war, const Battle& battle, std::size_t side) {
  const std::vector<Index>& nations = battle.sides[side].nations;
  return nations.empty() ? "side " + std::to_string(side + 1) : war.nations[nations[0]].name;
}

/// What is known once the model has forecast every war.
struct Findings {
  const War* war;
  Consequences consequences;
  std::map<Index, Uncertainty> uncertainties;

  [[nodiscard]] Json describe(Index position) const {
    const Battle& battle = war->battles[position];
    const Odds& before = consequences[0][position];
    const Odds& after = consequences[1][position];
    return {{"battle", position},
            {"name", battle.name},
            {"start", writeDate(battle.start, battle.precision)},
            {"sides", std::array{leaderOf(*war, battle, 0), leaderOf(*war, battle, 1)}},
            {"before", before},
            {"after", after},
            {"change", after[0] - before[0]},
            {"interval", uncertainties.at(position).change}};
  }

  [[nodiscard]] Detection judge(const Reach& reach) const {
    if (reach.changes.empty()) return Detection::kNone;
    return detect(reach, uncertainties.at(reach.changes[0].battle).change);
  }

  [[nodiscard]] Json describe(const Reach& reach) const {
    Json battles = Json::array();
    for (const auto& [battle, uncertainty] : uncertainties) {
      if (std::ranges::contains(reach.changes, battle, &Change::battle)) {
        battles.push_back(describe(battle));
      }
    }
    return {{"verdict", detectionName(judge(reach))},
            {"size", reach.size},
            {"comparable", reach.comparable},
            {"count", reach.count},
            {"battles", std::move(battles)}};
  }
};

Edit editOf(const War& war, const Field& options) {
  options.allowKeys({"edit"});
  return readEdit(war, options["edit"]);
}

Index focusOf(const Edit& edit, const Reach& direct, const Reach& later) {
  if (edit.action == Action::kMove) return edit.to;
  // The odds of a battle that is removed or flipped do not move.
  const bool looksLater = edit.subject.kind == NodeKind::kBattle && !later.changes.empty();
  return (looksLater ? later : direct).changes[0].battle;
}

/// Leaves the training of networks to its heir, so that an engine can be linked without them.
class WhatIf : public Fits {
 public:
  explicit WhatIf(const Field& request)
      : study_(request),
        edit_(editOf(study_.war, request["options"])),
        trial_(study_.model ? splitForNetworks(study_)
                            : rollingTrial(study_.war, study_.rollingFrom)),
        patches_{patchOf(study_.war, edit_)} {
    for (const Edit& other :
         comparableEdits(study_.war, edit_, study_.stream(Purpose::kComparables))) {
      patches_.push_back(patchOf(study_.war, other));
    }
  }

  [[nodiscard]] std::size_t count() const override { return study_.model ? study_.seeds : 0; }

  [[nodiscard]] std::vector<Odds> run(std::size_t /*fit*/) const override { throw NotLinked(); }

  void accept(std::size_t /*fit*/, const std::vector<Odds>& forecasts) override {
    const auto battles = static_cast<std::ptrdiff_t>(study_.war.battles.size());
    Consequences& run = runs_.emplace_back();
    for (auto war = forecasts.begin(); war != forecasts.end(); war += battles) {
      run.emplace_back(war, war + battles);
    }
  }

  [[nodiscard]] Json report() override {
    if (runs_.size() < count()) return {};
    const War& war = study_.war;
    const auto rated = study_.model ? std::nullopt : std::optional<Chronicle>(war);
    if (rated) runs_ = {ratedConsequences(*rated, patches_)};
    Findings findings{.war = &war, .consequences = meanOver(runs_), .uncertainties = {}};
    const bool isOfBattle = edit_.subject.kind == NodeKind::kBattle;
    const Reach direct = directReach(patches_, findings.consequences);
    const Reach later = laterReach(war, patches_, findings.consequences);
    const Index focus = focusOf(edit_, direct, later);

    findings.uncertainties[focus] = {};
    for (const Reach* reach : {&direct, &later}) {
      for (const Change& change : reach->changes) findings.uncertainties[change.battle] = {};
    }
    fillIn(findings.uncertainties, focus, rated);

    Json result = study_.heading();
    result["edit"] = writeEdit(war, edit_);
    result["verdict"] = detectionName(
        std::max(isOfBattle ? Detection::kNone : findings.judge(direct), findings.judge(later)));
    result["standing"] = standing();
    result["focus"] = findings.describe(focus);
    result["focus"]["intervals"] = {{"before", findings.uncertainties[focus].before},
                                    {"after", findings.uncertainties[focus].after}};
    result["direct"] = isOfBattle ? Json() : findings.describe(direct);
    result["later"] = findings.describe(later);
    return result;
  }

 protected:
  [[nodiscard]] const Study& study() const { return study_; }
  [[nodiscard]] const std::vector<Patch>& patches() const { return patches_; }

 private:
  void fillIn(std::map<Index, Uncertainty>& uncertainties, Index focus,
              const std::optional<Chronicle>& rated) const {
    std::vector<Index> battles;
    for (auto& [battle, uncertainty] : uncertainties) {
      battles.push_back(battle);
      if (!rated) uncertainty = learnedUncertainty(runs_, battle);
    }
    if (!rated) return;
    const auto found = ratedUncertainties(*rated, patches_[0], battles, focus);
    for (std::size_t i = 0; i < battles.size(); ++i) uncertainties[battles[i]] = found[i];
  }

  [[nodiscard]] Json standing() const {
    if (!trial_) return {};
    const Scoreboard scoreboard(study_, *trial_);
    Runs scored;
    for (const Consequences& run : runs_) scored.push_back(scoreboard.scoredOf(run[0]));
    return scoreboard.standingOf(scored);
  }

  Study study_;
  Edit edit_;
  /// On which the model is set against the baselines.
  std::optional<Trial> trial_;
  /// The edit's, and then the comparable ones'.
  std::vector<Patch> patches_;
  std::vector<Consequences> runs_;
};

class LearnedWhatIf final : public WhatIf {
 public:
  using WhatIf::WhatIf;

  [[nodiscard]] std::vector<Odds> run(std::size_t fit) const override {
    const auto learner = trainOn(study(), splitForNetworks(study()).folds[0],
                                 study().model.value_or(Architecture{}), fit);
    std::vector<Odds> joined;
    for (const std::vector<Odds>& war : learnedConsequences(study().war, *learner, patches())) {
      joined.insert(joined.end(), war.begin(), war.end());
    }
    return joined;
  }
};

}  // namespace

std::unique_ptr<Fits> askWhatIf(const Field& request) {
  return std::make_unique<LearnedWhatIf>(request);
}

std::unique_ptr<Fits> askRatedWhatIf(const Field& request) {
  auto whatIf = std::make_unique<WhatIf>(request);
  if (whatIf->count() > 0) throw NotLinked();
  return whatIf;
}

}  // namespace cliolab::network
