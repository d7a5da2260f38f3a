// Gathering and making the seeds.
#include "fuzz/seeds.h"

#include <algorithm>
#include <filesystem>

#include "scenario/builtin_maps.h"
#include "support/scene.h"
#include "veld/authoring.h"
#include "veld/rig_map.h"

namespace veld::fuzz {
namespace {

using test::must;

std::vector<std::string> files_ending(std::string_view ending, const std::string& folder = seed_folder) {
    std::vector<std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().string().ends_with(ending)) files.push_back(must(read_file(entry.path().string())));
    }
    std::ranges::sort(files);
    return files;
}

std::vector<std::string> joined(std::vector<std::string> files, const std::vector<std::string>& more) {
    files.insert(files.end(), more.begin(), more.end());
    return files;
}

/// Gives the world the state that only a host's calls make.
void meddle(World& world) {
    std::vector<Animal> animals;
    for (const Animal& animal : world.animals()) animals.push_back(animal);
    const std::vector<std::string> tags{"pet"};
    must(world.set_tags(animals.at(0).handle, tags));
    must(world.set_brain(animals.at(0).handle,
                         must(parse_brain(R"([{"do": "pursue", "target": "player"}, {"do": "wander"}])"))));
    must(world.set_control(animals.at(1).handle, {.mover = Mover::host_velocity}));
    must(world.hurt(animals.at(2).handle, {.amount = 1e6}));
    must(world.give_order(animals.at(3).handle, {.kind = OrderKind::go, .position = {20, 0, 20}}));
    must(world.set_weather({.rain = 0.5F, .wind = {1, 2}}));
}

}  // namespace

const std::vector<Map>& saved_maps() {
    static const std::vector<Map> maps = [] {
        std::vector<Map> all;
        for (const std::string& file : files_ending(".saved.json")) {
            all.push_back(must(parse_map(file, std::string(seed_folder) + "map.json")));
            Map& edited = all.emplace_back(all.back());
            edited.terrain.origin.x -= 4;
            std::ranges::reverse(edited.species);
        }
        return all;
    }();
    return maps;
}

std::vector<std::string> map_seeds() {
    std::vector<std::string> files = joined(files_ending(".map.json"), files_ending(".saved.json"));
    for (const scenario::BuiltinMap& map : scenario::builtin_maps()) files.emplace_back(map.text);
    return files;
}

std::vector<std::string> importer_seeds() {
    return files_ending(".iron.json");
}

std::vector<std::string> species_seeds() {
    return joined(files_ending(".species.json"), files_ending(".json", VELD_SOURCE_DIR "/data/species"));
}

std::vector<std::string> save_seeds() {
    std::vector<std::string> saves;
    for (std::size_t index = 0; index < saved_maps().size(); index += 2) {
        scenario::Stage stage = must(scenario::Stage::open(saved_maps()[index], {.tick_rate = 10}));
        for (int tick = 1; tick <= 60; ++tick) {
            must(stage.step());
            if (tick == 30) meddle(stage.world());
            if (tick % 20 == 0) saves.push_back(must(stage.save()));
        }
    }
    return saves;
}

std::vector<std::string> csv_seeds() {
    return files_ending(".csv");
}

std::vector<std::string> obj_seeds() {
    return files_ending(".obj");
}

std::vector<std::string> rig_map_seeds() {
    std::vector<std::string> files = files_ending(".rig.json", VELD_SOURCE_DIR "/examples/fox");
    for (const Species& species : builtin_species())
        files.push_back(must(write_rig_map(rig_map_of(must(build_rig(species))))));
    std::ranges::sort(files);
    files.erase(std::ranges::unique(files).begin(), files.end());
    return files;
}

}  // namespace veld::fuzz
