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
                                &builtin::soar,    &builtin::land,        &builtin::forage,  &builtin::rest,
                                &builtin::lie_up,  &builtin::travel,      &builtin::drink};

bool has_own_key(const Behaviour& behaviour, std::string_view key) {
    return (behaviour.needs_points && same_word(key, "points")) ||
           std::ranges::any_of(behaviour.params,
                               [&](const Param& param) { return same_word(param.setting.key, key); });
}

/// In the order of the parameters. A parameter that has to move, to keep a `_min` under its `_max`, counts as
/// given.
std::vector<Parameter> read_params(Members& members, std::span<const Param> params) {
    const auto usual = [](const Param& param) {
        return static_cast<float>(param.fallback * param.setting.scale());
    };
    std::vector<float> values;
    for (const Param& param : params) {
        const Value value = members[param.setting.key];
        values.push_back(value ? read_setting(members.reader(), value, param.setting) : usual(param));
    }
    for (std::size_t high = 1; high < params.size(); ++high) {
        const std::string_view low_key = params[high - 1].setting.key;
        const std::string_view high_key = params[high].setting.key;
        if (low_key.ends_with("_min") && high_key.ends_with("_max"))
            keep_in_order(members, low_key, values[high - 1], high_key, values[high]);
    }
    std::vector<Parameter> parameters;
    for (std::size_t i = 0; i < params.size(); ++i) {
        if (members[params[i].setting.key] || values[i] != usual(params[i]))
            parameters.push_back({std::string(params[i].setting.key), values[i]});
    }
    return parameters;
}

void warn_of_others_keys(Members& members, Value row, const Behaviour& behaviour,
                         const BehaviourRegistry& registry) {
    for (const Value member : row.kind() == ValueKind::object ? row.children() : std::vector<Value>()) {
        if (has_own_key(behaviour, member.key())) continue;
        std::vector<std::string_view> owners = registry.names();
        std::erase_if(
            owners, [&](std::string_view name) { return !has_own_key(*registry.find(name), member.key()); });
        if (owners.empty()) continue;
        members.reader().warn(
            members[member.key()].place(),
            "this key is for " + listed(owners) + ", and is ignored by " + in_quotes(behaviour.name));
    }
}

BrainRow read_row(Reader& reader, Value object, const BehaviourRegistry& registry) {
    const std::vector<std::string_view> names = registry.names();
    Members members(reader, object);
    const Behaviour& behaviour =
        *registry.find(names[reader.choice(members.need("do", "a behaviour's name"), names)]);

    BrainRow row{.behaviour = std::string(behaviour.name), .place = members.place()};
    row.priority = static_cast<Priority>(
        reader.choice(members["priority"], priority_names, static_cast<std::size_t>(row.priority)));
    row.targets = reader.words(behaviour.needs_target ? members.need("target", "a tag or a list of tags")
                                                      : members["target"]);
    row.excluded = reader.words(members["exclude"]);
    if (const Value range = members["range"]) row.range = read_setting(reader, range, row_range_setting);
    if (const Value angle = members["angle"]) row.angle = read_setting(reader, angle, row_angle_setting);
    if (const Value weight = members["weight"]) row.weight = read_setting(reader, weight, row_weight_setting);
    for (const RowCondition& condition : row_conditions)
        row.*condition.member =
            read_interval(reader, members[condition.key], condition.range, condition.wraps);
    row.last = reader.flag(members["last"], false);
    row.parameters = read_params(members, behaviour.params);
    if (behaviour.needs_points) {
        const Value points = members.need("points", "a list of [x, z]");
        row.points = reader.points(points);
        if (points && row.points.empty()) reader.expected(points, "at least one [x, z]");
    }
    if (!row.targets.empty() && std::ranges::count(untargeted, &behaviour) > 0)
        reader.warn(members["target"].place(),
                    in_quotes(behaviour.name) + " takes no target, so this has no effect");
    warn_of_others_keys(members, object, behaviour, registry);
    members.warn_of_unread();
    return row;
}

}  // namespace

Interval read_interval(Reader& reader, Value value, Range range, bool wraps) {
    if (!value) return {static_cast<float>(range.low), static_cast<float>(range.high)};
    const std::vector<double> ends = reader.numbers(value, "[low, high]", range);
    if (ends[0] > ends[1] && !wraps)
        reader.fail(value.place(), "expected [low, high], but low is the greater");
    return {static_cast<float>(ends[0]), static_cast<float>(ends[1])};
}

std::vector<BrainRow> read_brain(Reader& reader, Value list, const BehaviourRegistry& registry) {
    std::vector<Value> values = reader.list(list);
    if (values.size() > max_rows) {
        reader.expected(list, "at most " + std::to_string(max_rows) + " rows");
        values.clear();
    }
    std::vector<BrainRow> rows;
    rows.reserve(values.size());
    for (const Value value : values) rows.push_back(read_row(reader, value, registry));
    return rows;
}

}  // namespace veld
