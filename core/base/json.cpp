#include "core/base/json.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace cliolab {
namespace {

constexpr std::size_t kLargestText = 32'000'000;
constexpr std::size_t kDeepestNesting = 64;
constexpr std::size_t kMostKeys = 1000;

/// With one allocation, since a large graph has a path for each of its values.
std::string joined(std::initializer_list<std::string_view> parts) {
  std::size_t size = 0;
  for (const std::string_view part : parts) size += part.size();
  std::string text(size, ' ');
  std::size_t end = 0;
  for (const std::string_view part : parts) {
    for (const char c : part) text[end++] = c;
  }
  return text;
}

/// Copying and merging recurse, and ordered objects find keys by search, so both are bounded as the
/// tree is built.
class BoundedBuilder final : public nlohmann::json_sax<Json> {
 public:
  BoundedBuilder(Json& root, std::string place) : next_(&root), place_(std::move(place)) {}

  bool null() override { return put(nullptr); }
  bool boolean(bool value) override { return put(value); }
  bool number_integer(number_integer_t value) override { return put(value); }
  bool number_unsigned(number_unsigned_t value) override { return put(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return put(value); }
  bool string(string_t& value) override { return put(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    next_ = &(*open_.back())[name];
    if (open_.back()->size() <= kMostKeys) return true;
    throw InputError(place_, "An object has more than " + formatNumber(kMostKeys) + " keys.");
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::string_view message = error.what();
    const std::string_view cause = message.substr(message.find(']') + 2);
    throw InputError(place_, "This is not valid JSON: " +
                                 std::string(cause.substr(0, cause.find("; last read"))) + ".");
  }

 private:
  bool put(Json value) {
    if (!open_.empty() && open_.back()->is_array()) {
      next_ = &open_.back()->get_ref<Json::array_t&>().emplace_back(std::move(value));
    } else {
      *next_ = std::move(value);
    }
    return true;
  }

  bool open(Json container) {
    put(std::move(container));
    open_.push_back(next_);
    if (open_.size() <= kDeepestNesting) return true;
    throw InputError(place_, "It is nested more than " + formatNumber(kDeepestNesting) + " deep.");
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  Json* next_;
  std::vector<Json*> open_;
  std::string place_;
};

}  // namespace

Json parseJson(std::string_view text, const std::string& place) {
  if (text.size() > kLargestText) {
    throw InputError(place, "It is longer than " + formatNumber(kLargestText) + " bytes.");
  }
  Json root;
  BoundedBuilder builder(root, place);
  Json::sax_parse(text, &builder);
  return root;
}

Field::Field(const Json& json, std::string path) : json_(&json), path_(std::move(path)) {}

void Field::fail(const std::string& cause) const { throw InputError(path_, cause); }

const Json& Field::plain() const {
  return json_->is_object() && json_->contains("value") ? json_->at("value") : *json_;
}

const Json& Field::object() const {
  if (!json_->is_object()) fail("Expected an object in braces.");
  return *json_;
}

Field Field::child(const Json& json, std::string_view key) const {
  return {json, joined({path_, path_.empty() ? "" : ".", key})};
}

Field Field::operator[](std::string_view key) const {
  if (auto found = find(key)) return *found;
  fail("The key " + quote(key) + " is missing.");
}

std::optional<Field> Field::find(std::string_view key) const {
  const auto found = object().find(key);
  if (found == json_->end() || found->is_null()) return std::nullopt;
  return child(*found, key);
}

void Field::allowKeys(std::span<const char* const> keys) const {
  for (const auto& [key, value] : object().get_ref<const Json::object_t&>()) {
    if (std::ranges::contains(keys, key) || key == "source" || key == "note") continue;
    fail("There is no key " + quote(key) + " here. " +
         suggestName(key, {keys.begin(), keys.end()}));
  }
}

std::vector<std::pair<std::string, Field>> Field::members(std::size_t most) const {
  if (object().size() > most) fail("At most " + std::to_string(most) + " entries are allowed.");
  std::vector<std::pair<std::string, Field>> found;
  for (const auto& [key, value] : json_->get_ref<const Json::object_t&>()) {
    found.emplace_back(key, child(value, key));
  }
  return found;
}

std::vector<Field> Field::items(std::size_t most) const {
  const Json& list = plain();
  if (!list.is_array()) fail("Expected a list in square brackets.");
  if (list.size() > most) {
    fail("At most " + formatNumber(static_cast<double>(most)) + " entries are allowed.");
  }
  std::vector<Field> found;
  found.reserve(list.size());
  for (const Json& item : list) {
    found.emplace_back(item, joined({path_, "[", std::to_string(found.size()), "]"}));
  }
  return found;
}

bool Field::isText() const { return plain().is_string(); }

bool Field::isNull() const { return plain().is_null(); }

std::string Field::text() const {
  if (!isText()) fail("Expected text in quotes.");
  return plain().get<std::string>();
}

std::string Field::textOr(std::string_view key, const std::string& fallback) const {
  const auto found = find(key);
  return found ? found->text() : fallback;
}

bool Field::boolean() const {
  if (!plain().is_boolean()) fail("Expected true or false.");
  return plain().get<bool>();
}

double Field::number(double least, double most) const {
  const Json& value = plain();
  if (value.is_number() && value.get<double>() >= least && value.get<double>() <= most) {
    return value.get<double>();
  }
  fail("Expected a number from " + formatNumber(least) + " to " + formatNumber(most) + ", not " +
       quote(isText() ? text() : value.dump()) + ".");
}

long long Field::integer(long long least, long long most) const {
  const double value = number(static_cast<double>(least), static_cast<double>(most));
  if (value != std::floor(value)) fail("Expected a whole number, not " + plain().dump() + ".");
  return static_cast<long long>(value);
}

std::string Field::formula() const { return plain().is_number() ? plain().dump() : text(); }

std::size_t Field::choice(const std::vector<std::string>& names) const {
  const std::string chosen = text();
  const auto found = std::ranges::find(names, chosen);
  if (found == names.end()) fail(quote(chosen) + " is not known. " + suggestName(chosen, names));
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace cliolab
