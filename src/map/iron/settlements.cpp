// A Standard of Iron map's structures, props, undead zones and people.
#include <algorithm>
#include <set>

#include "map/iron/importer.h"

namespace veld::iron {
namespace {

struct Building {
    std::string_view type;
    Vec2 size;
    double height;
};

constexpr std::array buildings{Building{"barracks", {4, 4}, 4},        Building{"home", {4.3, 4.4}, 4},
                               Building{"marketplace", {5.5, 5.5}, 3}, Building{"temple", {6.2, 4.4}, 5},
                               Building{"defense_tower", {2, 2}, 7},   Building{"farm", {13.6, 13.6}, 1}};

struct Prop {
    std::string_view type;
    double radius;  ///< At scale 1.
    double height;
    FeatureKind kind = FeatureKind::rock;
};

constexpr std::array props{Prop{"firecamp", 0.9, 0.4},
                           Prop{"tent", 1.65, 2},
                           Prop{"ruins", 1.6, 2},
                           Prop{"abandoned_home", 1.05, 3},
                           Prop{"pine_tree", 0.99, 6, FeatureKind::tree},
                           Prop{"olive_tree", 0.88, 4, FeatureKind::tree},
                           Prop{"dead_tree", 0.34, 3, FeatureKind::tree},
                           Prop{"magic_shrine", 0.72, 2},
                           Prop{"supply_cart", 0.7, 1.4},
                           Prop{"boulder", 0.48, 1},
                           Prop{"iron_ore", 0.44, 0.8},
                           Prop{"statue", 0.42, 2.5},
                           Prop{"weapon_rack", 0.37, 1.5}};

constexpr double wall_height = 3;
constexpr Vec2 gate_size{9, 3};
/// Metres around a building that paths keep out of.
constexpr double building_clearance = 1;
/// Metres beyond an undead zone's leash within which nothing is placed.
constexpr double leash_clearance = 6;

template <class Table>
const typename Table::value_type* find_type(const Table& table, std::string_view type) {
    for (const auto& entry : table) {
        if (same_word(entry.type, type)) return &entry;
    }
    return nullptr;
}

Shape oblong(Vec2 centre, Vec2 size, Vec2 axis) {
    const Vec2 along = axis * (size.x / 2);
    const Vec2 across = Vec2{-axis.z, axis.x} * (size.z / 2);
    return Shape::polygon(
        {centre - along - across, centre + along - across, centre + along + across, centre - along + across});
}

/// Walls are built of blocks that stand on even cells.
Shape wall_shape(const Import& import, Members& members) {
    const Terrain& terrain = import.map.terrain;
    const Vec2 first_centre = terrain.origin + Vec2{terrain.cell, terrain.cell} * 0.5;
    const auto snapped = [&](Vec2 point) {
        const Vec2 blocks = (point - first_centre) * (0.5 / terrain.cell);
        return first_centre +
               Vec2{std::floor(blocks.x + 0.5), std::floor(blocks.z + 0.5)} * (2 * terrain.cell);
    };
    const bool line = static_cast<bool>(members["start"]);
    const Vec2 start = snapped(line ? import.point(members["start"]) : import.position(members));
    const Vec2 end = line ? snapped(import.point(members.need("end", "[x, z]"))) : start;
    const double width = import.span(members["width"], 2);
    const double size = length(end - start);
    return oblong((start + end) * 0.5, {size + width, width},
                  size > 0 ? (end - start) * (1 / size) : Vec2{1, 0});
}

/// Where a building stands, and the way that its width runs.
struct Footing {
    Vec2 centre;
    Vec2 axis;
};

Footing read_footing(const Import& import, Members& members) {
    const double rotation = import.rotation(members);
    const Vec2 turned{cosine(rotation), sine(rotation)};
    if (members["x"] || !members["start"]) return {import.position(members), turned};
    const Vec2 start = import.point(members["start"]);
    const Vec2 run = import.point(members.need("end", "[x, z]")) - start;
    return {start + run * 0.5, length(run) > 0 ? run * (1 / length(run)) : turned};
}

void add_structure(const Import& import, Members& members, std::uint32_t& gates) {
    const Value type_value = members.need("type", "a structure's type");
    const std::string type = import.reader.text(type_value);
    if (same_word(type, "wall_segment")) {
        return import.add(
            {.kind = FeatureKind::structure, .shape = wall_shape(import, members), .height = wall_height});
    }
    const auto [centre, axis] = read_footing(import, members);
    if (same_word(type, "wall_gate")) {
        return import.add({.kind = FeatureKind::gate,
                           .shape = oblong(centre, gate_size, axis),
                           .height = wall_height,
                           .name = "gate_" + std::to_string(++gates)});
    }
    const Building* building = find_type(buildings, type);
    if (building == nullptr) {
        building = buildings.data();
        import.reader.warn(type_value.place(),
                           "the type " + in_quotes(type) + " is not known, and is taken to be 4 m square");
    }
    const Vec2 cleared = building->size + Vec2{building_clearance, building_clearance} * 2;
    import.add({.kind = FeatureKind::block, .shape = oblong(centre, cleared, axis)});
    import.add({.kind = FeatureKind::structure,
                .shape = oblong(centre, building->size, axis),
                .height = building->height});
}

void add_prop(const Import& import, Members& members, const Prop* prop) {
    if (prop == nullptr) return;
    const Vec2 centre = import.position(members);
    const double scale = import.span(members["scale"], 1);
    import.add({.kind = prop->kind,
                .shape = Shape::circle(centre, std::max(0.5, scale * prop->radius)),
                .height = prop->height * std::min(scale, 4.0)});
}

void add_person(const Import& import, Members& members, std::set<std::string>& names) {
    Reader& reader = import.reader;
    const Value type_value = members.need("type", "a unit's type");
    const std::string type = reader.text(type_value);
    if (find_type(buildings, type) != nullptr || same_word(type, "wall_segment") ||
        same_word(type, "wall_gate"))
        return reader.expected(type_value, "a unit (buildings go under `structures`)");

    const bool unarmed = same_word(type, "builder") || same_word(type, "civilian");
    ScriptedActor actor = default_actor(unarmed ? ActorKind::civilian : ActorKind::soldier);
    actor.place = members.place();
    actor.position = import.position(members);
    actor.name = reader.text(members["id"]);
    if (actor.name.empty()) actor.name = type + "_" + std::to_string(names.size() + 1);
    while (!names.insert(actor.name).second) actor.name += "_" + std::to_string(names.size() + 1);
    const std::string behaviour = reader.text(members["behavior"]);
    if (!same_word(behaviour, "guard") && !same_word(behaviour, "hold")) {
        for (const Value waypoint : reader.list(members["patrol_waypoints"]))
            actor.path.push_back(import.point(waypoint));
    }
    actor.loop = !actor.path.empty();
    import.map.staging.actors.push_back(std::move(actor));
}

}  // namespace

void import_settlements(const Import& import) {
    std::uint32_t gates = 0;
    import.each("structures", max_entries, [&](Members& members) { add_structure(import, members, gates); });
    import.each("world_props", max_entries, [&](Members& members) {
        add_prop(import, members, find_type(props, import.reader.text(members["type"])));
    });
    import.each("firecamps", max_entries,
                [&](Members& members) { add_prop(import, members, find_type(props, "firecamp")); });
    import.each("undead_zones", max_entries, [&](Members& zone) {
        const Vec2 centre = import.position(zone);
        const double leash =
            import.span(zone["leash_radius"], std::max(import.span(zone["radius"], 8), 14.0));
        import.add({.kind = FeatureKind::keep_out, .shape = Shape::circle(centre, leash + leash_clearance)});
    });
    std::set<std::string> names;
    import.each("spawns", max_short_entries, [&](Members& members) { add_person(import, members, names); });
}

}  // namespace veld::iron
