// Finding a skeleton's body, its paired limbs, and which of those are legs.
#include "rigging/specimen.h"

namespace veld::gltf {
namespace {

constexpr std::string_view leg_words =
    "leg legs upleg* upperleg* thigh* femur* shin calf* foot* paw hoof* ankle*";
constexpr std::string_view not_leg_words =
    "wing* fin fins flipper* ear ears horn* antler* antenna* tusk* whisker*";

/// Below the roots that only place it, the joint that carries most of the skin.
int body_of(const Specimen& specimen) {
    const auto share_of = [&](int joint) { return specimen.total[joint].share; };
    int body = std::ranges::max(specimen.tree.children(-1), {}, share_of);
    while (specimen.own[body].share < 0.03) {
        const std::vector<int> below = specimen.fleshed_children(body);
        if (below.empty() || (below.size() > 1 && says(specimen.words[body], "hip hips pelvis*"))) break;
        const int most = std::ranges::max(below, {}, share_of);
        // Hips with no skin of their own still carry the legs.
        const auto is_limb = [&](int child) { return child != most && share_of(child) > 0.08; };
        if (share_of(most) < 0.6 * share_of(body) || std::ranges::count_if(below, is_limb) >= 2) break;
        body = most;
    }
    return body;
}

/// 1 for a branch on the left, -1 for one on the right, and otherwise 0.
int side_of(const Specimen& specimen, int joint) {
    const Lump& flesh = specimen.total[joint];
    const double aside = flesh.centre().x;
    if (!specimen.is_fleshed(joint) || std::abs(aside) < 0.01 * specimen.size) return 0;
    const double reach = aside > 0 ? flesh.box.high.x : -flesh.box.low.x;
    const double across = aside > 0 ? -flesh.box.low.x : flesh.box.high.x;
    if (!flesh.box.empty() && across > 0.4 * reach) return 0;
    return aside > 0 ? 1 : -1;
}

std::vector<Twins> twins_of(const Specimen& specimen) {
    std::vector<int> lefts;
    std::vector<int> rights;
    for (int joint = 0; joint < specimen.tree.size(); ++joint) {
        if (joint == specimen.body || !specimen.tree.within(joint, specimen.body)) continue;
        const int side = side_of(specimen, joint);
        if (side != 0 && side != side_of(specimen, specimen.tree.parents[joint]))
            (side > 0 ? lefts : rights).push_back(joint);
    }
    const Point mirror(-1, 1, 1);
    std::vector<Twins> twins;
    for (const int left : lefts) {
        const auto unlike = [&](int right) {
            const auto [less, more] = std::minmax(specimen.total[left].share, specimen.total[right].share);
            return (glm::distance(specimen.places[left] * mirror, specimen.places[right]) +
                    0.5 * glm::distance(specimen.total[left].centre() * mirror,
                                        specimen.total[right].centre())) /
                       specimen.size +
                   0.15 * (1 - less / more);
        };
        const auto right = std::ranges::min_element(rights, {}, unlike);
        if (right == rights.end() || unlike(*right) > 0.15) continue;
        twins.push_back({left, *right});
        rights.erase(right);
    }
    std::ranges::stable_sort(twins, std::greater(), [&](Twins pair) {
        return specimen.places[pair.left].z + specimen.total[pair.left].centre().z;
    });
    return twins;
}

/// A lone pair that reaches lowest may be fins, or wings that droop.
bool could_bear_it(const Specimen& specimen, int root) {
    const Point sole = specimen.sole_of(root);
    const Point leg = sole - specimen.places[root];
    const double off_balance = std::abs(sole.z - specimen.total[specimen.body].centre().z);
    const bool jointed = specimen.chain_down(root).size() > 2;
    return std::abs(leg.x) < -0.6 * leg.y && off_balance < 0.25 * specimen.size &&
           -leg.y > (jointed ? 0.1 : 0.2) * specimen.box.height();
}

}  // namespace

Specimen Specimen::of(const std::vector<Joint>& joints, Mesh skin) {
    Specimen specimen{.tree = Tree::of(joints), .skin = std::move(skin)};
    const std::vector<Transform> rest = rest_pose({.joints = joints});
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        specimen.names.push_back(joints[joint].name);
        specimen.places.push_back(point_of(rest[joint].translation));
    }
    specimen.words = telling_words(specimen.names);
    specimen.own = lumps_of(specimen.skin, joints.size());
    specimen.total = specimen.tree.totals(specimen.own);
    specimen.body = body_of(specimen);
    graft_strays(specimen.tree, specimen.body, specimen.skin, rest);
    specimen.total = specimen.tree.totals(specimen.own);
    specimen.box = box_of(specimen.skin);
    const Point sides = specimen.box.size();
    specimen.size = std::max({sides.x, sides.y, sides.z});
    return specimen;
}

Specimen Specimen::turned(const Turn& turn) const {
    Specimen other = *this;
    const Point shift((turn * total[body].centre()).x, 0, 0);
    for (Point& place : other.places) place = turn * place - shift;
    for (Vertex& vertex : other.skin.vertices)
        vertex.position = plain(turn * point_of(vertex.position) - shift);
    other.own = lumps_of(other.skin, names.size());
    other.total = tree.totals(other.own);
    other.box = box_of(other.skin);
    other.twins = twins_of(other);
    return other;
}

std::vector<int> Specimen::fleshed_children(int joint) const {
    std::vector<int> below = tree.children(joint);
    std::erase_if(below, [&](int child) { return !is_fleshed(child); });
    return below;
}

bool Specimen::in_twin(int joint) const {
    return std::ranges::any_of(
        twins, [&](Twins pair) { return tree.within(joint, pair.left) || tree.within(joint, pair.right); });
}

bool Specimen::branch_says(int joint, std::string_view wanted) const {
    for (int below = 0; below < tree.size(); ++below) {
        if (tree.within(below, joint) && says(words[below], wanted)) return true;
    }
    return false;
}

int Specimen::named(int top, std::string_view wanted) const {
    int found = -1;
    for (int joint = 0; joint < tree.size(); ++joint) {
        if (joint == top || !tree.within(joint, top) || !is_fleshed(joint) || in_twin(joint) ||
            !says(words[joint], wanted))
            continue;
        if (found == -1 || total[joint].share > total[found].share || tree.within(found, joint))
            found = joint;
    }
    return found;
}

std::vector<int> Specimen::chain_down(int root) const {
    std::vector<int> chain{root};
    for (std::vector<int> below = fleshed_children(root); !below.empty();
         below = fleshed_children(chain.back()))
        chain.push_back(std::ranges::min(below, {}, [&](int joint) { return total[joint].centre().y; }));
    return chain;
}

Point Specimen::sole_of(int root) const {
    const Box& limb = total[root].box;
    Box sole;
    for (const Vertex& vertex : skin.vertices) {
        if (vertex.position.y <= limb.low.y + 0.06 * limb.height() && tree.within(vertex.joints[0], root))
            sole.add(point_of(vertex.position));
    }
    return sole.empty() ? total[root].centre() : Point(sole.middle().x, sole.low.y, sole.middle().z);
}

std::vector<Twins> Specimen::legs() const {
    const auto lowest = [&](Twins pair) {
        return std::min(total[pair.left].box.low.y, total[pair.right].box.low.y);
    };
    const auto is_named = [&](Twins pair) { return branch_says(pair.left, leg_words); };
    std::vector<Twins> found;
    for (const Twins pair : twins) {
        const bool down = lowest(pair) < box.low.y + 0.1 * box.height() && places[pair.left].y > lowest(pair);
        const bool hangs = is_named(pair) && total[pair.left].centre().y < places[pair.left].y;
        if ((down || hangs) && !branch_says(pair.left, not_leg_words)) found.push_back(pair);
    }
    // A hip pad beside a leg is no second leg.
    double largest = 0;
    for (const Twins pair : found) largest = std::max(largest, total[pair.left].share);
    std::erase_if(found, [&](Twins pair) { return total[pair.left].share < 0.15 * largest; });
    if (std::ranges::any_of(found, is_named)) return found;
    const bool stands =
        found.size() == 1
            ? could_bear_it(*this, found[0].left)
            : !found.empty() && std::abs(lowest(found.front()) - lowest(found.back())) < 0.06 * box.height();
    return stands ? found : std::vector<Twins>();
}

}  // namespace veld::gltf
