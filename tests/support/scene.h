// A map written in a test, running on the stage.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "scenario/geometry.h"
#include "scenario/stage.h"

namespace veld::test {

using scenario::distance;
using scenario::flat;

/// The value, or a failure of the test that says what went wrong.
template <class T>
T must(Result<T> result) {
    if (!result) throw std::runtime_error(describe(result.error()));
    return *std::move(result);
}

void must(const Status& status);

/// Parses a map, which must give no warning.
Map map_of(const std::string& json);

/// A file of the real inputs that lie beside the checkout, or empty if they are not there.
std::string real_input(const std::string& name);

class Scene {
public:
    explicit Scene(const std::string& json, const scenario::StageSettings& settings = {})
        : Scene(map_of(json), settings) {}
    explicit Scene(Map map, const scenario::StageSettings& settings = {});

    explicit Scene(scenario::Stage stage) : stage_(std::move(stage)) {}

    /// Calls `each_tick` after every tick.
    void run(double seconds, const std::function<void()>& each_tick = {});
    /// Returns whether `done` came true in time.
    bool run_until(double seconds, const std::function<bool()>& done);

    [[nodiscard]] scenario::Stage& stage() { return stage_; }
    [[nodiscard]] World& world() { return stage_.world(); }
    [[nodiscard]] double time() const { return stage_.world().time(); }
    /// By id. An empty species means all.
    [[nodiscard]] std::vector<Animal> animals(const std::string& species = {}) const;
    [[nodiscard]] Animal first(const std::string& species) const { return animals(species).at(0); }
    [[nodiscard]] const scenario::Person& person(const std::string& name) const;
    /// All of the world's and the birds' so far.
    [[nodiscard]] std::vector<Event> events(EventKind kind) const;
    /// Whether every animal stands where its species may.
    [[nodiscard]] bool all_on_open_ground() const;

private:
    scenario::Stage stage_;
    std::vector<Event> events_;
};

}  // namespace veld::test
