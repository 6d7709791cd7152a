#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>

#include "core/base/json.hpp"

namespace cliolab {

/// The version of the study format that this engine reads and writes.
constexpr int kStudyFormat = 1;

/// The study of a request, with its preset and then its changes applied as JSON merge patches
/// (RFC 7386). This checks what all kinds of study share.
class Document {
 public:
  explicit Document(const Field& request);

  [[nodiscard]] Field root() const { return {*json_, ""}; }

  /// The same study with further changes.
  [[nodiscard]] Document changed(const Field& changes) const;

  /// What is needed to tell whether a result came from the same study and engine.
  [[nodiscard]] Json provenance() const;

 private:
  std::shared_ptr<Json> json_;
  std::optional<std::string> preset_;
};

/// Allows the keys that every study may have, and these.
void allowStudyKeys(const Field& study, std::initializer_list<const char*> own);

/// For analyses whose only option is `samples`.
bool wantsSamples(const Field& request);

std::uint64_t readSeed(const Field& field);

}  // namespace cliolab
