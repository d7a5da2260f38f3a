// Giving a rig map's roles to a list of joints, and finding the toes.
#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "anatomy/geometry.h"
#include "anatomy/motion_style.h"
#include "animation/rig_map/keys.h"
#include "base/float_mode.h"
#include "base/text.h"

namespace veld {
namespace {

/// A sole is the skin within this share of the hip's height of the foot's lowest point.
constexpr float sole_depth = 0.04F;

bool is_placement(const Transform& transform) {
    const Quaternion turn = transform.rotation;
    const float norm = square(turn.x) + square(turn.y) + square(turn.z) + square(turn.w);
    return std::abs(norm - 1) < 0.01F && length(transform.translation) < 1e9F && transform.scale > 1e-9F &&
           transform.scale < 1e9F;
}

Status check_skeleton(std::span<const Joint> joints, const Flesh& flesh) {
    if (joints.empty() || joints.size() > most_joints) {
        return Error{ErrorCode::bad_input, "expected from 1 to " + std::to_string(most_joints) +
                                               " joints, but found " + std::to_string(joints.size())};
    }
    for (std::size_t index = 0; index < joints.size() + flesh.markers.size(); ++index) {
        const Joint& joint = index < joints.size() ? joints[index] : flesh.markers[index - joints.size()];
        const std::string subject = "the joint " + in_quotes(joint.name);
        if (joint.parent < no_joint || joint.parent >= static_cast<int>(std::min(index, joints.size())))
            return Error{ErrorCode::bad_input, subject + " must come after its parent"};
        if (!is_placement(joint.rest)) {
            return Error{ErrorCode::bad_input,
                         subject + " needs a finite position, a rotation of length 1 and a scale above 0"};
        }
    }
    return {};
}

/// The first error sticks.
class JointBinder {
public:
    JointBinder(Rig& rig, const Flesh& flesh, std::vector<Warning>& warnings)
        : rig_(&rig), skin_(flesh.skin), points_(rig), reader_(warnings) {
        points_.joints.insert(points_.joints.end(), flesh.markers.begin(), flesh.markers.end());
        pose_ = rest_pose(points_);
        for (const Joint& joint : points_.joints) names_.emplace_back(joint.name);
        taken_.resize(rig.joints.size());
    }

    Status tie(const RigMap& map) {
        Rig& rig = *rig_;
        rig.body = need(map.body, no_joint);
        rig.neck = take(map.neck, rig.body);
        rig.head = take(map.head, rig.neck == no_joint ? rig.body : rig.neck);
        const JointIndex skull = rig.head == no_joint ? rig.body : rig.head;
        rig.jaw = take(map.jaw, skull);
        for (const Mention& ear : map.ears) rig.ears.push_back(need(ear, skull));
        for (const Mention& joint : map.tail)
            rig.tail.push_back(need(joint, rig.tail.empty() ? rig.body : rig.tail.back()));
        for (const MappedLeg& leg : map.legs) rig.legs.push_back(tie_leg(leg));
        for (const MappedLimb& wing : map.wings) rig.wings.push_back(tie_limb(wing));
        for (const MappedLimb& arm : map.arms) rig.arms.push_back(tie_limb(arm));
        tie_extras(map, skull);
        if (reader_.status()) keep_limbs_apart(map);
        if (reader_.status()) advise(map);
        return reader_.status();
    }

private:
    [[nodiscard]] Float3 at(JointIndex joint) const { return pose_[joint].translation; }

    /// Whether the joint `inner` is `outer` or lies below it.
    [[nodiscard]] bool within(int inner, int outer) const {
        while (inner > outer) inner = points_.joints[inner].parent;
        return inner == outer;
    }

    JointIndex find(const Mention& mention, std::size_t among, JointIndex above) {
        if (mention.name.empty() || !reader_.status()) return no_joint;
        const Result<std::size_t> found = find_mention(mention, std::span(names_).first(among), "joint");
        if (!found) {
            reader_.fail(found.error());
            return no_joint;
        }
        const auto joint = static_cast<JointIndex>(*found);
        if (above != no_joint && !within(joint, above)) {
            reader_.fail(mention.place,
                         "expected a joint below " + in_quotes(names_[above]) + ", but " +
                             in_quotes(mention.name) +
                             (within(above, joint) ? " is above it" : " is on another branch"));
        }
        return joint;
    }

    JointIndex take(const Mention& mention, JointIndex above) {
        const JointIndex joint = find(mention, rig_->joints.size(), above);
        if (joint == no_joint) return joint;
        if (const Mention* other = std::exchange(taken_[joint], &mention)) {
            reader_.fail(mention.place, "the joint " + in_quotes(mention.name) + " already has a role" +
                                            (other->place.key.empty() ? "" : ", as " + other->place.key));
        }
        return joint;
    }

    void tie_extras(const RigMap& map, JointIndex skull) {
        Rig& rig = *rig_;
        rig.loins = take(map.loins, rig.body);
        rig.neck_base = take(map.neck_base, rig.body);
        rig.eyelids = take(map.eyelids, skull);
        rig.folded_wings = take(map.folded_wings, rig.body);
        for (const Mention& joint : map.trunk)
            rig.trunk.push_back(need(joint, rig.trunk.empty() ? skull : rig.trunk.back()));
        for (const Mention& joint : map.spine)
            rig.spine.push_back(need(joint, rig.spine.empty() ? rig.body : rig.spine.back()));
    }

    JointIndex need(const Mention& mention, JointIndex above) {
        if (mention.name.empty())
            reader_.fail(mention.place,
                         "a role has no joint; the body needs one, each leg three, and each limb its root");
        return take(mention, above);
    }

    RigLimb tie_limb(const MappedLimb& limb) {
        const JointIndex root = need(limb.root, rig_->body);
        return {root, take(limb.tip, root)};
    }

    RigLeg tie_leg(const MappedLeg& mapped) {
        RigLeg leg;
        leg.upper = need(mapped.upper, rig_->body);
        leg.lower = need(mapped.lower, leg.upper);
        leg.foot = need(mapped.foot, leg.lower);
        const JointIndex toe = find(mapped.toe, names_.size(), leg.foot);
        if (!reader_.status()) return leg;
        if (length(at(leg.lower) - at(leg.upper)) < 1e-5F || length(at(leg.foot) - at(leg.lower)) < 1e-5F)
            reader_.fail(mapped.lower.place, "expected a leg's joints to be apart, but two are in one place");

        const std::optional<Float3> sole = sole_of(leg);
        leg.toe = toe != no_joint ? at(toe) : sole.value_or(at(lowest_within(leg.foot)));
        leg.toe.y = sole ? std::min(leg.toe.y, sole->y) : 0;
        return leg;
    }

    [[nodiscard]] JointIndex lowest_within(JointIndex foot) const {
        JointIndex lowest = foot;
        for (JointIndex joint = foot; std::cmp_less(joint, pose_.size()); ++joint) {
            if (within(joint, foot) && at(joint).y < at(lowest).y) lowest = joint;
        }
        return lowest;
    }

    /// The middle of the underside of a foot.
    [[nodiscard]] std::optional<Float3> sole_of(const RigLeg& leg) const {
        if (skin_ == nullptr) return std::nullopt;
        std::vector<Float3> foot;
        for (const Vertex& vertex : skin_->vertices) {
            float share = 0;
            for (std::size_t i = 0; i < vertex.joints.size(); ++i) {
                if (vertex.joints[i] < rig_->joints.size() && within(vertex.joints[i], leg.foot))
                    share += vertex.weights[i];
            }
            if (share >= 0.5F) foot.push_back(vertex.position);
        }
        if (foot.empty()) return std::nullopt;
        const float bottom = std::ranges::min(foot, {}, &Float3::y).y;
        const float top = bottom + sole_depth * std::abs(at(leg.upper).y - bottom);
        std::erase_if(foot, [&](Float3 point) { return point.y > top; });
        const auto [right, left] = std::ranges::minmax(foot, {}, &Float3::x);
        const auto [heel, tip] = std::ranges::minmax(foot, {}, &Float3::z);
        return Float3{(right.x + left.x) / 2, bottom, (heel.z + tip.z) / 2};
    }

    /// Bending one leg must move no other role.
    void keep_limbs_apart(const RigMap& map) {
        for (std::size_t index = 0; index < rig_->legs.size(); ++index) {
            const RigLeg& leg = rig_->legs[index];
            for (JointIndex joint = leg.upper; std::cmp_less(joint, taken_.size()); ++joint) {
                const bool own = joint == leg.upper || joint == leg.lower || joint == leg.foot;
                if (own || taken_[joint] == nullptr || !within(joint, leg.upper)) continue;
                reader_.fail(taken_[joint]->place, in_quotes(names_[joint]) +
                                                       " lies within another leg, below " +
                                                       in_quotes(map.legs[index].upper.name));
            }
        }
    }

    void advise(const RigMap& map) {
        const Rig& rig = *rig_;
        if (rig.head != no_joint && !motion_style_of(rig.plan).upright) {
            const JointIndex rear = rig.tail.empty() ? rig.body : rig.tail.front();
            const Float3 ahead = at(rig.head) - at(rear);
            if (ahead.z < std::abs(ahead.x) && length(Vec2f{ahead.x, ahead.z}) > 0.3F * std::abs(ahead.y)) {
                const int turn = std::abs(ahead.x) < -ahead.z ? 2 : 2 - (ahead.x > 0 ? 1 : -1);
                const std::size_t facing =
                    (static_cast<std::size_t>(map.facing) + turn) % facing_words.size();
                return reader_.warn(map.head.place, "the head is not in front; is `facing` meant to be " +
                                                        in_quotes(facing_words[facing]) + "?");
            }
        }
        for (std::size_t left = 0; left < rig.legs.size(); left += 2) {
            const Place& place = map.legs[left].upper.place;
            if (rig.legs[left].toe.x < rig.legs[left + 1].toe.x)
                reader_.warn(place, "this leg is on the animal's right; each pair goes left and then right");
            if (left > 0 && at(rig.legs[left].upper).z > at(rig.legs[left - 2].upper).z)
                reader_.warn(place, "this leg is ahead of the pair before it; pairs go from front to back");
        }
    }

    Rig* rig_;
    const Mesh* skin_;
    Rig points_;  ///< The joints, and then the markers.
    std::vector<Transform> pose_;
    std::vector<std::string_view> names_;
    std::vector<const Mention*> taken_;
    Reader reader_;
};

}  // namespace

Result<Rig> tie_rig(const RigMap& map, std::vector<Joint> joints, const Flesh& flesh,
                    std::vector<Warning>* warnings) {
    const StandardFloats floats;
    if (joints.size() + flesh.markers.size() > std::numeric_limits<JointIndex>::max())
        return Error{ErrorCode::bad_input, "expected at most 32767 joints and markers"};
    if (const Status sound = check_skeleton(joints, flesh); !sound) return sound.error();
    const auto paired = [](const auto& limbs, std::size_t most) {
        return limbs.size() % 2 == 0 && limbs.size() <= most;
    };
    if (!paired(map.legs, most_legs) || !paired(map.wings, most_mapped_wings) ||
        !paired(map.arms, most_mapped_arms) || map.ears.size() > most_mapped_ears ||
        map.tail.size() > most_mapped_tail_joints) {
        return Error{ErrorCode::bad_input,
                     "expected at most 3 pairs of legs, 2 of wings, 1 of arms, 2 ears and 4 joints of tail",
                     map.place};
    }
    Rig rig{map.plan, std::move(joints)};
    std::vector<Warning> unwanted;
    if (const Status tied = JointBinder(rig, flesh, warnings != nullptr ? *warnings : unwanted).tie(map);
        !tied)
        return tied.error();
    return rig;
}

}  // namespace veld
