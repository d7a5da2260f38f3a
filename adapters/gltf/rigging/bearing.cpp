// Which way a model is up, and which way it looks.
#include "exact.h"
#include "rigging/guess.h"

namespace veld::gltf {
namespace {

constexpr std::array up_names{"+y", "+z", "-z", "+x", "-x", "-y"};
constexpr std::array facing_names{"+z", "+x", "-z", "-x"};
/// Degrees from an axis within which it is taken to look along it.
constexpr int slack_degrees = 3;

/// The mean distance from the mirror image of some of the points to the nearest of them all.
double asymmetry(std::span<const Point> points, const Point& middle, const Point& normal) {
    const std::size_t step = points.size() / 120 + 1;
    double sum = 0;
    for (std::size_t index = 0; index < points.size(); index += step) {
        const Point image = points[index] - normal * (2 * glm::dot(points[index] - middle, normal));
        double nearest = std::numeric_limits<double>::max();
        for (const Point& other : points) nearest = std::min(nearest, glm::dot(other - image, other - image));
        sum += std::sqrt(nearest);
    }
    return sum * static_cast<double>(step) / static_cast<double>(points.size() + 1);
}

/// The level direction in which the skin spreads least.
Point narrowest_way(std::span<const Point> points, const Point& middle) {
    double difference = 0;
    double product = 0;
    for (const Point& point : points) {
        const Point offset = point - middle;
        difference += offset.x * offset.x - offset.z * offset.z;
        product += 2 * offset.x * offset.z;
    }
    const double both = std::sqrt(difference * difference + product * product);
    return difference < 0 ? Point(both - difference, 0, -product) : Point(-product, 0, both + difference);
}

/// The normal of its plane of symmetry.
Point sideways(const Specimen& specimen) {
    std::vector<Point> skin;
    for (std::size_t index = 0; index < specimen.skin.vertices.size();
         index += specimen.skin.vertices.size() / 5000 + 1)
        skin.push_back(point_of(specimen.skin.vertices[index].position));
    const Point middle = specimen.total[specimen.body].centre();
    std::vector<Point> lumps;
    std::vector<Point> ways{{1, 0, 0}, {0, 0, 1}, {0, 1, 0}, narrowest_way(skin, middle)};
    for (int joint = 0; joint < specimen.tree.size(); ++joint) {
        if (specimen.own[joint].share > least_flesh) lumps.push_back(specimen.own[joint].centre());
        for (const int other : specimen.fleshed_children(specimen.tree.parents[joint])) {
            const double ratio = specimen.total[joint].share / specimen.total[other].share;
            if (other < joint && ratio > 0.8 && ratio < 1.25 && ways.size() < 24)
                ways.push_back(specimen.places[joint] - specimen.places[other]);
        }
    }
    std::pair best{std::numeric_limits<double>::max(), ways[0]};
    for (std::size_t index = 0; index < ways.size(); ++index) {
        if (!(glm::length(ways[index]) > 1e-6 * specimen.size)) continue;
        const Point way = glm::normalize(ways[index]);
        // Most models lie along an axis, and most of those look along z.
        const double doubt = index == 0 ? 1 : (index < 3 ? 1.2 : 1.5);
        const double score =
            doubt * (asymmetry(skin, middle, way) + asymmetry(lumps, middle, way) + 1e-4 * specimen.size);
        if (score < best.first) best = {score, way};
    }
    return best.second;
}

void set_heading(int degrees, RigMap& map) {
    const int quarters = (degrees + 45) / 90;
    const int rest = degrees - 90 * quarters;
    map.facing = static_cast<Facing>(quarters % 4);
    map.yaw = std::abs(rest) > slack_degrees ? static_cast<float>(rest) : 0;
}

/// Degrees from +Z, below 180, of the line along which it lies.
int heading_across(const Point& side) {
    std::pair best{0.0, 0};
    for (int degrees = 0; degrees < 180; ++degrees)
        best = std::max(best, {std::abs((yawed(-degrees) * side).x), degrees});
    return best.second;
}

/// How well it stands, this way up.
double footing(const Specimen& specimen) {
    const std::vector<Twins> legs = specimen.legs();
    const Point sides = specimen.box.size();
    double score = std::abs(specimen.box.low.y) < 0.04 * sides.y ? 0.3 : 0;
    for (const Twins pair : legs) {
        const Point leg = specimen.sole_of(pair.left) - specimen.places[pair.left];
        const Point flesh = specimen.total[pair.left].box.size();
        const double longest = std::max({flesh.x, flesh.y, flesh.z, glm::length(leg), 1e-9 * specimen.size});
        const bool down = specimen.total[pair.left].box.low.y < specimen.box.low.y + 0.1 * sides.y;
        score += (down ? 1 : 0.3) * std::max(-leg.y, 0.0) / longest;
    }
    // What has no legs lies along its length.
    return legs.empty() && sides.y > 1.3 * sides.z ? score - 1 : score;
}

/// Each sign says by how much, from -1 to 1, it seems to look along +Z.
class Signs {
public:
    explicit Signs(const Specimen& specimen) : specimen_(&specimen), legs_(specimen.legs()) {
        read_names();
        read_ends();
        read_limbs();
    }

    void add(const char* reason, double weight, double sign) {
        votes_.emplace_back(weight * std::clamp(sign, -1.0, 1.0), reason);
    }
    [[nodiscard]] double sum() const {
        double all = 0;
        for (const auto& vote : votes_) all += vote.first;
        return all;
    }
    /// The strongest of those that won.
    [[nodiscard]] std::string reasons() const {
        std::vector votes = votes_;
        const double sign = sum() < 0 ? -1 : 1;
        std::ranges::stable_sort(votes, std::greater(), [&](const auto& vote) { return sign * vote.first; });
        std::string text = votes[0].second;
        if (votes.size() > 1 && sign * votes[1].first > 0.3) text += std::string(", and ") + votes[1].second;
        return text;
    }

private:
    /// Against a tenth of its size.
    [[nodiscard]] double ahead(double z) const {
        return (z - specimen_->box.middle().z) * 10 / specimen_->size;
    }

    void read_names() {
        const Specimen& it = *specimen_;
        if (const int head = it.named(it.body, "head* skull*"); head != -1)
            add("the joint named as its head is at that end", 3,
                (it.total[head].centre().z - it.places[it.body].z) * 5 / it.size);
        if (const int tail = it.named(it.body, "tail*"); tail != -1)
            add("its tail is at the other end", 3, -ahead(it.total[tail].centre().z));
        if (legs_.size() > 1) {
            const auto fore = [&](Twins pair) {
                return it.branch_says(pair.left, "front* fore* fl fr") ? 1 : 0;
            };
            add("its front legs are named so", 3, fore(legs_.front()) - fore(legs_.back()));
        }
        double sides = 0;
        for (const Twins pair : it.twins)
            sides += (says(it.words[pair.left], "l left*") ? 1 : 0) -
                     (says(it.words[pair.left], "r right*") ? 1 : 0);
        add("its left and right are named so", 2, sides);
    }

    /// The skin near the front and near the back, without the limbs.
    void read_ends() {
        const Specimen& it = *specimen_;
        std::vector<bool> paired(it.tree.size());
        for (int joint = 0; joint < it.tree.size(); ++joint) paired[joint] = it.in_twin(joint);
        std::array<Box, 2> ends;
        for (const Vertex& vertex : it.skin.vertices) {
            const double along = (vertex.position.z - it.box.middle().z) / (it.box.size().z + 1e-30);
            const bool near_end = std::abs(along) > 0.25 && (!legs_.empty() || std::abs(along) < 0.38);
            if (near_end && !paired[vertex.joints[0]]) ends[along > 0 ? 0 : 1].add(point_of(vertex.position));
        }
        if (ends[0].empty() || ends[1].empty() || it.box.height() > 2 * it.box.size().z) return;
        const double wider =
            (ends[0].size().x - ends[1].size().x) / (ends[0].size().x + ends[1].size().x + 1e-30);
        if (legs_.empty()) return add("it tapers to the other end", 3, 3 * wider);
        if (legs_.size() > 2) {
            const double hips = (it.places[legs_.front().left].z + it.places[legs_.back().left].z) / 2;
            return add("its abdomen is at the other end", 3,
                       20 * (hips - it.total[it.body].centre().z) / it.size);
        }
        add("that end is carried higher", 1.5, 5 * (ends[0].high.y - ends[1].high.y) / it.box.height());
        if (legs_.size() > 1) add("the other end is thinner", 0.7, 3 * wider);
    }

    void read_limbs() {
        const Specimen& it = *specimen_;
        double others = 0;
        for (const Twins pair : it.twins) {
            if (std::ranges::count(legs_, pair.left, &Twins::left) == 0)
                others += std::clamp(ahead(it.places[pair.left].z), -1.0, 1.0);
        }
        add("its ears, wings or fins are at that end", 1.5, others);
        if (legs_.empty()) return add("its root is at that end", 1, ahead(it.places[it.body].z));
        const std::vector<int> hind = it.chain_down(legs_.back().left);
        const Point sole = it.sole_of(hind[0]);
        const double tall = it.places[hind[0]].y - sole.y + 1e-30;
        const auto low =
            std::ranges::find_if(hind, [&](int joint) { return it.places[joint].y - sole.y < 0.4 * tall; });
        if (low != hind.end())
            add("its toes point that way", legs_.size() == 1 ? 2 : 1,
                20 * (sole.z - it.places[*low].z) / tall);
        if (legs_.size() == 1 && hind.size() > 2)
            add("its knees point that way", 1,
                20 * (2 * it.places[hind[1]].z - it.places[hind[0]].z - it.places[hind[2]].z) / tall);
        const double front = it.places[legs_.front().left].z;
        const double back = it.places[legs_.back().left].z;
        if (legs_.size() > 1)
            add("its root is between the other legs", 1,
                (front + back - 2 * it.places[it.body].z) / (front - back + 1e-30));
    }

    const Specimen* specimen_;
    std::vector<Twins> legs_;
    std::vector<std::pair<double, const char*>> votes_;
};

/// Sets `up`, and returns the heading, which may yet be back to front.
int find_up(const Specimen& as_filed, Guess& guess) {
    constexpr std::array usual{0.7, 0.15, 0.0, 0.0, 0.0, -0.3};
    const Point side = sideways(as_filed);
    std::vector<std::tuple<double, Upright, int>> ways;
    for (std::size_t up = 0; up < usual.size(); ++up) {
        RigMap trial{.up = static_cast<Upright>(up)};
        const Point level = turn_of(trial) * side;
        if (std::abs(level.y) > 0.6) continue;
        const int heading = heading_across(level);
        set_heading(heading, trial);
        ways.emplace_back(usual[up] + footing(as_filed.turned(turn_of(trial))), trial.up, heading);
    }
    std::ranges::sort(ways, std::greater());
    const auto [score, up, heading] = ways[0];
    const double lead = score - std::get<0>(ways[1]);
    guess.map.up = up;
    guess.findings.push_back(
        {"up", up_names[static_cast<std::size_t>(up)],
         lead > 0.9 ? Certainty::sure : (lead > 0.3 ? Certainty::likely : Certainty::guessed),
         score > usual[static_cast<std::size_t>(up)] + 0.35 ? "it stands on its legs that way up"
                                                            : "it lies level that way up"});
    return heading;
}

}  // namespace

Specimen find_bearing(const Specimen& as_filed, Guess& guess) {
    RigMap& map = guess.map;
    const int heading = find_up(as_filed, guess);
    set_heading(heading, map);
    const Specimen trial = as_filed.turned(turn_of(map));
    Signs signs(trial);
    signs.add("glTF's models look along +z", 0.6, (yawed(heading) * Point(0, 0, 1)).z);
    if (signs.sum() < 0) set_heading(heading + 180, map);
    const double lead = std::abs(signs.sum());
    std::string verdict = facing_names[static_cast<std::size_t>(map.facing)];
    if (map.yaw != 0) verdict += " and " + std::to_string(static_cast<int>(map.yaw)) + " degrees";
    guess.findings.push_back(
        {"facing", verdict,
         lead > 4 ? Certainty::sure : (lead > 1.5 ? Certainty::likely : Certainty::guessed),
         signs.reasons()});
    return as_filed.turned(turn_of(map));
}

}  // namespace veld::gltf
