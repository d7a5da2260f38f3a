// The authoritative, deterministic simulation of ground animals.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "veld/control.h"
#include "veld/debug_drawing.h"
#include "veld/events.h"
#include "veld/ground.h"
#include "veld/hooks.h"
#include "veld/map.h"
#include "veld/remains.h"
#include "veld/result.h"

namespace veld {

struct WorldSettings {
    std::uint32_t tick_rate = 30;        ///< Ticks a second, 5 to 240.
    std::uint32_t path_budget = 300000;  ///< Work for path searches in a simulated second, in nodes.
    float max_catch_up = 0.25F;          ///< Most seconds that one `advance` simulates; the rest is dropped.
    std::string_view simd{};             ///< One of `simd_targets()`. The default is the first.
    Allocator allocator{};
    TaskRunner tasks{};
    Logger log{};
    bool time_phases =
        false;  ///< Whether to read the clock between the phases of a tick, for `World::phase_times`.
    /// Whether `World::new_signs` is filled even while no signs are kept. It changes no result.
    bool list_signs = false;
};

/// The instruction sets that this build can use on this CPU, best first. All give the same results.
[[nodiscard]] std::vector<std::string> simd_targets();

/// What a player can see. No animal appears or vanishes in it, even behind a wall, and those in it stay
/// awake.
struct View {
    float angle = 1;  ///< Radians either side of the actor's yaw.
    float range = 0;  ///< Metres; 0 for no view.
};

/// One of the host's characters, as animals perceive it.
struct Actor {
    Vec3 position{};
    std::vector<std::string> tags{};  ///< Up to 8 tags for brains to look for. Every actor also has `actor`.
    float radius = 0.4F;              ///< Metres.
    float height = 1.8F;              ///< Metres.
    float strength = 1;               ///< 1 is an armed person or squad, 0.3 a civilian, 0 a thing.
    bool anchor = true;               ///< Whether animals near it are kept awake.
    bool perceptible = true;          ///< False for a camera or a marker.
    std::uint64_t user = 0;           ///< The host's own value, which comes back in events.
    float yaw = 0;                    ///< Radians: 0 faces +z and π/2 faces +x.
    float stealth = 0;                ///< The share, 0 to 1, that it takes off the range at which it is seen.
    View view{};
};

struct ActorMove {
    ActorHandle actor{};
    Vec3 position{};
    std::optional<float> yaw{};  ///< Radians. If empty, it faces as it did.
};

/// How much thought an animal gets, by its group's distance from the nearest anchor and whether it is in a
/// view.
enum class Tier : std::uint8_t { near_anchor, far_from_anchor, dormant };

struct Animal {
    AnimalHandle handle{};
    std::uint64_t id = 0;       ///< Never used twice.
    std::uint32_t group = 0;    ///< The number of its group, from 1.
    std::uint16_t species = 0;  ///< An index into the map's species.
    Action action = Action::idle;
    Tier tier = Tier::near_anchor;
    Vec3 position{};
    Vec2 velocity{};       ///< Metres a second over the last tick; if the host moves it, as proposed.
    float yaw = 0;         ///< Radians: 0 faces +z and π/2 faces +x.
    float speed = 0;       ///< The length of `velocity`.
    float health = 0;      ///< In the units of its species' `BodySettings::health`.
    bool hostile = false;  ///< Whether it is in a fight with the host's characters.
    std::string_view
        behaviour{};  ///< The leading row's behaviour; else `idle`, `order`, `ridden`, `raid` or `dormant`.
    Party target{};   ///< Its quarry, or whoever it menaces or follows.
    std::uint64_t user = 0;  ///< The host's own value.
    Control control{};
    /// Where to draw it: between the last two ticks, by the time that `advance` has left over.
    Vec3 smooth_position{};
    float smooth_yaw = 0;
    bool teleported = false;  ///< Whether it appeared or was moved in one jump, so that nothing should blend.
    bool airborne = false;
    float climb = 0;  ///< Metres a second upward over the last tick.
    Party owner{};
    bool persistent = false;
    Sex sex = Sex::none;
    float mass = 0;       ///< Kilograms.
    float hunger = 0;     ///< From 0 when fed to 10, at which it dies.
    float endurance = 1;  ///< From 1 when fresh down to 0.
    float bleeding = 0;   ///< Health a second.
    float growth = 1;     ///< How grown it is, from 0 at birth to 1.
    Heritage heritage{};
    Mood mood = Mood::calm;
    float action_phase = 0;  ///< How far a bite or a flinch has gone at the moment to draw, 0 to 1.
    /// The head of its target, or else the place that its group is alarmed by.
    std::optional<Vec3> attention{};
    float scale = 1;  ///< Its size against its species', from its growth and its heritage.
    AnimalActivity activity = AnimalActivity::idle;
    float fear = 0;            ///< 0 when calm, 1 where it runs and 2 in a panic.
    std::uint64_t mother = 0;  ///< Her id, while it is young and follows her.
    bool swimming = false;     ///< Whether a walker is afloat. Its position is then its draught under water.
    /// How far a jump has gone at the moment to draw: above 0 and up to 1, or 0 if it is not jumping.
    float jump_phase = 0;
    ActorHandle trusted_actor{};  ///< The one person whom it is coming to trust, if any.
    float trust = 0;              ///< 0 to 1.
    Tameness tameness = Tameness::wary;
    ActorHandle rider{};  ///< Whoever is mounted on it, if anyone.
};

/// Why the host's character would attack.
enum class Engagement : std::uint8_t {
    ordered,    ///< A player or a script said so: any living animal is a legal target.
    automatic,  ///< Guards, towers, computer players and the attack cursor: only hostile animals are.
};

struct Hurt {
    float amount = 0;            ///< Points of health.
    ActorHandle by{};            ///< Who is blamed, if anyone.
    AnimalHandle by_animal{};    ///< The animal whose bite this confirms, if no actor is to blame.
    std::optional<Vec3> from{};  ///< Where it came from, when there is no actor.
    Zone zone = Zone::unknown;
};

/// Totals since the world was made.
struct Counters {
    std::uint64_t near_thinks = 0;
    std::uint64_t far_thinks = 0;
    std::uint64_t dormant_skips = 0;  ///< Thinks that sleeping animals would have had if near.
    std::uint64_t flee_events = 0;
    std::uint64_t hunt_events = 0;
    std::uint64_t bites = 0;  ///< Bites that landed.
    std::uint64_t spawns = 0;
    std::uint64_t respawns = 0;  ///< Also counted in `spawns`.
    std::uint64_t deaths = 0;
    std::uint64_t removals = 0;
    std::uint64_t waves = 0;
    std::uint64_t stall_releases = 0;
    std::uint64_t path_searches = 0;
    std::uint64_t path_work = 0;  ///< Pathfinding work in nodes, as `path_budget` counts it.
    std::uint64_t despawns = 0;
    std::uint64_t births = 0;  ///< Not counted in `spawns`.
    std::uint64_t kills = 0;   ///< Deaths by a bite.
    std::uint64_t starvations = 0;
};

/// Seconds by the clock that each phase of the ticks has taken, since the world was made or loaded.
struct PhaseTimes {
    double upkeep = 0;      ///< Freeing what nothing uses.
    double tiers = 0;       ///< Waking groups, choosing their level of detail and noticing stuck animals.
    double vitals = 0;      ///< Hunger, endurance, wounds and births.
    double regions = 0;     ///< The counts, and turning them into groups and back.
    double index = 0;       ///< Sorting bodies and carcasses into their grids.
    double think = 0;       ///< Perception and decisions.
    double route = 0;       ///< Pathfinding.
    double move = 0;        ///< Steering, separation and collision with the ground.
    double contact = 0;     ///< Bites and deaths.
    double population = 0;  ///< Respawns, waves and roaming groups.
};

struct RayHit {
    AnimalHandle animal{};  ///< None for a carcass.
    Vec3 position{};
    double distance = 0;  ///< Metres.
    Zone zone = Zone::unknown;
    std::uint64_t carcass = 0;  ///< Its id, if the ray met one.
};

/// A roaming group that is about to appear, unless the host vetoes it.
struct SpawnProposal {
    std::uint64_t number = 0;
    std::uint16_t species = 0;
    std::uint32_t count = 0;
    Vec3 position{};
    std::uint64_t due = 0;  ///< The tick in which it appears, as `World::ticks` counts them.
};

/// A box in which no group appears by roaming.
struct Exclusion {
    Vec3 low{};
    Vec3 high{};
};

struct RegionInfo {
    Bounds bounds{};
    bool live = false;  ///< Whether an anchor is near, so that its counts have become animals.
    double count = 0;   ///< How many of the given species live there as a count.
};

/// A box that `World::unload_region` has emptied, and whose bytes have not been loaded again.
struct UnloadedRegion {
    Bounds box{};
    std::uint32_t animals = 0;
    std::uint32_t carcasses = 0;
};

struct WorldState;
struct SnapshotState;
class World;

/// A raw copy of a world's state, for rollback within one process. Once it has been used, taking it again
/// allocates nothing. Its memory comes from the allocator of the first world that fills it.
class Snapshot {
public:
    Snapshot() = default;
    Snapshot(Snapshot&& other) noexcept;
    Snapshot& operator=(Snapshot&& other) noexcept;
    ~Snapshot();

private:
    friend class World;

    SnapshotState* state_ = nullptr;
};

/// The living animals, in an order that only spawns and deaths change.
class AnimalRange {
public:
    class Iterator {
    public:
        using value_type = Animal;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Animal operator*() const;
        Iterator& operator++();
        Iterator operator++(int);
        bool operator==(const Iterator&) const = default;

    private:
        friend class AnimalRange;
        Iterator(const WorldState* state, std::uint32_t from);

        const WorldState* state_ = nullptr;
        std::uint32_t index_ = UINT32_MAX;
    };

    [[nodiscard]] Iterator begin() const { return {state_, 0}; }
    [[nodiscard]] Iterator end() const { return {state_, UINT32_MAX}; }
    [[nodiscard]] std::size_t size() const;

private:
    friend class World;
    explicit AnimalRange(const WorldState* state) : state_(state) {}

    const WorldState* state_;
};

/// Wildlife belongs to no player and gives none vision. Use a world from one thread at a time.
class World {
public:
    /// Spawns the map's first population. The world keeps no reference to the map. What could not be
    /// placed is added to `warnings`.
    [[nodiscard]] static Result<World> create(const Map& map, const WorldSettings& settings = {},
                                              std::vector<Warning>* warnings = nullptr);

    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    /// Runs one tick. It fails only for want of memory, and the tick is then run without what needed it.
    Status step();
    /// Runs as many whole ticks as `seconds` and the remainder from earlier calls make up.
    Status advance(double seconds);

    Result<ActorHandle> add_actor(const Actor& actor);
    Status remove_actor(ActorHandle actor);
    /// Changes everything about it but its handle.
    Status update_actor(ActorHandle actor, const Actor& changed);
    /// Tells of one of the host's characters attacking another, for animals that the victim owns. Veld knows
    /// of bites itself.
    Status report_attack(ActorHandle victim, ActorHandle by);
    /// Where the host last put it; or where the world has, while it rides and when a ride ends.
    [[nodiscard]] Result<Vec3> actor_position(ActorHandle actor) const;
    Status move_actor(ActorHandle actor, Vec3 position);
    Status move_actors(std::span<const ActorMove> moves);

    [[nodiscard]] bool is_legal_target(AnimalHandle animal, Engagement engagement) const;
    /// Takes health at once. An animal left with none is removed by the next tick.
    Status hurt(AnimalHandle animal, const Hurt& hurt);
    /// Wakes and alarms every group within `radius` metres, times its hearing.
    Status make_noise(Vec3 position, float radius);

    /// Adds a group, and returns its number. That is free for another once it is empty and will not refill.
    Result<std::uint32_t> spawn_group(const PlacedGroup& group);
    /// Takes in one animal that the host has placed.
    Result<AnimalHandle> adopt(const Adoption& adoption);
    /// Takes an animal out of the world. Its group does not replace it.
    Status remove_animal(AnimalHandle animal);
    /// Goes to the nearest open ground, unless the host moves this animal.
    Status teleport(AnimalHandle animal, Vec3 position, float yaw);
    Status set_user_value(AnimalHandle animal, std::uint64_t user);
    Status give_order(AnimalHandle animal, const Order& order);
    /// The order that it is under, or `release`. One that is done has become `hold`.
    [[nodiscard]] Result<Order> order(AnimalHandle animal) const;

    /// An animal's own rows if it has been given any, and else its species'.
    [[nodiscard]] Result<std::vector<BrainRow>> brain(AnimalHandle animal) const;
    /// Gives one animal rows of its own: read them, add, remove, reorder or tune, and set them.
    Status set_brain(AnimalHandle animal, std::span<const BrainRow> rows);
    /// Gives an animal its species' rows again.
    Status reset_brain(AnimalHandle animal);
    /// What would become of each of its rows if it thought now. It changes no result.
    [[nodiscard]] Result<std::vector<RowOutcome>> explain(AnimalHandle animal);
    /// Its own tags, besides its species'. It may have 8.
    [[nodiscard]] Result<std::vector<std::string>> tags(AnimalHandle animal) const;
    Status set_tags(AnimalHandle animal, std::span<const std::string> tags);
    /// The party's actor, or else its animal, or else nobody. One that can be tamed trusts an actor fully.
    Status set_owner(AnimalHandle animal, const Party& owner);

    /// Feeds an animal by hand. It comes to trust the actor, if it can be tamed.
    Status feed(AnimalHandle animal, ActorHandle by, float food);
    /// From 0 to 1, in place of its trust in anyone else. It fails for a species that cannot be tamed.
    Status set_trust(AnimalHandle animal, ActorHandle person, float trust);
    /// Moves the home of an animal's group: where it lives, goes at night and goes when it is sent home.
    Status set_home(AnimalHandle animal, Vec3 position);

    /// From now on the world moves the actor with the animal, and the animal goes by the reins. It leaves its
    /// group, and takes no orders until it is dismounted.
    Status mount(AnimalHandle animal, ActorHandle rider);
    /// Whether `mount` would let this rider on.
    [[nodiscard]] bool can_mount(AnimalHandle animal, ActorHandle rider) const;
    Status ride(AnimalHandle animal, const Reins& reins);
    /// The animal stops and holds. Returns a place beside it, on open ground, where the rider has been put.
    Result<Vec3> dismount(AnimalHandle animal);

    /// Starts or stops keeping signs, in place of the map's `signs`. As many as fit of the newest stay.
    Status set_sign_settings(const SignSettings& settings);
    /// The signs within `radius` metres, newest first. It fails if the world keeps none.
    [[nodiscard]] Result<std::vector<Sign>> find_signs(Vec2 centre, double radius) const;
    /// Those left in the last `step` or `advance`, and through the calls that came before it, in order. Valid
    /// until the world is next changed.
    [[nodiscard]] std::span<const Sign> new_signs() const;
    /// Wakes the groups that hear it. Of more than 64 at a time, the oldest is forgotten.
    Status play_lure(const Lure& lure);
    /// How much people have hunted about a place: 1 for each kill and its share for a wound, halved with each
    /// day since. From 2.5 the ground is hunted hard. Only species with `fear.hunted_days` count.
    [[nodiscard]] float hunting_pressure(Vec2 at) const;
    /// Replaces the species with a map's list, read again. Indices then follow that list, so make any
    /// `Ambience` anew. It fails if a species in use is missing. Earlier snapshots can no longer be restored.
    Status reload_species(std::span<const Species> species);

    /// From 0 for night to 1 for noon, in place of the clock's; or nothing, to go back to the clock.
    Status set_light(std::optional<float> light);
    /// The hour is that of this moment.
    Status set_clock(const Clock& clock);
    Status set_weather(const Weather& weather);
    [[nodiscard]] float light() const;
    [[nodiscard]] Clock clock() const;  ///< The clock, with the hour of this moment.
    [[nodiscard]] Weather weather() const;

    /// Valid until the world is next changed.
    [[nodiscard]] std::span<const SpawnProposal> spawn_proposals() const;
    Status veto_spawn(std::uint64_t number);
    /// Replaces those set before. A map's `keep_out` features exclude too.
    Status set_exclusions(std::span<const Exclusion> exclusions);
    /// A persistent animal never despawns, nor does one with an owner, orders, rows or tags of its own, or
    /// one that the host moves.
    Status set_persistent(AnimalHandle animal, bool persistent);

    /// Writes as many as fit, oldest first, and returns how many there are.
    [[nodiscard]] std::size_t carcasses(std::span<Carcass> found) const;
    /// Takes up to `mass` kilograms, and returns how many it took. A carcass with nothing left is removed.
    Result<float> harvest(std::uint64_t carcass, float mass);
    Status keep_carcass(std::uint64_t carcass, bool keep);
    /// Puts it exactly there, as when it is dragged or carried.
    Status move_carcass(std::uint64_t carcass, Vec3 position, float yaw);
    Status remove_carcass(std::uint64_t carcass);
    /// Returns its id, by which it is a carcass like any other.
    Result<std::uint64_t> place_bait(const Bait& bait);
    /// The food that is left to graze in the cell at a place.
    [[nodiscard]] float forage(Vec2 at) const;

    /// How many of a species live as counts. `alive` has the rest.
    [[nodiscard]] double counted(std::uint16_t species) const;
    [[nodiscard]] std::uint32_t region_count() const;
    /// They go along x, and then z. Nothing for an index past the last.
    [[nodiscard]] std::optional<RegionInfo> region(std::uint32_t index, std::uint16_t species) const;

    /// Takes the animals and carcasses in a box out of the world, and gives them as bytes for the host to
    /// keep. The low edges are in the box and the high ones are not. Until they are loaded, their handles are
    /// stale, they count toward the caps, and their groups do not replace them.
    Result<std::string> unload_region(const Bounds& box);
    /// Puts them back, with the same ids and handles. After a crash, newer or older bytes of the same box and
    /// game will do: exactly the animals that this world counts as away come back. Bytes of a box that is not
    /// unloaded, or of another game, are refused.
    Status load_region(std::string_view bytes);
    /// Gives up every unloaded region that lies within a box, for when the bytes are lost. Their animals
    /// count as removed, and their groups gain as many new ones, out of every actor's view.
    Status abandon_region(const Bounds& box);
    /// Oldest first. Those of a save from simulation version 1 are listed as one, with the map's bounds.
    [[nodiscard]] std::vector<UnloadedRegion> unloaded_regions() const;

    Status set_control(AnimalHandle animal, Control control);
    /// One for each awake animal that the host moves, from the last tick. Valid until the world is next
    /// changed.
    [[nodiscard]] std::span<const MoveProposal> move_proposals() const;
    /// Answers proposals. An animal that is not reported has stayed where it was.
    Status report_moves(std::span<const MoveReport> reports);

    /// Tells of a change to the host's own ground, or that part of it has been loaded or unloaded.
    Status ground_changed(const Bounds& box);
    /// Changes the terrain, so it fails for a map with a ground of its own. Animals that are left where they
    /// may not be are moved clear.
    Result<FeatureHandle> add_feature(const Feature& feature);
    /// Takes away a feature that was added, or one of the map's. The ground is then as if it had never been.
    Status remove_feature(FeatureHandle handle);
    /// Replaces a feature. It keeps its handle, and its place in the order in which features apply.
    Status change_feature(FeatureHandle handle, const Feature& feature);
    /// Opens or shuts every gate of that name.
    Status set_gate(std::string_view name, bool open);
    /// Nothing for a stale handle.
    [[nodiscard]] std::optional<Feature> feature(FeatureHandle handle) const;
    /// The features of that name, in the order in which they apply.
    [[nodiscard]] std::vector<FeatureHandle> find_features(std::string_view name) const;
    /// The features whose bounds overlap a box, in the same order.
    [[nodiscard]] std::vector<FeatureHandle> features_in(const Bounds& box) const;

    [[nodiscard]] AnimalRange animals() const { return AnimalRange(state_); }
    [[nodiscard]] std::optional<Animal> animal(AnimalHandle handle) const;
    /// The handle of an id from a save or from the network.
    [[nodiscard]] AnimalHandle find_animal(std::uint64_t id) const;
    /// Writes as many as fit of the animals whose bodies reach within `radius` seen from above, nearest
    /// first. Returns how many there are.
    [[nodiscard]] std::size_t find_in_radius(Vec2 centre, double radius, std::span<AnimalHandle> found) const;
    /// The first animal or carcass that a shot meets within `reach` metres, unless the ground or a solid
    /// stops it. A body is a few capsules, in the stance and at the place of the last tick. `Crowd::cast_ray`
    /// tests the very mesh that is drawn, but is not deterministic.
    [[nodiscard]] std::optional<RayHit> cast_ray(Vec3 origin, Vec3 direction, double reach) const;
    /// The same through the ground and solids, for picking with a cursor.
    [[nodiscard]] std::optional<RayHit> pick(Vec3 origin, Vec3 direction, double reach) const;
    /// Whether neither the ground nor a solid lies between two points.
    [[nodiscard]] bool is_clear_shot(Vec3 from, Vec3 to) const;
    /// Clears `drawing` and fills it for the animals within `radius` of `centre`.
    void draw(const DebugLayers& layers, Vec2 centre, double radius, DebugDrawing& drawing) const;
    /// The living members of a species, given by its index in the map's species.
    [[nodiscard]] std::uint32_t alive(std::uint16_t species) const;
    /// What happened in the last `step` or `advance`, and through the calls that came before it, in order.
    /// Valid until the world is next changed.
    [[nodiscard]] std::span<const Event> events() const;

    Status take_snapshot(Snapshot& snapshot) const;
    /// The same ticks then follow from the same inputs. The snapshot must be of a world with the same content
    /// and tick rate. A ground of the host's own is the host's to roll back.
    Status restore(const Snapshot& snapshot);

    /// Logs every change from now on, with the hash once in `hash_interval` ticks. `veld/saves.h` replays it.
    Status start_recording(std::uint32_t hash_interval = 1);
    /// Ends the recording, and gives the log.
    Result<std::string> stop_recording();

    [[nodiscard]] const Ground& ground() const;
    [[nodiscard]] std::uint64_t seed() const;
    [[nodiscard]] std::uint32_t tick_rate() const;
    [[nodiscard]] std::uint64_t ticks() const;
    [[nodiscard]] double time() const;  ///< Seconds.
    [[nodiscard]] Counters counters() const;
    /// All 0 without `WorldSettings::time_phases`. No result depends on them.
    [[nodiscard]] PhaseTimes phase_times() const;
    /// Of the authoritative state. Equal inputs at equal ticks give equal hashes on every machine.
    [[nodiscard]] std::uint64_t hash() const;
    [[nodiscard]] std::size_t memory_used() const;  ///< Bytes held from the allocator.

private:
    friend class Ambience;
    friend struct Internals;
    explicit World(WorldState* state) : state_(state) {}
    static Result<World> create_empty(const Map& map, const WorldSettings& settings);

    WorldState* state_;
};

}  // namespace veld
