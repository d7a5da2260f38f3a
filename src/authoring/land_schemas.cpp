// The keys of a map that make its ground, its sky and what its land supports.
#include "authoring/object_schema.h"
#include "map/biota_params.h"
#include "map/heightmap_file.h"
#include "map/sections.h"
#include "map/tables.h"

namespace veld {
namespace {

ObjectSchema feature_schema() {
    constexpr Range any = coordinate_range;
    const Feature usual;
    ObjectSchema spec{
        "feature",
        "A change to the land. It has one shape: `circle`, `ellipse`, `rect`, `polygon` or `line`."};
    spec.need("kind", accepts::word(feature_kinds()), "What it makes of the land inside its shape");
    spec.add("circle", accepts::numbers("[x, z, radius]", {any, any, extent_range}, "m"), "A disc");
    spec.add("ellipse",
             accepts::numbers("[x, z, x radius, z radius]", {any, any, extent_range, extent_range}, "m"),
             "An oval");
    spec.add("rotation", accepts::number(rotation_range, "°"), "Of an ellipse, turning its x axis toward +z",
             "0");
    spec.add("rect", accepts::numbers("[x0, z0, x1, z1]", {any, any, any, any}, "m"), "Two opposite corners");
    spec.add("polygon", accepts::list(accepts::point(), 3), "Its corners");
    spec.add("line", accepts::list(accepts::point(), 2), "Its vertices; it needs `width`");
    spec.add("width", accepts::number(extent_range, "m"), "Of a line");
    spec.add("height", accepts::number(altitude_range, "m"),
             "Required for `raise` and `hill`, and 2 for a solid by default; for water that is not "
             "dug, its surface; below 0 only for that, `raise` and `level`");
    spec.add("depth", accepts::number({0, max_altitude}, "m"), "Of water, from its surface to its bed",
             spelled(usual.depth));
    spec.add("edge", accepts::number(distance_range, "m"),
             "Width of the slope inside the outline; 0 is sheer", spelled(usual.edge));
    spec.add("crown", accepts::numbers("[x radius, z radius]", {distance_range, distance_range}, "m"),
             "A hill's flat top");
    spec.add("open", accepts::flag(), "Whether a gate stands open, or a `level` lifts earlier blocks",
             json_flag(usual.open));
    spec.add(
        "dig", accepts::flag(),
        "Whether water digs its bed; if not, it lies on the ground as it is, up to `height` or else its bank",
        json_flag(usual.dig));
    spec.add("name", accepts::text(), "What a script or the game opens, changes or removes it by");

    std::vector<std::string> shapes;
    for (const std::string_view shape : shape_keys()) shapes.push_back(rule_having({shape}));
    const std::string round =
        JsonObject().add("anyOf", json_list({rule_having({"circle"}), rule_having({"ellipse"})})).json();
    spec.rules.add("oneOf", json_list(shapes))
        .add("dependencies", R"({"line": ["width"], "width": ["line"], "rotation": ["ellipse"]})")
        .add("allOf", json_list({rule_when("kind", {"raise", "hill"}, rule_having({"height"})),
                                 rule_when("kind", {"hill"}, round),
                                 rule_when("kind", {"ramp"}, rule_having({"line"})),
                                 R"({"if": {"anyOf": [{"properties": {"kind": {"enum": ["raise", "level"]}}},
                                         {"properties": {"kind": {"const": "water"}, "dig": {"const": false}},
                                          "required": ["dig"]}]},
                                     "else": {"properties": {"height": {"type": "number", "minimum": 0}}}})"}));
    return spec;
}

std::vector<ObjectSchema> ground_schemas(ObjectSchema& map) {
    map.add("size", accepts::numbers("[x, z]", {size_range, size_range}, "m"),
            "Its sides; required unless it has a `navmesh`");
    map.add("origin", accepts::point(origin_range), "The corner with the lowest x and z", "[0, 0]");
    map.add("cell", accepts::number(cell_range, "m"), "Resolution of the ground", spelled(Terrain().cell));
    map.add("heightmap", accepts::object("heightmap"), "The ground's heights; with none it is flat at 0");
    map.add("sea_level", accepts::number(altitude_range, "m"), "Ground below it is under water");
    map.add("features", accepts::list(accepts::object("feature")), "Applied in order");
    map.add("navmesh", accepts::object("navmesh"), "A mesh to walk on, in place of all the six keys above");
    map.rules.add("if", rule_having({"navmesh"}))
        .add("then", R"({"properties": {"size": false, "origin": false, "cell": false, "heightmap": false,
                                        "sea_level": false, "features": false}})")
        .add("else", rule_having({"size"}));

    ObjectSchema heightmap{"heightmap", "A grey image, stretched over `size`. Its columns run along x."};
    heightmap.need("file", accepts::text(),
                   "A PNG, or 16-bit little-endian samples in a `.r16` or `.raw`, relative to the map");
    heightmap.add("columns", accepts::whole(heightmap_columns_range),
                  "Samples in a row of a raw file that is not square");
    heightmap.add("low", accepts::number(altitude_range, "m"), "Height of black", "0");
    heightmap.need("high", accepts::number(altitude_range, "m"), "Height of white");

    ObjectSchema navmesh{"navmesh", "Geometry to walk on, and the body that the navmesh is built for."};
    navmesh.need("file", accepts::text(), "An OBJ in metres with y up, relative to the map");
    navmesh.add_fields(navmesh_table(), NavmeshSettings());
    return {heightmap, feature_schema(), navmesh};
}

ValueSchema climate_table(Range range) {
    const ValueSchema cell =
        accepts::either(accepts::number(range), {JsonObject().add("type", R"("null")"), "null"});
    return {accepts::list(accepts::list(cell), 1).schema, "rows of " + cell.words};
}

}  // namespace

std::vector<ObjectSchema> land_schemas(ObjectSchema& map) {
    ObjectSchema clock{"clock", "The time of day, which gives the light."};
    clock.add_fields(clock_fields, Clock());
    ObjectSchema weather{"weather", "Rain and wind."};
    weather.add("rain", accepts::number(share_range), "From dry to a downpour", "0");
    weather.add("wind", accepts::point(), "Its velocity in m/s, which carries scent", "[0, 0]");
    ObjectSchema forage{"forage", "What hungry grazers eat."};
    forage.add_fields(forage_fields, Forage());
    ObjectSchema signs{"signs", "The prints, droppings, beds and blood that a world keeps."};
    signs.add_fields(sign_fields, SignSettings());
    ObjectSchema regions{"regions", "Squares in which animals live as counts until an anchor comes near."};
    regions.add_fields(region_fields, Regions());

    ObjectSchema climate{"climate",
                         "A grid stretched over the map, whose biota say which species live where."};
    climate.add("file", accepts::text(), "A CSV file, relative to the map, in place of the two tables");
    climate.add("temperature", climate_table(temperature_range),
                "In Celsius, a row for each z; null is water");
    climate.add("rainfall", climate_table(rainfall_range), "In millimetres a year, for the same cells");
    climate.add(abundance_setting, Regions().abundance);
    climate.add("biota", accepts::object("biota"), "How life follows from it");
    climate.rules.add("anyOf", json_list({rule_having({"file"}), rule_having({"temperature"})}))
        .add("dependencies", R"({"temperature": ["rainfall"], "rainfall": ["temperature"]})");
    ObjectSchema biota{"biota", "How flora, fauna and funga follow from a climate."};
    biota.add_fields(biota_table(), BiotaSettings());

    std::vector<ObjectSchema> schemas = ground_schemas(map);
    for (const ObjectSchema& block : {clock, weather, forage, signs, regions}) {
        map.add(block.name, accepts::object(block.name), block.about.substr(0, block.about.find('.')));
        schemas.push_back(block);
    }
    map.add("climate", accepts::either(accepts::text(), accepts::object("climate")),
            "Stocks the regions; text names a CSV file");
    schemas.insert(schemas.end(), {climate, biota});
    return schemas;
}

}  // namespace veld
