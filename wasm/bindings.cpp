#include <emscripten/bind.h>
#include <emscripten/heap.h>
#include <emscripten/val.h>

#include <map>
#include <memory>
#include <new>
#include <string>

#include "core/base/error.hpp"
#include "core/studies/engine.hpp"
#include "wasm/modules/catalogue.hpp"

// Only plain values and typed arrays cross this boundary. A job is known by a number that the
// caller chose, and adding an analysis changes nothing here.
namespace {

using cliolab::Bytes;
using emscripten::val;

struct Jobs {
  std::map<int, cliolab::Coordinator> coordinators;
  std::map<int, std::unique_ptr<cliolab::Runner>> runners;
};

Jobs& jobs() {
  static Jobs open;
  return open;
}

/// A copy, because a view of the heap is detached when memory grows.
val toArray(const Bytes& bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), bytes.data())).call<val>("slice");
}

Bytes toBytes(const val& array) {
  Bytes bytes(array["length"].as<std::size_t>());
  val(emscripten::typed_memory_view(bytes.size(), bytes.data())).call<void>("set", array);
  return bytes;
}

/// From UTF-8. Embind would encode a string a character at a time.
std::string toText(const val& array) {
  const Bytes bytes = toBytes(array);
  return {bytes.begin(), bytes.end()};
}

val fault(const std::string& message, const std::string& place, const std::string& reason) {
  val fields = val::object();
  fields.set("message", message);
  fields.set("place", place);
  fields.set("reason", reason);
  return fields;
}

/// Gives {value} or {fault}. Throwing across the boundary would leak the call's arguments.
template <typename Action>
val attempt(Action action) {
  val outcome = val::object();
  try {
    outcome.set("value", action());
  } catch (const cliolab::InputError& error) {
    val fields = fault(error.what(), error.place(), error.cause());
    if (const auto character = error.character()) fields.set("character", *character);
    outcome.set("fault", fields);
  } catch (const std::bad_alloc&) {
    const std::string reason = "There is not enough memory. Ask for fewer runs or less data.";
    outcome.set("fault", fault(reason, "", reason));
  } catch (const std::exception& error) {
    const std::string reason = std::string("The engine has a fault: ") + error.what();
    outcome.set("fault", fault(reason, "", reason));
  }
  return outcome;
}

val plan(int job, const val& request) {
  return attempt([&] {
    try {
      return jobs()
          .coordinators.try_emplace(job, toText(request), cliolab::moduleCatalogue())
          .second;
    } catch (const cliolab::NotLinked&) {
      return false;
    }
  });
}

val nextRound(int job) {
  return attempt([&] {
    const auto round = jobs().coordinators.at(job).nextRound();
    if (!round) return val::null();
    val fields = val::object();
    fields.set("briefing", toArray(round->briefing));
    fields.set("chunks", round->chunks);
    return fields;
  });
}

val accept(int job, std::size_t chunk, const val& output) {
  return attempt([&] {
    cliolab::Coordinator& coordinator = jobs().coordinators.at(job);
    coordinator.accept(chunk, toBytes(output));
    return coordinator.progress();
  });
}

val report(int job) {
  return attempt([&] { return jobs().coordinators.at(job).report(); });
}

val join(int job, const val& request) {
  return attempt([&] {
    return jobs()
        .runners.emplace(job, cliolab::makeRunner(toText(request), cliolab::moduleCatalogue()))
        .second;
  });
}

val brief(int job, const val& briefing) {
  return attempt([&] {
    jobs().runners.at(job)->brief(toBytes(briefing));
    return true;
  });
}

val run(int job, std::size_t chunk) {
  return attempt([&] { return toArray(jobs().runners.at(job)->run(chunk)); });
}

val forget(int job) {
  return attempt([&] { return jobs().coordinators.erase(job) + jobs().runners.erase(job); });
}

val heapSize() { return attempt(emscripten_get_heap_size); }

}  // namespace

EMSCRIPTEN_BINDINGS(cliolab) {
  emscripten::function("plan", &plan);
  emscripten::function("nextRound", &nextRound);
  emscripten::function("accept", &accept);
  emscripten::function("report", &report);
  emscripten::function("join", &join);
  emscripten::function("brief", &brief);
  emscripten::function("run", &run);
  emscripten::function("forget", &forget);
  emscripten::function("heapSize", &heapSize);
}
