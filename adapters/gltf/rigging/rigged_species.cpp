// A species that wears a model, and its file.
#include "rigging/guess.h"
#include "veld/authoring.h"
#include "veld/editing.h"

namespace veld {
namespace gltf {
namespace {

/// Beyond this many times its kind's height, or as many times less, it moves at another pace.
constexpr double unlike_size = 1.6;

float three_figures(double value, double low, double high) {
    value = std::clamp(value, low, high);
    double steps = 1;
    while (value * steps < 100) steps *= 10;
    return static_cast<float>(std::round(value * steps) / steps);
}

Species species_like(const Species& like, const std::string& path, const Model& model) {
    Species species = like;
    species.id = stem_of(path);
    species.description =
        "Wears " + path.substr(path.find_last_of("/\\") + 1) + ", and lives as the " + like.id + " does.";
    species.look.plan = model.rig.plan;
    species.look.model = path;
    species.look.hit_shape.clear();
    species.passability.height = three_figures(box_of(model.full).height(), 0.02, 20);
    const double ratio = species.passability.height / like.passability.height;
    species.passability.radius = three_figures(like.passability.radius * ratio, 0.02, 5);
    species.body.mass = three_figures(like.body.mass * ratio * ratio * ratio, 0.001, 100000);
    if (ratio > unlike_size || ratio < 1 / unlike_size) {
        species.traits.move_speed = three_figures(like.traits.move_speed * std::sqrt(ratio), 0.1, 12);
        species.traits.flee_speed =
            three_figures(like.traits.flee_speed * std::sqrt(ratio), species.traits.move_speed, 20);
    }
    return species;
}

/// With a rig map that is given, only the kind of animal is left to find.
Guess keep_rig_map(Source& source, Skeleton& skeleton, const std::string& path, const Hints& hints,
                   const FileSource& files, Rigging& rigging) {
    const Result<RigMap> map = load_rig_map(path, &rigging.warnings, files);
    if (!source.check(map)) return {};
    Guess guess{*map};
    if (hints.height > 0) guess.map.height = hints.height;
    rigging.model = read_model(source, skeleton, guess.map, &rigging.warnings);
    if (source.failed()) return guess;
    Guess kind = guess;
    find_kind(hints, box_of(rigging.model.full).height(), kind);
    std::erase_if(kind.findings, [](const RigFinding& finding) { return finding.topic != "like"; });
    kind.findings.push_back({"rig map", path, Certainty::sure, "it is kept as it is"});
    return {guess.map, kind.like, kind.findings};
}

}  // namespace
}  // namespace gltf

Result<Rigging> rig_model(const std::string& path, const RigSettings& settings, const Map& among) {
    using namespace gltf;
    const Result<Species> asked = settings.like.empty() ? Species() : look_up_species(among, settings.like);
    if (!asked) return asked.error();
    if (!(settings.height == 0 || (settings.height >= 0.001F && settings.height <= 100)))
        return Error{ErrorCode::bad_input, "expected a height from 0.001 to 100 m"};
    const Result<std::string> bytes = read_file(among.files, path, most_file_bytes);
    if (!bytes) return bytes.error();
    Rigging rigging;
    Source source(*bytes, path, &rigging.warnings, among.files);
    if (source.failed()) return source.error();
    Skeleton skeleton(source);
    if (source.failed()) return source.error();

    const Hints hints{path, settings.like.empty() ? nullptr : &*asked, among.species, settings.height};
    const std::string kept = settings.rig_map.empty() ? rig_map_beside(path, among.files) : settings.rig_map;
    const Guess guess = kept.empty() ? guess_rig(source, skeleton, hints)
                                     : keep_rig_map(source, skeleton, kept, hints, among.files, rigging);
    if (kept.empty()) rigging.model = read_model(source, skeleton, guess.map, &rigging.warnings);
    if (guess.like == nullptr) source.refuse({}, "there is no species that it could live as; name one");
    if (source.failed() || guess.like == nullptr) return source.error();

    if (!could_live_as(*guess.like, guess.map))
        source.warn("like", "its body does not suit the way that the " + guess.like->id + " gets about");
    rigging.map = guess.map;
    rigging.findings = guess.findings;
    rigging.like = guess.like->id;
    rigging.species = species_like(*guess.like, path, rigging.model);
    rigging.species.look.rig_map = kept;
    for (const std::string& name : animation_names(source)) {
        const auto plays = [&](const MappedClip& clip) { return clip.animation.name == name; };
        if (!guess.map.clips_by_name && std::ranges::none_of(guess.map.clips, plays))
            rigging.unused_animations.push_back(name);
    }
    Result<std::vector<HitPose>> shape = fit_hit_shape(rigging.species, rigging.model);
    if (!source.check(shape)) return source.error();
    if (!rigging.species.ambient()) rigging.species.look.hit_shape = *std::move(shape);
    return rigging;
}

Result<std::string> write_rigged_species(const Rigging& rigging, const std::string& model,
                                         const std::string& rig_map) {
    Species bare = rigging.species;
    bare.brain.clear();
    const Result<std::string> written = write_species(bare);
    const Result<JsonFile> whole = written ? JsonFile::parse(*written) : written.error();
    if (!whole) return whole.error();
    const auto entry = [&](std::string_view path) {
        return to_json(path.substr(path.find('.') + 1)) + ": " + whole->at(path).json();
    };
    std::string text = "{\n  " + entry("description") + ",\n  \"extends\": " + to_json(rigging.like) +
                       ",\n  " + entry("move_speed") + ",\n  " + entry("flee_speed") + ",\n  \"body\": {" +
                       entry("body.radius") + ", " + entry("body.height") + ", " + entry("body.mass") +
                       "},\n  \"look\": {\n    " + entry("look.plan") + ",\n    \"model\": " + to_json(model);
    if (!rig_map.empty()) text += ",\n    \"rig_map\": " + to_json(rig_map);
    std::string poses;
    for (const JsonValue& pose : whole->at("look.hit_shape").children())
        poses += (poses.empty() ? "\n      " : ",\n      ") + pose.json();
    if (!poses.empty()) text += ",\n    \"hit_shape\": [" + poses + "\n    ]";
    return text + "\n  }\n}\n";
}

Result<std::string> species_file_for(const std::string& path, const std::string& named, const Map& among,
                                     std::vector<Warning>* warnings) {
    const Result<Rigging> rigging = rig_model(path, {}, among);
    if (!rigging) return rigging.error();
    for (const RigFinding& finding : rigging->findings) {
        // The file fixes these two. The rest are worked out again, and warned of, when the model is loaded.
        const bool fixed = finding.topic == "like" || finding.topic == "height";
        if (warnings != nullptr && fixed && finding.certainty == Certainty::guessed)
            warnings->push_back(
                {finding.verdict + " is a guess: " + finding.reason + "; `veld rig` takes --" + finding.topic,
                 {.file = path, .key = finding.topic}});
    }
    return write_rigged_species(*rigging, named);
}

}  // namespace veld
