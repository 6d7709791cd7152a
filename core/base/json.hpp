#pragma once

#include <cstddef>
#include <initializer_list>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cliolab {

/// Keeps the order of keys, which is the order in which a study's parts are shown.
using Json = nlohmann::ordered_json;

/// Refuses text past the limits on size, nesting and keys, and names the line of a syntax error.
Json parseJson(std::string_view text, const std::string& place);

/// A value in a document, with the path by which an error names it.
/// Any plain value may also be written {"value": …, "source": "…", "note": "…"}.
class Field {
 public:
  Field(const Json& json, std::string path);

  [[nodiscard]] const Json& json() const { return *json_; }
  /// Without any source and note around it.
  [[nodiscard]] const Json& plain() const;
  [[nodiscard]] const std::string& path() const { return path_; }
  [[noreturn]] void fail(const std::string& cause) const;

  /// Fails if the key is missing.
  Field operator[](std::string_view key) const;
  /// A null counts as missing.
  [[nodiscard]] std::optional<Field> find(std::string_view key) const;
  /// So that a mistyped key is not silently ignored. "source" and "note" are always allowed.
  void allowKeys(std::initializer_list<const char*> keys) const { allowKeys(std::span(keys)); }
  void allowKeys(std::span<const char* const> keys) const;

  [[nodiscard]] std::vector<std::pair<std::string, Field>> members(std::size_t most) const;
  [[nodiscard]] std::vector<Field> items(std::size_t most) const;

  [[nodiscard]] bool isText() const;
  [[nodiscard]] bool isNull() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string textOr(std::string_view key, const std::string& fallback) const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] double number(double least, double most) const;
  [[nodiscard]] long long integer(long long least, long long most) const;
  /// A formula's text. A bare number is a formula too.
  [[nodiscard]] std::string formula() const;
  /// The position of this text among the names.
  [[nodiscard]] std::size_t choice(const std::vector<std::string>& names) const;

 private:
  [[nodiscard]] const Json& object() const;
  [[nodiscard]] Field child(const Json& json, std::string_view key) const;

  const Json* json_;
  std::string path_;
};

}  // namespace cliolab
