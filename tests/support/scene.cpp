#include "support/scene.h"

#include <algorithm>
#include <filesystem>
#include <iterator>

#include "scenario/audit.h"

namespace veld::test {

void must(const Status& status) {
    if (!status) throw std::runtime_error(describe(status.error()));
}

Map map_of(const std::string& json) {
    Map map = must(parse_map(json, "test.json"));
    if (!map.warnings.empty()) throw std::runtime_error(describe(map.warnings.front()));
    return map;
}

std::string real_input(const std::string& name) {
    const std::filesystem::path path = std::filesystem::path(VELD_SOURCE_DIR) / "../shared/data" / name;
    return std::filesystem::exists(path) ? path.string() : std::string();
}

Scene::Scene(Map map, const scenario::StageSettings& settings)
    : stage_(must(scenario::Stage::open(std::move(map), settings))) {}

bool Scene::run_until(double seconds, const std::function<bool()>& done) {
    for (std::uint64_t left = stage_.ticks_in(seconds); left > 0; --left) {
        must(stage_.step());
        std::ranges::copy(world().events(), std::back_inserter(events_));
        std::ranges::copy(stage_.ambience().events(), std::back_inserter(events_));
        if (done()) return true;
    }
    return false;
}

void Scene::run(double seconds, const std::function<void()>& each_tick) {
    run_until(seconds, [&] {
        if (each_tick) each_tick();
        return false;
    });
}

std::vector<Animal> Scene::animals(const std::string& species) const {
    std::vector<Animal> found;
    for (const Animal& animal : stage_.world().animals()) {
        if (species.empty() || stage_.map().species[animal.species].id == species) found.push_back(animal);
    }
    std::ranges::sort(found, {}, &Animal::id);
    return found;
}

const scenario::Person& Scene::person(const std::string& name) const {
    const scenario::Person* found = stage_.cast().find(name);
    if (found == nullptr) throw std::runtime_error("no actor is named " + name);
    return *found;
}

std::vector<Event> Scene::events(EventKind kind) const {
    std::vector<Event> found;
    std::ranges::copy_if(events_, std::back_inserter(found),
                         [&](const Event& event) { return event.kind == kind; });
    return found;
}

bool Scene::all_on_open_ground() const {
    return std::ranges::all_of(animals(), [&](const Animal& animal) {
        return scenario::is_in_its_element(stage_.world().ground(), stage_.map().species[animal.species],
                                           animal.position);
    });
}

}  // namespace veld::test
