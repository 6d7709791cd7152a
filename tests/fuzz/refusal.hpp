#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <string>

#include "core/base/error.hpp"
#include "core/studies/engine.hpp"

namespace cliolab::fuzz {

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// The engine is only ever given valid UTF-8, so other bytes are replaced.
inline std::string textOf(const std::uint8_t* data, std::size_t size) {
  const Json text = std::string(data, data + size);
  return Json::parse(text.dump(-1, ' ', false, Json::error_handler_t::replace)).get<std::string>();
}

/// Input may be refused, with a message that can be sent on. Any other exception is a fault.
template <typename Action>
void refusalOnly(Action action) {
  try {
    action();
  } catch (const InputError& error) {
    require(!error.cause().empty() && !Json(error.what()).dump().empty());
  }
}

inline Json ask(const Json& request) { return Json::parse(runToEnd(request.dump())); }

}  // namespace cliolab::fuzz
