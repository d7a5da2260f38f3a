// The keys of a map that make its ground, its sky and what its land supports.
#include "authoring/forms.h"
#include "map/biota_knobs.h"
#include "map/heightmap_file.h"
#include "map/sections.h"
#include "map/tables.h"

namespace veld {
namespace {

Form feature_form() {
    constexpr Range any = coordinate_range;
    const Feature usual;
    Form form{"feature",
              "A change to the land. It has one shape: `circle`, `ellipse`, `rect`, `polygon` or `line`."};
    form.need("kind", takes::word(feature_kinds()), "What it makes of the land inside its shape");
    form.add("circle", takes::numbers("[x, z, radius]", {any, any, extent_range}, "m"), "A disc");
    form.add("ellipse",
             takes::numbers("[x, z, x radius, z radius]", {any, any, extent_range, extent_range}, "m"),
             "An oval");
    form.add("rotation", takes::number(rotation_range, "°"), "Of an ellipse, turning its x axis toward +z",
             "0");
    form.add("rect", takes::numbers("[x0, z0, x1, z1]", {any, any, any, any}, "m"), "Two opposite corners");
    form.add("polygon", takes::list(takes::point(), 3), "Its corners");
    form.add("line", takes::list(takes::point(), 2), "Its vertices; it needs `width`");
    form.add("width", takes::number(extent_range, "m"), "Of a line");
    form.add("height", takes::number(altitude_range, "m"),
             "Required for `raise` and `hill`, and 2 for a solid by default; for water that is not "
             "dug, its surface; below 0 only for that, `raise` and `level`");
    form.add("depth", takes::number({0, max_altitude}, "m"), "Of water, from its surface to its bed",
             spelled(usual.depth));
    form.add("edge", takes::number(distance_range, "m"), "Width of the slope inside the outline; 0 is sheer",
             spelled(usual.edge));
    form.add("crown", takes::numbers("[x radius, z radius]", {distance_range, distance_range}, "m"),
             "A hill's flat top");
    form.add("open", takes::flag(), "Whether a gate stands open, or a `level` lifts earlier blocks",
             json_flag(usual.open));
    form.add(
        "dig", takes::flag(),
        "Whether water digs its bed; if not, it lies on the ground as it is, up to `height` or else its bank",
        json_flag(usual.dig));
    form.add("name", takes::text(), "What a script or the game opens, changes or removes it by");

    std::vector<std::string> shapes;
    for (const std::string_view shape : shape_keys()) shapes.push_back(rule_having({shape}));
    const std::string round =
        JsonObject().add("anyOf", json_list({rule_having({"circle"}), rule_having({"ellipse"})})).json();
    form.rules.add("oneOf", json_list(shapes))
        .add("dependencies", R"({"line": ["width"], "width": ["line"], "rotation": ["ellipse"]})")
        .add("allOf", json_list({rule_when("kind", {"raise", "hill"}, rule_having({"height"})),
                                 rule_when("kind", {"hill"}, round),
                                 rule_when("kind", {"ramp"}, rule_having({"line"})),
                                 R"({"if": {"anyOf": [{"properties": {"kind": {"enum": ["raise", "level"]}}},
                                         {"properties": {"kind": {"const": "water"}, "dig": {"const": false}},
                                          "required": ["dig"]}]},
                                     "else": {"properties": {"height": {"type": "number", "minimum": 0}}}})"}));
    return form;
}

std::vector<Form> ground_forms(Form& map) {
    map.add("size", takes::numbers("[x, z]", {size_range, size_range}, "m"),
            "Its sides; required unless it has a `navmesh`");
    map.add("origin", takes::point(origin_range), "The corner with the lowest x and z", "[0, 0]");
    map.add("cell", takes::number(cell_range, "m"), "Resolution of the ground", spelled(Terrain().cell));
    map.add("heightmap", takes::form("heightmap"), "The ground's heights; with none it is flat at 0");
    map.add("sea_level", takes::number(altitude_range, "m"), "Ground below it is under water");
    map.add("features", takes::list(takes::form("feature")), "Applied in order");
    map.add("navmesh", takes::form("navmesh"), "A mesh to walk on, in place of all the six keys above");
    map.rules.add("if", rule_having({"navmesh"}))
        .add("then", R"({"properties": {"size": false, "origin": false, "cell": false, "heightmap": false,
                                        "sea_level": false, "features": false}})")
        .add("else", rule_having({"size"}));

    Form heightmap{"heightmap", "A grey image, stretched over `size`. Its columns run along x."};
    heightmap.need("file", takes::text(),
                   "A PNG, or 16-bit little-endian samples in a `.r16` or `.raw`, relative to the map");
    heightmap.add("columns", takes::whole(heightmap_columns_range),
                  "Samples in a row of a raw file that is not square");
    heightmap.add("low", takes::number(altitude_range, "m"), "Height of black", "0");
    heightmap.need("high", takes::number(altitude_range, "m"), "Height of white");

    Form navmesh{"navmesh", "Geometry to walk on, and the body that the navmesh is built for."};
    navmesh.need("file", takes::text(), "An OBJ in metres with y up, relative to the map");
    navmesh.add_fields(navmesh_table(), NavmeshSettings());
    return {heightmap, feature_form(), navmesh};
}

Takes climate_table(Range range) {
    const Takes cell = takes::either(takes::number(range), {JsonObject().add("type", R"("null")"), "null"});
    return {takes::list(takes::list(cell), 1).schema, "rows of " + cell.words};
}

}  // namespace

std::vector<Form> land_forms(Form& map) {
    Form clock{"clock", "The time of day, which gives the light."};
    clock.add_fields(clock_fields, Clock());
    Form weather{"weather", "Rain and wind."};
    weather.add("rain", takes::number(share_range), "From dry to a downpour", "0");
    weather.add("wind", takes::point(), "Its velocity in m/s, which carries scent", "[0, 0]");
    Form forage{"forage", "What hungry grazers eat."};
    forage.add_fields(forage_fields, Forage());
    Form regions{"regions", "Squares in which animals live as counts until an anchor comes near."};
    regions.add_fields(region_fields, Regions());

    Form climate{"climate", "A grid stretched over the map, whose biota say which species live where."};
    climate.add("file", takes::text(), "A CSV file, relative to the map, in place of the two tables");
    climate.add("temperature", climate_table(temperature_range),
                "In Celsius, a row for each z; null is water");
    climate.add("rainfall", climate_table(rainfall_range), "In millimetres a year, for the same cells");
    climate.add(abundance_setting, Regions().abundance);
    climate.add("biota", takes::form("biota"), "How life follows from it");
    climate.rules.add("anyOf", json_list({rule_having({"file"}), rule_having({"temperature"})}))
        .add("dependencies", R"({"temperature": ["rainfall"], "rainfall": ["temperature"]})");
    Form biota{"biota", "How flora, fauna and funga follow from a climate."};
    biota.add_fields(biota_table(), BiotaSettings());

    std::vector<Form> forms = ground_forms(map);
    for (const Form& block : {clock, weather, forage, regions}) {
        map.add(block.name, takes::form(block.name), block.about.substr(0, block.about.find('.')));
        forms.push_back(block);
    }
    map.add("climate", takes::either(takes::text(), takes::form("climate")),
            "Stocks the regions; text names a CSV file");
    forms.insert(forms.end(), {climate, biota});
    return forms;
}

}  // namespace veld
