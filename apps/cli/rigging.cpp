// Writing a model's rig map and its species, and printing what was made of it.
#include "cli/rigging.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/atomic_files.h"
#include "cli/commands.h"
#include "scenario/builtin_maps.h"
#include "veld/animator.h"
#include "veld/authoring.h"
#ifdef VELD_HAS_GLTF
#include "veld/rigging.h"
#endif

namespace veld::cli {

#ifdef VELD_HAS_GLTF

namespace {

/// What each joint is, or empty.
std::vector<std::string> roles_in_words(const Rig& rig) {
    std::vector<std::string> roles(rig.joints.size());
    const auto give = [&](JointIndex joint, std::string role) {
        if (joint != no_joint) roles[static_cast<std::size_t>(joint)] = std::move(role);
    };
    const auto side = [](std::size_t index) { return index % 2 == 0 ? "left" : "right"; };
    for (const auto& [joint, role] :
         {std::pair{rig.body, "body"}, {rig.neck, "neck"}, {rig.head, "head"}, {rig.jaw, "jaw"}})
        give(joint, role);
    for (std::size_t ear = 0; ear < rig.ears.size(); ++ear)
        give(rig.ears[ear], fmt::format("{} ear", side(ear)));
    for (std::size_t part = 0; part < rig.tail.size(); ++part)
        give(rig.tail[part], fmt::format("tail {}", part + 1));
    for (std::size_t leg = 0; leg < rig.legs.size(); ++leg) {
        const char* pair = leg + 2 >= rig.legs.size() ? "hind " : (leg < 2 ? "front " : "middle ");
        const std::string name = fmt::format("{} {}leg: ", side(leg), rig.legs.size() > 2 ? pair : "");
        give(rig.legs[leg].upper, name + "upper");
        give(rig.legs[leg].lower, name + "lower");
        give(rig.legs[leg].foot, name + "foot");
    }
    for (const auto& [limbs, name] :
         {std::pair{&rig.wings, rig.plan == Anatomy::fish ? "fin" : "wing"}, {&rig.arms, "arm"}}) {
        for (std::size_t limb = 0; limb < limbs->size(); ++limb) {
            give((*limbs)[limb].root, fmt::format("{} {}: root", side(limb), name));
            give((*limbs)[limb].tip, fmt::format("{} {}: tip", side(limb), name));
        }
    }
    return roles;
}

/// As a tree, with each one's role.
void print_joints(const Rig& rig) {
    const std::vector<std::string> roles = roles_in_words(rig);
    std::vector<std::pair<std::size_t, std::size_t>> waiting;  // Joints, and their depths.
    const auto queue_children = [&](int parent, std::size_t depth) {
        for (std::size_t joint = rig.joints.size(); joint-- > 0;) {
            if (rig.joints[joint].parent == parent) waiting.emplace_back(joint, depth);
        }
    };
    print_line(fmt::format("Joints ({})", rig.joints.size()));
    for (queue_children(no_joint, 2); !waiting.empty();) {
        const auto [joint, depth] = waiting.back();
        waiting.pop_back();
        const std::string name = std::string(depth, ' ') + rig.joints[joint].name;
        print_line(roles[joint].empty() ? name : fmt::format("{:<42} {}", name, roles[joint]));
        queue_children(static_cast<int>(joint), depth + 1);
    }
}

void print_clips(const Rigging& rigging, const Animator& animator) {
    print_line("Clips");
    std::vector<std::string_view> generated;
    for (const ClipInfo& info : animator.clips()) {
        const auto mapped = std::ranges::find(rigging.map.clips, info.clip, &MappedClip::clip);
        if (std::ranges::count(rigging.model.clips, info.clip, &KeyedClip::clip) == 0)
            generated.emplace_back(name_of(info.clip));
        else
            print_line(
                fmt::format("  {:<10} {}", name_of(info.clip),
                            mapped != rigging.map.clips.end() ? mapped->animation.name : name_of(info.clip)));
    }
    if (!generated.empty()) print_line(fmt::format("  {:<10} {}", "generated", fmt::join(generated, ", ")));
    if (!rigging.unused_animations.empty())
        print_line(fmt::format("  {:<10} {}", "not played", fmt::join(rigging.unused_animations, ", ")));
}

void print_findings(std::span<const RigFinding> findings) {
    if (!findings.empty()) print_line("Worked out");
    for (const RigFinding& finding : findings)
        print_line(fmt::format("  {:<7} {:<14} {:<8} {}", finding.topic, finding.verdict,
                               name_of(finding.certainty), finding.reason));
}

/// How a file in `folder` names the model: from there if they share more than the root, and else in full.
std::string named_from(const std::string& folder, const std::string& model) {
    const std::filesystem::path file =
        resolved_path(native_path(model).parent_path() / ".") / native_path(model).filename();
    const std::filesystem::path home = resolved_path(native_path(folder + "."));
    const bool near =
        *file.relative_path().begin() == (home.relative_path().empty() ? "" : *home.relative_path().begin());
    const std::filesystem::path way = file.lexically_relative(home);
    const std::u8string text = (near && !way.empty() ? way : file).generic_u8string();
    return {text.begin(), text.end()};
}

}  // namespace

int rig(const RigOptions& options) {
    AtomicFiles::announce_stops();
    const Inputs inputs;
    const Result<Map> map = options.map.empty() ? Map() : scenario::open_map(options.map);
    if (!map) return refuse(map.error());
    const Result<Rigging> rigging =
        rig_model(options.model, {options.like, options.height, options.rig_map}, *map);
    if (!rigging) return refuse(rigging.error(), options.model);
    const Result<Animator> animator = Animator::create(rigging->species, rigging->model);
    if (!animator) return refuse(animator.error(), options.model);

    const std::string folder = options.out + (options.out.empty() || options.out.ends_with('/') ? "" : "/");
    const std::string& id = rigging->species.id;
    const Result<std::string> rig_map = write_rig_map(rigging->map);
    if (!rig_map) return refuse(rig_map.error(), options.model);
    const Result<std::string> species =
        write_rigged_species(*rigging, named_from(folder, options.model), id + ".rig.json");
    if (!species) return refuse(species.error(), options.model);
    AtomicFiles outputs(inputs);
    std::error_code unknown;
    const std::string& kept = rigging->species.look.rig_map;
    for (const auto& [path, text] :
         {std::pair{folder + id + ".rig.json", *rig_map}, {folder + id + ".json", *species}}) {
        // A map that is kept in its place keeps its comments too.
        if (!kept.empty() && options.height == 0 &&
            resolved_path(native_path(path)) == resolved_path(native_path(kept)))
            continue;
        if (!options.force && std::filesystem::exists(native_path(path), unknown)) {
            if (const Result<std::string> there = read_file(path); there && *there == text) continue;
            return refuse({ErrorCode::bad_input,
                           "it is there already, and may have been edited; give --force to replace it, or "
                           "another --out",
                           {path}});
        }
        outputs.open(native_path(path), kept) << text;
    }
    if (const Status written = outputs.commit(); !written) return refuse(written.error());

    print_joints(rigging->model.rig);
    print_clips(*rigging, *animator);
    print_findings(rigging->findings);
    warn(rigging->warnings);
    print_line(fmt::format("Wrote {0}{1}.rig.json and {0}{1}.json. See it with `veld preview {0}{1}.json`.",
                           folder, id));
    return exit_done;
}

#else

int rig(const RigOptions& /*options*/) {
    return refuse({ErrorCode::bad_input,
                   "this build has no glTF; install tinygltf, meshoptimizer and GLM, and build again"});
}

#endif

}  // namespace veld::cli
