// The JSON of each new element.
#include "editing/placing.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "editing/ranges.h"
#include "editing/shaping.h"
#include "editing/waves.h"

namespace veld::editing {
namespace {

constexpr auto stock = std::to_array<FeatureStock>({
    {"Forest", "Cover, which hunters like", "forest", Figure::disc, 14, "", "forests"},
    {"Pond", "Still water", "water", Figure::disc, 9, R"(, "depth": 1.8, "edge": 3)", "lakes"},
    {"River", "Water along a line", "water", Figure::line, 4, R"(, "depth": 1.8, "edge": 2.5)", "rivers"},
    {"Road", "Clears cover, and keeps derived ranges away", "road", Figure::line, 1.5, "", "roads"},
    {"Bridge", "A deck that can be walked over anything", "bridge", Figure::line, 2, R"(, "height": 0.6)",
     "bridges"},
    {"Wall", "A stone wall, which only animals that jump get over", "wall", Figure::line, 0.2,
     R"(, "height": 1.4)", "structures", R"("type": "wall_segment", "player_id": 1, )"},
    {"Fence", "A wall of boards. Any wall up to 0.2 m wide is drawn as one", "wall", Figure::line, 0.1,
     R"(, "height": 1.4)"},
    {"Gate", "A way through a wall or a fence, which you, a script or the game can open", "gate",
     Figure::line, 0.2, R"(, "height": 1.4)", "structures", R"("type": "wall_gate", "player_id": 1, )"},
    {"Building", "Solid, and keeps derived ranges away", "structure", Figure::rect, 3.5, R"(, "height": 5)",
     "structures", R"("type": "home", "player_id": 1, )"},
    {"Rise", "A gentle rise; a height below 0 digs a hollow", "raise", Figure::disc, 22,
     R"(, "height": 5, "edge": 20)"},
    {"Hill", "A steep hill, of which only the crown can be walked", "hill", Figure::disc, 14,
     R"(, "height": 8)", "terrain", R"("type": "hill", "height": 2, )"},
    {"Flat", "Levels the ground", "level", Figure::disc, 10, R"(, "edge": 3)", "terrain",
     R"("type": "flat", )"},
    {"Ramp", "An even slope between its ends, walkable however steep", "ramp", Figure::line, 2},
    {"Tree", "One tree, which is solid", "tree", Figure::disc, 1, R"(, "height": 8)", "world_props",
     R"("type": "pine_tree", )"},
    {"Rock", "A boulder", "rock", Figure::disc, 1.4, R"(, "height": 1.3)", "world_props",
     R"("type": "boulder", )"},
    {"Keep out", "No range is derived here, though animals may walk in", "keep_out", Figure::disc, 14},
    {"Block", "Cannot be walked, but is no bar to sight", "block", Figure::disc, 6},
    {"Bed", "Where herds within reach lie down", "bed", Figure::disc, 4},
    {"Den", "Where packs within reach rest", "den", Figure::disc, 3},
    {"Burrow", "Where rabbits nearby hide", "burrow", Figure::disc, 1.5},
    {"Perch", "Where birds within reach roost", "perch", Figure::disc, 2},
    {"Water hole", "Somewhere to drink that needs no water, such as a trough", "water_hole", Figure::disc, 1},
});

std::string written_points(std::span<const Vec2> points, double unit, bool named = false) {
    std::string json;
    for (const Vec2 point : points) json += (json.empty() ? "" : ", ") + written_point(point, unit, named);
    return "[" + json + "]";
}

std::string native_shape(Figure figure, std::span<const Vec2> points, double radius) {
    const auto numbers = [](std::initializer_list<double> all) {
        std::string json;
        for (const double each : all) json += (json.empty() ? "[" : ", ") + written_length(each, 1);
        return json + "]";
    };
    const Vec2 at = points.front();
    if (figure == Figure::line)
        return "\"line\": " + written_points(points, 1) + ", \"width\": " + written_length(2 * radius, 1);
    if (figure == Figure::polygon) return "\"polygon\": " + written_points(points, 1);
    if (figure == Figure::ellipse)
        return "\"ellipse\": " + numbers({at.x, at.z, radius, radius * oval_share});
    if (figure != Figure::rect) return "\"circle\": " + numbers({at.x, at.z, radius});
    if (points.size() > 1) return "\"rect\": " + numbers({at.x, at.z, points[1].x, points[1].z});
    return "\"rect\": " + numbers({at.x - radius, at.z - radius, at.x + radius, at.z + radius});
}

/// The game's walls and gates run along x or z, and a wall has one straight piece.
JsonPath place_iron_wall(Draft& draft, const FeatureStock& feature, std::span<const Vec2> points) {
    const double unit = draft.map().unit;
    const std::string opening = std::string("{") + feature.iron_keys;
    JsonPath first;
    Vec2 from = points.front();
    for (const Vec2 next : points.subspan(1)) {
        const bool along_x = std::abs(next.x - from.x) >= std::abs(next.z - from.z);
        const Vec2 to = along_x ? Vec2{next.x, from.z} : Vec2{from.x, next.z};
        if (std::string_view(feature.kind) == "gate") {
            const std::string middle = written_position({(from.x + to.x) / 2, (from.z + to.z) / 2}, unit);
            return draft.append("structures",
                                opening + middle + R"(, "rotation": )" + (along_x ? "0}" : "90}"));
        }
        const JsonPath piece =
            draft.append("structures", opening + R"("start": )" + written_point(from, unit) + R"(, "end": )" +
                                           written_point(to, unit) + R"(, "width": 2})");
        if (first.steps().empty()) first = piece;
        from = to;
    }
    return first;
}

JsonPath place_iron_feature(Draft& draft, const FeatureStock& feature, std::span<const Vec2> points,
                            double radius) {
    const double unit = draft.map().unit;
    const std::string_view list = feature.iron_list;
    if (feature.figure == Figure::line && list == "structures")
        return place_iron_wall(draft, feature, points);
    std::string json = std::string("{") + feature.iron_keys;
    if (feature.figure == Figure::line) {
        json += "\"start\": " + written_point(points.front(), unit) +
                ", \"end\": " + written_point(points.back(), unit) +
                ", \"width\": " + written_length(2 * radius, 1);
        if (points.size() > 2 && list != "bridges")
            json += ", \"waypoints\": " + written_points(points, unit);
    } else {
        json += written_position(points.front(), unit);
        if (list != "structures" && list != "world_props")
            json += ", \"radius\": " + written_length(radius, list == "forests" ? unit : 1);
    }
    return draft.append(list, json + "}");
}

JsonPath place_feature(Draft& draft, const Placing& placing, double radius) {
    const FeatureStock& feature = *find_feature(placing.what);
    if (draft.texts().iron()) return place_iron_feature(draft, feature, placing.points, radius);
    std::string json = "{\"kind\": " + to_json(feature.kind) + ", ";
    if (std::string_view(feature.kind) == "gate")
        json += "\"name\": " + unused_name(draft.at("features"), "gate") + ", ";
    json +=
        native_shape(feature.figure == Figure::line ? Figure::line : placing.figure, placing.points, radius);
    return draft.append("features", json + feature.keys + "}");
}

JsonPath place_actor(Draft& draft, const Placing& placing) {
    const double unit = draft.map().unit;
    const std::string at = written_position(placing.points.front(), unit);
    const std::span<const Vec2> way = std::span(placing.points).subspan(1);
    if (draft.texts().iron()) {
        std::string json = R"({"type": ")" + std::string(placing.what == "civilian" ? "builder" : "archer") +
                           R"(", "player_id": 1, )" + at;
        if (!way.empty())
            json += R"(, "behavior": "patrol", "patrol_waypoints": )" + written_points(way, unit, true);
        return draft.append("spawns", json + "}");
    }
    std::string json =
        "{\"name\": " + unused_name(draft.at("actors"), way.empty() ? placing.what : "patrol") +
        ", \"kind\": " + to_json(placing.what) + ", " + at;
    if (!way.empty()) json += R"(, "loop": true, "path": )" + written_points(way, unit);
    return draft.append("actors", json + "}");
}

JsonPath place_circuit(Draft& draft, const Placing& placing) {
    JsonPath path = open_population(draft, placing.what) / "circuit";
    if (draft.at(path)[0]) draft.note("A population has one circuit, so this replaces the one that it had.");
    draft.set(path, written_points(placing.points, draft.map().unit));
    return path;
}

std::string why_not_species(const Species& species, ElementKind kind) {
    const std::string name = in_words(species.id);
    const bool game_only = species.critter && species.critter->habits.game_only;
    if (kind == ElementKind::critter && !species.critter) return name + " cannot be a critter.";
    if (game_only && (kind == ElementKind::critter || (species.ambient() && !species.flight)))
        return name + " is placed only by the game.";
    if (species.ambient() && (kind == ElementKind::wave || kind == ElementKind::circuit))
        return name + " is cosmetic, so it has no waves or circuits.";
    return {};
}

}  // namespace

std::span<const FeatureStock> feature_stock() {
    return stock;
}

bool marks_a_place(std::string_view kind) {
    const auto kinds = {"bed", "den", "burrow", "perch", "water_hole"};
    return std::ranges::find(kinds, kind) != kinds.end();
}

const FeatureStock* find_feature(std::string_view name) {
    const auto found = std::ranges::find(feature_stock(), name, &FeatureStock::name);
    return found == feature_stock().end() ? nullptr : &*found;
}

bool has_name(const JsonValue& list, const std::string& name) {
    return std::ranges::any_of(list.children(),
                               [&](const JsonValue& item) { return item["name"].text() == name; });
}

std::string unused_name(const JsonValue& list, const std::string& stem) {
    for (std::size_t number = 1;; ++number) {
        if (const std::string name = stem + "_" + std::to_string(number); !has_name(list, name))
            return to_json(name);
    }
}

std::string why_not_place(const Texts& texts, const Map& map, ElementKind kind, const std::string& what) {
    using enum ElementKind;
    const char* not_in_iron = texts.iron() ? "This cannot be added to a Standard of Iron map." : "";
    if (kind == feature) {
        const FeatureStock* found = find_feature(what);
        if (found == nullptr) return "There is no feature " + to_json(what) + ".";
        if (map.ground) return "The ground of this map is a mesh, which takes no features.";
        return *found->iron_list == '\0' ? not_in_iron : "";
    }
    if (kind == actor) return what == "soldier" || what == "civilian" ? "" : not_in_iron;
    if (kind == waypoint || (texts.iron() && (kind == group || kind == critter))) return not_in_iron;
    const Species* species = map.find_species(what);
    return species == nullptr ? "There is no species " + to_json(what) + "."
                              : why_not_species(*species, kind);
}

double usual_radius(ElementKind kind, const std::string& what) {
    if (const FeatureStock* feature = kind == ElementKind::feature ? find_feature(what) : nullptr)
        return feature->radius;
    if (kind == ElementKind::range) return 8;
    if (kind == ElementKind::wave) return 5;
    return kind == ElementKind::group ? PlacedGroup().radius : 0;
}

JsonPath place(Draft& draft, const Placing& placing) {
    const std::string refusal = why_not_place(draft.texts(), draft.map(), placing.kind, placing.what);
    if (!refusal.empty() || placing.points.empty()) {
        draft.fail(refusal.empty() ? "It needs a place." : refusal);
        return {};
    }
    const double unit = draft.map().unit;
    const double radius = placing.radius > 0 ? placing.radius : usual_radius(placing.kind, placing.what);
    const std::string at = written_position(placing.points.front(), unit);
    const std::string disc = at + ", \"radius\": " +
                             written_length(std::clamp(radius, least_range_radius, most_range_radius), unit);
    const std::string of_species = "{\"species\": " + to_json(placing.what) + ", ";
    switch (placing.kind) {
        case ElementKind::range: return add_range(draft, placing.what, "{" + disc + "}");
        case ElementKind::wave:
            return draft.append(open_population(draft, placing.what) / "waves",
                                "{\"timing\": " + to_json(wave_delay) + ", " + disc + "}");
        case ElementKind::circuit: return place_circuit(draft, placing);
        case ElementKind::group: return draft.append("animals", of_species + disc + ", \"count\": 1}");
        case ElementKind::critter: return draft.append("critters", of_species + at + "}");
        case ElementKind::waypoint:
            return draft.append("waypoints", written_point(placing.points.front(), unit));
        case ElementKind::actor: return place_actor(draft, placing);
        case ElementKind::feature: return place_feature(draft, placing, radius);
    }
    return {};
}

}  // namespace veld::editing
