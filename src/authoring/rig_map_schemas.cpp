// The keys of a rig map, and writing one.
#include "animation/rig_map/keys.h"
#include "authoring/object_schema.h"
#include "base/float_mode.h"
#include "species/look_tables.h"

namespace veld {
namespace {

ValueSchema mentions(std::size_t most) {
    ValueSchema result = accepts::either(accepts::text(), accepts::list(accepts::text(), 0, most));
    result.words = most == 0 ? "names" : "up to " + std::to_string(most) + " names";
    return result;
}

ObjectSchema rig_map_root_schema() {
    const RigMap usual;
    ObjectSchema spec{
        "rig_map",
        "Ties roles to the joints of a model, and clips to its animations. Every role lies below `body`."};
    spec.add("$schema", accepts::text(), "For editors").listed = false;
    spec.add("plan", accepts::word(anatomy_names), "How it moves", json_text(anatomy_names.front()));
    spec.add("scale", accepts::number(model_scale_range, "m"), "The length of one of the file's units",
             spelled(usual.scale));
    spec.add("height", accepts::number(model_height_range, "m"),
             "From its lowest point to its highest, in place of `scale`");
    spec.add("facing", accepts::word(facing_words), "The file's axis along which it looks",
             json_text(facing_words.front()));
    spec.add("up", accepts::word(up_words),
             "The file's axis that points up. The shortest turn stands it up, and `facing` is as it is then",
             json_text(up_words.front()));
    spec.add("yaw", accepts::number(model_yaw_range, "°"), "How far it looks to the left of `facing`", "0");
    spec.add(
        "centre", accepts::flag(),
        "Whether to stand it on y = 0 with the origin between its feet; a fish's middle goes to the origin",
        json_flag(usual.centre));
    spec.need("body", accepts::text(), "The joint that carries the rest: usually the hips");
    spec.add("neck", accepts::text(), "A joint");
    spec.add("head", accepts::text(), "A joint below the neck");
    spec.add("jaw", accepts::text(), "A joint below the head");
    spec.add("ears", mentions(most_mapped_ears), "Joints below the head, left and then right");
    spec.add("tail", mentions(most_mapped_tail_joints), "Joints from its root to its tip");
    spec.add("legs", accepts::list(accepts::object("rig_leg"), 0, most_legs),
             "In pairs, left and then right, from front to back");
    spec.add("wings", accepts::list(accepts::object("rig_limb"), 0, most_mapped_wings),
             "Or side fins; in pairs like the legs");
    spec.add("arms", accepts::list(accepts::object("rig_limb"), 0, most_mapped_arms), "Left and then right");
    spec.add("loins", accepts::text(), "The middle of the back, from which the hind legs and the tail hang");
    spec.add("neck_base", accepts::text(), "A joint beside the neck, which turns half as far");
    spec.add("eyelids", accepts::text(), "A joint below the head, which is scaled by 0.7 to shut the eyes");
    spec.add("folded_wings", accepts::text(), "A joint that is scaled by 3 to take the spread wings' place");
    spec.add("trunk", mentions(most_chain_joints), "An elephant's joints, from its root to its tip");
    spec.add("spine", mentions(most_chain_joints), "A serpent's joints, from behind `body` to its tail");
    spec.add("clips", accepts::object("rig_clips"), "Left out, an animation that has a clip's name plays it");
    spec.add("minimal", mentions(0),
             "The meshes for a distance. Left out, the one named `minimal`, or else a simplified copy");
    spec.add("omit", mentions(0), "Meshes to leave out, such as a saddle");
    spec.rules.add("not", rule_having({"scale", "height"}));
    return spec;
}

void add_mention(JsonObject& object, std::string_view key, const Mention& mention) {
    if (!mention.name.empty()) object.add(key, json_text(mention.name));
}

template <class Item>
void add_each(JsonObject& object, std::string_view key, const std::vector<Item>& items,
              std::string (*write)(const Item&)) {
    std::vector<std::string> written;
    written.reserve(items.size());
    for (const Item& item : items) written.push_back(write(item));
    if (!items.empty()) object.add(key, json_list(written));
}

std::string mention_json(const Mention& mention) {
    return json_text(mention.name);
}

std::string leg_json(const MappedLeg& leg) {
    JsonObject object;
    add_mention(object, "upper", leg.upper);
    add_mention(object, "lower", leg.lower);
    add_mention(object, "foot", leg.foot);
    add_mention(object, "toe", leg.toe);
    return object.json();
}

std::string limb_json(const MappedLimb& limb) {
    JsonObject object;
    add_mention(object, "root", limb.root);
    add_mention(object, "tip", limb.tip);
    return object.json();
}

std::string mapped_clip_json(const MappedClip& clip) {
    if (clip.stride == 0 && clip.from == 0 && clip.to == 0) return mention_json(clip.animation);
    JsonObject object;
    add_mention(object, "animation", clip.animation);
    for (const auto& [key, value] :
         {std::pair{"stride", clip.stride}, {"from", clip.from}, {"to", clip.to}}) {
        if (value != 0) object.add(key, json_number(value));
    }
    return object.json();
}

}  // namespace

std::vector<ObjectSchema> rig_map_schemas() {
    ObjectSchema leg{"rig_leg", "Up to three joints, from the top down. Others may lie between them."};
    leg.need("upper", accepts::text(), "The hip or the shoulder");
    leg.add("lower", accepts::text(), "The knee or the elbow. Left out, one is added");
    leg.add("foot", accepts::text(),
            "The hock, the wrist or the ankle, which may be an IK bone. Left out, one is added");
    leg.add(
        "toe", accepts::text(),
        "A joint or a plain node over the point that touches the ground. Left out, the middle of the sole");
    ObjectSchema limb{"rig_limb", "A wing, a fin or an arm."};
    limb.need("root", accepts::text(), "The joint at the shoulder");
    limb.add("tip", accepts::text(), "The wrist or the elbow");

    ObjectSchema clips{"rig_clips",
                       "The animation that plays each clip, by its name. With `{}` all motion is generated."};
    for (std::size_t clip = 0; clip < clip_count; ++clip)
        clips.add(name_of(static_cast<Clip>(clip)),
                  accepts::either(accepts::text(), accepts::object("rig_clip")), "");
    ObjectSchema clip{"rig_clip", "An animation, or a stretch of one. A gait's is one whole cycle."};
    clip.need("animation", accepts::text(), "Its name, or its number from 0 if it has none");
    clip.add("stride", accepts::number(mapped_stride_range, "m"),
             "How far the body travels in a cycle. Left out, it is measured");
    clip.add("from", accepts::number(mapped_time_range, "s"), "Where it starts, after the first key", "0");
    clip.add("to", accepts::number(mapped_time_range, "s"), "Where it ends. Left out, at the last key");
    return {rig_map_root_schema(), leg, limb, clips, clip};
}

Result<std::string> write_rig_map(const RigMap& map) {
    const StandardFloats floats;
    const auto plan = static_cast<std::size_t>(map.plan);
    const auto facing = static_cast<std::size_t>(map.facing);
    const auto up = static_cast<std::size_t>(map.up);
    if (plan >= anatomy_names.size() || facing >= facing_words.size() || up >= up_words.size())
        return Error{ErrorCode::bad_input, "the rig map's plan, facing or up is not one of the constants"};
    JsonObject root;
    root.add("plan", json_text(anatomy_names[plan]));
    if (map.height != 0) root.add("height", json_number(map.height));
    if (map.height == 0 && map.scale != 1) root.add("scale", json_number(map.scale));
    if (map.up != Upright::plus_y) root.add("up", json_text(up_words[up]));
    if (map.facing != Facing::plus_z) root.add("facing", json_text(facing_words[facing]));
    if (map.yaw != 0) root.add("yaw", json_number(map.yaw));
    if (!map.centre) root.add("centre", json_flag(false));
    add_mention(root, "body", map.body);
    add_mention(root, "neck", map.neck);
    add_mention(root, "head", map.head);
    add_mention(root, "jaw", map.jaw);
    add_each(root, "ears", map.ears, mention_json);
    add_each(root, "tail", map.tail, mention_json);
    add_each(root, "legs", map.legs, leg_json);
    add_each(root, "wings", map.wings, limb_json);
    add_each(root, "arms", map.arms, limb_json);
    add_mention(root, "loins", map.loins);
    add_mention(root, "neck_base", map.neck_base);
    add_mention(root, "eyelids", map.eyelids);
    add_mention(root, "folded_wings", map.folded_wings);
    add_each(root, "trunk", map.trunk, mention_json);
    add_each(root, "spine", map.spine, mention_json);
    JsonObject clips;
    for (const MappedClip& clip : map.clips) clips.add(name_of(clip.clip), mapped_clip_json(clip));
    if (!map.clips.empty() || !map.clips_by_name) root.add("clips", clips.json());
    add_each(root, "minimal", map.minimal, mention_json);
    add_each(root, "omit", map.omit, mention_json);

    if (const Result<RigMap> back = parse_rig_map(root.json(), {}); !back) return back.error();
    return pretty_json(root.json());
}

}  // namespace veld
