// Parts a skin into pieces that are each nearly a capsule, and fits those in each clip.
#include <map>

#include "flesh.h"
#include "rigging/capsule_fitting.h"
#include "veld/animator.h"
#include "veld/gltf.h"
#include "veld/rigging.h"

namespace veld {
namespace gltf {
namespace {

constexpr std::size_t skin_samples = 4000;
constexpr std::size_t most_pieces = 28;
/// The mean gap between the skin and its capsules, against the model's size, that a further piece must close.
constexpr double least_gain = 1.2e-4;
/// A pose whose pieces all lie this near to those of the one that would stand in for it is left out.
constexpr double least_change = 0.025;
constexpr std::size_t loop_samples = 7;
/// Against the model's size. A head is small and moves most, and it lies against the neck.
constexpr double head_margin = 0.016;

/// A point on the skin.
struct Spot {
    std::array<const Vertex*, 3> corners{};
    Point shares{0};
    Point rest{0};
};

struct Piece {
    HitPart part = HitPart::chest;
    std::vector<Spot> spots{};
    double gain = 0;  ///< From splitting it.
    std::array<std::vector<Spot>, 2> halves{};
};

/// The part, and the joint that tells one limb of it from another.
class PartFinder {
public:
    explicit PartFinder(const Rig& rig) : rig_(&rig), tree_(Tree::of(rig.joints)) {
        const std::vector<Transform> rest = rest_pose(rig);
        if (rig.legs.size() <= 2) waist_ = rest[rig.body].translation.z;
        for (std::size_t leg = 0; rig.legs.size() > 2 && leg < rig.legs.size(); ++leg)
            waist_ += rest[rig.legs[leg].upper].translation.z / static_cast<double>(rig.legs.size());
    }

    std::pair<HitPart, int> operator()(int joint, const Point& place) const {
        const Rig& rig = *rig_;
        const auto below = [&](JointIndex top) { return top != no_joint && tree_.within(joint, top); };
        if (below(rig.head)) return {HitPart::head, 0};
        const HitPart trunk = place.z >= waist_ ? HitPart::chest : HitPart::belly;
        for (const RigLeg& leg : rig.legs) {
            if (below(leg.lower)) return {HitPart::legs, leg.lower};
        }
        for (const std::vector<RigLimb>* limbs : {&rig.wings, &rig.arms}) {
            for (const RigLimb& limb : *limbs) {
                if (below(limb.root)) return {HitPart::chest, limb.root};
            }
        }
        if (!rig.tail.empty() && below(rig.tail.front())) return {HitPart::belly, rig.tail.front()};
        return {below(rig.neck) ? HitPart::neck : trunk, -1};
    }

private:
    const Rig* rig_;
    Tree tree_;
    double waist_ = 0;
};

/// Spread evenly over the skin, and sorted by part. Horns are left out, as they are by a crowd's rays.
std::vector<Piece> parts_of(const Model& model) {
    const Mesh& mesh = model.full;
    double whole = 1e-300;
    for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) whole += area_of(mesh, first);
    const PartFinder part_of(model.rig);
    std::map<std::pair<HitPart, int>, Piece> pieces;
    double owed = 0;
    glm::dvec2 scatter(0.5);
    for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        Spot spot{{&mesh.vertices[mesh.indices[first]], &mesh.vertices[mesh.indices[first + 1]],
                   &mesh.vertices[mesh.indices[first + 2]]}};
        const Vertex& lead = *spot.corners[0];
        if (lead.role < model.roles.size() && model.roles[lead.role].name == "horn") continue;
        owed += area_of(mesh, first) / whole * skin_samples;
        for (; owed >= 1; owed -= 1) {
            scatter = glm::fract(scatter + glm::dvec2(0.7548776662, 0.5698402910));
            const glm::dvec2 inside = scatter.x + scatter.y > 1 ? 1.0 - scatter : scatter;
            spot.shares = {inside, 1 - inside.x - inside.y};
            spot.rest = Point(0);
            for (int corner = 0; corner < 3; ++corner)
                spot.rest += point_of(spot.corners[corner]->position) * spot.shares[corner];
            const auto key = part_of(
                lead.joints[std::ranges::max_element(lead.weights) - lead.weights.begin()], spot.rest);
            pieces.try_emplace(key, Piece{key.first}).first->second.spots.push_back(spot);
        }
    }
    std::vector<Piece> all;
    for (auto& [key, piece] : pieces) {
        if (piece.spots.size() >= 8) all.push_back(std::move(piece));
    }
    return all;
}

/// The sum of the gaps between some spots and the capsule that fits them at rest.
double gaps_of(std::span<const Spot> spots) {
    std::vector<Point> points;
    for (const Spot& spot : spots) points.push_back(spot.rest);
    const Solid solid = Solid::fitted_to(hull_around(points));
    double sum = 0;
    for (const Point& point : points) sum += solid.gap_to(point);
    return sum;
}

/// Finds the best of a few cuts across each axis.
Piece with_best_cut(HitPart part, std::vector<Spot> spots) {
    Piece piece{part, std::move(spots)};
    const double whole = gaps_of(piece.spots);
    Box box;
    for (const Spot& spot : piece.spots) box.add(spot.rest);
    for (int cut = 0; cut < 9; ++cut) {
        const int axis = cut % 3;
        const double at = glm::mix(box.low[axis], box.high[axis], std::array{0.5, 0.3, 0.7}[cut / 3]);
        std::array<std::vector<Spot>, 2> halves;
        for (const Spot& spot : piece.spots) halves[spot.rest[axis] < at ? 0 : 1].push_back(spot);
        if (std::min(halves[0].size(), halves[1].size()) < 8) continue;
        const double gain =
            (whole - gaps_of(halves[0]) - gaps_of(halves[1])) * (part == HitPart::head ? 2 : 1);
        if (gain <= piece.gain) continue;
        piece.gain = gain;
        piece.halves = std::move(halves);
    }
    return piece;
}

std::vector<Piece> pieces_of(const Model& model, double size) {
    std::vector<Piece> pieces = parts_of(model);
    for (Piece& piece : pieces) piece = with_best_cut(piece.part, piece.spots);
    while (!pieces.empty() && pieces.size() < most_pieces) {
        const auto best = std::ranges::max_element(pieces, {}, &Piece::gain);
        if (best->gain < least_gain * size * skin_samples) break;
        const Piece whole = std::move(*best);
        *best = with_best_cut(whole.part, whole.halves[0]);
        pieces.insert(best + 1, with_best_cut(whole.part, whole.halves[1]));
    }
    return pieces;
}

Point posed_spot(const Spot& spot, std::span<const Matrix> skinning) {
    Point sum(0);
    for (int corner = 0; corner < 3; ++corner) {
        const Vertex& vertex = *spot.corners[corner];
        for (std::size_t slot = 0; slot < 4; ++slot) {
            if (vertex.weights[slot] > 0)
                sum += Point(skinning[vertex.joints[slot]] * glm::dvec4(point_of(vertex.position), 1)) *
                       (vertex.weights[slot] * spot.shares[corner]);
        }
    }
    return sum;
}

/// The pieces as a clip has them for most of its time.
struct Hulls {
    std::vector<Reaches> pieces{};
    std::array<Point, 2> joints{Point(0), Point(0)};  ///< The neck and the head.
};

Result<Hulls> hulls_in(const Animator& animator, const ClipInfo& info, std::span<const Piece> pieces) {
    const Rig& rig = animator.rig();
    const std::vector<Transform> rest = rest_pose(rig);
    const JointIndex head = rig.head == no_joint ? rig.body : rig.head;
    const std::size_t count = info.loop ? loop_samples : 1;
    std::vector<std::vector<Reaches>> samples(pieces.size());
    Hulls hulls;
    for (std::size_t sample = 0; sample < count; ++sample) {
        std::vector<Transform> pose(rest.size());
        const float phase = info.loop ? (static_cast<float>(sample) + 0.5F) / loop_samples : 1;
        if (const Status posed = animator.sample(info.clip, phase, pose); !posed) return posed.error();
        to_model_space(rig, pose);
        hulls.joints[0] +=
            point_of(pose[rig.neck == no_joint ? head : rig.neck].translation) / static_cast<double>(count);
        hulls.joints[1] += point_of(pose[head].translation) / static_cast<double>(count);
        std::vector<Matrix> skinning(pose.size());
        for (std::size_t joint = 0; joint < pose.size(); ++joint)
            skinning[joint] = matrix_of(compose(pose[joint], inverse(rest[joint])));
        for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
            std::vector<Point> points;
            for (const Spot& spot : pieces[piece].spots) points.push_back(posed_spot(spot, skinning));
            samples[piece].push_back(hull_around(points));
        }
    }
    for (std::vector<Reaches>& each : samples) {
        Reaches& median = hulls.pieces.emplace_back();
        for (std::size_t way = 0; way < median.size(); ++way) {
            std::ranges::sort(each, {}, [way](const Reaches& reaches) { return reaches[way]; });
            median[way] = each[count / 2][way];
        }
    }
    return hulls;
}

double change_between(const Hulls& one, const Hulls& other) {
    double most = 0;
    for (std::size_t piece = 0; piece < one.pieces.size(); ++piece) {
        for (std::size_t way = 0; way < Reaches().size(); ++way)
            most = std::max(most, std::abs(one.pieces[piece][way] - other.pieces[piece][way]));
    }
    return most;
}

HitPose pose_of(Clip clip, const Hulls& hulls, std::span<const Piece> pieces, double size) {
    // To about a thousandth of its size.
    const double steps = size < 0.2 ? 10000 : 1000;
    const auto rounded = [&](double metres) {
        return static_cast<float>(std::round(metres * steps) / steps + 0.0);
    };
    const auto joint = [&](const Point& at) {
        return std::array{rounded(at.x), rounded(at.y), rounded(at.z)};
    };
    HitPose pose{name_of(clip), joint(hulls.joints[0]), joint(hulls.joints[1])};
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        Reaches hull = hulls.pieces[piece];
        for (double& reach : hull) reach += pieces[piece].part == HitPart::head ? head_margin * size : 0;
        const Solid solid = Solid::fitted_to(hull);
        HitCapsule& capsule = pose.capsules.emplace_back(HitCapsule{pieces[piece].part});
        for (std::size_t slot = 0; slot < 4; ++slot) {
            capsule.from[slot] = rounded(solid.numbers[slot]);
            capsule.to[slot] = rounded(solid.numbers[4 + slot]);
        }
        capsule.width = static_cast<float>(std::round(solid.numbers[8] * 100) / 100);
    }
    return pose;
}

}  // namespace
}  // namespace gltf

Result<std::vector<HitPose>> fit_hit_shape(const Species& species, const Model& model) {
    using namespace gltf;
    // The lighter mesh may come from another version of the simplifier on another machine.
    Model whole = model;
    whole.minimal = {};
    const Result<Animator> animator = Animator::create(species, whole);
    if (!animator) return animator.error();
    if (std::ranges::any_of(model.full.indices,
                            [&](std::uint32_t index) { return index >= model.full.vertices.size(); }))
        return Error{
            ErrorCode::bad_input, "expected indices of the mesh's own vertices", {{}, 0, "full.indices"}};
    const Point sides = box_of(model.full).size();
    const double size = std::max({sides.x, sides.y, sides.z});
    const std::vector<Piece> pieces = pieces_of(model, size);
    if (pieces.empty()) return Error{ErrorCode::bad_input, "the model has no skin to fit a hit shape to"};

    std::map<Clip, Hulls> kept;
    std::vector<HitPose> poses;
    for (const ClipInfo& info : animator->clips()) {
        if (!info.loop && stand_in_for(info.clip) != Clip::death) continue;
        Result<Hulls> hulls = hulls_in(*animator, info, pieces);
        if (!hulls) return hulls.error();
        const auto usual = kept.find(info.stride > 0 && kept.contains(Clip::walk) ? Clip::walk : Clip::idle);
        if (usual != kept.end() && change_between(*hulls, usual->second) < least_change * size) continue;
        poses.push_back(pose_of(info.clip, *hulls, pieces, size));
        kept[info.clip] = *std::move(hulls);
    }
    return poses;
}

Result<std::vector<HitPose>> load_hit_shape(const Species& species, const FileSource& files) {
    const Result<Model> model = load_model(species, nullptr, files);
    return model ? fit_hit_shape(species, *model) : model.error();
}

}  // namespace veld
