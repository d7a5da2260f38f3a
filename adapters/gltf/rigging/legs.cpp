// Which of a leg's joints are its hip, its knee and its hock.
#include "rigging/guess.h"

namespace veld::gltf {
namespace {

/// Places in a leg's chain. -1 is a joint that it lacks.
struct Bones {
    int upper = 0;
    int lower = -1;
    int foot = -1;
};

/// One leg, as a line from its root to its sole.
class LegLine {
public:
    /// `knee` is the way along z that its second joint should point.
    LegLine(const Specimen& specimen, int root, double knee) : knee_(knee) {
        const std::vector<int> chain = specimen.chain_down(root);
        for (const int joint : chain) points_.push_back(specimen.places[joint]);
        points_.push_back(specimen.sole_of(root));
        for (std::size_t index = 0; index < points_.size(); ++index)
            along_.push_back(index == 0 ? 0
                                        : along_.back() + glm::distance(points_[index - 1], points_[index]));
        const Point whole = points_.back() - points_.front();
        sprawls_ = std::abs(whole.x) > -0.6 * whole.y;
        while (first_ + 2 < joints() &&
               is_girdle(specimen.words[chain[first_]], specimen.words[chain[first_ + 1]]))
            ++first_;
    }

    [[nodiscard]] Bones bones() const {
        std::pair<double, Bones> best{1e9, {first_}};
        for (int one = first_ + 1; one < joints(); ++one) {
            if (!apart(first_, one)) continue;
            // With a joint missing, this one is the knee if it points as a knee does.
            const bool is_knee = share(one) < 0.65 && bend(first_, one, joints()) > -0.015;
            const double cost = 1 + std::abs(share(one) - 0.55);
            if (cost < best.first) best = {cost, is_knee ? Bones{first_, one} : Bones{first_, -1, one}};
            for (int other = one + 1; other < joints(); ++other) {
                if (apart(one, other) && cost_of(one, other) < best.first)
                    best = {cost_of(one, other), {first_, one, other}};
            }
        }
        return best.second;
    }

private:
    [[nodiscard]] int joints() const { return static_cast<int>(points_.size()) - 1; }
    [[nodiscard]] double length() const { return along_.back() - along_[first_] + 1e-30; }
    [[nodiscard]] double share(int joint) const { return (along_[joint] - along_[first_]) / length(); }
    [[nodiscard]] bool apart(int one, int other) const { return share(other) - share(one) > 0.04; }

    /// A collar bone, a shoulder blade or half a pelvis, which leads to the leg and is no part of it.
    [[nodiscard]] bool is_girdle(const Words& own, const Words& next) const {
        const Point bone = points_[first_ + 1] - points_[first_];
        if (glm::length(bone) < 0.05 * length()) return true;
        if (says(own, "clavicle* collar* scapula* pelvis*") ||
            says(next, "thigh* upleg* upperarm* humerus* femur*"))
            return !says(own, "thigh* upleg* upperarm* humerus* femur*");
        return !sprawls_ && glm::length(bone) < 0.3 * length() && std::abs(bone.x) > std::abs(bone.y) &&
               std::abs(bone.x) > std::abs(bone.z) / 2;
    }

    /// How far a joint stands out from the line between two others, the way that a knee should.
    [[nodiscard]] double bend(int from, int joint, int to) const {
        if (sprawls_) return 0;
        const Point line = glm::normalize(points_[to] - points_[from]);
        const Point offset = points_[joint] - points_[from];
        return knee_ * (offset - line * glm::dot(offset, line)).z / length();
    }

    [[nodiscard]] double cost_of(int lower, int foot) const {
        if (share(lower) > 0.65) return 2;
        // What lies below a wrist that points the wrong way for an elbow is a fetlock or a toe.
        if (std::min(bend(first_, lower, foot), bend(first_, lower, lower + 1)) < -0.015) return 2;
        const double kept = glm::distance(points_[first_], points_[lower]) +
                            glm::distance(points_[lower], points_[foot]) +
                            glm::distance(points_[foot], points_.back());
        return 0.6 * std::abs(share(lower) - 0.38) + 0.6 * std::abs(share(foot) - 0.74) +
               2 * (1 - kept / length());
    }

    double knee_;
    std::vector<Point> points_;
    std::vector<double> along_;
    bool sprawls_ = false;
    int first_ = 0;
};

MappedLeg mapped_leg(const Specimen& specimen, int root, const Bones& bones) {
    const std::vector<int> chain = specimen.chain_down(root);
    const auto mention = [&](int place) {
        return place == -1 ? Mention() : Mention{specimen.names[chain[place]]};
    };
    return {mention(bones.upper), mention(bones.lower), mention(bones.foot)};
}

}  // namespace

void find_legs(const Specimen& specimen, Guess& guess) {
    std::vector<Twins> pairs = specimen.legs();
    const std::size_t found = 2 * pairs.size();
    while (2 * pairs.size() > most_legs) pairs.erase(pairs.begin() + std::ssize(pairs) / 2);
    std::size_t added = 0;
    bool named = true;
    for (const Twins pair : pairs) {
        const double knee = pairs.size() > 1 && pair.left == pairs[0].left ? -1 : 1;
        // One choice serves both, so that they move alike.
        const Bones left = LegLine(specimen, pair.left, knee).bones();
        const bool alike = specimen.chain_down(pair.left).size() == specimen.chain_down(pair.right).size();
        guess.map.legs.push_back(mapped_leg(specimen, pair.left, left));
        guess.map.legs.push_back(
            mapped_leg(specimen, pair.right, alike ? left : LegLine(specimen, pair.right, knee).bones()));
        named = named && specimen.branch_says(pair.left, "leg* arm* thigh* foot* paw hoof* hand*");
    }
    for (const MappedLeg& leg : guess.map.legs)
        added += (leg.lower.name.empty() ? 1 : 0) + (leg.foot.name.empty() ? 1 : 0);
    std::string reason =
        pairs.empty() ? "no pair of limbs could bear it" : "they mirror each other, and reach the ground";
    if (added > 0) reason += "; " + std::to_string(added) + " joints are added to give each three bones";
    if (found > most_legs)
        reason += "; " + std::to_string(found - most_legs) + " more are moved only by its own clips";
    guess.findings.push_back(
        {"legs", std::to_string(guess.map.legs.size()),
         pairs.size() > 1 || (named && !pairs.empty()) ? Certainty::sure : Certainty::likely, reason});
}

}  // namespace veld::gltf
