// Puts the facts behind each row's outcome into words.
#include "studio/logic/explanation.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "scenario/geometry.h"
#include "studio/logic/tracking.h"

namespace veld::studio {
namespace {

struct Condition {
    std::string_view name;
    Interval band;
    float value;
    float most;

    [[nodiscard]] bool matters() const { return band.low > 0 || band.high < most; }
    [[nodiscard]] bool holds() const {
        return band.low > band.high ? value >= band.low || value <= band.high
                                    : value >= band.low && value <= band.high;
    }
};

std::vector<Condition> conditions_of(const BrainRow& row, const scenario::Stage& stage,
                                     const Explanation& of) {
    const std::vector<ConditionInsight> all = row_conditions_of(stage.world(), of.animal.handle);
    std::vector<Condition> conditions;
    conditions.reserve(all.size());
    for (const ConditionInsight& each : all)
        conditions.push_back({each.key, row.*each.interval, each.value, each.range.high});
    return conditions;
}

std::string terms_of(const BrainRow& row, std::span<const Condition> conditions) {
    constexpr std::array priorities{"survival", "interest", "routine", "ambient"};
    std::string terms = priorities[static_cast<std::size_t>(row.priority)];
    if (!row.targets.empty()) terms += fmt::format(" · {}", fmt::join(row.targets, ", "));
    if (row.range) terms += fmt::format(" · {:g} m", *row.range);
    for (const Condition& each : conditions) {
        if (each.matters())
            terms += fmt::format(" · {} {:g} to {:g}", each.name, each.band.low, each.band.high);
    }
    return terms;
}

/// Metres within which a row looks for its targets, by day in the open.
float range_of(const BrainRow& row, const Traits& traits) {
    const bool searches = row.behaviour == "stalk" || row.behaviour == "menace";
    return row.range.value_or(searches ? prey_search_share * traits.roam_radius : traits.alert_radius);
}

/// What keeps a row from acting on a body, as the end of a sentence. Empty if its senses and the land do not.
std::string hindrances(const BrainRow& row, const TargetInsight& target, float range) {
    constexpr std::array<std::string_view, 9> on_foot{"stalk",  "chase", "ambush", "menace", "charge",
                                                      "attack", "seek",  "pursue", "arrive"};
    if (target.hidden) return "is hidden in its burrow";
    std::vector<std::string> found;
    if (target.distance > range && !target.noticed) {
        found.push_back(fmt::format("is beyond its range of {:.0f} m", range));
    } else if (!target.noticed) {
        found.emplace_back(!target.line_of_sight ? "is unseen behind something solid"
                           : !target.in_view     ? "is unseen behind its back"
                                                 : "is unseen in this light or cover");
    }
    if (!target.reachable && target.distance <= range && std::ranges::count(on_foot, row.behaviour) > 0)
        found.emplace_back("there is no path to it");
    if (found.size() == 1 && target.noticed) found.insert(found.begin(), "is noticed");
    return fmt::to_string(fmt::join(found, target.noticed ? ", but " : ", and "));
}

/// The nearest body with one of a row's tags, whether or not the animal has noticed it.
std::string nearest_target(const BrainRow& row, const scenario::Stage& stage, const Explanation& of) {
    const Animal& self = of.animal;
    std::optional<std::pair<double, Party>> nearest;
    const auto consider = [&](std::vector<std::string> tags, std::initializer_list<std::string> more, Vec3 at,
                              const Party& party) {
        tags.insert(tags.end(), more);
        if (std::ranges::find_first_of(tags, row.targets) == tags.end() ||
            std::ranges::find_first_of(tags, row.excluded) != tags.end())
            return;
        const double metres = scenario::distance(self.position, at);
        if (!nearest || metres < nearest->first) nearest = {metres, party};
    };
    for (const Animal& other : stage.world().animals()) {
        const Species& species = stage.map().species[other.species];
        if (other.id != self.id)
            consider(species.tags, {species.id}, other.position, {.animal = other.handle});
    }
    for (const scenario::Person& person : stage.cast().people()) {
        if (person.alive() && person.role.kind != ActorKind::marker)
            consider(person.role.tags, {"actor", name_of(person.role.kind)}, person.position,
                     {.actor = person.handle});
    }
    if (!nearest) return "There is no target on the map.";
    const std::string name = fmt::format("{} at {:.0f} m", name_of(stage, nearest->second), nearest->first);
    const float range = range_of(row, of.insight.traits);
    const Result<TargetInsight> target = look_into_target(stage.world(), self.handle, nearest->second, range);
    const std::string why = target ? hindrances(row, *target, range) : "is dormant";
    return why.empty() ? fmt::format("Has no cause to act on the nearest target, {}.", name)
                       : fmt::format("The nearest target, {}, {}.", name, why);
}

std::string why_declined(const BrainRow& row, const scenario::Stage& stage, const Explanation& of) {
    if (row.behaviour == "give_way") return "No herder presses its flock.";
    if (row.targets.empty()) return "Found nothing to do.";
    if (row.behaviour == "feed") return "Found no carcass or bait to eat.";
    if (row.behaviour == "answer") return "Has no lure to go to.";
    if (row.behaviour == "track")
        return keeps_signs(stage.world()) ? "Has no fresh trail to follow."
                                          : "This world keeps no signs to follow.";
    return nearest_target(row, stage, of);
}

const char* why_set_aside(const Animal& animal) {
    if (animal.rider) return "Not reached: it goes by the reins.";
    if (animal.behaviour == "raid") return "Not reached: its raid is on the march.";
    return "Not reached: it is under orders.";
}

std::string reason_for(const RowReport& report, const scenario::Stage& stage, const Explanation& of) {
    const BrainRow& row = report.row;
    const auto fired = [](const RowReport& each) { return each.outcome == RowOutcome::fired; };
    if (of.animal.tier == Tier::dormant) return "Not asked: the animal is dormant.";
    switch (report.outcome) {
        case RowOutcome::fired: return {};
        case RowOutcome::declined: return why_declined(row, stage, of);
        case RowOutcome::outranked: return "An earlier row has set the goal or the action.";
        case RowOutcome::not_reached: {
            const std::ranges::reverse_view backward(of.rows);
            const auto last = std::ranges::find_if(backward, fired);
            if (last == backward.end() || !last->row.last) return why_set_aside(of.animal);
            return fmt::format("Not reached: {} ends the visit.", last->row.behaviour);
        }
        case RowOutcome::wrong_light:
        case RowOutcome::wrong_state: break;
    }
    for (const Condition& each : conditions_of(row, stage, of)) {
        if (each.holds()) continue;
        return fmt::format("Needs {} {:g} to {:g}, but it is {:.2f}.", each.name, each.band.low,
                           each.band.high, each.value);
    }
    return "A condition does not hold.";
}

/// Such as `, told to stay`. Empty for one that has no order.
const char* order_words(const World& world, const Animal& animal) {
    // By `OrderKind`.
    constexpr std::array words{"",
                               ", sent to a place",
                               ", told to stay",
                               ", told to follow",
                               ", told to herd",
                               ", told to come",
                               ", sent home"};
    const Result<Order> order = world.order(animal.handle);
    return order ? words[static_cast<std::size_t>(order->kind)] : "";
}

std::string doing_of(const Animal& animal, const scenario::Stage& stage) {
    constexpr std::array actions{"Standing", "Moving",        "Grazing",  "On the alert", "Crouching",
                                 "Biting",   "Flinching",     "Sleeping", "Feeding",      "Resting",
                                 "Drinking", "In its burrow", "Sitting",  "Calling"};
    static_assert(actions.size() == static_cast<std::size_t>(last_action) + 1);
    if (animal.tier == Tier::dormant) return "Dormant: no anchor is near, so it does not think or move.";
    std::string doing = actions[static_cast<std::size_t>(animal.action)];
    if (animal.action == Action::travel) doing += fmt::format(" at {:.1f} m/s", animal.speed);
    if (animal.mood != Mood::calm) doing += animal.mood == Mood::frightened ? ", frightened" : ", creeping";
    if (animal.rider) {
        doing += ", ridden by " + name_of(stage, {.actor = animal.rider});
    } else if (const std::string target = name_of(stage, animal.target); !target.empty()) {
        doing += ", set on " + target;
    }
    if (!animal.rider) doing += order_words(stage.world(), animal);
    if (animal.behaviour == "raid") doing += ", on the march of a raid";
    if (animal.mother != 0) doing += ", with its mother";
    return fmt::format("{} ({}).", doing, name_of(animal.activity));
}

}  // namespace

std::string name_of(const scenario::Stage& stage, const Party& party) {
    if (const scenario::Person* person = stage.cast().find(party.actor)) return shown_name(*person);
    const std::optional<Animal> animal = stage.world().animal(party.animal);
    if (!animal) return {};
    return fmt::format("{} {}", spoken(stage.map().species[animal->species].id), animal->id);
}

std::string remembered_places(const Animal& animal, const GroupInsight& group) {
    std::vector<std::string> places;
    for (const auto& [name, place] :
         {std::pair("danger", group.danger), std::pair("kill", group.kill), std::pair("water", group.water),
          std::pair("cover", group.cover), std::pair("shelter", group.shelter)}) {
        if (place)
            places.push_back(fmt::format("{} {:.0f} m", name,
                                         scenario::distance(scenario::flat(animal.position), *place)));
    }
    return fmt::to_string(fmt::join(places, ", "));
}

const char* words_for(Tier tier) {
    constexpr std::array words{"Near: full rate", "Far: quarter rate", "Dormant"};
    return words[static_cast<std::size_t>(tier)];
}

std::optional<Explanation> explain(scenario::Stage& stage, std::uint64_t id) {
    World& world = stage.world();
    const AnimalHandle handle = world.find_animal(id);
    const std::optional<Animal> animal = world.animal(handle);
    const Result<Insight> insight = look_into(world, handle);
    const Result<std::vector<BrainRow>> rows = world.brain(handle);
    const Result<std::vector<RowOutcome>> outcomes = world.explain(handle);
    if (!animal || !insight || !rows || !outcomes) return std::nullopt;

    Explanation explanation{*animal, *insight, doing_of(*animal, stage)};
    std::vector<std::size_t> order(rows->size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return (*rows)[index].priority; });
    for (const std::size_t index : order) {
        RowReport report{(*rows)[index], (*outcomes)[index]};
        report.terms = terms_of(report.row, conditions_of(report.row, stage, explanation));
        report.reason = reason_for(report, stage, explanation);
        explanation.rows.push_back(std::move(report));
    }
    return explanation;
}

}  // namespace veld::studio
