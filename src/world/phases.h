// The phases of a tick, and what they do for one another. Each group of functions has a source file.
#pragma once

#include "world/bodies.h"

namespace veld {

// tick.cpp
void tick(WorldState& state);
void index_bodies(WorldState& state);
/// Room for this many more of each, everywhere that they need it.
[[nodiscard]] bool make_room(WorldState& state, std::size_t animals, std::size_t groups, std::size_t actors);
/// The same for members of one species, which may need more than others do.
[[nodiscard]] bool make_room_for(WorldState& state, std::uint16_t species, std::size_t animals,
                                 std::size_t groups);
/// Gives an animal its entries in the side tables that it needs.
[[nodiscard]] bool equip(WorldState& state, std::uint32_t row);

// tiers.cpp
void follow_actors(WorldState& state);
/// Looks over a share of the awake groups: their centres, their stalled members and their tiers.
void review_groups(WorldState& state);
/// Wakes a group, and keeps it awake for a while.
void rouse(WorldState& state, std::uint32_t group, float seconds);
/// The numbers of all the groups that may have a member within `radius`, in order. Uses `state.rows`.
std::span<const std::uint32_t> groups_near(WorldState& state, Spot centre, float radius);
[[nodiscard]] bool make_room_for_landmark(WorldState& state);
void add_landmark(WorldState& state, Vec2 centre);

// deciding.cpp
/// It changes nothing but `notes`, which are the animal's for the game's own behaviours.
[[nodiscard]] Decision decide(const WorldState& state, std::uint32_t row, std::span<BehaviourState> notes,
                              std::span<RowOutcome> outcomes = {});

// sensing.cpp
/// Whether an animal can tell that it was this body that hurt it.
[[nodiscard]] bool can_make_out(const WorldState& state, std::uint32_t row, std::uint32_t body);
/// Whether any of a disc lies in an actor's view.
[[nodiscard]] bool in_view(const WorldState& state, Spot centre, float radius);

// perception.cpp
/// The share of `step` that an animal can go in a straight line.
[[nodiscard]] float open_share(const WorldState& state, std::uint32_t row, Offset step);

// thinking.cpp
void think(WorldState& state);
/// Brings an animal's next think forward, as far as it can go without the animal dithering.
enum class Haste : std::uint8_t { soon, now };
void prompt(WorldState& state, std::uint32_t row, Haste haste);
/// Returns whether the group was calm before. A slight alarm never takes the place of any other kind.
bool raise_alarm(WorldState& state, std::uint32_t group, Spot danger, float seconds, bool slight = false);

// travel.cpp
void set_off(WorldState& state, std::uint32_t row, Spot goal, bool open_way);
void halt(WorldState& state, std::uint32_t row, Travel outcome);
/// Halts it at the end of its way, and has it think again.
void finish(WorldState& state, std::uint32_t row, Travel outcome);
/// Which level its goal is on, where the ground has several.
[[nodiscard]] double goal_height(const WorldState& state, std::uint32_t row);
void route(WorldState& state);
/// Takes up the next stretch of the way, if the animal is indeed at its aim.
void arrive(WorldState& state, std::uint32_t row);

// host_ground.cpp
/// Makes the terrain what the map and the listed edits say.
[[nodiscard]] bool redo_edits(WorldState& state);
/// Makes an anchor of each of the terrain's structures.
[[nodiscard]] bool index_landmarks(WorldState& state);

// ground_upkeep.cpp
/// Drops the rasterised ground that nothing has used for a while.
void tend_ground(WorldState& state);

// stalls.cpp
/// Metres a second below which an animal that has no way to follow is standing.
inline constexpr float crouching_speed = 0.2F;
/// Whether it has a goal, or is being moved by forces.
[[nodiscard]] bool is_under_way(const Animals& animals, std::uint32_t row);
/// Whether it has stalled in the air, and is coming down until it gets clear or lands.
[[nodiscard]] bool is_breaking_off(const Animals& animals, std::uint32_t row);
/// Returns whether it had stalled. It changes nothing but that animal.
[[nodiscard]] bool watch_for_stall(WorldState& state, std::uint32_t row);

// confinement.cpp
/// Whether a body cannot get `range` metres from a place.
[[nodiscard]] bool is_enclosed(const WorldState& state, std::uint16_t species, Vec3 at, float range);
/// Looks at a few of the awake animals, out of the budget for paths.
void watch_for_traps(WorldState& state);

// tracking.cpp
/// Aims an animal at its place beside its target, and notes whether it could bite.
void track(WorldState& state, std::uint32_t row);

// blending.cpp
/// Puts the sum of an animal's goal and forces in the place of its aim, until `end_blend`.
void blend(WorldState& state, std::uint32_t row);
void end_blend(WorldState& state, std::uint32_t row);

// aloft.cpp
/// What a flier or a swimmer makes of the velocity that it would like. `chasing` is whether a body draws it.
[[nodiscard]] Drift keep_aloft(const WorldState& state, std::uint32_t row, Drift wanted, bool chasing);
/// Takes the step that steering has left, and rises or falls.
void move_aloft(WorldState& state, std::uint32_t row);
/// For one that has just been set on the ground: as near to `height` as it can be.
void lift(WorldState& state, std::uint32_t row, double height);

// motion.cpp
void steer_and_move(WorldState& state);
/// The nearest place within 10 m at which an animal that Veld moves can be put.
[[nodiscard]] std::optional<Vec3> place_near(const WorldState& state, std::uint16_t species, Vec3 at);
/// Puts an animal at a place that is open to it.
void set_down(WorldState& state, std::uint32_t row, Vec3 at);
/// The nearest open place. One that a new solid only crowds is pushed out on its own side of any wall.
[[nodiscard]] std::optional<Vec3> way_clear(const WorldState& state, std::uint32_t row, double reach);
/// For one that cannot get anywhere: if an edit has missed it and left it on closed ground, moves it to open
/// ground close by. Returns whether it had to look for some.
bool move_clear(WorldState& state, std::uint32_t row);
/// After the ground in a box has changed.
void resettle(WorldState& state, const Bounds& box);

// combat.cpp
struct BiteTicks {
    Tick interval = 0;
    Tick duration = 0;
    Tick contact = 0;  ///< From its start.
};
BiteTicks bite_ticks(const WorldState& state, std::uint32_t row);
void make_contact(WorldState& state);
/// `by` is a body or `none`. The victim must be awake.
void wound(WorldState& state, std::uint32_t row, float amount, std::uint32_t by, std::optional<Spot> from,
           std::string_view cause, Zone zone = Zone::unknown);
void kill(WorldState& state, std::uint32_t row, std::uint32_t by, std::string_view cause);
[[nodiscard]] bool is_hostile(const WorldState& state, std::uint32_t row);

// membership.cpp
/// Metres from home within which the members of a new group appear.
[[nodiscard]] float starting_radius(const WorldState& state, std::uint16_t species, std::uint32_t size);
/// Each of these needs room. A new member's group must be awake.
std::uint32_t found_group(WorldState& state, const Founding& founding, std::string_view why, Random& random);
std::uint32_t add_member(WorldState& state, std::uint32_t group, Vec3 at, const Event& arrival);
/// Adds one animal to a group, or to a new one if that is `none`, and returns its row.
std::uint32_t take_in(WorldState& state, std::uint16_t species, std::uint32_t group, Vec3 at);
/// Moves an awake animal from its group to another of its species, which must be awake.
void transfer(WorldState& state, std::uint32_t row, std::uint32_t group);
void leave_group(WorldState& state, std::uint32_t row, bool replaced);
void join_group(WorldState& state, std::uint32_t row, std::uint32_t group);
/// Takes an awake animal that has left its group out of the counts and the side tables.
void forget(WorldState& state, std::uint32_t row);
/// Removes an awake animal that is not to be replaced.
void give_up_member(WorldState& state, std::uint32_t row);
void bury_dead(WorldState& state);
void prepare_ground(const WorldState& state, std::uint16_t species, Vec2 around);

// population.cpp
/// Takes in the map's waves, roaming groups and caps.
[[nodiscard]] bool schedule(WorldState& state, const Map& map);
Status populate(WorldState& state, const Map& map, std::vector<Warning>* warnings);
/// Its index, or `none` if there is no open ground for it.
Result<std::uint32_t> add_placed_group(WorldState& state, const PlacedGroup& placed, std::uint16_t species,
                                       std::string_view why);
/// How many more of a species the caps allow.
[[nodiscard]] std::uint32_t room_under_caps(const WorldState& state, std::uint16_t species);
void replenish(WorldState& state);

// vitals.cpp
/// For a share of the awake groups: hunger, endurance, wounds and births.
void live(WorldState& state);
/// Gives a new animal its own traits, around `parents`.
void endow(WorldState& state, std::uint32_t row, const Heritage& parents);
/// Its group's, as its heritage, hunger, tiredness and wounds leave them.
[[nodiscard]] Traits traits_of(const WorldState& state, std::uint32_t row);
/// Sets the columns that follow from those.
void take_stock(WorldState& state, std::uint32_t row);
[[nodiscard]] float stamina_of(const Needs& needs, float hunger);
[[nodiscard]] float mass_of(const WorldState& state, std::uint32_t row);
/// Grazes, or feeds on `meal`, for this long.
void eat(WorldState& state, std::uint32_t row, std::uint32_t meal, float seconds);

// breeding.cpp
/// It may use `state.rows`.
void multiply(WorldState& state, std::uint32_t group, float seconds);

// carcasses.cpp
[[nodiscard]] bool make_room_for_carcasses(WorldState& state, std::size_t count);
void leave_carcass(WorldState& state, std::uint32_t row);
void tend_carcasses(WorldState& state);
void index_carcasses(WorldState& state);

// regions.cpp
Status stock_regions(WorldState& state, const Map& map);
/// After the counted species or their rules have changed.
void study_livelihoods(WorldState& state);
[[nodiscard]] Bounds bounds_of_region(const WorldState& state, std::uint32_t region);
void tend_regions(WorldState& state);

// folding.cpp
/// Turns counts into groups near anchors, and groups back into counts away from them.
void fold_and_unfold(WorldState& state);

// roaming.cpp
void roam(WorldState& state);
/// Whether the host has taken an interest in an animal, which must then not vanish.
[[nodiscard]] bool is_kept(const WorldState& state, std::uint32_t row);
/// The ground nearest in height to a place, if it is loaded.
[[nodiscard]] std::optional<Vec3> ground_at(const WorldState& state, Vec3 near);
/// Whether a group may appear within `radius` of a place: on open ground, and clear of views, exclusions and
/// other bodies. Uses `state.rows`.
[[nodiscard]] bool is_vacant(WorldState& state, std::uint16_t species, Vec3 at, float radius);
/// Takes an awake animal out of the world, and tells the host.
void despawn(WorldState& state, std::uint32_t row, std::string_view why);

// derived.cpp
/// Fills in an animal's derived columns, and counts it.
void take_after_species(WorldState& state, std::uint32_t row);
/// Makes every body's mask again, after the sought tags have changed.
void retag(WorldState& state);
[[nodiscard]] TagMask tags_of(const WorldState& state, std::uint32_t row);
void derive(WorldState& state);

// retuning.cpp
static_assert(no_species == Carrion::bait, "a carcass whose species is renumbered away becomes bait");
/// Gives every group, animal and source the number that `species` has at its old one. What the map did not
/// set for a group follows its species from the traits in `before` to the present ones.
void renumber_groups(WorldState& state, std::span<const std::uint16_t> species,
                     std::span<const Traits> before);
/// Has every animal think afresh, after its species may have changed. Call it after `derive`.
void take_up_new_rules(WorldState& state);
/// The species must be valid.
Status reload(WorldState& state, std::span<const WorldSpecies> all);

// host_control.cpp
[[nodiscard]] bool make_charge(WorldState& state, std::uint32_t slot);
/// Wakes a living animal, and gives its row, which that may change.
std::uint32_t woken(WorldState& state, AnimalHandle animal);
void propose_moves(WorldState& state);

// host_view.cpp
[[nodiscard]] std::string_view behaviour_of(const WorldState& state, std::uint32_t row);

}  // namespace veld
