// A terrain's features, ready to rasterise, and found by place, handle and name. Positions are metres from
// the terrain's origin.
#pragma once

#include <limits>
#include <optional>
#include <span>
#include <string_view>

#include "ground/box_index.h"
#include "ground/outline.h"

namespace veld {

/// Set in the id of a feature of the map's. The features that the host adds are numbered from 1.
inline constexpr std::uint64_t map_feature_bit = std::uint64_t{1} << 63U;

/// A feature with its points moved to the origin and its levels worked out.
struct Stamp {
    std::uint64_t id = 0;
    /// Its place in the map's list. Stamps apply by rank and then by id, and added ones come last.
    std::uint32_t rank = UINT32_MAX;
    FeatureKind kind = FeatureKind::forest;
    ShapeKind shape = ShapeKind::ellipse;
    bool open = false;
    bool first_open = false;
    bool has_height = false;
    bool dig = true;
    bool measured = true;  ///< False while the land that its levels come from is not loaded.
    bool on_road = false;  ///< A rock or tree that gives way to a road, and so closes cells, not its outline.
    bool removed = false;  ///< One of the map's that the host has removed or replaced.
    std::uint32_t point_count = 0;
    std::uint32_t name_size = 0;
    Vec2 first_point;
    std::byte* block = nullptr;  ///< Its points, bank levels and name. Null for one point and no name.
    Vec2 radii;
    Vec2 axis;
    Vec2 crown;
    double rotation = 0;
    double width = 0;
    double height = 0;
    double depth = 0;
    double edge = 0;
    double start_level = 0;  ///< The ground, as earlier features left it, that this one is measured from.
    double end_level = 0;
    Bounds bounds;

    [[nodiscard]] std::span<const Vec2> points() const {
        return {block != nullptr ? reinterpret_cast<const Vec2*>(block) : &first_point, point_count};
    }
    /// The water's level at each point of a stream that is declared on the ground as it is. Else empty.
    [[nodiscard]] std::span<double> bank_levels() const {
        if (kind != FeatureKind::water || shape != ShapeKind::line || dig || has_height) return {};
        return {reinterpret_cast<double*>(block + points().size_bytes()), point_count};
    }
    [[nodiscard]] std::string_view name() const {
        if (name_size == 0) return {};
        return {reinterpret_cast<const char*>(block + block_size() - name_size), name_size};
    }
    [[nodiscard]] std::size_t block_size() const {
        return point_count * (sizeof(Vec2) + sizeof(double)) + name_size;
    }
    [[nodiscard]] Outline outline() const { return {shape, points(), radii, axis, width}; }
    [[nodiscard]] bool applies_before(const Stamp& other) const {
        return rank != other.rank ? rank < other.rank : id < other.id;
    }
    /// Whether it only marks a place, and leaves the ground as it is.
    [[nodiscard]] bool is_mark() const { return kind == FeatureKind::keep_out || kind >= FeatureKind::bed; }
    [[nodiscard]] bool is_solid() const {
        return kind == FeatureKind::wall || kind == FeatureKind::gate || kind == FeatureKind::structure ||
               kind == FeatureKind::rock || kind == FeatureKind::tree;
    }
};

/// The map's stamps come first, in its order, and stay even when they are removed so that a rollback can
/// bring them back. Any change may move the others.
class Stamps {
public:
    explicit Stamps(Memory& memory)
        : memory_(&memory),
          stamps_(memory),
          boxes_(memory),
          ids_(memory),
          names_(memory),
          found_(memory),
          kept_(memory) {}
    Stamps(const Stamps&) = delete;
    Stamps& operator=(const Stamps&) = delete;
    ~Stamps();

    /// False when memory runs out. The terrain must be valid.
    [[nodiscard]] bool load(const Terrain& terrain, Vec2 origin, double grain);

    /// A stamp that there is room to `insert`, which must be done next. Nothing when memory runs out.
    [[nodiscard]] std::optional<Stamp> make(std::uint64_t id, const Feature& feature);
    Stamp& insert(const Stamp& stamp);
    void remove(Stamp& stamp);
    /// Gives back room that many removals have left.
    void trim();

    /// Null if no feature has that id now.
    [[nodiscard]] Stamp* find(std::uint64_t id);
    [[nodiscard]] const Stamp* find(std::uint64_t id) const;
    [[nodiscard]] Feature feature_of(const Stamp& stamp) const;

    [[nodiscard]] std::span<Stamp> authored() { return {stamps_.data(), authored_}; }
    [[nodiscard]] std::span<Stamp> added() { return {stamps_.data() + authored_, stamps_.end()}; }
    Stamp& operator[](std::uint32_t number) { return stamps_[number]; }
    const Stamp& operator[](std::uint32_t number) const { return stamps_[number]; }

    /// Calls `visit(stamp)` for each whose bounds overlap a box, in no useful order. Safe from any thread.
    template <class Visit>
    void each_over(const Bounds& box, const Visit& visit) const {
        boxes_.each_near(box, [&](std::uint32_t number) {
            if (!stamps_[number].removed && overlap(stamps_[number].bounds, box)) visit(stamps_[number]);
        });
    }

    /// The same for one kind. A search for lakes does not go through every tree.
    template <class Visit>
    void each_over(const Bounds& box, FeatureKind kind, const Visit& visit) const {
        const auto consider = [&](std::uint32_t number) {
            const Stamp& stamp = stamps_[number];
            if (stamp.kind == kind && !stamp.removed && overlap(stamp.bounds, box)) visit(stamp);
        };
        boxes_.each_near(box, consider, levels_[static_cast<std::size_t>(kind)]);
    }

    /// Each of these gives numbers in the order in which the stamps apply, valid until the next of them.
    [[nodiscard]] std::span<const std::uint32_t> over(const Bounds& box) const;
    [[nodiscard]] std::span<const std::uint32_t> named(std::string_view name) const;
    [[nodiscard]] std::span<const std::uint32_t> of_kind(FeatureKind kind) const;

    /// False only if it has no stamp of a kind.
    [[nodiscard]] bool has_had(FeatureKind kind) const {
        return (kinds_ >> static_cast<unsigned>(kind) & 1U) != 0;
    }

    /// Metres. No solid that it has is lower, though the one that was this low may have gone.
    [[nodiscard]] float lowest_solid() const { return lowest_solid_; }

    /// A copy of such a list, valid until the next copy.
    [[nodiscard]] std::span<const std::uint32_t> kept(std::span<const std::uint32_t> numbers) {
        kept_.clear();
        for (const std::uint32_t number : numbers) kept_.push(number);
        return kept_.part(0, kept_.size());
    }

private:
    [[nodiscard]] bool reserve(std::size_t count);
    [[nodiscard]] std::uint64_t id_for(const Feature& feature, std::uint32_t number) const;
    [[nodiscard]] std::span<const std::uint32_t> found_in_order() const;

    Memory* memory_;
    Vec2 origin_;
    double cell_ = 1;
    std::uint32_t authored_ = 0;
    std::uint32_t kinds_ = 0;                 ///< A bit for each that has been made.
    std::array<std::uint32_t, 32> levels_{};  ///< By kind: the grids of `boxes_` that have held one.
    float lowest_solid_ = std::numeric_limits<float>::max();
    Buffer<Stamp> stamps_;
    BoxIndex boxes_;
    KeyIndex ids_;
    KeyIndex names_;
    mutable Buffer<std::uint32_t> found_;  ///< With room for them all.
    Buffer<std::uint32_t> kept_;           ///< The same.
};

}  // namespace veld
