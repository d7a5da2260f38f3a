// Takes a fine mesh down to its budget. It keeps the shape, the borders between colours, the loops that a
// joint needs to bend, and an open edge that can be joined to its mirror image.
#include <algorithm>
#include <bit>
#include <utility>

#include "meshgen/quadric.h"
#include "meshgen/stages.h"

namespace veld::skin {
namespace {

/// How much a point is held to where it was, against being held to the surface. It keeps triangles even.
constexpr double evenness = 0.003;
/// The cost of joining points that different joints move.
constexpr double stiffness = 0.012;
/// The cosine of the most that a face may turn in one collapse.
constexpr float least_agreement = 0.3F;

/// An edge to collapse, unless either end has changed since.
struct Offer {
    std::uint32_t kept;
    std::uint32_t lost;
    std::uint32_t age;
};

/// Gives up offers from the cheapest, to within a sixteenth. That is far quicker than a heap.
class Offers {
public:
    void push(double cost, Offer offer) {
        // A float's leading bits rise with its logarithm.
        const std::size_t shelf =
            std::bit_cast<std::uint32_t>(static_cast<float>(cost > 0 ? cost : 0)) >> dropped_bits;
        shelves_[shelf].push_back(offer);
        lowest_ = std::min(lowest_, shelf);
    }

    std::optional<Offer> pop() {
        while (lowest_ < shelves_.size() && shelves_[lowest_].empty()) ++lowest_;
        if (lowest_ == shelves_.size()) return std::nullopt;
        const Offer offer = shelves_[lowest_].back();
        shelves_[lowest_].pop_back();
        return offer;
    }

private:
    static constexpr unsigned dropped_bits = 19;

    std::vector<std::vector<Offer>> shelves_{std::size_t{1} << (31 - dropped_bits)};
    std::size_t lowest_ = 0;
};

class Decimator {
public:
    Decimator(Shell& shell, float border)
        : shell_(&shell), nodes_(shell.points.size()), gone_(shell.faces.size()), left_(shell.faces.size()) {
        for (Node& node : nodes_) node.faces.reserve(10);
        for (std::uint32_t face = 0; face < shell.faces.size(); ++face) hold_face(face);
        for (const Face& face : shell.faces) hold_borders(face, border);
    }

    void thin_to(std::size_t faces) {
        // An edge that was refused may be free once its neighbours have gone.
        for (std::size_t before = 0; left_ > faces && left_ != before;) {
            before = left_;
            for (std::uint32_t point = 0; point < nodes_.size(); ++point) offer_edges(point, point);
            for (auto offer = offers_.pop(); offer && left_ > faces; offer = offers_.pop()) {
                if (offer->age == nodes_[offer->kept].age + nodes_[offer->lost].age)
                    collapse(offer->kept, offer->lost);
            }
        }
        std::vector<Face> kept;
        for (std::size_t face = 0; face < gone_.size(); ++face) {
            if (!gone_[face]) kept.push_back(shell_->faces[face]);
        }
        shell_->faces = std::move(kept);
        shell_->compact();
    }

private:
    struct Node {
        Quadric quadric;
        std::vector<std::uint32_t> faces;
        std::uint32_t age = 0;
    };

    [[nodiscard]] Point& point(std::uint32_t index) const { return shell_->points[index]; }
    [[nodiscard]] bool on_seam(std::uint32_t index) const { return point(index).at.x == 0; }
    [[nodiscard]] bool touches(std::uint32_t face, std::uint32_t index) const {
        const auto& corners = shell_->faces[face].corners;
        return corners[0] == index || corners[1] == index || corners[2] == index;
    }

    void hold_face(std::uint32_t face) {
        const Float3 out = shell_->facing(shell_->faces[face]);
        for (const std::uint32_t corner : shell_->faces[face].corners) {
            const double weight = (length(out) / 6 + 1e-12) * point(corner).care;
            nodes_[corner].quadric.add_plane(unit(out), point(corner).at, weight);
            nodes_[corner].quadric.add_point(point(corner).at, weight * evenness);
            nodes_[corner].faces.push_back(face);
        }
    }

    void hold_borders(const Face& face, float border) {
        for (std::size_t side = 0; side < 3; ++side) {
            const std::uint32_t from = face.corners[side];
            const std::uint32_t to = face.corners[(side + 1) % 3];
            const auto differs = [&](std::uint32_t other) {
                return shell_->faces[other].hue != face.hue && touches(other, to);
            };
            if (std::ranges::none_of(nodes_[from].faces, differs)) continue;
            const Float3 edge = point(to).at - point(from).at;
            const Float3 across = unit(cross(edge, shell_->facing(face)));
            for (const std::uint32_t end : {from, to})
                nodes_[end].quadric.add_plane(across, point(end).at,
                                              length(edge) * border * point(end).care / 4);
        }
    }

    void gather_neighbours(std::uint32_t index, std::vector<std::uint32_t>& found) const {
        found.clear();
        for (const std::uint32_t face : nodes_[index].faces) {
            for (const std::uint32_t corner : shell_->faces[face].corners) {
                if (corner != index && std::ranges::find(found, corner) == found.end())
                    found.push_back(corner);
            }
        }
    }

    [[nodiscard]] Float3 meeting_place(std::uint32_t one, std::uint32_t other, const Quadric& both) const {
        if (on_seam(one) || on_seam(other)) return both.best_at(0);
        return both.best_at(std::max(both.best_x(), 0.5 * std::min(point(one).at.x, point(other).at.x)));
    }

    /// Of the edges from `index`, those to points numbered `from` or more.
    void offer_edges(std::uint32_t index, std::uint32_t from) {
        gather_neighbours(index, ring_);
        for (const std::uint32_t other : ring_) {
            if (other < from) continue;
            const Quadric both = nodes_[index].quadric + nodes_[other].quadric;
            float unlike = 0;
            for (std::size_t joint = 0; joint < Weights().size(); ++joint)
                unlike += square(point(index).weights[joint] - point(other).weights[joint]);
            const Float3 edge = point(index).at - point(other).at;
            const double cost = both.error(meeting_place(index, other, both)) +
                                stiffness * both.weight() * unlike * dot(edge, edge);
            const std::uint32_t age = nodes_[index].age + nodes_[other].age;
            offers_.push(cost, on_seam(other) ? Offer{other, index, age} : Offer{index, other, age});
        }
    }

    /// Whether the surface, joined to its mirror image, would still have two faces at every edge.
    bool stays_whole(std::uint32_t kept, std::uint32_t lost) {
        gather_neighbours(kept, ring_);
        gather_neighbours(lost, other_ring_);
        int shared = 0;
        for (const std::uint32_t other : other_ring_) {
            const bool common = std::ranges::find(ring_, other) != ring_.end();
            shared += common ? 1 : 0;
            if (!common && other != kept && on_seam(other) && on_seam(kept) && !on_seam(lost)) return false;
        }
        const int faces = on_seam(lost) ? 1 : 2;
        const bool folds_flat =
            on_seam(kept) && !on_seam(lost) &&
            std::ranges::count_if(other_ring_, [&](std::uint32_t other) { return on_seam(other); }) > 2;
        return shared == faces && !folds_flat && ring_.size() + other_ring_.size() > 6;
    }

    [[nodiscard]] bool turns_over(std::uint32_t moved, std::uint32_t partner, Float3 to) const {
        return std::ranges::any_of(nodes_[moved].faces, [&](std::uint32_t around) {
            if (touches(around, partner)) return false;
            const Face& face = shell_->faces[around];
            const auto at = [&](std::size_t corner) {
                return face.corners[corner] == moved ? to : point(face.corners[corner]).at;
            };
            const Float3 after = cross(at(1) - at(0), at(2) - at(0));
            const Float3 before = shell_->facing(face);
            return dot(before, after) <= least_agreement * std::sqrt(dot(before, before)) * length(after);
        });
    }

    void collapse(std::uint32_t kept, std::uint32_t lost) {
        const Quadric both = nodes_[kept].quadric + nodes_[lost].quadric;
        const Float3 place = meeting_place(kept, lost, both);
        if (!stays_whole(kept, lost) || turns_over(kept, lost, place) || turns_over(lost, kept, place))
            return;

        const Float3 edge = point(lost).at - point(kept).at;
        const bool keeps_weights = on_seam(kept) && !on_seam(lost);
        const float share = keeps_weights ? 0 : saturate(dot(place - point(kept).at, edge) / dot(edge, edge));
        point(kept) = between(point(kept), point(lost), share);
        point(kept).at = place;
        nodes_[kept].quadric = both;
        for (const std::uint32_t face : std::exchange(nodes_[lost].faces, {})) {
            if (touches(face, kept)) {
                gone_[face] = true;
                --left_;
                for (const std::uint32_t corner : shell_->faces[face].corners)
                    std::erase(nodes_[corner].faces, face);
            } else {
                std::ranges::replace(shell_->faces[face].corners, lost, kept);
                nodes_[kept].faces.push_back(face);
            }
        }
        ++nodes_[kept].age;
        ++nodes_[lost].age;
        offer_edges(kept, 0);
    }

    Shell* shell_;
    std::vector<Node> nodes_;
    std::vector<bool> gone_;
    std::size_t left_;
    Offers offers_;
    std::vector<std::uint32_t> ring_;
    std::vector<std::uint32_t> other_ring_;
};

}  // namespace

void thin(Shell& shell, std::size_t faces, float border) {
    Decimator(shell, border).thin_to(faces);
}

}  // namespace veld::skin
