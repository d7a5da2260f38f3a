// All that a behaviour can know. Every position is an offset from the animal that is thinking.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "base/slots.h"
#include "behaviour/routine.h"
#include "space/grid.h"
#include "veld/world.h"

namespace veld {

/// Tags that need no declaring. No other tag ever shares their bits.
inline constexpr TagMask animal_tag = 1;
inline constexpr TagMask actor_tag = 2;

/// An actor with this tag wins trust by calm company alone. Any other must start with food.
inline constexpr std::string_view tamer_tag = "tamer";

/// What a body may be to the animal that is thinking. A row names these as it does tags.
namespace role {
inline constexpr std::uint8_t kin = 1;
inline constexpr std::uint8_t attacker = 2;
inline constexpr std::uint8_t owner = 4;
inline constexpr std::uint8_t owner_attacker = 8;
inline constexpr std::array personal{attacker, owner, owner_attacker};
inline constexpr std::array<std::string_view, 4> names{"kin", "attacker", "owner", "owner_attacker"};
}  // namespace role

/// The hashes of some tags' names.
using TagList = std::span<const std::uint64_t>;

/// Tags that are looked for. A body with none of the bits has none of the tags.
struct TagQuery {
    TagMask bits = 0;
    TagList names{};  ///< They decide where a bit is shared.
};

/// The bodies that have any of these tags or roles, and none of the excluded ones.
struct Targets {
    TagQuery tags{};
    TagQuery excluded_tags{};
    std::uint8_t roles = 0;
    std::uint8_t excluded_roles = 0;
    /// Whether tags find its friends too: a person whom it tolerates, and the other animals of its owner.
    bool with_friends = false;

    /// Whether a row names no target.
    [[nodiscard]] bool empty() const { return tags.names.empty() && roles == 0; }
};

/// The most bodies that one look takes in. With more in range, it takes in the nearest.
inline constexpr std::uint32_t most_seen = 96;

/// How a row looks about.
struct ViewCone {
    float range = 0;          ///< Metres that it sees by day in the open.
    float least_cosine = -2;  ///< Of the angle between the heading and a body that is in view.
    bool bounded = false;  ///< Whether the range bounds scent, and those that it knows by their roles, too.
    std::uint32_t most = most_seen;  ///< How many of the nearest bodies it needs.
};

/// Another animal, or an actor.
struct Body {
    std::uint32_t index = none;  ///< Names it for this tick, and breaks ties.
    Vec2f offset;
    float distance = 0;
    float radius = 0;
    float strength = 0;
    float rise = 0;      ///< Metres that it is above the animal.
    bool known = false;  ///< Whether the animal knows where it is without sensing it.
    bool owner = false;  ///< Whether it was sought as the animal's owner.

    [[nodiscard]] bool is_actor() const { return (index & Ref::actor_bit) != 0; }
    [[nodiscard]] Vec3f way() const { return {offset, rise}; }
};

inline bool nearer(const Body& a, const Body& b) {
    return a.distance != b.distance ? a.distance < b.distance : a.index < b.index;
}

/// More than a campfire or any other thing has.
inline constexpr float any_strength = 1e-3F;
/// An actor with less is no fighter: it is the preferred prey, and a bite staggers it.
inline constexpr float armed_strength = 0.5F;

/// Metres. A walker that cannot get this far from where it stands is trapped.
inline constexpr float trap_range = 12;

/// Another member of the animal's group.
struct Mate {
    std::uint64_t id = 0;
    std::uint32_t target = none;  ///< The index of the body that it is set on.
    Vec2f offset{};
    bool is_young = false;
    bool bites = false;   ///< Whether it means to bite its target.
    bool chases = false;  ///< Whether a `chase` row leads it.
};

/// A carcass or bait.
struct Meal {
    std::uint32_t index = none;
    Vec2f offset;
    float radius = 0;
};

/// The group that another animal belongs to.
struct GroupInfo {
    std::uint32_t size = 0;  ///< 0 for an actor.
    float from_centre = 0;   ///< Metres.
};

/// A cell of forage.
struct ForageCell {
    Vec2f centre;
    float side = 0;
    float share = 0;  ///< Of what it can hold.
};

/// Metres of water over which there is nothing to graze, and nowhere to lie.
inline constexpr float ankle_deep = 0.1F;

/// The land at one place.
struct Lie {
    bool loaded = false;
    bool forest = false;
    bool sea = false;
    float water_depth = 0;
    float rise = 0;  ///< Metres above the animal.
};

/// A young one's mother, or a mother's young one.
struct Bond {
    Vec2f offset;
    Vec2f velocity;
    float top_speed = 0;
    Action action = Action::idle;
    bool is_mother = false;
};

/// What few animals ever meet. A row that needs one of these costs nothing while there is none about.
namespace stimulus {
inline constexpr std::uint8_t signs = 1;
inline constexpr std::uint8_t lure = 2;
inline constexpr std::uint8_t drover = 4;  ///< A person, or a herder, who may be driving it.
inline constexpr std::uint8_t hunted_ground = 8;
inline constexpr std::uint8_t food = 16;  ///< A carcass or bait.
}  // namespace stimulus

/// A sign, as a nose finds it.
struct Scent {
    Vec2f offset;
    Vec2f onward;  ///< The way that its animal was going.
};

struct HeardLure {
    Vec2f offset;
    float age = 0;  ///< Seconds.
    bool is_kin = false;
};

enum class DrivePhase : std::uint8_t { gathering, driving, holding };

/// The drive that an animal has a part in. `Drive` says what each field is.
struct DriveView {
    DrivePhase phase = DrivePhase::gathering;
    Vec2f destination;
    Vec2f centre;
    Vec2f rally;
    std::array<Vec2f, 2> waypoints;
    Vec2f post;
    Vec2f herder;
    float radius = 0;
    float pressure = 0;
    bool roused = false;
};

/// Metres from their centre that so many bodies of this radius fill, when they are packed.
inline float packed_radius(float radius, std::uint32_t count) {
    return 1.1F * radius * std::sqrt(static_cast<float>(count));
}

/// How the animal's last goal stands.
enum class Travel : std::uint8_t {
    still,     ///< It has none.
    waiting,   ///< For a path.
    walking,   ///< Straight at it, or along a path.
    circling,  ///< Keeping a place beside a body.
    arrived,
    blocked,  ///< As near as it can get.
};

/// The animal's own state.
struct Self {
    const Traits* traits = nullptr;
    const Bite* bite = nullptr;
    std::uint64_t id = 0;
    float radius = 0;
    float acceleration = 0;
    float health = 1;  ///< Share of full.
    float light = 1;
    float least_cosine = -2;  ///< Of the angle within which it sees.
    Vec2f heading;
    Vec3f velocity;
    Vec2f home;
    Vec2f centre;  ///< Of its group.
    std::uint32_t group_size = 1;
    std::optional<Vec2f> alarm;  ///< Where the danger that alarmed its group was.
    bool slight_alarm = false;   ///< Whether that was one who is unarmed.
    bool resting = false;        ///< Whether its group is off the hunt.
    bool made_kill = false;      ///< Whether the animal that it hunted has just died.
    bool holding = false;        ///< Whether a timed action has time left.
    bool grazing = false;
    bool feeding = false;
    bool struck =
        false;  ///< Whether the jaws have closed on its latest bite, and it is not ready for the next.
    bool stalled = false;  ///< Whether its last goal was dropped for want of progress.
    bool trapped = false;
    bool freed = false;  ///< Whether its trap has been opened since it last thought.
    Travel travel = Travel::still;
    Vec2f goal;                ///< While it is under way or blocked.
    std::uint32_t cursor = 0;  ///< A number that a behaviour keeps between thinks.
    float hunger = 0;
    bool hungers = false;
    bool starves = false;  ///< If not, its hunger is only an appetite.
    float keenness = 1;    ///< What hunger multiplies the range of its search for food by.
    float endurance = 1;
    float stamina = 1;  ///< The most endurance that its hunger leaves it.
    bool creeping = false;
    float interval = 0;  ///< Seconds between its thinks, on average.
    bool swims = false;
    bool flies = false;

    bool lingering = false;  ///< Whether its group is staying a while at a waypoint.
    std::uint16_t waypoint = 0;

    const FearSettings* wariness = nullptr;  ///< Null unless its brain has a `watch` row.
    const DaySettings* day = nullptr;
    const PlaceSettings* places = nullptr;
    std::uint8_t stimuli = 0;  ///< Those that may be about.
    bool ordered = false;      ///< Whether the host has given it an order.
    bool has_bouts = false;    ///< Whether its brain has a `rest` row.
    bool is_young = false;     ///< Whether it has a mother to follow.
    Action action = Action::idle;
    Step step = Step::waiting;
    float hour = 0;
    float clock = 0;       ///< Seconds, which start again from 0 now and then.
    float burst = 1;       ///< Its sprint, as a multiple of `flee_speed`.
    float fear = 0;        ///< As it has faded since it was last felt.
    float uneasy_for = 0;  ///< Seconds since it looked up.
    float fright = 0;      ///< The fear in its group's alarm.
    float alarm_age = 0;   ///< Seconds.
    Refuge refuge = Refuge::undecided;
    Vec2f refuge_place;

    [[nodiscard]] bool lying() const {
        return action == Action::rest || action == Action::sleep || action == Action::hide;
    }

    [[nodiscard]] bool under_way() const { return travel == Travel::waiting || travel == Travel::walking; }
    /// What a row's distances are multiplied by, since a bigger group needs more room.
    [[nodiscard]] float crowding() const {
        constexpr float usual_group = 9;
        return std::sqrt(std::max(1.0F, static_cast<float>(group_size) / usual_group));
    }
    /// A walker has no use for the upward part.
    [[nodiscard]] Vec3f feasible(Vec3f way) const { return swims || flies ? way : Vec3f{way.flat()}; }
};

inline constexpr std::uint32_t most_mates = 64;

struct Thought;

class Senses {
public:
    Senses() = default;
    Senses(const Senses&) = delete;
    Senses& operator=(const Senses&) = delete;

    /// The targets with this much strength that it might notice. Valid until the next look.
    virtual std::span<Body> look(const ViewCone& cone, const Targets& targets, float least_strength) = 0;
    /// The nearest `most` targets that it notices, nearest first. In a crowd it looks no farther than them,
    /// and sets `cone.most` to suit.
    virtual std::span<Body> look_nearest(ViewCone& cone, const Targets& targets, std::uint32_t most) = 0;
    /// The sum of the strengths of the actors within `range` of `centre`.
    [[nodiscard]] virtual float strength_near(Vec2f centre, float range) const = 0;
    /// By sight, scent or nearness.
    [[nodiscard]] virtual bool notices(const ViewCone& cone, const Body& body) const = 0;
    [[nodiscard]] virtual Vec3f velocity(const Body& body) const = 0;
    /// The heights, from its own, that a swimmer or a flier has room between at a place.
    [[nodiscard]] virtual Interval room(Vec2f place) const = 0;
    /// Whether it could stand, swim or land there.
    [[nodiscard]] virtual bool is_open(Vec2f place) const = 0;
    /// The nearest place that is `margin` metres inside the map's edges.
    [[nodiscard]] virtual Vec2f inside(Vec2f place, float margin) const = 0;
    [[nodiscard]] virtual float water_depth(Vec2f place) const = 0;

    /// Whoever it is hunting or menacing.
    [[nodiscard]] virtual std::optional<Body> target() const = 0;
    /// Whoever last hurt it, while it remembers.
    [[nodiscard]] virtual std::optional<Body> attacker() const = 0;
    /// Whoever a member of its group has called it against.
    [[nodiscard]] virtual std::optional<Body> foe() const = 0;
    virtual std::span<const Mate> mates() = 0;

    /// The share of `step` that it can walk in a straight line.
    [[nodiscard]] virtual float free_run(Vec2f step) const = 0;
    /// Whether a place is on its island.
    [[nodiscard]] virtual bool can_reach(Vec2f place) const = 0;
    /// Whether it can walk to a body in a straight line.
    [[nodiscard]] virtual bool straight_to(const Body& body) const = 0;
    /// A place on its island from which it can touch a body: where the body stands, or else `reach` from
    /// there.
    [[nodiscard]] virtual std::optional<Vec2f> approach(const Body& body, float reach) const = 0;
    /// A place in its group's range that all members agree on, and which changes every `seconds`.
    [[nodiscard]] virtual Vec2f pasture(float seconds) const = 0;
    [[nodiscard]] virtual Vec2f offset_to(Vec2 map_point) const = 0;
    /// How far, 0 to 1, its group is through the `seconds` for which `pasture` gives one place.
    [[nodiscard]] virtual float spell(float seconds) const = 0;
    /// Its group's next waypoint. One that is derived lies within `radius` of where the group began.
    [[nodiscard]] virtual Vec2f waypoint(float radius) const = 0;
    [[nodiscard]] virtual GroupInfo group_info(const Body& body) const = 0;
    /// The nearest that it can get to, of which more than the share `scraps` is left.
    [[nodiscard]] virtual std::optional<Meal> find_meal(float range, const Targets& targets,
                                                        float scraps) const = 0;
    [[nodiscard]] virtual ForageCell forage_cell(Vec2f place) const = 0;
    virtual const Routine& routine() = 0;
    [[nodiscard]] virtual Lie lie(Vec2f place) const = 0;
    /// Whether a look for `water` or `forest` within `range` of a place could find any.
    [[nodiscard]] virtual bool may_have(FeatureKind kind, Vec2f place, float range) const = 0;
    /// The nearest place of a kind that a designer has marked.
    [[nodiscard]] virtual std::optional<Vec2f> marked(FeatureKind kind, Vec2f place, float range) const = 0;
    [[nodiscard]] virtual std::optional<Bond> bond() const = 0;
    [[nodiscard]] virtual Body body(std::uint32_t index) const = 0;
    /// How alarming a body is: under 1 if it creeps, eats, lies or is hard to see, and over if it attacks.
    [[nodiscard]] virtual float menace(const Body& body) const = 0;
    /// From 0 for a sound adult to 1 for one that is newborn or at death's door.
    [[nodiscard]] virtual float frailty(const Body& body) const = 0;
    /// Whether it is stumbling from a hurt, or in the grip of a hunter.
    [[nodiscard]] virtual bool is_held(const Body& body) const = 0;
    /// From -1 to 1: how bold its group is for now.
    [[nodiscard]] virtual float group_nerve() const = 0;
    [[nodiscard]] virtual std::optional<Body> owner() const = 0;
    /// The newest sign of a target within `range`, and no older than so many seconds of dry weather. Blood
    /// comes before prints.
    [[nodiscard]] virtual std::optional<Scent> find_scent(std::optional<float> range, const Targets& targets,
                                                          float blood, float prints) const = 0;
    /// The latest that it has heard, of those that imitate a target.
    [[nodiscard]] virtual std::optional<HeardLure> lure(const Targets& targets) const = 0;
    /// How deep a place lies in ground that it shuns for being hunted: 0 outside, and up to 1.
    [[nodiscard]] virtual float hunted(Vec2f place) const = 0;
    [[nodiscard]] virtual std::optional<DriveView> drive() const = 0;

    /// Runs one of the game's own behaviours.
    virtual bool consult(Thought& thought) = 0;

protected:
    ~Senses() = default;
};

}  // namespace veld
