// From a file and its rig map to a model in metres that stands at the origin, facing +Z.
#include <filesystem>
#include <limits>

#include "parts.h"
#include "veld/authoring.h"
#include "veld/gltf.h"

namespace veld {
namespace gltf {
namespace {

/// A model this many times its species' height, or as many times less, is probably in other units.
constexpr float odd_size = 5;

struct Box {
    Point low{std::numeric_limits<double>::max()};
    Point high{std::numeric_limits<double>::lowest()};

    void add(Float3 point) {
        low = glm::min(low, point_of(point));
        high = glm::max(high, point_of(point));
    }
    [[nodiscard]] Point middle() const { return (low + high) / 2.0; }
    [[nodiscard]] double height() const { return high.y - low.y; }
};

Box box_of(const Mesh& mesh) {
    Box box;
    for (const Vertex& vertex : mesh.vertices) box.add(vertex.position);
    return box;
}

void move_meshes(Model& model, const Matrix& matrix) {
    for (Mesh* mesh : {&model.full, &model.minimal}) {
        for (Vertex& vertex : mesh->vertices) {
            vertex.position = plain(Point(matrix * glm::dvec4(point_of(vertex.position), 1)));
            vertex.normal = plain(glm::normalize(glm::dmat3(matrix) * point_of(vertex.normal)));
        }
    }
}

Matrix turned_and_scaled(const Source& source, const RigMap& map, const Mesh& mesh) {
    const double scale = map.height > 0 ? map.height / box_of(mesh).height() : map.scale;
    if (!(scale > 1e-12 && scale < 1e12)) source.refuse({}, "the model cannot be scaled: it has no height");
    const double quarters = static_cast<int>(map.facing);
    return matrix_of(Point(0), glm::angleAxis(-quarters * glm::half_pi<double>(), Point(0, 1, 0)),
                     Point(scale));
}

/// The point that belongs at the origin.
Point footing_of(const Model& model) {
    Box box = box_of(model.full);
    if (model.rig.plan == Anatomy::fish) return box.middle();
    if (!model.rig.legs.empty()) box = {};
    for (const RigLeg& leg : model.rig.legs) box.add(leg.toe);
    return {box.middle().x, box.low.y, box.middle().z};
}

/// Scales the model and turns it to face +Z, puts its feet at the origin, and ties its rig.
void fit_model(const Source& source, Skeleton& skeleton, const RigMap& map, Model& model,
               std::vector<Warning>* warnings) {
    Matrix to_model(1);
    const auto fit = [&](const Matrix& step, std::vector<Warning>* advice) {
        if (source.failed()) return;
        to_model = step * to_model;
        move_meshes(model, step);
        skeleton.fit(to_model);
        if (source.failed()) return;
        Result<Rig> rig = tie_rig(map, skeleton.joints(), {&model.full, skeleton.markers()}, advice);
        if (source.check(rig)) model.rig = *std::move(rig);
    };
    Matrix first = turned_and_scaled(source, map, model.full);
    if (map.centre) first = first * shift_of({0, -box_of(model.full).low.y, 0});
    fit(first, warnings);
    if (map.centre) fit(shift_of(-footing_of(model)), nullptr);
}

Result<Model> read_model(Source& source, const Result<RigMap>& map, std::vector<Warning>* warnings) {
    if (source.failed()) return source.error();
    Skeleton skeleton(source);
    // That it is not rigged at all matters more than its rig map.
    if (!source.check(map)) return source.error();
    std::vector<Patch> patches = read_patches(source, skeleton, *map);
    if (source.failed()) return source.error();
    Model model;
    paint(source, patches, model);
    if (source.failed()) return source.error();
    model.full = weld(patches, false);
    model.minimal = weld(patches, true);
    patches = {};

    fit_model(source, skeleton, *map, model, warnings);
    if (source.failed()) return source.error();
    if (model.minimal.indices.empty()) model.minimal = simplified(model.full);
    model.clips = read_clips(source, skeleton, *map, model.rig);
    if (source.failed()) return source.error();
    return model;
}

Result<RigMap> rig_map_for(const std::string& model, const std::string& rig_map,
                           std::vector<Warning>* warnings, const FileSource& files) {
    if (!rig_map.empty()) return load_rig_map(rig_map, warnings, files);
    const std::u8string beside = std::filesystem::path(std::u8string(model.begin(), model.end()))
                                     .replace_extension(".rig.json")
                                     .u8string();
    const std::string path(beside.begin(), beside.end());
    if (is_file(files, path)) return load_rig_map(path, warnings, files);
    return Error{
        ErrorCode::file, "the model needs a rig map: name one in `look.rig_map`, or write " + path, {model}};
}

}  // namespace
}  // namespace gltf

Result<Model> parse_model(std::string_view bytes, const std::string& path, const RigMap& map,
                          std::vector<Warning>* warnings, const FileSource& files) {
    gltf::Source source(bytes, path, warnings, files);
    return gltf::read_model(source, map, warnings);
}

Result<Model> load_model(const std::string& path, const std::string& rig_map, std::vector<Warning>* warnings,
                         const FileSource& files) {
    const Result<std::string> bytes = read_file(files, path, gltf::most_file_bytes);
    if (!bytes) return bytes.error();
    gltf::Source source(*bytes, path, warnings, files);
    if (source.failed()) return source.error();
    return gltf::read_model(source, gltf::rig_map_for(path, rig_map, warnings, files), warnings);
}

Result<Model> load_model(const Species& species, std::vector<Warning>* warnings, const FileSource& files) {
    if (species.look.model.empty()) return build_model(species);
    Result<Model> model = load_model(species.look.model, species.look.rig_map, warnings, files);
    if (!model || warnings == nullptr || species.ambient()) return model;
    const double ratio = gltf::box_of(model->full).height() / species.passability.height;
    if (ratio > gltf::odd_size || ratio < 1 / gltf::odd_size) {
        warnings->push_back(
            {"the model is " + std::to_string(gltf::box_of(model->full).height()) +
                 " m tall, far from its species' `body.height`; set `height` or `scale` in the rig map",
             {species.look.model}});
    }
    return model;
}

}  // namespace veld
