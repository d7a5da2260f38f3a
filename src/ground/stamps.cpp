// Storing stamps, and giving the map's features ids that outlive a patch.
#include "ground/stamps.h"

#include <algorithm>

#include "base/hasher.h"
#include "base/sorting.h"

namespace veld {
namespace {

constexpr double default_solid_height = 2;

std::uint64_t key_of_name(std::string_view name) {
    return name.empty() ? KeyIndex::no_key : hash_of(name) | 1U;
}

}  // namespace

Stamps::~Stamps() {
    for (const Stamp& stamp : stamps_) {
        if (stamp.block != nullptr) memory_->give_back(stamp.block, stamp.block_size());
    }
}

bool Stamps::reserve(std::size_t count) {
    if (!stamps_.reserve(count)) return false;
    const std::size_t room = stamps_.capacity();
    return boxes_.reserve(room) && ids_.reserve(room) && names_.reserve(room) && found_.reserve(room) &&
           kept_.reserve(room);
}

void Stamps::trim() {
    const std::size_t room = next_capacity(stamps_.size(), 0);
    if (stamps_.capacity() <= 2 * room) return;
    stamps_.shrink_to(room);
    boxes_.shrink_to(room);
    ids_.shrink_to(room);
    names_.shrink_to(room);
    found_.clear();
    found_.shrink_to(room);
    kept_.clear();
    kept_.shrink_to(room);
}

/// A feature is known by its name if no other has it, and else by its kind and shape.
std::uint64_t Stamps::id_for(const Feature& feature, std::uint32_t number) const {
    std::uint32_t namesakes = 0;
    names_.each(key_of_name(feature.name), [&](std::uint32_t /*other*/) { return ++namesakes < 2; });
    if (namesakes == 1) return hash_of(feature.name) | map_feature_bit;
    const std::uint64_t id =
        hash_of(feature.name, feature.kind, feature.shape.points, feature.shape.radii) | map_feature_bit;
    return find(id) == nullptr ? id : hash_of(id, number) | map_feature_bit;
}

bool Stamps::load(const Terrain& terrain, Vec2 origin, double grain) {
    origin_ = origin;
    cell_ = terrain.cell;
    boxes_.set_grain(grain);
    if (!reserve(terrain.features.size())) return false;
    for (const Feature& feature : terrain.features) names_.push(key_of_name(feature.name));
    for (const Feature& feature : terrain.features) {
        std::optional<Stamp> stamp = make(id_for(feature, authored_), feature);
        if (!stamp) return false;
        stamp->rank = authored_++;
        stamps_.push(*stamp);
        levels_[static_cast<std::size_t>(stamp->kind)] |= boxes_.push(stamp->bounds);
        ids_.push(stamp->id);
    }
    return true;
}

std::optional<Stamp> Stamps::make(std::uint64_t id, const Feature& feature) {
    kinds_ |= 1U << static_cast<unsigned>(feature.kind);
    if (!reserve(stamps_.size() + 1)) return std::nullopt;
    const Shape& shape = feature.shape;
    Stamp stamp;
    stamp.id = id;
    ids_.each(id, [&](std::uint32_t number) {
        stamp.rank = stamps_[number].rank;
        return false;
    });
    stamp.kind = feature.kind;
    stamp.shape = shape.kind;
    stamp.open = stamp.first_open = feature.open;
    stamp.dig = feature.dig;
    stamp.point_count = static_cast<std::uint32_t>(shape.points.size());
    stamp.name_size = static_cast<std::uint32_t>(feature.name.size());
    stamp.first_point = shape.points.front() - origin_;
    stamp.radii = shape.radii;
    stamp.axis = Outline::of(shape).axis;
    stamp.rotation = shape.rotation;
    stamp.crown = feature.crown;
    stamp.width = shape.width;
    stamp.height = feature.height.value_or(stamp.is_solid() ? default_solid_height : 0);
    if (stamp.is_solid()) lowest_solid_ = std::min(lowest_solid_, static_cast<float>(stamp.height));
    stamp.has_height = feature.height.has_value();
    stamp.depth = feature.depth;
    stamp.edge = feature.edge;
    if (stamp.point_count > 1 || stamp.name_size > 0) {
        stamp.block = static_cast<std::byte*>(memory_->take(stamp.block_size()));
        if (stamp.block == nullptr) return std::nullopt;
        std::memset(stamp.block, 0, stamp.block_size());
        std::ranges::transform(shape.points, reinterpret_cast<Vec2*>(stamp.block),
                               [&](Vec2 point) { return point - origin_; });
        feature.name.copy(reinterpret_cast<char*>(stamp.block + stamp.block_size() - stamp.name_size),
                          stamp.name_size);
    }
    stamp.bounds = grown(stamp.outline().bounds(), cell_);
    return stamp;
}

Stamp& Stamps::insert(const Stamp& stamp) {
    levels_[static_cast<std::size_t>(stamp.kind)] |= boxes_.push(stamp.bounds);
    ids_.push(stamp.id);
    names_.push(key_of_name(stamp.name()));
    return stamps_.push(stamp);
}

void Stamps::remove(Stamp& stamp) {
    const auto number = static_cast<std::uint32_t>(&stamp - stamps_.data());
    stamp.removed = true;
    if (number < authored_) return;
    if (stamp.block != nullptr) memory_->give_back(stamp.block, stamp.block_size());
    stamps_.remove_unordered(number);
    boxes_.remove_unordered(number);
    ids_.remove_unordered(number);
    names_.remove_unordered(number);
}

const Stamp* Stamps::find(std::uint64_t id) const {
    const Stamp* found = nullptr;
    ids_.each(id, [&](std::uint32_t number) {
        if (!stamps_[number].removed) found = &stamps_[number];
        return found == nullptr;
    });
    return found;
}

Stamp* Stamps::find(std::uint64_t id) {
    return const_cast<Stamp*>(std::as_const(*this).find(id));
}

Feature Stamps::feature_of(const Stamp& stamp) const {
    Feature feature{.kind = stamp.kind,
                    .shape = {stamp.shape, {}, stamp.radii, stamp.rotation, stamp.width},
                    .height = stamp.has_height ? std::optional(stamp.height) : std::nullopt,
                    .depth = stamp.depth,
                    .edge = stamp.edge,
                    .crown = stamp.crown,
                    .open = stamp.open,
                    .name = std::string(stamp.name()),
                    .dig = stamp.dig};
    for (const Vec2 point : stamp.points()) feature.shape.points.push_back(point + origin_);
    return feature;
}

std::span<const std::uint32_t> Stamps::found_in_order() const {
    sort_range(found_,
               [&](std::uint32_t a, std::uint32_t b) { return stamps_[a].applies_before(stamps_[b]); });
    return found_.part(0, found_.size());
}

std::span<const std::uint32_t> Stamps::over(const Bounds& box) const {
    found_.clear();
    each_over(box,
              [&](const Stamp& stamp) { found_.push(static_cast<std::uint32_t>(&stamp - stamps_.data())); });
    return found_in_order();
}

std::span<const std::uint32_t> Stamps::named(std::string_view name) const {
    found_.clear();
    names_.each(key_of_name(name), [&](std::uint32_t number) {
        if (!stamps_[number].removed && stamps_[number].name() == name) found_.push(number);
        return true;
    });
    return found_in_order();
}

std::span<const std::uint32_t> Stamps::of_kind(FeatureKind kind) const {
    found_.clear();
    for (std::uint32_t number = 0; number < stamps_.size(); ++number) {
        if (!stamps_[number].removed && stamps_[number].kind == kind) found_.push(number);
    }
    return found_in_order();
}

}  // namespace veld
