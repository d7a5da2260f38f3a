// The state that only an ecosystem has: each animal's vitals, carcasses and regions.
#pragma once

#include "behaviour/conditions.h"
#include "ecology/dynamics.h"
#include "map/reflection.h"
#include "world/store/animals.h"

namespace veld {

template <>
struct Reflect<Heritage> {
    static void list(auto& self, auto& visit) {
        visit("speed", self.speed);
        visit("agility", self.agility);
        visit("senses", self.senses);
        visit("size", self.size);
    }
};

inline constexpr std::array heritable{&Heritage::speed, &Heritage::agility, &Heritage::senses,
                                      &Heritage::size};

struct Vitals {
    float hunger = 0;
    float metabolism = 1;
    float endurance = 1;
    float growth = 1;
    float bleeding = 0;  ///< Health a second.
    float lameness = 0;  ///< Share of its health that was lost to leg wounds.
    Heritage heritage;

    [[nodiscard]] bool is_sound() const {
        const auto is_trait = [&](float Heritage::* trait) { return Range{0.05, 2}.holds(heritage.*trait); };
        return hunger_range.holds(hunger) && share_range.holds(endurance) && share_range.holds(growth) &&
               Range{0, 2}.holds(metabolism) && std::ranges::all_of(heritable, is_trait);
    }

    static void list(auto& self, auto& visit) {
        visit("hunger", self.hunger);
        visit("metabolism", self.metabolism);
        visit("endurance", self.endurance);
        visit("growth", self.growth);
        visit("bleeding", self.bleeding);
        visit("lameness", self.lameness);
        visit("heritage", self.heritage);
    }
};

struct CarcassRecord {
    static constexpr std::uint16_t bait = UINT16_MAX;

    std::uint64_t id = 0;
    std::uint64_t tag = 0;  ///< The hash of a bait's own.
    Ref giver{};            ///< The actor who offers a bait.
    Fixed3 at;
    float yaw = 0;
    float mass = 0;
    float food = 0;
    float scale = 1;
    float growth = 1;
    float appeal = 1;  ///< Of a bait.
    Tick rots_at = 0;  ///< While it is kept, the ticks that it has left.
    std::uint16_t species = bait;
    bool kept = false;
    Sex sex = Sex::none;  ///< With none, it follows from the id.

    [[nodiscard]] bool is_sound() const {
        return Range{0.01, 2}.holds(scale) && Range{0, 1}.holds(growth) && Range{-4, 4}.holds(yaw) &&
               sex <= Sex::male && (!giver || giver.is_actor()) && Range{0, 1000}.holds(appeal);
    }

    static void list(auto& self, auto& visit) {
        visit("id", self.id);
        visit("tag", self.tag);
        visit("giver", self.giver);
        visit("appeal", self.appeal);
        visit("at", self.at);
        visit("yaw", self.yaw);
        visit("mass", self.mass);
        visit("food", self.food);
        visit("scale", self.scale);
        visit("growth", self.growth);
        visit("rots_at", self.rots_at);
        visit("species", self.species);
        visit("kept", self.kept);
        visit("sex", self.sex);
    }
};

/// Where the carcasses lie, for those who feed.
struct CarcassIndex {
    static constexpr std::int32_t cell_shift = 18;  // 32 m

    explicit CarcassIndex(Memory& memory) : x(memory), z(memory), tags(memory), grid(memory, cell_shift) {}

    Buffer<std::int32_t> x;
    Buffer<std::int32_t> z;
    Buffer<TagMask> tags;
    Grid grid;
    bool stale = true;
};

struct Region {
    float standing = 1;  ///< The share of its forage that is left.
    float swing = 0;     ///< The share by which its seasons change what it supports.
    Tick seen_at = 0;    ///< When an anchor was last near.
    Tick retry_at = 0;   ///< After it had no place for a group.
    bool live = false;

    static void list(auto& self, auto& visit) {
        visit("standing", self.standing);
        visit("swing", self.swing);
        visit("seen_at", self.seen_at);
        visit("retry_at", self.retry_at);
        visit("live", self.live);
    }
};

/// A species that lives as counts, and what its groups are like when they come to life.
struct Counted {
    std::uint16_t species = 0;
    Traits traits;
    Stocking stocking;

    static void list(auto& self, auto& visit) {
        visit("species", self.species);
        visit("traits", self.traits);
        visit("stocking", self.stocking);
    }
};

/// The regions, row by row from the origin.
struct RegionGrid {
    explicit RegionGrid(Memory& memory) : counted(memory), areas(memory), stocks(memory), live(memory) {}

    float side = 0;
    std::uint32_t columns = 0;
    std::uint32_t turn = 0;  ///< Which of the live ones is next to bring a group to life.
    Buffer<Counted> counted;
    Buffer<Region> areas;
    Buffer<Stock> stocks;  ///< By region, and then by counted species.
    Buffer<std::uint32_t> live;

    [[nodiscard]] std::uint32_t rows() const { return areas.size() / columns; }
    [[nodiscard]] std::span<Stock> stocks_of(std::uint32_t region) {
        return {stocks.data() + std::size_t{region} * counted.size(), counted.size()};
    }

    static void list(auto& self, auto& visit) {
        visit("side", self.side);
        visit("columns", self.columns);
        visit("turn", self.turn);
        visit("counted", self.counted);
        visit("tracts", self.areas);
        visit("stocks", self.stocks);
        visit("live", self.live);
    }
};

}  // namespace veld
