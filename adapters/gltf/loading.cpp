// From a file and its rig map to a model in metres that stands at the origin, facing +Z.
#include <filesystem>

#include "exact.h"
#include "parts.h"
#include "rigging/guess.h"
#include "veld/authoring.h"
#include "veld/gltf.h"

namespace veld {
namespace gltf {
namespace {

/// A model this many times its species' height, or as many times less, is probably in other units.
constexpr float odd_size = 5;

void move_meshes(Model& model, const Matrix& matrix) {
    for (Mesh* mesh : {&model.full, &model.minimal}) {
        for (Vertex& vertex : mesh->vertices) {
            vertex.position = plain(Point(matrix * glm::dvec4(point_of(vertex.position), 1)));
            vertex.normal = plain(glm::normalize(glm::dmat3(matrix) * point_of(vertex.normal)));
        }
    }
}

/// The point that belongs at the origin.
Point footing_of(const Model& model) {
    Box box = box_of(model.full);
    if (model.rig.plan == Anatomy::fish) return box.middle();
    if (!model.rig.legs.empty()) box = {};
    for (const RigLeg& leg : model.rig.legs) box.add(point_of(leg.toe));
    return {box.middle().x, box.low.y, box.middle().z};
}

/// Turns the meshes to face +Z, and scales them. Returns what it did.
Matrix stand_up(const Source& source, const RigMap& map, Model& model) {
    const Matrix turn = glm::mat4_cast(turn_of(map));
    move_meshes(model, turn);
    const Box box = box_of(model.full);
    const double scale = map.height > 0 ? map.height / box.height() : map.scale;
    if (!(scale > 1e-12 && scale < 1e12)) source.refuse({}, "the model cannot be scaled: it has no height");
    const Matrix rest =
        matrix_of({0, map.centre ? -box.low.y * scale : 0, 0}, Turn(1, 0, 0, 0), Point(scale));
    move_meshes(model, rest);
    return rest * turn;
}

/// Puts its feet at the origin, and gives it its rig and its clips.
void fit_model(Source& source, Skeleton& skeleton, const RigMap& map, Model& model,
               std::vector<Warning>* warnings) {
    const Matrix to_model = stand_up(source, map, model);
    if (!source.failed()) skeleton.fit(to_model);
    if (source.failed()) return;
    if (const std::size_t needed = MendedSkeleton::joints_needed(map, skeleton.joints());
        needed > most_joints) {
        return source.refuse("skins", "with three joints to each leg it would have " +
                                          std::to_string(needed) + ", and the most is " +
                                          std::to_string(most_joints) +
                                          "; export only the bones that deform it");
    }
    MendedSkeleton mended(map, skeleton.joints(), skeleton.markers(), model);
    const auto tie = [&](std::vector<Warning>* advice) {
        Result<Rig> rig = mended.tie(advice);
        if (source.check(rig)) model.rig = *std::move(rig);
    };
    tie(warnings);
    if (map.centre && !source.failed()) {
        const Point shift = -footing_of(model);
        move_meshes(model, shift_of(shift));
        skeleton.fit(shift_of(shift) * to_model);
        mended.shift(shift);
        tie(nullptr);
    }
    if (!source.failed()) model.clips = read_clips(source, skeleton, mended, map, model.rig);
}

/// With no rig map it works one out, for a body like that of `wearer` if there is one.
Result<Model> open_model(const std::string& path, const std::string& rig_map, const Species* wearer,
                         std::vector<Warning>* warnings, const FileSource& files) {
    const Result<std::string> bytes = read_file(files, path, most_file_bytes);
    if (!bytes) return bytes.error();
    Source source(*bytes, path, warnings, files);
    if (source.failed()) return source.error();
    Skeleton skeleton(source);
    // That it is not rigged at all matters more than its rig map.
    if (source.failed()) return source.error();
    const std::string map_path = rig_map.empty() ? rig_map_beside(path, files) : rig_map;
    Result<RigMap> map = RigMap();
    if (map_path.empty()) {
        const std::vector<Species> known = builtin_species();
        const Guess guess = guess_rig(
            source, skeleton, {path, wearer, known, wearer != nullptr ? wearer->passability.height : 0});
        for (const RigFinding& finding : guess.findings) {
            if (finding.certainty == Certainty::guessed)
                source.warn(finding.topic, finding.verdict + " is a guess: " + finding.reason +
                                               "; `veld rig` writes a rig map to correct");
        }
        map = guess.map;
    } else {
        map = load_rig_map(map_path, warnings, files);
    }
    if (!source.check(map)) return source.error();
    Model model = read_model(source, skeleton, *map, warnings);
    if (source.failed()) return source.error();
    return model;
}

}  // namespace

std::string rig_map_beside(const std::string& model, const FileSource& files) {
    const std::u8string beside = std::filesystem::path(std::u8string(model.begin(), model.end()))
                                     .replace_extension(".rig.json")
                                     .u8string();
    const std::string path(beside.begin(), beside.end());
    return is_file(files, path) ? path : std::string();
}

Turn turn_of(const RigMap& map) {
    constexpr std::array ups{Point(0, 1, 0), Point(0, 0, 1), Point(0, 0, -1), Point(1, 0, 0),
                             Point(-1, 0, 0)};
    const auto up = static_cast<std::size_t>(map.up);
    const Turn standing = up < ups.size() ? swing(ups[up], ups[0]) : Turn(0, 0, 0, 1);
    return yawed(-90.0 * static_cast<int>(map.facing)) * yawed(-map.yaw) * standing;
}

Model read_model(Source& source, Skeleton& skeleton, const RigMap& map, std::vector<Warning>* warnings) {
    if (source.failed()) return {};
    std::vector<Patch> patches = read_patches(source, skeleton, map);
    if (source.failed()) return {};
    Model model;
    paint(source, patches, model);
    if (source.failed()) return {};
    model.full = weld(patches, false);
    model.minimal = weld(patches, true);
    patches = {};

    fit_model(source, skeleton, map, model, warnings);
    if (source.failed()) return {};
    if (model.minimal.indices.empty()) model.minimal = simplified(model.full);
    return model;
}

}  // namespace gltf

Result<Model> parse_model(std::string_view bytes, const std::string& path, const RigMap& map,
                          std::vector<Warning>* warnings, const FileSource& files) {
    gltf::Source source(bytes, path, warnings, files);
    if (source.failed()) return source.error();
    gltf::Skeleton skeleton(source);
    Model model = gltf::read_model(source, skeleton, map, warnings);
    if (source.failed()) return source.error();
    return model;
}

Result<Model> load_model(const std::string& path, const std::string& rig_map, std::vector<Warning>* warnings,
                         const FileSource& files) {
    return gltf::open_model(path, rig_map, nullptr, warnings, files);
}

Result<Model> load_model(const Species& species, std::vector<Warning>* warnings, const FileSource& files) {
    if (species.look.model.empty()) return build_model(species);
    Result<Model> model =
        gltf::open_model(species.look.model, species.look.rig_map, &species, warnings, files);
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
