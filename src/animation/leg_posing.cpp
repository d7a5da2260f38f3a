// Where a posture puts each foot, on the ground, folded or in the air, and the legs that reach there.
#include "animation/clip_set.h"

namespace veld::motions {
namespace {

using namespace channel;

/// The half of the trunk that each leg of a bank hangs from.
struct Girdles {
    LaneTurns turn;
    Lanes3 pivot;
    Lanes3 place;

    Girdles(const BuiltBank& bank, const Trunk& fore, const Trunk& hind) {
        const auto either = [&](Float3 front, Float3 back) {
            return mix(Lanes3::all(front), Lanes3::all(back), bank.on_loins);
        };
        turn = {either({fore.turn.x, fore.turn.y, fore.turn.z}, {hind.turn.x, hind.turn.y, hind.turn.z}),
                fore.turn.w + (hind.turn.w - fore.turn.w) * bank.on_loins};
        pivot = either(fore.pivot, hind.pivot);
        place = either(fore.place, hind.place);
    }
};

/// Where one foot is, in model space.
struct PlacedFoot {
    Float3 toe{};
    float curl = 0;
    float off = 0;      ///< How far it has left the ground.
    float laid = 0;     ///< How far its last bone lies along the ground,
    Float3 heel_way{};  ///< and the way that its ankle then is from its toe.
};

void lay_foot(const Build& build, const BuiltLeg& leg, const Trunk& girdle, PlacedFoot& foot) {
    const Float3 hip = girdle.posed(leg.shape.hip);
    const float rest = foot.toe.y - leg.shape.toe.y + leg.padding;
    const FoldedLeg lain =
        folded_leg(build.manner, leg.shape.lengths, hip.y - rest, leg.fold.z > 0 ? -1 : 1, leg.fore);
    const Float3 facing = rotated(girdle.turn, {0, 0, 1});
    const Float3 ahead = unit({facing.x, 0, facing.z}, {0, 0, 1});
    // A beast's hind feet lie beside its belly.
    const float wide =
        leg.fore || build.leg_count != 4 ? 0 : std::max(build.half_width - std::abs(leg.shape.hip.x), 0.0F);
    const Float3 aside = Float3{ahead.z, 0, -ahead.x} *
                         std::copysign(wide > 0 ? 0.85F * wide + 0.9F * leg.padding : 0, leg.shape.hip.x);
    const Float3 toe = Float3{hip.x, rest, hip.z} + ahead * lain.toe + aside;
    foot.toe = mix(foot.toe, toe, foot.laid);
    foot.toe.y = mix(rest - leg.padding + leg.shape.toe.y, rest,
                     foot.laid * (2 - foot.laid) * std::min(1.0F, 0.4F + foot.laid));
    foot.heel_way = ahead * (leg.tucks ? 1.0F : -1.0F) + Float3{0, 0.1F, 0};
}

/// Where a toe goes for the mouth to be at its paw, or at the shank above its hoof, in the trunk's axes.
Float3 toe_at_mouth(const Build& build, const BuiltLeg& leg, const Posture& p) {
    const Float3 poll =
        build.neck_root + rotated(attitude(p[neck_yaw], p[neck_pitch]), build.eyes - build.neck_root);
    const Float3 mouth = poll + rotated(attitude(p[neck_yaw] + p[head_yaw], p[neck_pitch] + p[head_pitch]),
                                        build.mouth - build.eyes);
    return mouth + (leg.tucks ? Float3{0, -0.5F * leg.shape.lengths[2], -0.04F * build.size}
                              : Float3{0, -0.02F * build.size - 1.7F * leg.half_width, 0.02F * build.size});
}

void carry_foot(const Build& build, std::size_t index, const Trunk& girdle, const Posture& p,
                PlacedFoot& foot) {
    const BuiltLeg& leg = build.legs[index];
    const LegShape& shape = leg.shape;
    // Diagonal legs paddle together.
    const float stroke = (index + index / 2) % 2 == 0 ? 1 : -1;
    const float drawn = saturate(p[tuck] + (leg.fore ? 0 : p[hind_tuck]) + 0.25F * stroke * p[cycle_cosine]);
    const float swing = p[leg.fore ? fore_reach : hind_reach] + 0.5F * stroke * p[cycle_sine];
    const Float3 hanging = shape.toe - shape.hip;
    const Float3 tucked =
        hanging * 0.3F + Float3{0, 0, (build.legs.size() == 2 ? -0.45F : 0.1F) * shape.reach};
    Float3 toe = shape.hip + rotated(turn_about({-1, 0, 0}, swing), mix(hanging, tucked, drawn));
    if (leg.fore && shape.hip.x < 0 && p[paw] > 0)
        toe = mix(toe, toe_at_mouth(build, leg, p), square(p[paw]));
    // The legs of the upper side fall across the lower ones, and not through them. A stout belly holds them
    // up.
    const float fallen = std::abs(p[droop]);
    const float across = std::copysign(0.6F * build.half_width, -p[droop]) - toe.x;
    toe.x += fallen * std::clamp(across, -0.42F * shape.reach, 0.42F * shape.reach);
    toe.z += fallen * (shape.hip.x * p[droop] > 0 ? 0.2F : -0.08F) * shape.reach;

    const float ground = std::min(foot.toe.y, 0.0F);
    foot.toe = mix(foot.toe, girdle.posed(toe), foot.off);
    foot.curl = std::max(foot.curl, foot.off * drawn);
    // Neither end of the blend may take the foot under the ground.
    const float clear = std::min(1.0F, foot.off * (2 - foot.off + 6 * foot.laid));
    // Its heel is below its toe as far as it is curled, and its side as far as the body has rolled.
    const float heel = leg.thickness * std::min(1.0F, 0.25F + 2 * foot.curl + 6 * foot.laid);
    const float side = leg.half_width * std::abs(rotated(girdle.turn, {1, 0, 0}).y);
    if (p[lying] > 0 || foot.off < 1)
        foot.toe.y = std::max(foot.toe.y, ground + clear * (0.012F * build.size + std::max(heel, side)));
}

/// Steps a forefoot out to the side, as far as keeps its leg straight.
void splay_foot(const BuiltLeg& leg, const Trunk& girdle, float share, PlacedFoot& foot) {
    const Float3 hip = girdle.posed(leg.shape.hip);
    const Float3 apart = foot.toe - hip;
    const float standing = length(leg.shape.toe - leg.shape.hip);
    const float aside = std::sqrt(std::max(square(standing) - square(apart.y) - square(apart.z), 0.0F));
    foot.toe.x = mix(foot.toe.x, hip.x + std::copysign(aside, leg.shape.hip.x), share);
    foot.toe.y += 0.2F * share * (1 - share) * standing;
}

void pose_bank(const ClipSet& clip_set, std::size_t first, const Girdles& girdles,
               const std::array<PlacedFoot, lane_count>& feet, std::span<Transform> joints) {
    const Build& build = clip_set.build;
    const BuiltBank& bank = build.banks[first / lane_count];
    const auto numbers = [&](float PlacedFoot::* part) {
        return Lanes(Lanes::Values{feet[0].*part, feet[1].*part, feet[2].*part, feet[3].*part});
    };
    const auto points = [&](Float3 PlacedFoot::* part) {
        const auto along = [&](float Float3::* axis) {
            return Lanes(Lanes::Values{feet[0].*part.*axis, feet[1].*part.*axis, feet[2].*part.*axis,
                                       feet[3].*part.*axis});
        };
        return Lanes3{along(&Float3::x), along(&Float3::y), along(&Float3::z)};
    };
    const Lanes curl = numbers(&PlacedFoot::curl);
    const Lanes3 toe = girdles.pivot + rotated_back(girdles.turn, points(&PlacedFoot::toe) - girdles.place);

    // The last bone leans with the leg, but a flat foot only lifts its heel.
    const Lanes3 rest = bank.shapes.ways[2] * -1;
    const Lanes3 lean = unit(bank.shapes.hip - toe) + bank.down;
    Lanes3 ankle = rest + lean * 0.75F + bank.fold * (curl * bank.curling);
    ankle = mix(ankle, rotated_back(girdles.turn, points(&PlacedFoot::heel_way)), numbers(&PlacedFoot::laid));
    Lanes3 heel = mix(rotated_back(girdles.turn, rest), rest, numbers(&PlacedFoot::off));
    heel.y = heel.y + held(lean.z, 0, 0.6F) * 1.6F + 0.5F * curl;
    heel.z = heel.z + held(lean.z - 0.3F, 0, 0.85F) * 2.7F;

    const LegTurns turns = solve_legs(bank.shapes, toe, unit(mix(ankle, heel, bank.flat)));
    for (std::size_t lane = 0; lane < std::min(lane_count, build.legs.size() - first); ++lane) {
        const RigLeg& roles = clip_set.rig.legs[first + lane];
        const BuiltLeg& leg = build.legs[first + lane];
        Quaternion thigh = turns[0].lane(lane);
        // A folded knee leans out, and so passes beside the belly.
        if (feet[lane].laid > 0 && !leg.fore && build.leg_count == 4 && build.manner.flex > 0)
            thigh = turn_about(unit(toe.lane(lane) - leg.shape.hip),
                               std::copysign(0.38F, -leg.shape.hip.x) * feet[lane].laid) *
                    thigh;
        set_joint(build, roles.upper, thigh, joints);
        set_joint(build, roles.lower, turns[1].lane(lane), joints);
        set_joint(build, roles.foot, turns[2].lane(lane), joints);
        if (feet[lane].laid > 0 && leg.paw != no_joint) {
            const float laid_by = -0.1F - elevation_of(leg.shape.ways[2]);
            set_joint(build, leg.paw, turn_about({1, 0, 0}, laid_by * feet[lane].laid), joints);
        }
    }
}

}  // namespace

void pose_legs(const ClipSet& clip_set, const Trunk& trunk, const Posture& posture, const Toeholds& holds,
               std::span<Transform> joints) {
    const Build& build = clip_set.build;
    const Trunk hind = trunk.hindquarters(build, posture);
    for (std::size_t first = 0; first < build.legs.size(); first += lane_count) {
        std::array<PlacedFoot, lane_count> feet{};
        for (std::size_t i = first; i < std::min(first + lane_count, build.legs.size()); ++i) {
            const BuiltLeg& leg = build.legs[i];
            PlacedFoot& foot = feet[i - first];
            foot = {holds[i].toe, holds[i].curl, carried(leg, posture), leg.folds ? folded(leg, posture) : 0};
            if (leg.fore && posture[splay] > 0) splay_foot(leg, trunk, saturate(posture[splay]), foot);
            if (foot.laid > 0) lay_foot(build, leg, leg.on_loins ? hind : trunk, foot);
            if (foot.off > 0) carry_foot(build, i, leg.on_loins ? hind : trunk, posture, foot);
        }
        pose_bank(clip_set, first, {build.banks[first / lane_count], trunk, hind}, feet, joints);
    }
}

std::array<float, most_legs> drops_for(const Build& build, const Posture& posture, const Toeholds& holds) {
    const Trunk trunk(build, posture);
    const Trunk hind = trunk.hindquarters(build, posture);
    std::array<float, most_legs> drops{};
    for (std::size_t first = 0; first < build.legs.size(); first += lane_count) {
        const BuiltBank& bank = build.banks[first / lane_count];
        const Girdles girdles(bank, trunk, hind);
        const Lanes3 hips = girdles.place + rotated(girdles.turn, bank.shapes.hip - girdles.pivot);
        for (std::size_t i = first; i < std::min(first + lane_count, build.legs.size()); ++i) {
            const float off = std::max(carried(build.legs[i], posture), folded(build.legs[i], posture));
            const float load = off > 0 ? holds[i].load * (1 - ramp(off, 0, 0.3F)) : holds[i].load;
            if (load > 0)
                drops[i] =
                    load * drop_to_reach(hips.lane(i - first), holds[i].toe, build.legs[i].shape.reach);
        }
    }
    return drops;
}

void settle(const Build& build, const std::array<float, most_legs>& drops, Posture& posture) {
    posture[lift] -= std::clamp(std::ranges::max(drops), 0.0F, deepest_drop(build)) / build.size;
}

}  // namespace veld::motions
