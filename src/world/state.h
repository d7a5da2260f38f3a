// Everything in a world. Each phase of the tick is a plain function over it.
#pragma once

#include "base/hasher.h"
#include "ground/checked_ground.h"
#include "ground/heightfield.h"
#include "space/buckets.h"
#include "world/actors.h"
#include "world/charges.h"
#include "world/ecosystem.h"
#include "world/fittings.h"
#include "world/ground_edits.h"
#include "world/kernels.h"
#include "world/lookups.h"
#include "world/pastures.h"
#include "world/routes.h"
#include "world/sky.h"
#include "world/sources.h"
#include "world/stock.h"
#include "world/unloaded.h"

namespace veld {

/// Changes whenever equal inputs may give another hash than before.
inline constexpr std::uint32_t simulation_version = 2;

/// One think's result, held until every think in its batch is done.
struct Decision {
    Intent intent;
    std::uint32_t draws = 0;
    Leaders leaders;
    Tick wait = 0;          ///< Until the next think.
    Spot goal;              ///< Of a `go`, moved clear of walls.
    bool open_way = false;  ///< Whether it can walk straight there.
};

struct Recording {
    explicit Recording(Memory& memory) : start(memory), inputs(memory) {}

    std::uint32_t hash_interval = 0;  ///< 0 while nothing is being recorded.
    std::uint32_t number = 0;         ///< Counts recordings.
    bool whole = true;                ///< False once memory has run out.
    Buffer<char> start;               ///< A save.
    Buffer<char> inputs;
};

struct WorldState {
    static constexpr std::int32_t body_cell_shift = 15;    // 4 m
    static constexpr std::int32_t anchor_cell_shift = 18;  // 32 m

    explicit WorldState(const Allocator& allocator) : memory(allocator) {}

    Memory memory;

    // Set when the world is made.
    TaskRunner tasks;
    Logger logger;
    std::uint64_t setting = 0;  ///< The map's `hash_of_setting`.
    SettingHashes setting_parts;
    Buffer<std::uint64_t> species_hashes{memory};
    Kernels kernels{};
    std::uint32_t tick_rate = 30;
    std::uint32_t path_budget = 0;  ///< For each tick.
    float max_catch_up = 0;
    float near_radius = 0;
    float far_radius = 0;
    Frame origin;
    Heightfield terrain{memory};  ///< Not loaded when the map has a ground of its own.
    std::shared_ptr<const Ground> own_ground;
    std::optional<CheckedGround> checked_ground;  ///< Around that.
    const Ground* ground = &terrain;
    Repertoire repertoire{memory};
    Breeds breeds{memory};
    Names texts{memory};                ///< The map's id, and then the labels of its waves.
    Buffer<PendingWave> waves{memory};  ///< By time.
    Buffer<Roamer> roamers{memory};
    Buffer<Cap> caps{memory};
    std::uint32_t cap = 0;
    float migration = 0;
    float year_seconds = 0;
    Buffer<Vec2> wave_circuits{memory};

    // The authoritative state.
    std::uint64_t seed = 0;
    std::uint64_t epoch = 0;  ///< The ticks that had passed when `now` was 0.
    Tick now = 0;
    std::uint64_t last_id = 0;
    GroundEdits edits{memory};
    Skies skies;
    Animals animals{memory};
    Actors actors{memory};
    Buffer<Charge> charges{memory};        ///< By an animal's slot, up to the last that has one.
    Buffer<Steering> steerings{memory};    ///< The same.
    Buffer<Vitals> vitals{memory};         ///< The same.
    Buffer<BehaviourState> notes{memory};  ///< By an animal's slot, and then by the game's own behaviour.
    Fittings fittings{memory};
    Buffer<Vec2> waypoints{memory};  ///< Of the groups' circuits.
    Buffer<SpawnProposal> newcomers{memory};
    Buffer<Exclusion> exclusions{memory};
    std::uint64_t last_proposal = 0;
    Pastures pastures{memory};
    Buffer<Carrion> carcasses{memory};  ///< Oldest first.
    Country country{memory};
    Unloaded unloaded{memory};
    Buffer<std::uint64_t> tickets{memory};  ///< Of the regions that simulation version 1 unloaded.
    std::uint64_t last_ticket = 0;
    Buffer<Group> groups{memory};
    Buffer<std::uint32_t> awake_groups{memory};
    Buffer<std::uint32_t> depleted_groups{memory};  ///< Those that wait to respawn a member.
    Buffer<std::uint32_t> disbanded_groups{memory};
    SpawnLedger ledger{memory};
    std::uint32_t waves_fired = 0;  ///< How many of `waves` are past. The ledger says which have fired.
    Routes<TerrainSearch> routes{memory};
    Routes<GroundSearch> ground_routes{memory};  ///< In their place, when the map has a ground of its own.
    std::uint32_t path_debt = 0;    ///< Work beyond the last tick's budget.
    std::uint32_t path_turn = 0;    ///< The row from which searches are served.
    std::uint64_t slept_ticks = 0;  ///< Summed over animals.
    Counters counters;

    // What follows from that state.
    Grid grid{memory, body_cell_shift};
    Grid anchors{memory, anchor_cell_shift};
    Landmarks landmarks{memory};
    Buckets sleepers{memory};
    Lookups lookups{memory};
    Buffer<std::uint32_t> alive{memory};  ///< By species.
    Buffer<std::uint32_t> away{memory};   ///< By species: those that are unloaded.
    Larder larder{memory};
    Buffer<Livelihood> livelihoods{memory};  ///< Of the counted species.
    std::uint32_t hosted = 0;                ///< Animals that the host moves.
    bool anchors_moved = true;
    bool anyone_dying = false;
    float widest_body = 0;
    float widest_sleeper = 0;
    float light = 1;

    // For the host, and for the tick's own use.
    Buffer<Event> events{memory};
    std::uint32_t published_events = 0;
    double unspent_seconds = 0;
    bool smoothing = false;  ///< Whether it was last run by `advance`.
    bool ticking = false;
    Buffer<MoveProposal> proposals{memory};
    Recording recording{memory};
    Buffer<std::uint32_t> rows{memory};  ///< Room to list every animal or every group.
    Buffer<Decision> decisions{memory};

    static void list(auto& self, auto& visit) {
        visit("seed", self.seed);
        visit("tick_rate", self.tick_rate);
        visit("epoch", self.epoch);
        visit("now", self.now);
        visit("last_id", self.last_id);
        visit("edits", self.edits);
        visit("animals", self.animals);
        visit("actors", self.actors);
        visit("charges", self.charges);
        visit("skies", self.skies);
        visit("steerings", self.steerings);
        visit("notes", self.notes);
        visit("fittings", self.fittings);
        visit("waypoints", self.waypoints);
        visit("newcomers", self.newcomers);
        visit("exclusions", self.exclusions);
        visit("last_proposal", self.last_proposal);
        visit("disbanded_groups", self.disbanded_groups);
        visit("despawns", self.counters.despawns);
        visit("vitals", self.vitals);
        visit("pastures", self.pastures);
        visit("carcasses", self.carcasses);
        visit("country", self.country);
        visit("unloaded", self.unloaded);
        visit("tickets", self.tickets);
        visit("last_ticket", self.last_ticket);
        visit("births", self.counters.births);
        visit("kills", self.counters.kills);
        visit("starvations", self.counters.starvations);
        visit("groups", self.groups);
        visit("awake_groups", self.awake_groups);
        visit("depleted_groups", self.depleted_groups);
        visit("ledger", self.ledger);
        visit("waves_fired", self.waves_fired);
        visit("routes", self.routes);
        visit("ground_routes", self.ground_routes);
        visit("path_debt", self.path_debt);
        visit("path_turn", self.path_turn);
        visit("slept_ticks", self.slept_ticks);
        visit("near_thinks", self.counters.near_thinks);
        visit("far_thinks", self.counters.far_thinks);
        visit("flee_events", self.counters.flee_events);
        visit("hunt_events", self.counters.hunt_events);
        visit("bites", self.counters.bites);
        visit("spawns", self.counters.spawns);
        visit("respawns", self.counters.respawns);
        visit("deaths", self.counters.deaths);
        visit("removals", self.counters.removals);
        visit("waves", self.counters.waves);
        visit("stall_releases", self.counters.stall_releases);
        visit("path_searches", self.counters.path_searches);
        visit("path_work", self.counters.path_work);
    }

    void log(LogLevel level, const char* message) const {
        if (logger.write != nullptr) logger.write(logger.user, level, message);
    }

    /// Of all in the map that shapes the simulation once it has begun.
    [[nodiscard]] std::uint64_t rules() const { return hash_of(setting, breeds.hash()); }
    [[nodiscard]] const Frame& frame() const { return origin; }
    /// Metres between the places that a search for open ground tries.
    [[nodiscard]] double search_spacing() const { return own_ground ? 0.5 : terrain.cell() / 2; }
    /// For work that asks the ground.
    [[nodiscard]] TaskRunner ground_tasks() const { return ground->thread_safe() ? tasks : TaskRunner(); }
    [[nodiscard]] float tick_seconds() const { return 1 / static_cast<float>(tick_rate); }
    /// Ticks since the world was made.
    [[nodiscard]] std::uint64_t age() const { return epoch + now; }
    /// The id of a random stream that is this tick's own, for one of several things.
    [[nodiscard]] std::uint64_t stream_now(std::uint32_t which) const {
        return (std::uint64_t{which} << 32U) + age();
    }
    [[nodiscard]] double time() const { return static_cast<double>(age()) / tick_rate; }
    [[nodiscard]] Tick ticks(float seconds) const {
        return static_cast<Tick>(nearest(double{seconds} * tick_rate));
    }
    /// The deadline that lies this far ahead.
    [[nodiscard]] Tick after(float seconds) const { return now + ticks(seconds); }

    [[nodiscard]] const Breed& breed(std::uint32_t row) const { return breeds[animals.species[row]]; }
    /// Null for an animal that the host has attached nothing to.
    [[nodiscard]] const Charge* charge(std::uint32_t row) const {
        return animals.mind[row].slot < charges.size() ? &charges[animals.mind[row].slot] : nullptr;
    }
    /// The defaults, for an animal that has none.
    [[nodiscard]] const Vitals& vitals_of(std::uint32_t row) const {
        static constexpr Vitals usual;
        return breed(row).vital() ? vitals[animals.mind[row].slot] : usual;
    }
    [[nodiscard]] const Brain& brain(std::uint32_t row) const {
        const Charge* own = charge(row);
        if (own == nullptr || own->fitting == 0) return breed(row).brain;
        const std::optional<Brain>& fitted = fittings[own->fitting].brain;
        return fitted ? *fitted : breed(row).brain;
    }
    [[nodiscard]] std::span<BehaviourState> notes_of(std::uint32_t slot) {
        const std::size_t count = repertoire.custom().size();
        return {notes.data() + slot * count, count};
    }
    [[nodiscard]] Vec3 position(std::uint32_t row) const { return frame().metres(animals.point(row)); }

    /// The rows of the awake animals that have any of these flags. Valid until `rows` is next used.
    std::span<std::uint32_t> flagged(std::uint32_t any_flags) {
        return {rows.data(), kernels.find_flagged(animals.flags, animals.awake(), any_flags, rows.data())};
    }
};

}  // namespace veld
