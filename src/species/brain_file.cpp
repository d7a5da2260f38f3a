// A brain's rows in a file.
#include "species/brain_file.h"

#include <algorithm>

#include "species/ordering.h"
#include "species/tables.h"

namespace veld {
namespace {

float read_setting(Reader& reader, Value value, const Setting& setting) {
    if (value.kind() == ValueKind::flag && takes_flag(setting)) return reader.flag(value, false) ? 1 : 0;
    return static_cast<float>(reader.number(value, setting.range, setting.range.low) * setting.scale());
}

/// The behaviours that look for nothing, or only for what they choose themselves.
constexpr std::array untargeted{&builtin::retreat, &builtin::alert,       &builtin::regroup, &builtin::graze,
                                &builtin::drift,   &builtin::prowl,       &builtin::sleep,   &builtin::wade,
                                &builtin::defend,  &builtin::follow_path, &builtin::circuit, &builtin::wander,
                                &builtin::soar,    &builtin::land,        &builtin::forage};

bool has_own_key(const Behaviour& behaviour, std::string_view key) {
    return (behaviour.needs_points && same_word(key, "points")) ||
           std::ranges::any_of(behaviour.knobs,
                               [&](const Knob& knob) { return same_word(knob.setting.key, key); });
}

/// In the order of the knobs. A knob that has to move, to keep a `_min` under its `_max`, counts as given.
std::vector<Parameter> read_knobs(Members& members, std::span<const Knob> knobs) {
    const auto usual = [](const Knob& knob) {
        return static_cast<float>(knob.fallback * knob.setting.scale());
    };
    std::vector<float> values;
    for (const Knob& knob : knobs) {
        const Value value = members[knob.setting.key];
        values.push_back(value ? read_setting(members.reader(), value, knob.setting) : usual(knob));
    }
    for (std::size_t high = 1; high < knobs.size(); ++high) {
        const std::string_view low_key = knobs[high - 1].setting.key;
        const std::string_view high_key = knobs[high].setting.key;
        if (low_key.ends_with("_min") && high_key.ends_with("_max"))
            keep_in_order(members, low_key, values[high - 1], high_key, values[high]);
    }
    std::vector<Parameter> parameters;
    for (std::size_t i = 0; i < knobs.size(); ++i) {
        if (members[knobs[i].setting.key] || values[i] != usual(knobs[i]))
            parameters.push_back({std::string(knobs[i].setting.key), values[i]});
    }
    return parameters;
}

void warn_of_others_keys(Members& members, Value row, const Behaviour& behaviour,
                         const Repertoire& repertoire) {
    for (const Value member : row.kind() == ValueKind::object ? row.children() : std::vector<Value>()) {
        if (has_own_key(behaviour, member.key())) continue;
        std::vector<std::string_view> owners = repertoire.names();
        std::erase_if(owners, [&](std::string_view name) {
            return !has_own_key(*repertoire.find(name), member.key());
        });
        if (owners.empty()) continue;
        members.reader().warn(
            members[member.key()].place(),
            "this key is for " + listed(owners) + ", and is ignored by " + in_quotes(behaviour.name));
    }
}

BrainRow read_row(Reader& reader, Value object, const Repertoire& repertoire) {
    const std::vector<std::string_view> names = repertoire.names();
    Members members(reader, object);
    const Behaviour& behaviour =
        *repertoire.find(names[reader.choice(members.need("do", "a behaviour's name"), names)]);

    BrainRow row{.behaviour = std::string(behaviour.name), .place = members.place()};
    row.priority = static_cast<Priority>(
        reader.choice(members["priority"], priority_names, static_cast<std::size_t>(row.priority)));
    row.targets = reader.words(behaviour.needs_target ? members.need("target", "a tag or a list of tags")
                                                      : members["target"]);
    row.excluded = reader.words(members["exclude"]);
    if (const Value range = members["range"]) row.range = read_setting(reader, range, row_range_setting);
    if (const Value angle = members["angle"]) row.angle = read_setting(reader, angle, row_angle_setting);
    if (const Value weight = members["weight"]) row.weight = read_setting(reader, weight, row_weight_setting);
    row.light = read_band(reader, members["light"], share_range);
    row.health = read_band(reader, members["health"], share_range);
    row.aggression = read_band(reader, members["aggression"], share_range);
    row.hunger = read_band(reader, members["hunger"], hunger_range);
    row.last = reader.flag(members["last"], false);
    row.parameters = read_knobs(members, behaviour.knobs);
    if (behaviour.needs_points) {
        const Value points = members.need("points", "a list of [x, z]");
        row.points = reader.points(points);
        if (points && row.points.empty()) reader.expected(points, "at least one [x, z]");
    }
    if (!row.targets.empty() && std::ranges::count(untargeted, &behaviour) > 0)
        reader.warn(members["target"].place(),
                    in_quotes(behaviour.name) + " takes no target, so this has no effect");
    warn_of_others_keys(members, object, behaviour, repertoire);
    members.warn_of_unread();
    return row;
}

}  // namespace

Band read_band(Reader& reader, Value value, Range range) {
    if (!value) return {static_cast<float>(range.low), static_cast<float>(range.high)};
    const std::vector<double> ends = reader.numbers(value, "[low, high]", range);
    if (ends[0] > ends[1]) reader.fail(value.place(), "expected [low, high], but low is the greater");
    return {static_cast<float>(ends[0]), static_cast<float>(ends[1])};
}

std::vector<BrainRow> read_brain(Reader& reader, Value list, const Repertoire& repertoire) {
    std::vector<Value> values = reader.list(list);
    if (values.size() > max_rows) {
        reader.expected(list, "at most " + std::to_string(max_rows) + " rows");
        values.clear();
    }
    std::vector<BrainRow> rows;
    rows.reserve(values.size());
    for (const Value value : values) rows.push_back(read_row(reader, value, repertoire));
    return rows;
}

}  // namespace veld
