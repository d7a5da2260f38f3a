// A rig map's file.
#include "animation/rig_map/keys.h"
#include "base/float_mode.h"
#include "base/text.h"
#include "species/look_tables.h"
#include "veld/authoring.h"

namespace veld {
namespace {

Mention read_mention(Reader& reader, Value value) {
    if (!value) return {};
    Mention mention{reader.text(value), value.place()};
    if (mention.name.empty()) reader.expected(value, "a name");
    return mention;
}

/// A list's items, of which none may be `null`.
std::vector<Value> mapped_items(Reader& reader, Value list, std::size_t most) {
    std::vector<Value> items = reader.list(list);
    if (items.size() > most) reader.expected(list, "a list of at most " + std::to_string(most));
    for (const Value item : items) {
        if (!item) reader.expected(item, "a value");
    }
    return items;
}

/// One name or a list of them.
std::vector<Mention> read_mentions(Reader& reader, Value value, std::size_t most) {
    if (value.kind() == ValueKind::text) return {read_mention(reader, value)};
    std::vector<Mention> mentions;
    for (const Value item : mapped_items(reader, value, most)) mentions.push_back(read_mention(reader, item));
    return mentions;
}

Mention need_joint(Members& members, std::string_view key) {
    return read_mention(members.reader(), members.need(key, "the name of a joint"));
}

std::vector<MappedLeg> read_legs(Reader& reader, Value list) {
    std::vector<MappedLeg> legs;
    for (const Value item : mapped_items(reader, list, most_legs)) {
        Members leg(reader, item);
        legs.push_back({need_joint(leg, "upper"), read_mention(reader, leg["lower"]),
                        read_mention(reader, leg["foot"]), read_mention(reader, leg["toe"])});
        leg.warn_of_unread();
    }
    if (legs.size() % 2 != 0) reader.expected(list, "pairs of legs, left and then right");
    return legs;
}

std::vector<MappedLimb> read_limbs(Reader& reader, Value list, std::size_t most) {
    std::vector<MappedLimb> limbs;
    for (const Value item : mapped_items(reader, list, most)) {
        Members limb(reader, item);
        limbs.push_back({need_joint(limb, "root"), read_mention(reader, limb["tip"])});
        limb.warn_of_unread();
    }
    if (limbs.size() % 2 != 0) reader.expected(list, "pairs, left and then right");
    return limbs;
}

MappedClip read_mapped_clip(Reader& reader, Clip clip, Value value) {
    if (value.kind() != ValueKind::object) return {clip, read_mention(reader, value)};
    Members members(reader, value);
    const MappedClip mapped{clip, read_mention(reader, members.need("animation", "the name of an animation")),
                            static_cast<float>(reader.number(members["stride"], mapped_stride_range)),
                            static_cast<float>(reader.number(members["from"], mapped_time_range)),
                            static_cast<float>(reader.number(members["to"], mapped_time_range))};
    if (value.member("to") && mapped.to <= mapped.from)
        reader.expected(value.member("to"), "a time after `from`");
    members.warn_of_unread();
    return mapped;
}

std::vector<MappedClip> read_mapped_clips(Reader& reader, Value object) {
    Members members(reader, object);
    std::vector<MappedClip> clips;
    for (std::size_t index = 0; index < clip_count; ++index) {
        const auto clip = static_cast<Clip>(index);
        if (const Value value = members[name_of(clip)])
            clips.push_back(read_mapped_clip(reader, clip, value));
    }
    members.warn_of_unread();
    return clips;
}

void read_fit(Members& members, RigMap& map) {
    Reader& reader = members.reader();
    const Value scale = members["scale"];
    const Value height = members["height"];
    if (scale && height) reader.fail(height.place(), "expected `scale` or `height`, but found both");
    map.scale = static_cast<float>(reader.number(scale, model_scale_range, map.scale));
    map.height = static_cast<float>(reader.number(height, model_height_range));
    map.facing = static_cast<Facing>(reader.choice(members["facing"], facing_words));
    map.up = static_cast<Upright>(reader.choice(members["up"], up_words));
    map.yaw = static_cast<float>(reader.number(members["yaw"], model_yaw_range));
    map.centre = reader.flag(members["centre"], map.centre);
}

}  // namespace

Result<RigMap> parse_rig_map(std::string_view bytes, const std::string& path,
                             std::vector<Warning>* warnings) {
    const StandardFloats floats;
    const Result<Document> document = Document::parse(bytes, path);
    if (!document) return document.error();
    std::vector<Warning> unwanted;
    Reader reader(warnings != nullptr ? *warnings : unwanted);
    if (document->root().kind() != ValueKind::object)
        reader.expected(document->root(), "a rig map: an object in { }");

    Members members(reader, document->root());
    RigMap map{.place = {path, 1}};
    map.plan = static_cast<Anatomy>(reader.choice(members["plan"], anatomy_names));
    read_fit(members, map);
    map.body = need_joint(members, "body");
    map.neck = read_mention(reader, members["neck"]);
    map.head = read_mention(reader, members["head"]);
    map.jaw = read_mention(reader, members["jaw"]);
    map.ears = read_mentions(reader, members["ears"], most_mapped_ears);
    map.tail = read_mentions(reader, members["tail"], most_mapped_tail_joints);
    map.legs = read_legs(reader, members["legs"]);
    map.wings = read_limbs(reader, members["wings"], most_mapped_wings);
    map.arms = read_limbs(reader, members["arms"], most_mapped_arms);
    map.loins = read_mention(reader, members["loins"]);
    map.neck_base = read_mention(reader, members["neck_base"]);
    map.eyelids = read_mention(reader, members["eyelids"]);
    map.folded_wings = read_mention(reader, members["folded_wings"]);
    map.trunk = read_mentions(reader, members["trunk"], most_chain_joints);
    map.spine = read_mentions(reader, members["spine"], most_chain_joints);
    const Value clips = members["clips"];
    map.clips = read_mapped_clips(reader, clips);
    map.clips_by_name = !clips;
    map.minimal = read_mentions(reader, members["minimal"], most_joints);
    map.omit = read_mentions(reader, members["omit"], most_joints);
    members.warn_of_unread();
    if (!reader.status()) return reader.status().error();
    return map;
}

Result<RigMap> load_rig_map(const std::string& path, std::vector<Warning>* warnings,
                            const FileSource& files) {
    const Result<std::string> bytes = read_file(files, path);
    if (!bytes) return bytes.error();
    return parse_rig_map(*bytes, path, warnings);
}

}  // namespace veld
