// The land in a native map: its size, heightmap and features, or else its navmesh.
#include <algorithm>

#include "document/files.h"
#include "ground/heightfield.h"
#include "map/heightmap_file.h"
#include "map/sections.h"
#include "map/tables.h"

namespace veld {
namespace {

constexpr std::array<std::string_view, 20> feature_names{
    "forest", "road", "water", "bridge", "wall", "gate", "structure", "keep_out", "raise", "level",
    "hill",   "ramp", "block", "rock",   "tree", "bed",  "den",       "burrow",   "perch", "water_hole"};
constexpr std::array<std::string_view, 5> shape_names{"circle", "ellipse", "rect", "polygon", "line"};

constexpr auto navmesh_fields = std::to_array<Field<NavmeshSettings>>({
    {&NavmeshSettings::radius, {"radius", "m", {0, 5}, "Room that the mesh keeps from walls and edges"}},
    {&NavmeshSettings::height, {"height", "m", {0.1, 20}, "Least headroom"}},
    {&NavmeshSettings::step_up, {"step_up", "m", {0, 10}, "Tallest ledge"}},
    {&NavmeshSettings::slope, {"slope", "°", {1, 85}, "Steepest ground"}},
    {&NavmeshSettings::cell, {"cell", "m", {0.05, 2}, "Resolution"}},
});

double positive(Reader& reader, Value list, std::size_t item, double value) {
    if (reader.status() && !extent_range.holds(value))
        reader.expected(list.children()[item], "a radius: " + extent_range.words());
    return value;
}

Shape read_outline(Members& members, std::string_view name, Value value) {
    Reader& reader = members.reader();
    if (name == "circle") {
        const std::vector<double> circle = reader.numbers(value, "[x, z, radius]");
        return Shape::circle({circle[0], circle[1]}, positive(reader, value, 2, circle[2]));
    }
    if (name == "ellipse") {
        const std::vector<double> ellipse = reader.numbers(value, "[x, z, x radius, z radius]");
        const Vec2 radii{positive(reader, value, 2, ellipse[2]), positive(reader, value, 3, ellipse[3])};
        return Shape::ellipse({ellipse[0], ellipse[1]}, radii,
                              reader.number(members["rotation"], rotation_range) * degree);
    }
    if (name == "rect") {
        const std::vector<double> rect = reader.numbers(value, "[x0, z0, x1, z1]");
        if (rect[0] == rect[2] || rect[1] == rect[3])
            reader.fail(value.place(), "expected opposite corners, but the rect has no area");
        return Shape::rect({rect[0], rect[1]}, {rect[2], rect[3]});
    }
    std::vector<Vec2> points;
    for (const Value item : list_within(reader, value, max_short_entries))
        points.push_back(reader.point(item));
    const bool line = name == "line";
    if (points.size() < (line ? 2U : 3U))
        reader.expected(value, line ? "at least two [x, z]" : "at least three [x, z]");
    if (!line) return Shape::polygon(std::move(points));
    return Shape::line(std::move(points),
                       reader.number(members.need("width", "the line's width"), extent_range));
}

Shape read_shape(Members& members) {
    std::optional<Shape> shape;
    for (const std::string_view name : shape_names) {
        const Value value = members[name];
        if (!value) continue;
        if (shape) members.reader().fail(value.place(), "expected one shape, but this is a second");
        shape = read_outline(members, name, value);
    }
    if (!shape) members.reader().fail(members.place(), "expected a shape: " + listed(shape_names));
    return shape.value_or(Shape());
}

}  // namespace

std::span<const std::string_view> feature_kinds() {
    return feature_names;
}

std::span<const std::string_view> shape_keys() {
    return shape_names;
}

Table<NavmeshSettings> navmesh_table() {
    return navmesh_fields;
}

Feature read_feature(Reader& reader, Value object) {
    Members members(reader, object);
    Feature feature;
    feature.kind =
        static_cast<FeatureKind>(reader.choice(members.need("kind", listed(feature_names)), feature_names));
    feature.shape = read_shape(members);
    const auto is = [&](auto... kinds) { return ((feature.kind == kinds) || ...); };
    using enum FeatureKind;

    const Value height = is(raise, hill) ? members.need("height", "a number") : members["height"];
    feature.dig = reader.flag(members["dig"], true) || !is(water);
    if (!is(water) && members["dig"])
        reader.warn(members["dig"].place(), "only a `water` feature has a bed to dig, so this has no effect");
    const bool may_be_negative = is(raise, level) || !feature.dig;
    if (height)
        feature.height = reader.number(height, may_be_negative ? altitude_range : Range{0, max_altitude});
    feature.depth = reader.number(members["depth"], {0, max_altitude}, feature.depth);
    feature.edge = reader.number(members["edge"], distance_range);
    feature.open = reader.flag(members["open"], false);
    feature.name = reader.text(members["name"]);
    if (const Value crown = members["crown"]) {
        const std::vector<double> radii = reader.numbers(crown, "[x radius, z radius]", distance_range);
        feature.crown = {radii[0], radii[1]};
    }
    if (is(hill) && feature.shape.kind != ShapeKind::ellipse)
        reader.fail(members.place(), "expected a circle or an ellipse for a hill");
    if (is(ramp) && feature.shape.kind != ShapeKind::line)
        reader.fail(members.place(), "expected a line for a ramp");
    members.warn_of_unread();
    return feature;
}

void read_navmesh(Members& root, const Loaders& loaders, Map& map) {
    Reader& reader = root.reader();
    for (const char* key : {"size", "origin", "cell", "heightmap", "sea_level", "features"}) {
        if (const Value other = root[key])
            reader.fail(other.place(), "expected either this or `navmesh`, but found both");
    }
    Members members(reader, root["navmesh"]);
    const Value file = members.need("file", "an OBJ file's path");
    const std::string name = reader.text(file);
    NavmeshSettings settings;
    read_fields(members, navmesh_fields, settings);
    members.warn_of_unread();
    if (!reader.status()) return;
    if (loaders.navmesh == nullptr)
        return reader.fail(file.place(),
                           "a navmesh needs a navmesh loader, which only a build with Recast has");

    const std::string path = path_beside(file.place().file, name);
    const Result<std::string> bytes = read_file(loaders.files, path);
    if (!bytes)
        return reader.fail({ErrorCode::file, "expected a mesh: " + describe(bytes.error()), file.place()});
    const Result<std::shared_ptr<const Ground>> ground = loaders.navmesh(*bytes, settings);
    if (!ground) {
        Error cause = ground.error();
        cause.place.file = path;
        return reader.fail({cause.code, describe(cause), file.place()});
    }
    map.ground = *ground;
    const Bounds bounds = map.ground->bounds();
    map.terrain.origin = bounds.low;
    map.terrain.size = bounds.high - bounds.low;
    // Only pictures of the map go by this.
    constexpr double most_plots = 1024;
    map.terrain.cell = std::max({double{settings.cell}, cell_range.low, map.terrain.size.x / most_plots,
                                 map.terrain.size.z / most_plots});
}

void read_terrain(Members& root, const Loaders& loaders, Terrain& terrain) {
    Reader& reader = root.reader();
    const Value size = root.need("size", "[x, z] in metres");
    const std::vector<double> sides = reader.numbers(size, "[x, z]", size_range);
    terrain.size = {sides[0], sides[1]};
    if (const Value origin = root["origin"]) {
        terrain.origin = reader.point(origin);
        if (!origin_range.holds(terrain.origin.x) || !origin_range.holds(terrain.origin.z))
            reader.fail(origin.place(), "expected each of x and z to be " + origin_range.words());
    }
    const Value cell = root["cell"];
    const Range cells{std::max(cell_range.low, std::max(sides[0], sides[1]) / max_cells_per_side),
                      std::min({cell_range.high, sides[0], sides[1]})};
    terrain.cell = reader.number(cell, cells, terrain.cell);
    if (const Value heightmap = root["heightmap"])
        read_heightmap(reader, heightmap, loaders, terrain.heightmap);
    if (const Value sea = root["sea_level"]) terrain.sea_level = reader.number(sea, altitude_range);
    for (const Value feature : list_within(reader, root["features"], max_entries))
        terrain.features.push_back(read_feature(reader, feature));
}

}  // namespace veld
