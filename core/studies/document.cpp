#include "core/studies/document.hpp"

#include <nlohmann/json.hpp>
#include <vector>

#include "core/base/text.hpp"

namespace cliolab {
namespace {

constexpr std::size_t kMostPresets = 100;

void checkFormat(const Field& study) {
  const Field format = study["format"];
  const long long version = format.integer(1, 1'000'000);
  if (version <= kStudyFormat) return;
  format.fail("This study is in format " + std::to_string(version) + ", and this lab reads up to " +
              std::to_string(kStudyFormat) + ". Open it in a newer Cliolab.");
}

void applyChanges(Json& study, const Field& changes) {
  if (!changes.json().is_object()) changes.fail("Expected an object in braces.");
  study.merge_patch(changes.json());
}

}  // namespace

Document::Document(const Field& request) : json_(std::make_shared<Json>(request["study"].json())) {
  checkFormat(root());
  // "default" names the study as it is written.
  std::vector<std::string> names{"default"};
  if (const auto presets = root().find("presets")) {
    for (const auto& [name, preset] : presets->members(kMostPresets)) {
      preset.allowKeys({"title", "changes"});
      names.push_back(name);
    }
  }
  if (const auto preset = request.find("preset"); preset && preset->choice(names) > 0) {
    preset_ = preset->text();
    applyChanges(*json_, Field(request["study"].json(), "")["presets"][*preset_]["changes"]);
  }
  if (const auto changes = request.find("changes")) applyChanges(*json_, *changes);
  checkFormat(root());
}

Document Document::changed(const Field& changes) const {
  Document copy = *this;
  copy.json_ = std::make_shared<Json>(*json_);
  applyChanges(*copy.json_, changes);
  return copy;
}

Json Document::provenance() const {
  const auto revision = root().find("revision");
  const std::string name = root().textOr("name", "untitled");
  return {{"name", name},
          {"title", root().textOr("title", name)},
          {"revision", revision ? revision->integer(1, 1'000'000'000) : 1},
          {"preset", preset_.value_or("default")},
          {"engine", CLIOLAB_VERSION}};
}

void allowStudyKeys(const Field& study, std::initializer_list<const char*> own) {
  std::vector keys{"format",  "kind",    "name",   "revision", "title",
                   "sources", "presets", "claims", "left_out"};
  keys.insert(keys.end(), own);
  study.allowKeys(keys);
}

bool wantsSamples(const Field& request) {
  const auto options = request.find("options");
  if (!options) return false;
  options->allowKeys({"samples"});
  const auto samples = options->find("samples");
  return samples && samples->boolean();
}

std::uint64_t readSeed(const Field& field) {
  // The largest whole number that JavaScript holds exactly.
  return static_cast<std::uint64_t>(field.integer(0, (1LL << 53) - 1));
}

}  // namespace cliolab
