#include "core/studies/network/study.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <tuple>
#include <utility>

#include "core/base/fingerprint.hpp"
#include "core/base/text.hpp"

namespace cliolab::network {
namespace {

constexpr std::array kModelNames{"default", "hgt", "sage", "mlp"};
constexpr long long kMostEpochs = 10'000;
constexpr long long kMostSeeds = 20;

void simulateFor(Study& study, const std::optional<Field>& settings) {
  SimulatedWar simulated = simulateWar(settings ? readWarSettings(*settings) : WarSettings{});
  study.war = std::move(simulated.war);
  study.truth = std::move(simulated.truth);
}

void readWarOf(Study& study, const Field& data, const std::optional<Field>& datasets) {
  data.allowKeys({"use", "dataset", "table", "simulation"});
  const std::size_t use = data["use"].choice({"dataset", "table", "simulation"});
  if (use == 1) {
    study.war = readWar(data["table"]);
    return;
  }
  if (use == 0) {
    const std::string name = data["dataset"].text();
    if (const auto dataset = datasets ? datasets->find(name) : std::nullopt) {
      study.war = readWar(*dataset);
      return;
    }
    const std::string absence =
        "The data set " + quote(name) + " is not part of this copy of the lab";
    if (!data.find("simulation")) data["dataset"].fail(absence + ".");
    study.notes.push_back(absence +
                          ", so a simulated war stands in. It says nothing about history.");
    study.standsIn = true;
  }
  simulateFor(study, data.find("simulation"));
}

void readNetworksOf(Study& study, const Field& field) {
  field.allowKeys({"features", "embeddings", "epochs", "patience", "seeds"});
  const auto readCount = [&](const char* key, long long most, std::size_t& count) {
    if (const auto given = field.find(key))
      count = static_cast<std::size_t>(given->integer(1, most));
  };
  readCount("epochs", kMostEpochs, study.networks.epochs);
  readCount("patience", kMostEpochs, study.networks.patience);
  readCount("seeds", kMostSeeds, study.seeds);
  if (const auto features = field.find("features")) {
    study.networks.isLeaky = features->choice({"as_of", "source"}) == 1;
  }
  if (const auto given = field.find("embeddings"); given && given->boolean()) {
    if (study.war.battles.front().embedding.empty()) given->fail("These battles have none.");
    study.networks.usesEmbeddings = true;
  }
}

void checkReported(const Field& reported) {
  reported.allowKeys({"macro_f1"});
  std::ignore = reported["note"].text();
  reported["macro_f1"].allowKeys({"hgt", "sage", "mlp"});
  for (const auto& [name, score] : reported["macro_f1"].members(kModelNames.size())) {
    std::ignore = score.number(0, 1);
  }
}

std::string fingerprintOf(const War& war) {
  Fingerprint hash;
  const auto addList = [&](const std::vector<Index>& list) {
    hash.add(static_cast<double>(list.size()));
    for (const Index index : list) hash.add(index);
  };
  for (const Battle& battle : war.battles) {
    hash.add(battle.name);
    hash.add(battle.start);
    hash.add(battle.end);
    addList({battle.front, battle.campaign, static_cast<Index>(battle.outcome)});
    if (battle.place) {
      hash.add(battle.place->latitude);
      hash.add(battle.place->longitude);
    }
    for (const Side& side : battle.sides) {
      for (const auto* list : {&side.nations, &side.commanders, &side.units}) addList(*list);
    }
  }
  for (const Nation& nation : war.nations) hash.add(nation.bloc ? war.blocs[*nation.bloc] : "");
  for (const Unit& unit : war.units) addList(unit.subunits);
  return hash.digits();
}

}  // namespace

ModelChoice readModel(const Field& field) {
  const std::size_t chosen = field.choice({kModelNames.begin(), kModelNames.end()});
  return chosen == 0 ? ModelChoice() : static_cast<Architecture>(chosen - 1);
}

const char* modelName(ModelChoice model) {
  return kModelNames[model ? 1 + static_cast<std::size_t>(*model) : 0];
}

Study::Study(const Field& request) : document(request) {
  const Field root = document.root();
  allowStudyKeys(
      root, {"data", "model", "test", "rolling_from", "networks", "what_ifs", "reported", "seed"});
  readWarOf(*this, root["data"], request.find("datasets"));
  if (const auto given = root.find("model")) model = readModel(*given);
  if (const auto given = root.find("test")) std::ignore = given->choice({"rolling", "split"});
  if (const auto given = root.find("rolling_from")) {
    rollingFrom = static_cast<int>(given->integer(-9999, 9999));
  }
  if (const auto given = root.find("networks")) readNetworksOf(*this, *given);
  if (const auto given = root.find("reported")) checkReported(*given);
  if (const auto given = root.find("seed")) seed = readSeed(*given);
}

LearnerSettings Study::settingsOf(Architecture architecture, std::size_t run) const {
  LearnerSettings settings = networks;
  settings.architecture = architecture;
  settings.seed = (seed * kMostSeeds) + run;
  return settings;
}

Json Study::heading() const {
  return {{"battles", war.battles.size()},
          {"model", modelName(model)},
          {"leaky", networks.isLeaky},
          {"study", document.provenance()},
          {"data",
           {{"name", war.name},
            {"hash", fingerprintOf(war)},
            {"credit", war.credit},
            {"licence", war.licence},
            {"simulated", war.isSimulated},
            {"stands_in", standsIn}}},
          {"notes", notes}};
}

}  // namespace cliolab::network
