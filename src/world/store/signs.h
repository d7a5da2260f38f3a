// The signs that a world keeps: a ring for each kind, so that prints never crowd out a trail of blood.
#pragma once

#include <array>
#include <optional>

#include "base/fixed.h"
#include "base/memory.h"
#include "base/slots.h"
#include "map/reflection.h"

namespace veld {

struct SignRecord {
    std::uint64_t id = 0;
    std::uint64_t left_at = 0;  ///< The world's age.
    double wear = 0;            ///< That of `Signs` at the time.
    Fixed3 at;
    float yaw = 0;
    float scale = 1;
    std::uint16_t species = 0;  ///< `no_species` once that is gone from the map.
    SignGait gait = SignGait::stand;

    static void list(auto& self, auto& visit) {
        visit("id", self.id);
        visit("left_at", self.left_at);
        visit("wear", self.wear);
        visit("at", self.at);
        visit("yaw", self.yaw);
        visit("scale", self.scale);
        visit("species", self.species);
        visit("gait", self.gait);
    }
};

/// The newest signs of one kind. Each is chained to the one before it in its bucket of a spatial hash, so a
/// chain simply ends where the ring has been written over.
class SignRing {
public:
    explicit SignRing(Memory& memory) : records_(memory), heads_(memory), links_(memory) {}

    [[nodiscard]] bool reserve(std::uint32_t room);
    /// Keeps as many of the newest as fit. There must be room.
    void fit(std::uint32_t room);
    void add(const SignRecord& sign);
    /// Makes the chains again, after the listed fields or the positions have changed.
    void reindex();

    [[nodiscard]] std::uint32_t room() const { return room_; }
    [[nodiscard]] bool is_sound() const;
    [[nodiscard]] std::span<SignRecord> all() { return {records_.data(), records_.size()}; }
    [[nodiscard]] std::span<const SignRecord> all() const { return {records_.data(), records_.size()}; }

    /// Calls `visit(sign, offset)` for each within `radius` that was left at `since` or later, in no
    /// particular order.
    template <class Visit>
    void each_within(Fixed2 centre, float radius, std::uint64_t since, const Visit& visit) const {
        const auto offer = [&](const SignRecord& sign) {
            const Vec2f offset = sign.at.spot() - centre;
            if (sign.left_at >= since && length(offset) <= radius) visit(sign, offset);
        };
        if (heads_.empty() || square(2 * radius / cell_metres + 1) > static_cast<float>(heads_.size())) {
            for (const SignRecord& sign : records_) offer(sign);
            return;
        }
        const Fixed2 low = cell_of(centre + Vec2f{-radius, -radius});
        const Fixed2 high = cell_of(centre + Vec2f{radius, radius});
        for (std::int32_t z = low.z; z <= high.z; ++z) {
            for (std::int32_t x = low.x; x <= high.x; ++x) each_in_cell({x, z}, since, offer);
        }
    }

    static void list(auto& self, auto& visit) {
        visit("room", self.room_);
        visit("written", self.written_);
        visit("records", self.records_);
    }

private:
    static constexpr std::int32_t cell_shift = 16;
    static constexpr float cell_metres = to_metres(1 << cell_shift);

    static Fixed2 cell_of(Fixed2 at) { return {at.x >> cell_shift, at.z >> cell_shift}; }
    [[nodiscard]] std::uint32_t bucket_of(Fixed2 cell) const {
        return (static_cast<std::uint32_t>(cell.x) + static_cast<std::uint32_t>(cell.z) * 40503U) %
               heads_.size();
    }
    void chain(std::uint64_t number);

    template <class Visit>
    void each_in_cell(Fixed2 cell, std::uint64_t since, const Visit& visit) const {
        for (std::uint64_t number = heads_[bucket_of(cell)]; number > written_ - records_.size();
             number = links_[(number - 1) % room_]) {
            const SignRecord& sign = records_[(number - 1) % room_];
            if (sign.left_at < since) return;
            if (cell_of(sign.at.spot()) == cell) visit(sign);
        }
    }

    std::uint32_t room_ = 0;
    std::uint64_t written_ = 0;  ///< Signs are numbered from 1, and lie at their numbers round the ring.
    Buffer<SignRecord> records_;
    // The chains, of numbers. With no memory for them they are empty, and searches read every sign.
    Buffer<std::uint64_t> heads_;
    Buffer<std::uint64_t> links_;
};

inline constexpr std::array sign_kinds{SignKind::print, SignKind::droppings, SignKind::bed, SignKind::blood};

struct Signs {
    explicit Signs(Memory& memory) : prints(memory), droppings(memory), beds(memory), blood(memory) {}

    SignSettings settings{.most = 0};
    bool set_by_host = false;
    double wear = 0;  ///< Seconds for which signs have been kept, with those in rain counted as more.
    SignRing prints;
    SignRing droppings;
    SignRing beds;
    SignRing blood;

    [[nodiscard]] bool are_kept() const { return settings.most > 0; }
    [[nodiscard]] const SignRing& ring(SignKind kind) const {
        return *std::array{&prints, &droppings, &beds, &blood}[static_cast<std::size_t>(kind)];
    }
    [[nodiscard]] SignRing& ring(SignKind kind) {
        return *std::array{&prints, &droppings, &beds, &blood}[static_cast<std::size_t>(kind)];
    }
    /// 0 or less once it is gone.
    [[nodiscard]] float freshness(SignKind kind, const SignRecord& sign) const;
    /// A failure changes nothing.
    [[nodiscard]] bool configure(const SignSettings& wanted);

    static void list(auto& self, auto& visit) {
        visit("settings", self.settings);
        visit("set_by_host", self.set_by_host);
        visit("wear", self.wear);
        visit("prints", self.prints);
        visit("droppings", self.droppings);
        visit("beds", self.beds);
        visit("blood", self.blood);
    }
};

}  // namespace veld
