// A group is owed rest and travel by its curve of the day, and takes whichever is due. It feeds otherwise.
#include "behaviour/bouts.h"

#include <algorithm>

#include "behaviour/places.h"
#include "behaviour/spacing.h"

namespace veld {
namespace {

/// Seconds ahead for which it counts what it will be owed.
constexpr float foresight = 45;
/// Seconds. Debts are held within these, so that the day follows the curve and not what is long past.
constexpr Interval debt_limits{-70, 130};
constexpr Interval feeding_seconds{22, 42};
/// Seconds after which a new group is first due a rest.
constexpr Interval first_rest{55, 150};
constexpr float shortest_trip = 14;  ///< Seconds.
/// Seconds within which a meal calls for a rest.
constexpr float fresh_meal = 25;

/// Share of its usual rest that it must be owed, before it lies down.
constexpr float rest_worth_taking = 0.55F;

/// The most thirst.
constexpr float parched = 1.3F;

/// Of its mean activity: below this, it goes nowhere that it need not.
constexpr float dead_hours = 0.4F;

struct Shares {
    float rest = 0;
    float travel = 0;
    float eagerness = 1;  ///< Its activity, against the day's mean.
};

Shares shares_of(const DaySettings& day, std::optional<float> hour) {
    const float active = activity_at(day, hour);
    const float eagerness = active / std::max(activity_at(day, std::nullopt), 0.01F);
    return {1 - active, active * saturate(day.travel * square(eagerness)), eagerness};
}

const Rule* find_rule(std::span<const Rule> rules, const Behaviour& behaviour) {
    const auto found = std::ranges::find(rules, &behaviour, &Rule::behaviour);
    return found == rules.end() ? nullptr : &*found;
}

/// Hours since its group was due home for the night. Nothing while it is free to be out.
std::optional<float> hours_at_home(const DaySettings& day, const Routine& routine) {
    if (day.home_from == day.home_until || !routine.hour || routine.has_circuit) return std::nullopt;
    const auto since_due = [&](float hour) {
        return hour - day.home_from + (hour < day.home_from ? 24.0F : 0);
    };
    const float hours = since_due(*routine.hour);
    return hours < since_due(day.home_until) ? std::optional(hours) : std::nullopt;
}

/// Where its group spends the night: at a `bed` that is marked near its home, or else at a home that the host
/// gave it. With neither it ranges free.
std::optional<Vec2f> fold_of(const Thought& thought) {
    const Routine& routine = thought.senses.routine();
    std::optional<Vec2f> fold =
        thought.senses.marked(FeatureKind::bed, routine.origin, thought.self.places->reach);
    if (!fold && routine.has_fold) fold = routine.origin;
    return fold && !is_shunned(thought, *fold) && thought.senses.can_reach(*fold) ? fold : std::nullopt;
}

/// Metres from its fold within which the middle of a group is at home.
float yard_of(const Self& self) {
    return std::min(self.traits->roam_radius, group_radius(self) + 4);
}

/// Whether dusk has just fallen on a bout that leads somewhere else than home.
bool is_late_home(const Thought& thought, const Routine& routine) {
    constexpr float just_due = 1;  // Hours.
    const std::optional<float> hours = hours_at_home(*thought.self.day, routine);
    if (!hours || *hours > just_due || routine.elapsed < *hours * routine.day_seconds / 24 + 1) return false;
    const std::optional<Vec2f> fold = fold_of(thought);
    return fold && length(routine.place - *fold) > yard_of(thought.self);
}

class Planner {
public:
    Planner(std::span<const Rule> rules, Thought& thought)
        : rules_(rules),
          thought_(thought),
          self_(thought.self),
          routine_(thought.senses.routine()),
          shares_(shares_of(*self_.day, routine_.hour)) {}

    Plan next() {
        debts_ = routine_.bout == Bout::undecided ? first_debts() : settled();
        const bool travels = find_rule(rules_, builtin::travel) != nullptr || circuit() != nullptr;
        const std::optional<Vec2f>& kill = routine_.recall(Recall::kill);
        if (kill && self_.traits->aggression > 0 && routine_.has_fed_within(fresh_meal))
            return trip(Bout::rest, beside(*kill));
        if (travels && is_shunned(thought_, self_.centre)) return trip(Bout::travel, outing());
        if (const std::optional<Vec2f> fold =
                hours_at_home(*self_.day, routine_) ? fold_of(thought_) : std::nullopt)
            return night_at(*fold, travels);
        // A pack that comes into the world hungry sets out at once.
        if (const std::optional<Vec2f> prey =
                travels && routine_.bout == Bout::undecided ? hunting_ground() : std::nullopt)
            return trip(Bout::travel, *prey);
        if (const Rule* stalk = find_rule(rules_, builtin::stalk);
            stalk != nullptr && travels && is_famished())
            return search_for_prey(*stalk);
        if (const std::optional<Vec2f> water = is_thirsty() ? drinking_place() : std::nullopt)
            return trip(Bout::drink, *water);
        if (is_rest_due()) return trip(Bout::rest, bed());
        // It does not stay out of its range, unless that is where it beds down.
        const bool astray = length(self_.centre - self_.home) > 1.2F * self_.traits->roam_radius + 5 &&
                            !is_shunned(thought_, self_.home) &&
                            (routine_.bout == Bout::drink || self_.places->bed_cover <= 0);
        if (travels && (is_travel_due() || (astray && routine_.bout != Bout::travel)))
            return trip(Bout::travel, destination());
        return meal_toward(pasture());
    }

private:
    [[nodiscard]] bool is_rest_due() const {
        return routine_.bout != Bout::rest && shares_.rest > 0 &&
               debts_.rest + foresight * shares_.rest > rest_worth_taking * self_.day->rest;
    }

    /// What it is owed from the night waits until it is up and about again.
    [[nodiscard]] bool is_travel_due() const {
        return shares_.eagerness >= dead_hours && debts_.travel + foresight * shares_.travel > shortest_trip;
    }

    [[nodiscard]] Plan meal_toward(Vec2f place) const {
        const float appetite = std::clamp(3 * (1 - shares_.rest), 0.15F, 1.0F);
        return {Bout::feed, place,
                appetite * thought_.random.between(feeding_seconds.low, feeding_seconds.high), debts_};
    }

    /// It goes to its fold, and rests and feeds about that.
    [[nodiscard]] Plan night_at(Vec2f fold, bool travels) const {
        thought_.intent.tell().home = fold;
        if (is_rest_due()) return trip(Bout::rest, fold);
        if (length(fold - self_.centre) > 1.5F * yard_of(self_))
            return trip(travels ? Bout::travel : Bout::rest, fold);
        const Vec2f across =
            fold + direction_of(fold - self_.centre + thought_.random.within(2)) * yard_of(self_);
        const Vec2f place = thought_.senses.free_run(across) >= 1 ? across : fold;
        return travels && is_travel_due() ? trip(Bout::travel, place) : meal_toward(place);
    }

    [[nodiscard]] const Rule* circuit() const { return find_rule(rules_, builtin::circuit); }

    /// In the quiet hours it puts a drink off.
    [[nodiscard]] bool is_thirsty() const {
        constexpr float put_off = 1.12F;
        if (shares_.eagerness >= 0.99F) return debts_.thirst >= 1;
        // One that lies up in cover is loath to leave it.
        return debts_.thirst >=
               (shares_.eagerness < dead_hours || self_.places->bed_cover > 0 ? parched : put_off);
    }

    /// Groups start out of step with one another, and up and about unless that is rare for the hour.
    Debts first_debts() {
        const bool drowsy = shares_.rest > 0.8F && !(self_.hungers && self_.hunger >= usual_appetite) &&
                            !routine_.has_circuit;
        const float rest = rest_worth_taking * self_.day->rest - foresight * shares_.rest;
        const float travel = shortest_trip - foresight * shares_.travel;
        return {drowsy ? rest + 1
                       : rest - shares_.rest * thought_.random.between(first_rest.low, first_rest.high),
                routine_.has_circuit ? debt_limits.high : travel - thought_.random.between(1, 12),
                thought_.random.between(0.6F, 0.999F)};
    }

    /// What is owed after the bout that has just ended.
    [[nodiscard]] Debts settled() const {
        const float elapsed = std::min(routine_.elapsed, 600.0F);
        const float stayed = std::min(routine_.stayed.value_or(0), elapsed);
        const float travelled = routine_.bout == Bout::feed ? 0 : elapsed - stayed;
        const float rested = routine_.bout == Bout::rest ? stayed : 0;
        const auto held = [](float debt) { return std::clamp(debt, debt_limits.low, debt_limits.high); };
        // Far water is visited less often.
        const std::optional<Vec2f>& water = routine_.recall(Recall::water);
        const float remoteness = water ? saturate(length(*water - self_.home) / 150) : 0;
        const float thirst =
            elapsed * self_.day->drinks * (1 - 0.3F * remoteness) * shares_.eagerness / routine_.day_seconds;
        // Water that it could not get to is tried again after a while.
        constexpr float put_by = 0.4F;
        const float slaked = routine_.stayed ? 1 : put_by;
        return {
            held(routine_.debts.rest + elapsed * shares_.rest - rested),
            held(routine_.debts.travel + elapsed * shares_.travel - travelled),
            std::min(routine_.debts.thirst + thirst, parched) - (routine_.bout == Bout::drink ? slaked : 0)};
    }

    [[nodiscard]] Plan trip(Bout bout, Vec2f place) const {
        // Time for a way round, and for those who are slow to start.
        return {bout, place, 25 + 2.5F * length(place - self_.centre) / self_.traits->move_speed, debts_};
    }

    /// In the dead hours it only shifts, and lies down again.
    [[nodiscard]] Vec2f bed() const {
        constexpr float close_by = 25;
        const std::optional<Vec2f>& last = routine_.recall(Recall::shelter);
        const bool stays = shares_.rest > 0.85F && last && length(*last - self_.centre) < close_by &&
                           !is_shunned(thought_, *last);
        return stays ? self_.centre : find_shelter(thought_);
    }

    [[nodiscard]] Vec2f beside(Vec2f kill) const {
        const Vec2f aside = thought_.random.direction() * (group_radius(self_) + 4);
        return thought_.senses.can_reach(kill + aside) ? kill + aside : Vec2f{};
    }

    [[nodiscard]] std::optional<Vec2f> drinking_place() const {
        if (find_rule(rules_, builtin::drink) == nullptr) return std::nullopt;
        std::optional<Vec2f> water = routine_.recall(Recall::water);
        const std::optional<Vec2f> trough =
            thought_.senses.marked(FeatureKind::water_hole, self_.home, self_.places->reach);
        if (trough && thought_.senses.can_reach(*trough)) water = trough;
        return water && !is_shunned(thought_, *water) && thought_.senses.can_reach(*water) ? water
                                                                                           : std::nullopt;
    }

    [[nodiscard]] Vec2f outing() const {
        const PlaceSettings& places = *self_.places;
        const float leg = std::min(1.5F * self_.traits->roam_radius, 50 * self_.traits->move_speed);
        return choose_place(thought_, {.cover = places.feed_cover, .relief = places.feed_relief, .leg = leg});
    }

    /// A hungry hunter makes for the nearest prey: within its `reach` for a chase, and in its range for a
    /// stalk.
    [[nodiscard]] std::optional<Vec2f> hunting_ground() const {
        for (const Rule& rule : rules_) {
            const bool chases = rule.behaviour == &builtin::chase;
            if ((!chases && rule.behaviour != &builtin::stalk) || !self_.hungers ||
                self_.traits->aggression <= 0 || self_.hunger < std::max(rule.least_hunger(), usual_appetite))
                continue;
            const std::optional<float> leash = rule.behaviour->hunts(rule).leash;
            const float range = leash ? *leash * self_.traits->roam_radius : self_.places->reach;
            const std::span<Body> prey =
                thought_.senses.look({.range = range, .bounded = true, .most = 1}, rule.targets, 0);
            if (prey.empty() || prey[0].is_actor() || (leash && length(prey[0].offset - self_.home) > range))
                continue;
            const Vec2f place =
                prey[0].offset - at_most(prey[0].offset, chases ? 35 : 0.7F * self_.traits->roam_radius);
            if (length(place) > group_radius(self_) && !is_shunned(thought_, place) &&
                thought_.senses.can_reach(place))
                return place;
        }
        return std::nullopt;
    }

    /// A pack stalks only in its range, and may starve there.
    [[nodiscard]] bool is_famished() const {
        const Rule* prowl = find_rule(rules_, builtin::prowl);
        return prowl != nullptr && self_.starves && self_.hunger > famine_of(*prowl);
    }

    /// It moves its range to the nearest prey. With none in reach it is left to `prowl`, which searches.
    [[nodiscard]] Plan search_for_prey(const Rule& stalk) const {
        const std::span<Body> prey = thought_.senses.look(
            {.range = self_.places->reach, .bounded = true, .most = 1}, stalk.targets, 0);
        if (prey.empty() || !thought_.senses.can_reach(prey[0].offset))
            return {Bout::feed, pasture(), feeding_seconds.low, debts_};
        thought_.intent.tell().home = prey[0].offset;
        return trip(Bout::travel, prey[0].offset);
    }

    [[nodiscard]] Vec2f destination() const {
        if (const std::optional<Vec2f> prey = hunting_ground()) return *prey;
        const Rule* rule = circuit();
        if (rule == nullptr) return outing();
        Intent& intent = thought_.intent;
        const std::optional<Vec2f> waypoint =
            next_waypoint({*rule, false, self_, thought_.senses, thought_.random, intent});
        if (waypoint && !is_shunned(thought_, *waypoint)) return *waypoint;
        intent.linger = 0;
        intent.waypoint = self_.waypoint;
        return outing();
    }

    /// Where it grazes toward. Its way turns only slowly.
    [[nodiscard]] Vec2f pasture() const {
        const PlaceSettings& places = *self_.places;
        const Vec2f ahead = routine_.place - self_.centre;
        const bool feeding = routine_.bout == Bout::feed;
        if (feeding && length(ahead) > 2 * group_radius(self_) && !is_shunned(thought_, routine_.place))
            return routine_.place;
        return choose_place(thought_, {.cover = places.feed_cover,
                                       .relief = places.feed_relief,
                                       .leg = std::min(1.2F * self_.traits->roam_radius, 30.0F),
                                       .onward = (feeding ? direction_of(ahead) : self_.heading) * 0.5F});
    }

    std::span<const Rule> rules_;
    Thought& thought_;
    const Self& self_;
    const Routine& routine_;
    Shares shares_;
    Debts debts_;
};

}  // namespace

float activity_at(const DaySettings& day, std::optional<float> hour) {
    if (!hour) return (day.dawn + day.dusk) / 8 + 3 * (day.noon + day.night) / 8;
    const bool morning = *hour < 12;
    const float from_twilight = *hour - (morning ? 6.0F : 18.0F);
    const float plateau = (from_twilight > 0) == morning ? day.noon : day.night;
    return mix(morning ? day.dawn : day.dusk, plateau,
               static_cast<float>(s_curve(saturate(std::abs(from_twilight) / 3))));
}

float length_of_rest(const Thought& thought) {
    const Routine& routine = thought.senses.routine();
    const float drowsiness = 1 - activity_at(*thought.self.day, routine.hour);
    return thought.self.day->rest * (0.65F + 0.7F * drowsiness) *
           Random(routine.luck, 0, Purpose::bout).between(0.85F, 1.15F);
}

void plan_day(std::span<const Rule> rules, Thought& thought) {
    const Routine& routine = thought.senses.routine();
    if (thought.self.freed) {
        // It has time to get out of its trap, before a bout takes it anywhere.
        thought.intent.tell().plan =
            Plan{Bout::feed, thought.intent.goal.place, feeding_seconds.high, routine.debts};
    } else if (routine.left <= 0 || is_late_home(thought, routine)) {
        thought.intent.tell().plan = Planner(rules, thought).next();
    }
}

}  // namespace veld
