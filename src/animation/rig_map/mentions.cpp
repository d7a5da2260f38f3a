// Between names and the things that they name.
#include <algorithm>

#include "base/text.h"
#include "veld/rig_map.h"

namespace veld {
namespace {

/// Exporters wrap names, as in `Armature|Walk`, so a name that holds the one typed is also near.
std::string hint_among(std::string_view typed, std::span<const std::string_view> names) {
    if (names.empty()) return "; it has none at all";
    if (std::string near = suggestion(typed, names); !near.empty()) return near;
    const auto same_letter = [](char a, char b) { return same_word({&a, 1}, {&b, 1}); };
    for (const std::string_view name : names) {
        if (!std::ranges::search(name, typed, same_letter).empty())
            return "; did you mean " + in_quotes(name) + "?";
    }
    constexpr std::size_t most_listed = 8;
    std::string text;
    for (const std::string_view name : names.first(std::min(names.size(), most_listed)))
        text += (text.empty() ? "; it has " : ", ") + in_quotes(name);
    if (names.size() > most_listed) text += " and " + std::to_string(names.size() - most_listed) + " more";
    return text;
}

}  // namespace

Result<std::size_t> find_mention(const Mention& mention, std::span<const std::string_view> names,
                                 std::string_view what) {
    const bool exact = std::ranges::find(names, mention.name) != names.end();
    const auto is_meant = [&](std::string_view name) {
        return exact ? name == mention.name : same_word(name, mention.name);
    };
    const auto count = std::ranges::count_if(names, is_meant);
    if (count == 1) return static_cast<std::size_t>(std::ranges::find_if(names, is_meant) - names.begin());
    const std::string subject = std::string(what) + " " + in_quotes(mention.name);
    return Error{ErrorCode::bad_input,
                 count == 0 ? "the model has no " + subject + hint_among(mention.name, names)
                            : "the model has more than one " + subject + "; give each a name of its own",
                 mention.place};
}

RigMap rig_map_of(const Rig& rig) {
    const auto mention = [&](JointIndex joint) {
        const auto index = static_cast<std::size_t>(joint);
        return index < rig.joints.size() ? Mention{rig.joints[index].name} : Mention();
    };
    RigMap map{rig.plan, mention(rig.body), mention(rig.neck), mention(rig.head), mention(rig.jaw)};
    for (const JointIndex joint : rig.ears) map.ears.push_back(mention(joint));
    for (const JointIndex joint : rig.tail) map.tail.push_back(mention(joint));
    for (const RigLeg& leg : rig.legs)
        map.legs.push_back({mention(leg.upper), mention(leg.lower), mention(leg.foot)});
    for (const RigLimb& wing : rig.wings) map.wings.push_back({mention(wing.root), mention(wing.tip)});
    for (const RigLimb& arm : rig.arms) map.arms.push_back({mention(arm.root), mention(arm.tip)});
    map.loins = mention(rig.loins);
    map.neck_base = mention(rig.neck_base);
    map.eyelids = mention(rig.eyelids);
    map.folded_wings = mention(rig.folded_wings);
    for (const JointIndex joint : rig.trunk) map.trunk.push_back(mention(joint));
    for (const JointIndex joint : rig.spine) map.spine.push_back(mention(joint));
    return map;
}

}  // namespace veld
