// The text of a new map.
#include "editing/new_maps.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "editing/elements.h"
#include "editing/map_ids.h"
#include "editing/paths.h"
#include "veld/authoring.h"
#include "veld/files.h"

namespace veld::editing {

LandFrom land_in(const std::string& file) {
    if (has_extension(file, ".png")) return LandFrom::heightmap;
    return has_extension(file, ".obj") ? LandFrom::mesh : LandFrom::nothing;
}

Result<NewMap> plan_from(const std::string& file) {
    NewMap plan{land_in(file), full_path(file), in_words(utf8_path(native_path(file).stem()))};
    if (plan.land == LandFrom::nothing)
        return Error{ErrorCode::bad_input, "expected a PNG image or an OBJ mesh", {file}};
    const Result<std::string> bytes = read_file(file);
    if (!bytes) return bytes.error();
    if (plan.land == LandFrom::mesh) return plan;
    const Result<GreyImage> image = decode_png(*bytes);
    if (!image) return Error{image.error().code, image.error().message, {file}};
    const double columns = image->columns;
    const double rows = static_cast<double>(image->samples.size()) / columns;
    // A metre to the pixel, unless that makes a very small or a very large map.
    const double side = std::clamp(std::max(columns, rows), 480.0, 1024.0);
    const double scale = side / std::max(columns, rows);
    plan.size = {std::ceil(columns * scale), std::ceil(rows * scale)};
    // Low enough that most slopes can be walked.
    constexpr double relief_share = 1.0 / 16;
    plan.high = std::round(side * relief_share);
    plan.image = std::make_shared<const GreyImage>(*image);
    return plan;
}

double likely_sea_level(const NewMap& plan) {
    constexpr std::size_t bins = 256;
    if (!plan.image) return plan.low;
    std::array<std::size_t, bins> counts{};
    for (const float sample : plan.image->samples)
        ++counts[std::min(bins - 1, static_cast<std::size_t>(sample * bins))];
    std::size_t commonest = 0;
    std::size_t below = 0;
    for (std::size_t bin = 0; bin < bins && 3 * (below += counts[bin]) <= 2 * plan.image->samples.size();
         ++bin) {
        if (counts[bin] > counts[commonest]) commonest = bin;
    }
    return std::ceil(10 * std::lerp(plan.low, plan.high, static_cast<double>(commonest + 1) / bins)) / 10;
}

Result<MapDocument> make_map(const NewMap& plan) {
    const std::string file = to_json(file_name(plan.file));
    std::string text = "{\n  \"veld\": 1,\n  \"id\": " + to_json(fresh_map_id()) +
                       ",\n  \"name\": " + to_json(plan.name) + ",\n";
    if (plan.land == LandFrom::mesh) {
        text += R"(  "navmesh": {"file": )" + file + "},\n";
    } else {
        text += "  \"size\": [" + to_json(plan.size.x) + ", " + to_json(plan.size.z) + "],\n";
    }
    if (plan.land == LandFrom::heightmap) {
        text += R"(  "heightmap": {"file": )" + file + ", \"low\": " + to_json(plan.low) +
                ", \"high\": " + to_json(plan.high) + "},\n";
        if (plan.sea_level) text += "  \"sea_level\": " + to_json(*plan.sea_level) + ",\n";
    }
    if (!plan.scenery.empty()) text += "  \"scenery\": " + to_json(plan.scenery) + ",\n";
    // With no block at all it would get the default population.
    text += "  \"wildlife\": {}\n}\n";
    return MapDocument::untitled(text, path_beside(plan.file, "untitled.json"));
}

}  // namespace veld::editing
