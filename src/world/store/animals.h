// Where animals are stored: a column for each field that every tick touches, and one AnimalRecord for the
// rest. Awake animals come first.
#pragma once

#include <array>

#include "behaviour/behaviour.h"
#include "space/cell_index.h"
#include "world/store/stuck_history.h"

namespace veld {

/// A tick's number. Timers are deadlines: the first tick at which they have run out.
using Tick = std::uint32_t;

namespace flag {
inline constexpr std::uint32_t through = 1;     ///< Does not brake for its aim.
inline constexpr std::uint32_t facing = 2;      ///< Turns to its aim even while it stands.
inline constexpr std::uint32_t stumbling = 4;   ///< Flinching.
inline constexpr std::uint32_t has_target = 8;  ///< Has a target, which is looked up every tick.
inline constexpr std::uint32_t in_reach = 16;   ///< Of the target that it would bite.
inline constexpr std::uint32_t biting = 32;
inline constexpr std::uint32_t landed = 64;    ///< The bite's moment of contact has passed.
inline constexpr std::uint32_t routing = 128;  ///< Waits for a path.
inline constexpr std::uint32_t bumped = 256;   ///< Walked into something since it last thought.
inline constexpr std::uint32_t dying = 512;
inline constexpr std::uint32_t bites = 1024;         ///< Means to bite its target.
inline constexpr std::uint32_t goal_through = 2048;  ///< Does not brake for its goal.
inline constexpr std::uint32_t hosted = 4096;        ///< The host moves it.
inline constexpr std::uint32_t host_routes = 8192;   ///< The host finds its way too.
inline constexpr std::uint32_t host_damage = 16384;
inline constexpr std::uint32_t ordered = 32768;
inline constexpr std::uint32_t steered = 1U << 16U;  ///< Has forces, in its Steering.
inline constexpr std::uint32_t aloft = 1U << 17U;    ///< A flier or a swimmer.
inline constexpr std::uint32_t airborne = 1U << 18U;
inline constexpr std::uint32_t landing = 1U << 19U;  ///< Comes down at its goal.
inline constexpr std::uint32_t persistent = 1U << 20U;
inline constexpr std::uint32_t creeping = 1U << 21U;
inline constexpr std::uint32_t trapped = 1U << 22U;
inline constexpr std::uint32_t freed = 1U << 23U;  ///< Was trapped, and has not thought since.
/// Is trapped, but it or the ground has been moved since.
inline constexpr std::uint32_t hopeful = 1U << 24U;
inline constexpr std::uint32_t wading = 1U << 25U;
/// With `wading`, the water slows it more. Alone, it is afloat.
inline constexpr std::uint32_t wading_deep = 1U << 26U;
/// Stands until the far search has ended.
inline constexpr std::uint32_t awaiting_route = 1U << 27U;
/// Has waited for a far search, and takes its route even if the ground has changed since.
inline constexpr std::uint32_t rerouted = 1U << 28U;
inline constexpr std::uint32_t jammed = 1U << 29U;  ///< Has just stalled under orders.
/// A flier that lands so that its group can fall dormant.
inline constexpr std::uint32_t roosting = 1U << 30U;
inline constexpr std::uint32_t bursting = 1U << 31U;  ///< Sprints in a chase.
}  // namespace flag

/// From one corner of a path to the next.
struct Leg {
    static constexpr float unit = 1.0F / 64;

    std::int16_t x = 0;
    std::int16_t z = 0;

    [[nodiscard]] Vec2f offset() const { return Vec2f{static_cast<float>(x), static_cast<float>(z)} * unit; }

    static void list(auto& self, auto& visit) {
        visit("x", self.x);
        visit("z", self.z);
    }
};

enum class Stall : std::uint8_t {
    no,
    pausing,   ///< It stands for a think, or breaks off its flight, before it tries something else.
    released,  ///< It tries something else.
};

struct AnimalRecord {
    std::uint64_t id = 0;
    std::uint32_t slot = 0;
    std::uint32_t group = 0;
    std::uint32_t next_member = none;  ///< The slot of another in its group.
    std::uint32_t draws = 0;           ///< From its random stream.
    std::uint32_t cursor = 0;
    float health = 0;
    float goal_speed = 0;
    float goal_arrival = 0;
    Fixed2 goal;  ///< While it circles, the offset from its target instead.
    Ref target;
    Ref attacker;
    Tick sampled_at = 0;  ///< When the latest sample of its history was due.
    Tick hold_until = 0;
    Tick remember_until = 0;
    Tick hostile_until = 0;
    Tick flinch_until = 0;
    Tick bite_ready = 0;
    std::array<Tick, 2>
        settled{};              ///< A second after each of its last two changes of behaviour, latest first.
    std::array<Leg, 3> legs{};  ///< Of its path after the aim, next last.
    std::uint8_t leg_count = 0;
    PathKind path = PathKind::whole;
    Travel travel = Travel::still;
    Action action = Action::idle;
    std::uint8_t rule = no_rule;  ///< The leading one.
    std::uint8_t goal_rule = no_rule;
    Stall stall = Stall::no;
    std::uint8_t stalls = 0;  ///< In a row, under orders.
    StuckHistory history;

    [[nodiscard]] bool travelling() const {
        return travel == Travel::waiting || travel == Travel::walking || travel == Travel::circling;
    }

    static void list(auto& self, auto& visit) {
        visit("id", self.id);
        visit("slot", self.slot);
        visit("group", self.group);
        visit("next_member", self.next_member);
        visit("draws", self.draws);
        visit("cursor", self.cursor);
        visit("health", self.health);
        visit("goal_speed", self.goal_speed);
        visit("goal_arrival", self.goal_arrival);
        visit("goal", self.goal);
        visit("target", self.target);
        visit("attacker", self.attacker);
        visit("print_at", self.sampled_at);
        visit("hold_until", self.hold_until);
        visit("remember_until", self.remember_until);
        visit("hostile_until", self.hostile_until);
        visit("flinch_until", self.flinch_until);
        visit("bite_ready", self.bite_ready);
        visit("settled", self.settled);
        visit("legs", self.legs);
        visit("leg_count", self.leg_count);
        visit("path", self.path);
        visit("travel", self.travel);
        visit("action", self.action);
        visit("rule", self.rule);
        visit("goal_rule", self.goal_rule);
        visit("stall", self.stall);
        visit("trail", self.history);
        visit("stalls", self.stalls);
    }

    template <class Visit>
    void each_timer(const Visit& visit) {
        for (Tick* timer :
             {&sampled_at, &hold_until, &remember_until, &hostile_until, &flinch_until, &bite_ready}) {
            visit(*timer);
        }
        for (Tick& timer : settled) visit(timer);
    }

    /// Puts every timer off, for the time that it slept.
    void postpone(Tick ticks) {
        each_timer([&](Tick& timer) { timer += ticks; });
    }
};

static_assert(sizeof(AnimalRecord) == 2 * cache_line);

/// What an animal that is moved by forces, or in three dimensions, has besides.
struct Steering {
    Forces forces;
    float climb = 0;  ///< Metres a second.

    // What the forces and the ground ahead last came to.
    Vec2f course;
    float wanted_climb = 0;
    bool has_course = false;
    std::uint8_t kept_for = 0;  ///< Ticks more for which that holds.

    // Within a tick: what the forces have taken the place of.
    bool overridden = false;
    Fixed2 aim;
    float pace = 0;
    float arrival = 0;
    std::uint32_t flags = 0;

    static void list(auto& self, auto& visit) {
        visit("forces", self.forces);
        visit("climb", self.climb);
        visit("course_x", self.course.x);
        visit("course_z", self.course.z);
        visit("wanted_climb", self.wanted_climb);
        visit("has_course", self.has_course);
        visit("kept_for", self.kept_for);
    }
};

struct Columns {
    std::int32_t* x = nullptr;
    std::int32_t* y = nullptr;
    std::int32_t* z = nullptr;
    std::int32_t* step_x = nullptr;  ///< Units moved in the last tick.
    std::int32_t* step_z = nullptr;
    std::int32_t* aim_x = nullptr;  ///< The point that it steers for.
    std::int32_t* aim_z = nullptr;
    float* heading_x = nullptr;
    float* heading_z = nullptr;
    float* speed = nullptr;    ///< Along its heading.
    float* pace = nullptr;     ///< The speed that it wants.
    float* arrival = nullptr;  ///< Metres from the aim that count as there; negative for never.
    float* clear = nullptr;    ///< What is left of the last sweep's clear distance.
    float* rise_x = nullptr;
    float* rise_z = nullptr;
    std::uint32_t* flags = nullptr;
    Tick* think_at = nullptr;
    std::uint16_t* species = nullptr;
    AnimalRecord* records = nullptr;

    // These follow from its species and its group.
    float* radius = nullptr;
    float* turn_rate = nullptr;
    float* acceleration = nullptr;
    float* top_speed = nullptr;
    TagMask* tags = nullptr;

    CellKey* cell = nullptr;  ///< Under which the world's lookups have it; `no_cell` until they do.

    // For drawing.
    std::int32_t* step_y = nullptr;
    std::uint8_t* jump = nullptr;  ///< Frames for which it counts as teleported.

    // A velocity besides its own, until steering has used it. Steering then leaves the heading that it had
    // before here, which saves two columns.
    float* push_x = nullptr;
    float* push_z = nullptr;

    static void each_saved(auto& self, const auto& visit) {
        visit("x", self.x);
        visit("y", self.y);
        visit("z", self.z);
        visit("step_x", self.step_x);
        visit("step_z", self.step_z);
        visit("aim_x", self.aim_x);
        visit("aim_z", self.aim_z);
        visit("heading_x", self.heading_x);
        visit("heading_z", self.heading_z);
        visit("speed", self.speed);
        visit("pace", self.pace);
        visit("arrival", self.arrival);
        visit("clear", self.clear);
        visit("rise_x", self.rise_x);
        visit("rise_z", self.rise_z);
        visit("flags", self.flags);
        visit("think_at", self.think_at);
        visit("species", self.species);
        visit("mind", self.records);
    }

    static void each(auto& self, const auto& visit) {
        each_saved(self, [&](const char* /*name*/, auto& column) { visit(column); });
        for (auto* column : {&self.radius, &self.turn_rate, &self.acceleration, &self.top_speed, &self.push_x,
                             &self.push_z}) {
            visit(*column);
        }
        visit(self.tags);
        visit(self.cell);
        visit(self.step_y);
        visit(self.jump);
    }

    [[nodiscard]] Fixed2 spot(std::uint32_t index) const { return {x[index], z[index]}; }
    [[nodiscard]] Fixed3 point(std::uint32_t index) const { return {x[index], y[index], z[index]}; }
    [[nodiscard]] Fixed2 aim(std::uint32_t index) const { return {aim_x[index], aim_z[index]}; }
    [[nodiscard]] Vec2f heading(std::uint32_t index) const { return {heading_x[index], heading_z[index]}; }
    [[nodiscard]] Vec2f step(std::uint32_t index) const {
        return {to_metres(step_x[index]), to_metres(step_z[index])};
    }
    [[nodiscard]] bool has(std::uint32_t index, std::uint32_t any_flags) const {
        return (flags[index] & any_flags) != 0;
    }

    [[nodiscard]] bool is_afloat(std::uint32_t index) const {
        return (flags[index] & (flag::wading | flag::wading_deep)) == flag::wading_deep;
    }

    void set(std::uint32_t index, std::uint32_t which, bool on) const {
        flags[index] = on ? flags[index] | which : flags[index] & ~which;
    }

    void aim_at(std::uint32_t index, Fixed2 at) const {
        aim_x[index] = at.x;
        aim_z[index] = at.z;
    }
};

class Animals : public Columns {
public:
    explicit Animals(Memory& memory) : memory_(&memory), slots_(memory) {}
    Animals(const Animals&) = delete;
    Animals& operator=(const Animals&) = delete;
    ~Animals() { memory_->give_back(block_, block_bytes_); }

    [[nodiscard]] bool reserve(std::size_t count);
    /// Gives back the room beyond `count` animals, if the allocator allows.
    void shrink_to(std::size_t count);
    void trim_slots() { slots_.trim(); }
    void recount_slots() { slots_.recount(); }

    /// Fills this many animals with defaults, for a save to be read over them. There must be room.
    void prepare_to_read(std::uint32_t count);

    /// Adds an awake animal with every field at its default but its slot, and returns its index.
    std::uint32_t add(std::uint32_t parked_slot = none);
    /// Each of these may move other animals to other indices.
    void remove(std::uint32_t index, bool park = false);
    void wake(std::uint32_t index);
    void put_to_sleep(std::uint32_t index);

    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] std::uint32_t awake() const { return awake_; }
    /// The room that a table by slot needs. It is also enough for a table by index.
    [[nodiscard]] std::uint32_t capacity() const { return std::max(capacity_, slots_.size()); }
    [[nodiscard]] std::uint32_t index_capacity() const { return capacity_; }
    /// The animals that there must be room for: an unloaded animal may come back at any time.
    [[nodiscard]] std::uint32_t claimed() const { return size_ + slots_.withheld(); }
    [[nodiscard]] const Slots& slots() const { return slots_; }

    /// `none` once the animal is gone.
    [[nodiscard]] std::uint32_t find(Ref ref) const { return slots_.find(ref.slot, ref.generation); }
    [[nodiscard]] Ref ref(std::uint32_t index) const {
        return {records[index].slot, slots_.generation(records[index].slot)};
    }

    static void list(auto& self, auto& visit) {
        visit("size", self.size_);
        visit("awake", self.awake_);
        visit("slots", self.slots_);
        each_saved(self, [&](const char* name, auto* column) {
            visit(name, std::span(column, std::min(self.size_, self.capacity_)));
        });
    }

private:
    void swap(std::uint32_t a, std::uint32_t b);
    [[nodiscard]] std::size_t bytes_for(std::size_t capacity) const;
    void move_to(void* block, std::size_t capacity);

    Memory* memory_;
    void* block_ = nullptr;
    std::size_t block_bytes_ = 0;
    std::uint32_t capacity_ = 0;
    std::uint32_t size_ = 0;
    std::uint32_t awake_ = 0;
    Slots slots_;
};

}  // namespace veld
