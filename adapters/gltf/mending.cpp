// Moving joints to other parents, adding those that a leg lacks, and lowering arms.
#include "mending.h"

#include "exact.h"

namespace veld::gltf {
namespace {

/// Share of the way to the sole at which an ankle is added.
constexpr double ankle_share = 0.7;
/// How far an added knee stands out, against the length from the hip to the ankle.
constexpr double knee_bend = 0.14;
/// Share of a bone's length, either side of an added joint, over which the skin passes to it.
constexpr double crease = 0.15;
/// The cosine from straight down beyond which an arm is held out.
constexpr double held_out = 0.85;

/// Gives `share` of one joint's hold on a vertex to another. The strongest four stay, in order.
void hand_over(Vertex& vertex, std::pair<int, int> joints, float share) {
    std::array<std::pair<float, std::uint8_t>, 5> holds{};
    for (std::size_t slot = 0; slot < 4; ++slot) {
        const float given = vertex.joints[slot] == joints.first ? vertex.weights[slot] * share : 0;
        holds[slot] = {vertex.weights[slot] - given, vertex.joints[slot]};
        holds[4] = {holds[4].first + given, static_cast<std::uint8_t>(joints.second)};
    }
    if (holds[4].first == 0) return;
    std::ranges::sort(holds, std::greater());
    for (std::size_t slot = 0; slot < 4; ++slot) {
        vertex.weights[slot] = std::min(holds[slot].first / (1 - holds[4].first), 1.0F);
        vertex.joints[slot] = holds[slot].second;
    }
}

}  // namespace

void to_parent_space(std::span<const Joint> joints, std::span<Transform> pose) {
    for (std::size_t joint = pose.size(); joint-- > 0;) {
        const JointIndex parent = joints[joint].parent;
        if (parent != no_joint) pose[joint] = compose(inverse(pose[parent]), pose[joint]);
    }
}

MendedSkeleton::MendedSkeleton(RigMap map, const std::vector<Joint>& joints, std::vector<Joint> markers,
                               Model& model)
    : map_(std::move(map)),
      model_(&model),
      tree_(Tree::of(joints)),
      rest_(rest_pose({.joints = joints})),
      markers_(std::move(markers)) {
    for (const Joint& joint : joints) {
        origins_.push_back({static_cast<int>(names_.size())});
        names_.push_back(joint.name);
    }
    const int body = find(map_.body);
    if (body == -1) return;
    for (const MappedLeg& leg : map_.legs) {
        if (!leg.lower.name.empty()) hang(leg.foot, leg.lower);
    }
    graft_strays(tree_, body, model.full, rest_);
    hang(map_.jaw, map_.head);
    for (const Mention& ear : map_.ears) hang(ear, map_.head);
    for (std::size_t leg = 0; leg < map_.legs.size(); ++leg)
        complete(map_.legs[leg], map_.legs.size() > 2 && leg < 2);
    for (const MappedLimb& arm : map_.arms) lower_arm(arm);
    put_in_order();
}

std::size_t MendedSkeleton::joints_needed(const RigMap& map, const std::vector<Joint>& joints) {
    std::size_t count = joints.size();
    for (const MappedLeg& leg : map.legs) {
        if (leg.lower.name.empty()) ++count;
        if (std::ranges::count(joints, leg.foot.name, &Joint::name) == 0) ++count;
    }
    return count;
}

int MendedSkeleton::find(const Mention& mention) const {
    const std::vector<std::string_view> names(names_.begin(), names_.end());
    const Result<std::size_t> found = find_mention(mention, names, "joint");
    return found ? static_cast<int>(*found) : -1;
}

Point MendedSkeleton::sole_below(int joint) const {
    Box leg;
    leg.add(at(joint));
    std::vector<Point> points;
    for (const Vertex& vertex : model_->full.vertices) {
        if (tree_.within(vertex.joints[0], joint)) leg.add(points.emplace_back(point_of(vertex.position)));
    }
    Box sole;
    for (const Point& point : points) {
        if (point.y <= leg.low.y + 0.1 * leg.height()) sole.add(point);
    }
    return sole.empty() ? Point(at(joint).x, 0, at(joint).z)
                        : Point(sole.middle().x, leg.low.y, sole.middle().z);
}

void MendedSkeleton::hang(const Mention& role, const Mention& above) {
    const int joint = find(role);
    const int parent = find(above);
    if (joint == -1 || parent == -1 || tree_.within(joint, parent) || tree_.within(parent, joint)) return;
    // A joint of another leg is a mistake in the map.
    for (const MappedLeg& leg : map_.legs) {
        const int upper = find(leg.upper);
        if (upper != -1 && (tree_.within(joint, upper) || tree_.within(upper, joint))) return;
    }
    int top = joint;
    while (tree_.parents[top] != -1 && tree_.children(tree_.parents[top]).size() == 1)
        top = tree_.parents[top];
    tree_.parents[top] = parent;
}

void MendedSkeleton::complete(MappedLeg& leg, bool fore) {
    const int upper = find(leg.upper);
    const int last = leg.lower.name.empty() ? upper : find(leg.lower);
    if (upper == -1 || last == -1) return;
    const Point sole = sole_below(last);
    const auto marker = std::ranges::find(markers_, leg.foot.name, &Joint::name);
    if (leg.foot.name.empty()) {
        leg.foot = {names_[split(last, names_[upper] + "_foot", glm::mix(at(last), sole, ankle_share), sole)],
                    leg.upper.place};
    } else if (marker != markers_.end() && find(leg.foot) == -1) {
        split(marker->parent, marker->name,
              point_of(compose(rest_[marker->parent], marker->rest).translation), sole);
        markers_.erase(marker);
    }
    const int foot = find(leg.foot);
    if (!leg.lower.name.empty() || foot == -1 || foot == upper || !tree_.within(foot, upper)) return;
    const Point bone = at(foot) - at(upper);
    const bool sprawls = std::abs(bone.x) > std::abs(bone.y);
    const Point out = sprawls ? Point(0, 1, 0) : Point(0, 0, fore ? -1 : 1);
    const int next = tree_.path(upper, foot)[1];
    const int knee = split(upper, names_[upper] + "_lower",
                           at(upper) + bone / 2.0 + out * (knee_bend * glm::length(bone)), at(foot));
    tree_.parents[next] = knee;
    leg.lower = {names_[knee], leg.upper.place};
}

int MendedSkeleton::split(int parent, const std::string& name, const Point& place, const Point& end) {
    const int added = tree_.size();
    const Point bone = end - at(parent);
    const auto beyond = [&](const Point& point) {
        return glm::dot(point - place, bone) / (glm::dot(bone, bone) + 1e-30);
    };
    for (const int child : tree_.children(parent)) {
        if (beyond(at(child)) > -0.01) tree_.parents[child] = added;
    }
    for (Mesh* mesh : {&model_->full, &model_->minimal}) {
        for (Vertex& vertex : mesh->vertices)
            hand_over(
                vertex, {parent, added},
                static_cast<float>(glm::smoothstep(-crease, crease, beyond(point_of(vertex.position)))));
    }
    names_.push_back(std::ranges::count(names_, name) == 0 ? name : name + "_" + std::to_string(added));
    tree_.parents.push_back(parent);
    rest_.push_back({rest_[parent].rotation, plain(place)});
    origins_.push_back({origins_[parent].joint,
                        compose(origins_[parent].offset, compose(inverse(rest_[parent]), rest_.back()))});
    return added;
}

void MendedSkeleton::lower_arm(const MappedLimb& arm) {
    const int root = find(arm.root);
    if (root == -1) return;
    const Lump flesh = tree_.totals(lumps_of(model_->full, names_.size()))[root];
    const Point way = glm::normalize(flesh.centre() - at(root));
    if (flesh.share <= least_flesh || !(way.y > -held_out && way.y < held_out && std::abs(way.x) > 0.5))
        return;
    const Turn turn = swing(way, {way.x > 0 ? 0.2 : -0.2, -1, 0});
    const Transform lowered{plain(turn), plain(at(root) - turn * at(root))};
    for (Mesh* mesh : {&model_->full, &model_->minimal}) {
        for (Vertex& vertex : mesh->vertices) {
            double share = 0;
            for (std::size_t slot = 0; slot < 4; ++slot)
                share += tree_.within(vertex.joints[slot], root) ? vertex.weights[slot] : 0;
            const Turn part = between(Turn(1, 0, 0, 0), turn, std::min(share, 1.0));
            vertex.position = plain(at(root) + part * (point_of(vertex.position) - at(root)));
            vertex.normal = plain(part * point_of(vertex.normal));
        }
    }
    for (int joint = 0; joint < tree_.size(); ++joint) {
        if (tree_.within(joint, root)) rest_[joint] = compose(lowered, rest_[joint]);
    }
}

void MendedSkeleton::put_in_order() {
    std::vector<int> order;
    std::vector<int> places(names_.size(), -1);
    while (order.size() < names_.size()) {
        for (int joint = 0; joint < tree_.size(); ++joint) {
            const int parent = tree_.parents[joint];
            if (places[joint] != -1 || (parent != -1 && places[parent] == -1)) continue;
            places[joint] = static_cast<int>(order.size());
            order.push_back(joint);
        }
    }
    const auto reorder = [&](auto& list) {
        const auto before = list;
        std::ranges::transform(order, list.begin(), [&](int joint) { return before[joint]; });
    };
    reorder(names_);
    reorder(rest_);
    reorder(origins_);
    reorder(tree_.parents);
    for (int& parent : tree_.parents) parent = parent == -1 ? -1 : places[parent];
    for (Joint& marker : markers_) marker.parent = static_cast<JointIndex>(places[marker.parent]);
    for (Mesh* mesh : {&model_->full, &model_->minimal}) {
        for (Vertex& vertex : mesh->vertices) {
            for (std::uint8_t& joint : vertex.joints) joint = static_cast<std::uint8_t>(places[joint]);
        }
    }
}

Result<Rig> MendedSkeleton::tie(std::vector<Warning>* warnings) const {
    std::vector<Joint> joints;
    for (int joint = 0; joint < tree_.size(); ++joint) {
        const int parent = tree_.parents[joint];
        joints.push_back({names_[joint], static_cast<JointIndex>(parent),
                          parent == -1 ? rest_[joint] : compose(inverse(rest_[parent]), rest_[joint])});
    }
    return tie_rig(map_, std::move(joints), {&model_->full, markers_}, warnings);
}

void MendedSkeleton::shift(const Point& by) {
    for (Transform& joint : rest_) joint.translation = plain(point_of(joint.translation) + by);
}

std::vector<Transform> MendedSkeleton::follow(std::span<const Transform> pose) const {
    std::vector<Transform> followed;
    followed.reserve(origins_.size());
    for (const Origin& origin : origins_) followed.push_back(compose(pose[origin.joint], origin.offset));
    return followed;
}

}  // namespace veld::gltf
