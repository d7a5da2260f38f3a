// A skeleton's head, neck, tail, wings and arms, and the body plan that they add up to.
#include "rigging/guess.h"

namespace veld::gltf {
namespace {

constexpr std::size_t most_tail_joints = 4;

class RoleFinder {
public:
    RoleFinder(const Specimen& specimen, Guess& guess)
        : it_(&specimen), guess_(&guess), legs_(specimen.legs()) {}

    void find(std::optional<Anatomy> hint) {
        RigMap& map = guess_->map;
        map.body = mention(it_->body);
        find_head();
        find_tail();
        if (head_ != -1) find_face();
        const std::vector<Twins> limbs = other_limbs();
        map.plan = plan_of(limbs, hint);
        if (head_ != -1 && map.plan != Anatomy::fish) map.neck = mention(neck_of(limbs));
        if (map.plan == Anatomy::serpent) return find_spine();
        for (const Twins pair : limbs) add_limbs(pair);
    }

private:
    [[nodiscard]] Mention mention(int joint) const {
        return joint == -1 ? Mention() : Mention{it_->names[joint]};
    }
    [[nodiscard]] bool carries(int joint, std::span<const Twins> pairs) const {
        return std::ranges::any_of(pairs, [&](Twins pair) { return it_->tree.within(pair.left, joint); });
    }
    [[nodiscard]] std::vector<int> middle_children(int joint) const {
        std::vector<int> below = it_->fleshed_children(joint);
        std::erase_if(below, [&](int child) { return it_->in_twin(child); });
        return below;
    }
    [[nodiscard]] bool is_tall() const {
        if (legs_.size() != 1) return false;
        // Its head is over its hips, whatever trails behind.
        const Point top = it_->places[chain_toward({0, 1, 0}).back()] - it_->places[legs_[0].left];
        return it_->box.height() > 1.6 * it_->box.size().z || top.y > 4 * std::abs(top.z);
    }

    /// From the body along its middle, each time to the child whose skin reaches farthest that way.
    [[nodiscard]] std::vector<int> chain_toward(const Point& way) const {
        const auto reach = [&](int joint) {
            const Lump& flesh = it_->total[joint];
            const double far = flesh.box.empty()
                                   ? glm::dot(flesh.centre(), way)
                                   : std::max(glm::dot(flesh.box.low, way), glm::dot(flesh.box.high, way));
            return far + 0.2 * it_->size * std::sqrt(flesh.share);
        };
        std::vector<int> chain{it_->body};
        for (std::vector<int> below = middle_children(it_->body); !below.empty();
             below = middle_children(chain.back()))
            chain.push_back(std::ranges::max(below, {}, reach));
        return chain;
    }

    /// The first joint beyond the legs that branches, or else the last that is no jaw.
    [[nodiscard]] int head_by_shape() const {
        const Specimen& it = *it_;
        const Point way = is_tall() ? Point(0, 1, 0) : Point(0, legs_.empty() ? 0 : 0.4, 1);
        int head = -1;
        for (const int joint : chain_toward(way)) {
            const bool ahead =
                glm::dot(it.total[joint].centre() - it.total[it.body].centre(), way) > 0.1 * it.size;
            if (joint == it.body || !ahead || carries(joint, legs_) || it.total[joint].share > 0.45) continue;
            if (head != -1 && is_lesser(joint, head)) break;
            head = joint;
        }
        return head;
    }

    /// Whether a joint is a jaw, a nose or a trunk, and not the head that follows a neck.
    [[nodiscard]] bool is_lesser(int joint, int parent) const {
        const Specimen& it = *it_;
        const std::vector<int> siblings = it.fleshed_children(parent);
        if (siblings.size() > 1) return it.own[joint].share < it.own[parent].share;
        const bool last = it.fleshed_children(joint).empty();
        return last && (legs_.empty() || it.own[joint].share < 0.6 * it.own[parent].share) &&
               it.own[joint].centre().y < it.own[parent].centre().y;
    }

    void find_head() {
        const Specimen& it = *it_;
        head_ = it.named(it.body, "head* skull*");
        if (head_ == -1) head_ = it.named(it.body, "face");
        const bool named = head_ != -1 && !carries(head_, legs_);
        if (!named) head_ = head_by_shape();
        guess_->map.head = mention(head_);
        if (head_ == -1)
            guess_->findings.push_back(
                {"head", "none", Certainty::likely,
                 "no joint carries its front end alone, so its head moves with its body"});
        else
            guess_->findings.push_back({"head", it.names[head_], named ? Certainty::sure : Certainty::likely,
                                        named ? "it is named so" : "it carries the front end"});
    }

    [[nodiscard]] int neck_of(std::span<const Twins> limbs) const {
        const Specimen& it = *it_;
        std::vector<int> free = it.tree.path(it.body, head_);
        std::erase_if(free, [&](int joint) {
            return joint == it.body || joint == head_ || carries(joint, legs_) || carries(joint, limbs);
        });
        const auto named =
            std::ranges::find_if(free, [&](int joint) { return says(it.words[joint], "neck*"); });
        if (named != free.end()) return *named;
        const auto slim = std::ranges::find_if(free, [&](int joint) {
            return it.total[joint].share < 0.45 &&
                   (legs_.size() < 2 || it.own[joint].centre().z > it.places[legs_[0].left].z ||
                    it.own[joint].share <= least_flesh);
        });
        if (slim == free.end()) return -1;
        // In a long chain the first may be the front of the chest.
        return free.end() - slim > 3 && it.own[slim[0]].share > it.own[slim[1]].share ? slim[1] : slim[0];
    }

    void find_tail() {
        const Specimen& it = *it_;
        const auto is_free = [&](int joint) {
            return joint != it.body && !carries(joint, legs_) &&
                   (head_ == -1 || (!it.tree.within(head_, joint) && !it.tree.within(joint, head_)));
        };
        std::vector<int> chain;
        // A swimmer's whole back bends with its tail.
        if (const int root = it.named(it.body, "tail*"); root != -1 && is_free(root) && !legs_.empty()) {
            chain = {root};
            for (std::vector<int> below = middle_children(root); !below.empty();
                 below = middle_children(chain.back()))
                chain.push_back(
                    std::ranges::max(below, {}, [&](int joint) { return it.total[joint].share; }));
        } else {
            const double hips = legs_.empty() ? it.total[it.body].centre().z : it.places[legs_.back().left].z;
            chain = chain_toward({0, 0, -1});
            std::erase_if(chain, [&](int joint) {
                return !is_free(joint) || it.total[joint].centre().z > hips ||
                       it.places[joint].z > hips + 0.1 * it.size;
            });
        }
        const std::size_t count = std::min(chain.size(), most_tail_joints);
        for (std::size_t index = 0; index < count; ++index)
            guess_->map.tail.push_back(mention(chain[index * chain.size() / count]));
    }

    /// All that lies behind a serpent's body, which has no tail besides.
    void find_spine() {
        std::vector<int> chain = chain_toward({0, 0, -1});
        std::erase_if(chain, [&](int joint) {
            return joint == it_->body || it_->places[joint].z >= it_->places[it_->body].z;
        });
        guess_->map.tail.clear();
        const std::size_t count = std::min(chain.size(), most_chain_joints);
        for (std::size_t index = 0; index < count; ++index)
            guess_->map.spine.push_back(mention(chain[index * chain.size() / count]));
    }

    void find_face() {
        const Specimen& it = *it_;
        int jaw = it.named(head_, "jaw* mandible* chin");
        for (const int child : middle_children(head_)) {
            const Point below = it.total[child].centre() - it.own[head_].centre();
            const bool is_other =
                says(it.words[child], "nose* trunk* tongue* eye* snout* upper* lip* beard*");
            if (jaw == -1 && below.y < 0 && !is_other && it.fleshed_children(child).size() < 2 &&
                it.total[child].box.height() < it.own[head_].box.height())
                jaw = child;
        }
        guess_->map.jaw = mention(jaw);
        std::vector<Twins> ears;
        std::ranges::copy_if(it.twins, std::back_inserter(ears),
                             [&](Twins pair) { return says(it.words[pair.left], "ear ears"); });
        if (ears.empty()) {
            std::ranges::copy_if(it.twins, std::back_inserter(ears), [&](Twins pair) {
                return is_on_head(pair) && it.total[pair.left].centre().y > it.own[head_].centre().y &&
                       it.total[pair.left].share > 0.002 &&
                       !says(it.words[pair.left], "eye* brow* lid horn* antler* antenna* cheek* fin");
            });
        }
        if (ears.size() == 1 && !legs_.empty())
            guess_->map.ears = {mention(ears[0].left), mention(ears[0].right)};
    }

    /// Some rigs hang the ears beside the head, on the last joint of the neck.
    [[nodiscard]] bool is_on_head(Twins pair) const {
        const Specimen& it = *it_;
        const int nape = it.tree.parents[head_];
        return head_ != -1 && (it.tree.within(pair.left, head_) ||
                               (it.tree.parents[pair.left] == nape && nape != it.body &&
                                it.places[pair.left].y > it.places[head_].y && !carries(nape, legs_) &&
                                it.total[pair.left].share < 0.03));
    }

    /// Wings, fins or arms: at most two pairs, from front to back.
    [[nodiscard]] std::vector<Twins> other_limbs() const {
        const Specimen& it = *it_;
        std::vector<Twins> limbs;
        for (const Twins pair : it.twins) {
            const bool named = it.branch_says(pair.left, "wing* fin fins arm upperarm* hand");
            const bool on_head = head_ != -1 && !legs_.empty() && is_on_head(pair);
            const bool large = it.total[pair.left].share > (legs_.empty() ? 0.002 : 0.02);
            if (std::ranges::count(legs_, pair.left, &Twins::left) == 0 && !on_head && (named || large) &&
                !says(it.words[pair.left], "ear ears eye* tail*"))
                limbs.push_back(pair);
        }
        while (limbs.size() > 2)
            limbs.erase(
                std::ranges::min_element(limbs, {}, [&](Twins pair) { return it.total[pair.left].share; }));
        return limbs;
    }

    /// Whether it sits on hind legs that are folded under it.
    [[nodiscard]] bool squats() const {
        const Specimen& it = *it_;
        const std::vector<int> chain = it.chain_down(legs_.back().left);
        const Point sole = it.sole_of(chain[0]);
        double length = glm::distance(it.places[chain.back()], sole);
        for (std::size_t index = 1; index < chain.size(); ++index)
            length += glm::distance(it.places[chain[index - 1]], it.places[chain[index]]);
        return length > 1.9 * glm::distance(it.places[chain[0]], sole);
    }

    [[nodiscard]] bool stands_upright(std::span<const Twins> limbs) const {
        const Specimen& it = *it_;
        return !limbs.empty() && is_tall() &&
               it.places[limbs[0].left].y - it.places[legs_[0].left].y > 0.12 * it.box.height();
    }

    [[nodiscard]] bool any_named(std::span<const Twins> limbs, std::string_view wanted) const {
        return std::ranges::any_of(limbs, [&](Twins pair) { return it_->branch_says(pair.left, wanted); });
    }

    /// A body plan, and why it was chosen.
    struct Verdict {
        Anatomy plan;
        Certainty certainty;
        const char* reason;
    };

    [[nodiscard]] Verdict plan_with_legs(std::span<const Twins> limbs, std::optional<Anatomy> hint) const {
        if (legs_.size() > 2) return {Anatomy::insect, Certainty::sure, "it has six legs or more"};
        if (legs_.size() == 2) {
            if (hint == Anatomy::hopper || (hint != Anatomy::quadruped && squats()))
                return {Anatomy::hopper, Certainty::likely, "it has four legs, and is one that hops"};
            return {Anatomy::quadruped, Certainty::sure, "it has four legs"};
        }
        if (hint == Anatomy::figure || (hint != Anatomy::bird && stands_upright(limbs)))
            return {Anatomy::figure, Certainty::likely, "it stands upright on two legs"};
        return {Anatomy::bird, any_named(limbs, "wing*") ? Certainty::sure : Certainty::likely,
                "it has two legs, and a level back"};
    }

    [[nodiscard]] Verdict plan_without_legs(std::span<const Twins> limbs, std::optional<Anatomy> hint) const {
        const Point sides = it_->box.size();
        const bool winged = !limbs.empty() && (any_named(limbs, "wing*") ||
                                               (!any_named(limbs, "fin fins") && sides.x > 1.1 * sides.z));
        if (hint != Anatomy::fish && (winged || (hint == Anatomy::bird && !limbs.empty())))
            return {hint == Anatomy::insect ? Anatomy::insect : Anatomy::bird, Certainty::likely,
                    "it has wings and no legs"};
        if (hint == Anatomy::serpent || (!hint && sides.z > 14 * std::max(sides.x, sides.y)))
            return {Anatomy::serpent, Certainty::likely, "it is long, and has no legs"};
        const bool bends = !guess_->map.tail.empty();
        return {Anatomy::fish, bends ? Certainty::likely : Certainty::guessed, "it has no legs and no wings"};
    }

    Anatomy plan_of(std::span<const Twins> limbs, std::optional<Anatomy> hint) {
        const Verdict verdict = legs_.empty() ? plan_without_legs(limbs, hint) : plan_with_legs(limbs, hint);
        guess_->findings.push_back(
            {"plan", {}, hint == verdict.plan ? Certainty::sure : verdict.certainty, verdict.reason});
        return verdict.plan;
    }

    /// Its root beyond any collar bone, and the joint nearest to the middle of the rest.
    [[nodiscard]] MappedLimb limb_from(int root) const {
        const Specimen& it = *it_;
        std::vector<int> chain{root};
        for (std::vector<int> below = it.fleshed_children(root); !below.empty();
             below = it.fleshed_children(chain.back()))
            chain.push_back(std::ranges::max(below, {}, [&](int joint) { return it.total[joint].share; }));
        const Point sides = it.total[root].box.size();
        const double length = std::max({sides.x, sides.y, sides.z});
        const auto from_root = [&](int joint) {
            return glm::distance(it.places[joint], it.places[chain[0]]);
        };
        if (chain.size() > 3 &&
            (says(it.words[root], "clavicle* collar*") || from_root(chain[1]) < 0.24 * length))
            chain.erase(chain.begin());
        const int tip = std::ranges::min(chain, {}, [&](int joint) {
            return joint == chain[0] ? it.size : std::abs(from_root(joint) - 0.38 * length);
        });
        return {mention(chain[0]), tip == chain[0] ? Mention() : mention(tip)};
    }

    void add_limbs(Twins pair) {
        const Specimen& it = *it_;
        RigMap& map = guess_->map;
        const Point way = it.total[pair.left].centre() - it.places[pair.left];
        const bool wing = it.branch_says(pair.left, "wing*");
        const bool arm = !wing && legs_.size() == 1 &&
                         (map.plan == Anatomy::figure ? way.z > -0.3 * glm::length(way) : way.z > way.x);
        // Folding a wing that is folded already would crumple it.
        const bool spread = map.plan != Anatomy::bird || way.x > 0.6 * glm::length(way);
        if (arm ? !map.arms.empty() : (legs_.size() == 2 && !wing)) return;
        if (!arm && !spread)
            return guess_->findings.push_back({"wings", "none", Certainty::likely,
                                               "they are folded at rest, so only its own clips move them"});
        for (const int root : {pair.left, pair.right})
            (arm ? map.arms : map.wings).push_back(limb_from(root));
    }

    const Specimen* it_;
    Guess* guess_;
    std::vector<Twins> legs_;
    int head_ = -1;
};

}  // namespace

void find_roles(const Specimen& specimen, std::optional<Anatomy> hint, Guess& guess) {
    RoleFinder(specimen, guess).find(hint);
}

}  // namespace veld::gltf
