// The script of a native map: its steps, and whether the features that they name stand at their time.
#include "map/script_section.h"

#include <algorithm>

#include "base/sorting.h"
#include "map/critter_section.h"
#include "map/limits.h"
#include "map/sections.h"
#include "map/tables.h"

namespace veld {
namespace {

/// The keys of one entry, in the order in which they are performed, and what each is.
constexpr auto step_names =
    std::to_array<std::string_view>({"remove_feature", "change_feature", "noise", "gate", "feature", "hurt",
                                     "add_critter", "remove_critters", "order"});
constexpr std::array step_kinds{StepKind::remove_feature, StepKind::change_feature,  StepKind::noise,
                                StepKind::gate,           StepKind::feature,         StepKind::hurt,
                                StepKind::add_critter,    StepKind::remove_critters, StepKind::order};
static_assert(step_names.size() == step_kinds.size());

constexpr auto order_names =
    std::to_array<std::string_view>({"release", "go", "hold", "follow", "herd", "come", "home"});

void read_order_step(Members& body, const Map& map, const NameSet& actors, ScriptStep& step) {
    Reader& reader = body.reader();
    const Value id = body.need("species", "a species' id");
    if (const Species* species = read_species_id(reader, id, map)) {
        step.species = species->id;
        if (species->ambient())
            reader.expected(id, "a species that takes orders, which cosmetic birds and critters do not");
    }
    step.order.kind =
        static_cast<OrderKind>(reader.choice(body.need("kind", listed(order_names)), order_names));
    const OrderKind kind = step.order.kind;
    if (kind == OrderKind::go || kind == OrderKind::herd) step.position = body.position();
    if (kind == OrderKind::herd) {
        const Value target = body.need("target", "the id of the species to herd");
        const Species* flock = read_species_id(reader, target, map);
        if (flock != nullptr && std::ranges::count(flock->brain, "give_way", &BrainRow::behaviour) == 0)
            reader.expected(target, "a species that can be herded, with a `give_way` row in its brain");
        if (flock != nullptr && flock->id == step.species)
            reader.expected(target, "another species than the herder's");
        if (flock != nullptr) step.flock = flock->id;
    }
    if (kind == OrderKind::follow || kind == OrderKind::come)
        step.name = read_name_among(reader, body.need("target", "the name of an actor"), actors, "an actor");
    read_fields(body, scripted_order_fields, step.order);
}

void read_step_body(Reader& reader, Value value, const Map& map, const NameSet& actors, ScriptStep& step) {
    if (step.kind == StepKind::feature) {
        step.feature = read_feature(reader, value);
        return;
    }
    if (step.kind == StepKind::add_critter) {
        step.critter = read_trigger(reader, value, map);
        return;
    }
    Members body(reader, value);
    switch (step.kind) {
        case StepKind::change_feature:
            step.name = reader.text(body.need("name", "the name of the feature to replace"));
            step.feature = read_feature(reader, value);
            return;
        case StepKind::noise:
            step.position = body.position();
            step.radius = static_cast<float>(reader.number(body["radius"], distance_range, step.radius));
            break;
        case StepKind::gate:
            step.name = reader.text(body.need("name", "the name of a gate"));
            step.open = reader.flag(body.need("open", "true or false"), true);
            break;
        case StepKind::remove_feature:
            step.name = reader.text(body.need("name", "the name of a feature"));
            break;
        case StepKind::remove_critters:
            step.critter.species = read_species_name(reader, body.need("species", "a species' id"), map);
            break;
        case StepKind::order: read_order_step(body, map, actors, step); break;
        default:
            step.species = read_species_name(reader, body.need("species", "a species' id"), map);
            step.amount = static_cast<float>(reader.number(body["amount"], damage_range, step.amount));
            step.name = read_name_among(reader, body["by"], actors, "an actor");
    }
    body.warn_of_unread();
}

struct WrittenStep {
    ScriptStep step;
    Value body;
};

/// One entry may hold several things to do at the same time.
void read_steps(Reader& reader, Value object, const Map& map, const NameSet& actors,
                std::vector<WrittenStep>& steps) {
    Members members(reader, object);
    const double at = reader.number(members.need("at", "seconds from the start"), time_range);
    const std::size_t before = steps.size();
    for (std::size_t index = 0; index < step_names.size(); ++index) {
        const Value value = members[step_names[index]];
        if (!value) continue;
        ScriptStep step{.at = at, .kind = step_kinds[index], .place = value.place()};
        read_step_body(reader, value, map, actors, step);
        steps.push_back({std::move(step), value});
    }
    if (steps.size() == before) {
        std::string nearest;
        for (const Value member : object.children()) {
            if (nearest.empty() && !same_word(member.key(), "at"))
                nearest = suggestion(member.key(), step_names);
        }
        reader.fail(members.place(), "expected a step: " + listed(step_names) + nearest);
    }
    members.warn_of_unread();
}

/// The names of the features that stand at one moment of the script.
class StandingNames {
public:
    void add(const Feature& feature) {
        if (!feature.name.empty()) features_.insert(feature.name);
        if (feature.kind == FeatureKind::gate) gates_.insert(feature.name);
    }

    /// Fails if the step names something that is not there, and otherwise does what it does.
    void follow(Reader& reader, const WrittenStep& written) {
        const ScriptStep& step = written.step;
        const bool takes_away =
            step.kind == StepKind::remove_feature || step.kind == StepKind::change_feature;
        if (takes_away || step.kind == StepKind::gate) {
            const NameSet& names = takes_away ? features_ : gates_;
            if (!names.contains(step.name)) {
                reader.fail(written.body.member("name").place(),
                            std::string("expected the name of a ") + (takes_away ? "feature" : "gate") +
                                " that stands at " + spelled(step.at) + " s" +
                                why_not_standing(step.name, names));
            }
        }
        if (takes_away) {
            features_.erase(step.name);
            gates_.erase(step.name);
            removed_.insert(step.name);
        }
        if (step.kind == StepKind::feature || step.kind == StepKind::change_feature) add(step.feature);
    }

private:
    [[nodiscard]] std::string why_not_standing(const std::string& name, const NameSet& names) const {
        if (features_.contains(name)) return ", but " + in_quotes(name) + " is another kind of feature";
        if (removed_.contains(name)) return ", but an earlier step removes " + in_quotes(name);
        return but_found_name(name, names);
    }

    NameSet features_;
    NameSet gates_;
    NameSet removed_;
};

}  // namespace

std::span<const std::string_view> order_kinds() {
    return order_names;
}

std::string but_found_name(const std::string& name, const NameSet& names) {
    return ", but found " + in_quotes(name) +
           suggestion(name, std::vector<std::string_view>(names.begin(), names.end()));
}

std::string read_name_among(Reader& reader, Value value, const NameSet& names, const std::string& what) {
    std::string name = reader.text(value);
    if (value && reader.status() && !names.contains(name))
        reader.fail(value.place(), "expected the name of " + what + but_found_name(name, names));
    return name;
}

std::string read_species_name(Reader& reader, Value value, const Map& map) {
    const Species* species = read_species_id(reader, value, map);
    return species == nullptr ? std::string() : species->id;
}

void read_script(Reader& reader, Value list, const NameSet& actors, Map& map) {
    std::vector<WrittenStep> steps;
    for (const Value item : list_within(reader, list, max_entries))
        read_steps(reader, item, map, actors, steps);
    if (steps.empty()) return;
    std::vector<WrittenStep*> in_time;
    in_time.reserve(steps.size());
    for (WrittenStep& written : steps) in_time.push_back(&written);
    sort_range(in_time, {}, [](const WrittenStep* written) { return std::pair(written->step.at, written); });
    StandingNames standing;
    for (const Feature& feature : map.terrain.features) standing.add(feature);
    for (WrittenStep* written : in_time) {
        if (reader.status()) standing.follow(reader, *written);
        map.staging.script.push_back(std::move(written->step));
    }
}

}  // namespace veld
