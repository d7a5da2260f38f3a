// Checking a map for likely mistakes, and writing its derived placement back to its file.
#include "veld/authoring.h"

#include <algorithm>

#include "base/float_mode.h"
#include "base/text.h"
#include "document/patch.h"
#include "ecology/placement.h"
#include "ground/heightfield.h"
#include "map/map_check.h"
#include "map/sections.h"

namespace veld {
namespace {

/// Calls `work` with the map's ground, once the map is known to be valid.
template <class T, class Work>
Result<T> with_ground(const Map& map, const Work& work) {
    const StandardFloats floats;
    if (const Status valid = check_values(map); !valid) return valid.error();
    if (map.ground) return work(*map.ground);
    Memory memory;
    auto* ground = memory.make<Heightfield>(memory);
    Result<T> result =
        ground != nullptr && ground->load(map.terrain) ? work(*ground) : Result<T>(out_of_memory());
    memory.destroy(ground);
    return result;
}

bool needs_areas(const Map& map, const Population& population) {
    return !map.find_species(population.species)->flight || population.stocking.flyover_interval_max == 0;
}

class Inspection {
public:
    Inspection(const Map& map, const Ground& ground)
        : map_(&map), ground_(&ground), warnings_(map.warnings) {}

    std::vector<Warning> run() && {
        for (const Population& population : map_->wildlife.populations) {
            if (map_->wildlife.enabled) inspect(population);
        }
        for (const PlacedGroup& group : map_->animals)
            inspect_spot(group.species, group.home, group.place, "home", group.y);
        for (const ScriptedActor& actor : map_->staging.actors) {
            if (contains(ground_->bounds(), actor.position) || actor.kind == ActorKind::marker) continue;
            warnings_.push_back({"this actor starts outside the map", actor.place});
        }
        return std::move(warnings_);
    }

private:
    void inspect(const Population& population) {
        for (const Wave& wave : population.waves)
            inspect_spot(population.species, wave.den.centre, wave.den.place, "den");
        if (!population.enabled || !needs_areas(*map_, population)) return;
        static_cast<void>(spawn_areas_for(*map_, *ground_, population, &warnings_));
        for (const SpawnArea& area : population.spawn_areas) {
            inspect_spot(population.species, area.centre, area.place, "spawn area's centre");
        }
    }

    [[nodiscard]] bool beside_water(Vec2 at) const {
        constexpr double bank = 8;
        return std::ranges::any_of(map_->terrain.features, [&](const Feature& feature) {
            return feature.kind == FeatureKind::water && Outline::of(feature.shape).inset(at) > -bank;
        });
    }

    [[nodiscard]] std::string_view obstacle_at(Vec3 spot, const Passability& body) const {
        const Vec2 at = from_above(spot);
        if (!contains(ground_->bounds(), at)) return "outside the map";
        const Surface surface = ground_->surface(spot);
        if (!surface.loaded) return "where there is no ground";
        if (surface.obstacle > 0) return "inside a wall or a building";
        if (body.least_depth > 0) return surface.water_depth > 0 ? "in the shallows" : "on dry land";
        if (surface.water_depth > 0) return "in water";
        if (surface.blocked)
            return beside_water(at) ? "in the blocked strip beside a river or lake" : "on blocked ground";
        if (surface.forest && !body.forest) return "in forest";
        return map_->ground ? "on ground that is too steep or too cramped" : "on ground that is too steep";
    }

    void inspect_spot(const std::string& id, Vec2 at, const Place& place, const std::string& what,
                      std::optional<double> level = {}) {
        const Vec3 spot = at_height(at, level.value_or(ground_->default_level()));
        const Species& species = *map_->find_species(id);
        if (species.ambient() ? contains(ground_->bounds(), at) : ground_->is_open(species.passability, spot))
            return;
        warnings_.push_back({"this " + what + " is " + std::string(obstacle_at(spot, species.passability)) +
                                 ", where " + in_quotes(id) +
                                 " cannot be; the group goes to open ground nearby, if there is any",
                             place});
    }

    const Map* map_;
    const Ground* ground_;
    std::vector<Warning> warnings_;
};

std::string areas_as_json(const Population& population, double unit) {
    const auto number = [&](double metres) { return spelled(std::floor(metres / unit * 100 + 0.5) / 100); };
    std::string json = "[";
    for (const SpawnArea& area : population.spawn_areas) {
        json += (json.size() > 1 ? ",\n" : "\n") + ("  {\"x\": " + number(area.centre.x)) +
                ", \"z\": " + number(area.centre.z) + ", \"radius\": " + number(area.radius) + "}";
    }
    return json + "\n]";
}

std::string indented(std::string text, std::size_t spaces) {
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1))
        text.insert(at + 1, spaces, ' ');
    return text;
}

/// The block that stands for a map's default population.
std::string block_as_json(const Map& map) {
    std::string json = "{\n  \"enabled\": true,\n  \"seed\": " + std::to_string(map.wildlife.seed);
    for (const Population& population : map.wildlife.populations) {
        json += ",\n  \"" + std::string(wildlife_key(population.species)) +
                "\": {\n    \"groups\": " + std::to_string(population.stocking.groups);
        if (!population.spawn_areas.empty())
            json += ",\n    \"spawn_areas\": " + indented(areas_as_json(population, map.unit), 4);
        json += "\n  }";
    }
    return json + "\n}";
}

}  // namespace

Result<std::vector<Warning>> check_map(const Map& map) {
    return with_ground<std::vector<Warning>>(map, [&](const Ground& ground) -> Result<std::vector<Warning>> {
        return Inspection(map, ground).run();
    });
}

Result<Map> place_wildlife(const Map& map, std::vector<Warning>* warnings) {
    return with_ground<Map>(map, [&](const Ground& ground) -> Result<Map> {
        Map placed = map;
        for (Population& population : placed.wildlife.populations) {
            if (!map.wildlife.enabled || !population.enabled) continue;
            population.spawn_areas =
                spawn_areas_for(map, ground, population, needs_areas(map, population) ? warnings : nullptr);
        }
        return placed;
    });
}

Result<std::string> write_spawn_areas(std::string_view bytes, const Map& placed) {
    const Result<Document> document = Document::parse(bytes, placed.name);
    if (!document) return document.error();
    const Value root = document->root();
    if (root.kind() != ValueKind::object)
        return Error{ErrorCode::bad_input, "expected a map: an object in { }", root.place()};

    Patch patch(*document);
    const Value block = root.member("wildlife");
    if (!block && !placed.wildlife.populations.empty()) patch.set(root, "wildlife", block_as_json(placed));
    for (const Population& population : placed.wildlife.populations) {
        Value entry = block.member(wildlife_key(population.species));
        if (!entry) entry = block.member(population.species);
        if (entry.kind() != ValueKind::object || population.spawn_areas.empty()) continue;
        if (entry.member("spawn_areas").children().empty())
            patch.set(entry, "spawn_areas", areas_as_json(population, placed.unit));
    }
    return patch.bytes();
}

}  // namespace veld
