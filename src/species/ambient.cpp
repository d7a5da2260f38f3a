// Reading and checking the cosmetic parts of a species.
#include "species/ambient.h"

#include <algorithm>

#include "species/ordering.h"

namespace veld {
namespace {

/// What is wrong between the keys of a `critter` block.
struct Clash {
    std::string_view key;
    const char* message;
};

std::optional<Clash> clash_in(const Critter& critter) {
    const Habits& habits = critter.habits;
    const std::vector<Variant>& variants = critter.variants;
    if (critter.motion > Motion::hover) return Clash{"motion", "expected a known motion"};
    if (!suits(critter.motion, habits.speed)) return Clash{"speed", unsuited_speed};
    if (habits.leg_min > habits.leg_max)
        return Clash{"leg_max", "expected `leg_max` to be at least `leg_min`"};
    if (habits.bob_min > habits.bob_max)
        return Clash{"bob_max", "expected `bob_max` to be at least `bob_min`"};
    if (habits.range_min > habits.range_max)
        return Clash{"range_max", "expected `range_max` to be at least `range_min`"};
    if (variants.size() > most_variants) return Clash{"variants", "expected at most 64 variants"};
    if (!variants.empty() &&
        std::ranges::none_of(variants, [](const Variant& each) { return each.weight > 0; }))
        return Clash{"variants", "expected at least one weight above 0"};
    return std::nullopt;
}

void read_flight(Reader& reader, Value object, Flight& flight) {
    Members members(reader, object);
    read_fields(members, flight_fields, flight);
    keep_in_order(members, "retarget_min", flight.retarget_min, "retarget_max", flight.retarget_max);
    keep_in_order(members, "landed_min", flight.landed_min, "landed_max", flight.landed_max);
    keep_in_order(members, "scatter_min", flight.scatter_min, "scatter_max", flight.scatter_max);
    if (const Value threats = members["threats"]) flight.threats = reader.words(threats);
    if (const Value block = members["murmuration"]) {
        Members inner(reader, block);
        read_fields(inner, murmuration_fields,
                    flight.murmuration ? *flight.murmuration : flight.murmuration.emplace());
        inner.warn_of_unread();
    }
    members.warn_of_unread();
}

Variant read_variant(Reader& reader, Value value) {
    if (value.kind() == ValueKind::text) return {reader.text(value)};
    Members members(reader, value);
    Variant variant{reader.text(members.need("name", "the name of a look"))};
    variant.weight = static_cast<float>(
        reader.number(members[variant_weight_setting.key], variant_weight_setting.range, variant.weight));
    members.warn_of_unread();
    return variant;
}

void read_critter(Reader& reader, Value object, std::optional<Critter>& inherited) {
    Members members(reader, object);
    const Value motion = inherited ? members["motion"] : members.need("motion", listed(motion_names));
    Critter& critter = inherited ? *inherited : inherited.emplace();
    critter.motion =
        static_cast<Motion>(reader.choice(motion, motion_names, static_cast<std::size_t>(critter.motion)));
    read_fields(members, habit_fields, critter.habits);
    if (const Value watches = members["watches"]) critter.watches = reader.words(watches);
    if (const Value variants = members["variants"]) {
        critter.variants.clear();
        for (const Value item : reader.list(variants)) critter.variants.push_back(read_variant(reader, item));
    }
    if (const std::optional<Clash> clash = clash_in(critter)) {
        const Value given = members[clash->key];
        reader.fail(given ? given.place() : members.place(), clash->message);
    }
    members.warn_of_unread();
}

Status check_flight(const Flight& flight, const std::string& name) {
    if (Status status = check_fields(flight_fields, flight, name); !status) return status;
    return check_fields(murmuration_fields, flight.murmuration.value_or(Murmuration()),
                        name + ".murmuration");
}

Status check_critter(const Critter& critter, const std::string& name) {
    if (Status status = check_fields(habit_fields, critter.habits, name); !status) return status;
    for (const Variant& variant : critter.variants) {
        if (!variant_weight_setting.allows(variant.weight))
            return variant_weight_setting.refusal(variant.weight, name + ".variants");
    }
    if (const std::optional<Clash> clash = clash_in(critter))
        return Error{ErrorCode::bad_input, clash->message, {{}, 0, name + "." + std::string(clash->key)}};
    return {};
}

}  // namespace

void read_ambient(Members& members, Species& species) {
    Reader& reader = members.reader();
    if (const Value flight = members["flight"]) {
        read_flight(reader, flight, species.flight ? *species.flight : species.flight.emplace());
    }
    if (const Value critter = members["critter"]) read_critter(reader, critter, species.critter);
}

Status check_ambient(const Species& species) {
    const std::string name = "species." + species.id;
    if (Status status = species.flight ? check_flight(*species.flight, name + ".flight") : Status(); !status)
        return status;
    return species.critter ? check_critter(*species.critter, name + ".critter") : Status();
}

std::vector<std::string> sought_by_ambient(const Species& species) {
    std::vector<std::string> tags = species.flight ? species.flight->threats : std::vector<std::string>();
    if (species.critter)
        tags.insert(tags.end(), species.critter->watches.begin(), species.critter->watches.end());
    return tags;
}

}  // namespace veld
