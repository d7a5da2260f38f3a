// Everything in a world. Each phase of the tick is a plain function over it.
#pragma once

#include "base/hasher.h"
#include "ground/checked_ground.h"
#include "ground/heightfield.h"
#include "space/buckets.h"
#include "world/store/actors.h"
#include "world/store/brain_overrides.h"
#include "world/store/drives.h"
#include "world/store/ecosystem.h"
#include "world/store/forage.h"
#include "world/store/ground_edits.h"
#include "world/store/host_data.h"
#include "world/store/hunting.h"
#include "world/store/jumps.h"
#include "world/store/kernels.h"
#include "world/store/lookups.h"
#include "world/store/routes.h"
#include "world/store/signs.h"
#include "world/store/sky.h"
#include "world/store/sources.h"
#include "world/store/spawn_rules.h"
#include "world/store/trust.h"
#include "world/store/unloaded.h"

namespace veld {

/// Changes whenever equal inputs may give another hash than before.
inline constexpr std::uint32_t simulation_version = 2;

/// One think's result, held until every think in its batch is done.
struct Decision {
    Intent intent;
    std::uint32_t draws = 0;
    Leaders leaders;
    Tick wait = 0;          ///< Until the next think.
    Fixed2 goal;            ///< Of a `go`, moved clear of walls.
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

/// How one side table is kept. A world pays only for those that some animal needs.
struct Component {
    /// Whether an animal gets an entry when it appears. Null if entries are added only on demand.
    bool (*is_needed)(const SpeciesRuntime& spec, const Brain& brain) = nullptr;
    std::uint32_t per_slot = 1;
    /// Whether an unloaded animal's entries stay by its slot, which nothing else can use.
    bool outlasts_unloading = true;

    [[nodiscard]] bool serves(const SpeciesRuntime& spec, const Brain& brain) const {
        return is_needed != nullptr && is_needed(spec, brain);
    }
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
    BehaviourRegistry registry{memory};
    SpeciesTable species_table{memory};
    Names texts{memory};                       ///< The map's id, and then the labels of its waves.
    Buffer<PendingWave> waves{memory};         ///< By time.
    Buffer<PendingWave> hourly_waves{memory};  ///< Those that go by the clock.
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
    Buffer<HostData> host_data{memory};     ///< By an animal's slot, up to the last that has one.
    Buffer<Steering> steerings{memory};     ///< The same.
    Buffer<Vitals> vitals{memory};          ///< The same.
    Buffer<Mind> minds{memory};             ///< The same.
    Buffer<Trust> trusts{memory};           ///< The same.
    Buffer<DriveRole> drive_roles{memory};  ///< The same.
    Buffer<BehaviourState> behaviour_memory{
        memory};  ///< By an animal's slot, and then by the game's own behaviour.
    BrainOverrides overrides{memory};
    Buffer<Jump> jumps{memory};
    Buffer<Drive> drives{memory};
    Buffer<Raid> raids{memory};
    Signs signs{memory};
    Buffer<LureRecord> lures{memory};  ///< Oldest first.
    Buffer<HuntedGround> hunted_grounds{memory};
    Buffer<Vec2> waypoints{memory};  ///< Of the groups' circuits.
    Buffer<SpawnProposal> newcomers{memory};
    Buffer<Exclusion> exclusions{memory};
    std::uint64_t last_proposal = 0;
    ForageGrid forage{memory};
    Buffer<CarcassRecord> carcasses{memory};  ///< Oldest first.
    RegionGrid regions{memory};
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
    std::uint32_t path_debt = 0;                 ///< Work beyond the last tick's budget.
    std::uint32_t path_turn = 0;                 ///< The index from which searches are served.
    std::uint64_t slept_ticks = 0;               ///< Summed over animals.
    Counters counters;

    // What follows from that state.
    Grid grid{memory, body_cell_shift};
    Grid anchors{memory, anchor_cell_shift};
    Landmarks landmarks{memory};
    Buckets sleepers{memory};
    Lookups lookups{memory};
    Buffer<std::uint32_t> alive{memory};  ///< By species.
    Buffer<std::uint32_t> away{memory};   ///< By species: those that are unloaded.
    CarcassIndex carcass_index{memory};
    Buffer<CountedSpecies> counted_kinds{memory};  ///< Of the counted species.
    std::uint32_t hosted = 0;                      ///< Animals that the host moves.
    bool anchors_moved = true;
    bool anyone_dying = false;
    float widest_body = 0;
    float widest_sleeper = 0;
    float light = 1;
    float hour = 0;

    // For the host, and for the tick's own use.
    Buffer<Event> events{memory};
    std::uint32_t published_events = 0;
    Buffer<Sign> new_signs{memory};
    std::uint32_t published_signs = 0;
    bool lists_signs = false;  ///< Whether there are `new_signs` even while none is kept.
    double unspent_seconds = 0;
    bool smoothing = false;  ///< Whether it was last run by `advance`.
    bool ticking = false;
    bool times_phases = false;
    PhaseTimes phase_times;
    Buffer<MoveProposal> proposals{memory};
    Recording recording{memory};
    Buffer<std::uint32_t> scratch{memory};  ///< Room to list every body or every group.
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
        visit("charges", self.host_data);
        visit("skies", self.skies);
        visit("steerings", self.steerings);
        visit("notes", self.behaviour_memory);
        visit("fittings", self.overrides);
        visit("jumps", self.jumps);
        visit("waypoints", self.waypoints);
        visit("newcomers", self.newcomers);
        visit("exclusions", self.exclusions);
        visit("last_proposal", self.last_proposal);
        visit("disbanded_groups", self.disbanded_groups);
        visit("despawns", self.counters.despawns);
        visit("vitals", self.vitals);
        visit("minds", self.minds);
        visit("trusts", self.trusts);
        visit("drive_roles", self.drive_roles);
        visit("drives", self.drives);
        visit("raids", self.raids);
        visit("signs", self.signs);
        visit("lures", self.lures);
        visit("hunted_grounds", self.hunted_grounds);
        visit("pastures", self.forage);
        visit("carcasses", self.carcasses);
        visit("country", self.regions);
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

    /// The side tables, which go by an animal's slot. Reserving, clearing, trimming and unloading all walk
    /// this list, by calling `visit(table, component)`. If an entry has `is_sound()`, a load checks it. If it
    /// has `each_timer(visit)`, those ticks stand still while the animal sleeps or is unloaded.
    static void each_component(auto& self, const auto& visit) {
        const auto custom = static_cast<std::uint32_t>(self.registry.custom().size());
        visit(self.host_data, Component{});
        visit(self.trusts, Component{});
        visit(self.drive_roles, Component{.outlasts_unloading = false});
        visit(self.steerings,
              Component{.is_needed = [](const SpeciesRuntime& spec,
                                        const Brain& brain) { return brain.steers || spec.aloft(); },
                        .outlasts_unloading = false});
        visit(self.vitals, Component{.is_needed = [](const SpeciesRuntime& spec, const Brain& /*brain*/) {
                  return spec.vital();
              }});
        visit(self.minds, Component{.is_needed = [](const SpeciesRuntime& /*spec*/, const Brain& /*brain*/) {
                  return true;
              }});
        visit(self.behaviour_memory, Component{.is_needed = [](const SpeciesRuntime& /*spec*/,
                                                               const Brain& /*brain*/) { return true; },
                                               .per_slot = custom});
    }

    /// Works out the light and the hour.
    void read_clock() {
        light = skies.light(time());
        hour = static_cast<float>(skies.hour(time()));
    }

    void log(LogLevel level, const char* message) const {
        if (logger.write != nullptr) logger.write(logger.user, level, message);
    }

    /// Of all in the map that shapes the simulation once it has begun.
    [[nodiscard]] std::uint64_t rules() const { return hash_of(setting, species_table.hash()); }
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
    /// The world's age when so many seconds have passed.
    [[nodiscard]] std::uint64_t age_after(float seconds) const { return age() + ticks(seconds); }
    [[nodiscard]] float seconds_since(std::uint64_t past_age) const {
        return static_cast<float>(age() - std::min(age(), past_age)) * tick_seconds();
    }
    /// The deadline that lies this far ahead.
    [[nodiscard]] Tick after(float seconds) const { return now + ticks(seconds); }

    [[nodiscard]] const SpeciesRuntime& species_of(std::uint32_t index) const {
        return species_table[animals.species[index]];
    }
    /// Null for an animal that the host has attached nothing to.
    [[nodiscard]] const HostData* host_data_of(std::uint32_t index) const {
        return animals.records[index].slot < host_data.size() ? &host_data[animals.records[index].slot]
                                                              : nullptr;
    }
    /// None, for an animal that has no entry.
    [[nodiscard]] Trust trust_of(std::uint32_t index) const {
        return animals.records[index].slot < trusts.size() ? trusts[animals.records[index].slot] : Trust();
    }
    /// The same.
    [[nodiscard]] DriveRole drive_role_of(std::uint32_t index) const {
        const std::uint32_t slot = animals.records[index].slot;
        return slot < drive_roles.size() ? drive_roles[slot] : DriveRole();
    }
    /// The defaults, for an animal that has none.
    [[nodiscard]] const Vitals& vitals_of(std::uint32_t index) const {
        static constexpr Vitals usual;
        return species_of(index).vital() ? vitals[animals.records[index].slot] : usual;
    }
    [[nodiscard]] const Mind& mind_of(std::uint32_t index) const {
        return minds[animals.records[index].slot];
    }
    [[nodiscard]] Mind& mind_of(std::uint32_t index) { return minds[animals.records[index].slot]; }
    [[nodiscard]] const Brain& brain(std::uint32_t index) const {
        const HostData* own = host_data_of(index);
        if (own == nullptr || own->brain_override == 0) return species_of(index).brain;
        const std::optional<Brain>& overridden = overrides[own->brain_override].brain;
        return overridden ? *overridden : species_of(index).brain;
    }
    [[nodiscard]] std::span<BehaviourState> memory_of(std::uint32_t slot) {
        const std::size_t count = registry.custom().size();
        return {behaviour_memory.data() + slot * count, count};
    }
    [[nodiscard]] Vec3 position(std::uint32_t index) const { return frame().metres(animals.point(index)); }

    /// The indices of the awake animals that have any of these flags. Valid until `scratch` is next used.
    std::span<std::uint32_t> flagged(std::uint32_t any_flags) {
        return {scratch.data(),
                kernels.find_flagged(animals.flags, animals.awake(), any_flags, scratch.data())};
    }
};

}  // namespace veld
