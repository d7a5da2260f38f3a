// Takes a game's own behaviours in beside the built-in ones.
#include "behaviour/registry.h"

#include <algorithm>

namespace veld {
namespace {

constexpr std::size_t most_custom = 64;
constexpr Range parameter_range{-1e30, 1e30};
constexpr auto row_keys = std::to_array<std::string_view>(
    {"do", "priority", "target", "exclude", "range", "angle", "weight", "last", "points"});

bool think_custom(Thought& thought) {
    return thought.senses.consult(thought);
}

Status check_parameters(std::span<const Parameter> parameters) {
    if (parameters.size() > max_parameters)
        return Error{ErrorCode::bad_input, "expected at most 12 parameters"};
    for (const Parameter& parameter : parameters) {
        const auto same = [&](std::string_view key) { return same_word(key, parameter.key); };
        if (parameter.key.empty() || std::ranges::any_of(row_keys, same) ||
            std::ranges::any_of(row_conditions, same, &RowCondition::key) ||
            std::ranges::count_if(parameters, same, &Parameter::key) > 1) {
            return Error{ErrorCode::bad_input, "expected a key that rows have no other use for, but found " +
                                                   in_quotes(parameter.key)};
        }
        if (!parameter_range.holds(parameter.value))
            return Error{ErrorCode::bad_input, "expected a finite default for " + in_quotes(parameter.key)};
    }
    return {};
}

}  // namespace

Status BehaviourRegistry::load(std::span<const CustomBehaviour> custom) {
    if (custom.size() > most_custom)
        return Error{ErrorCode::bad_input, "expected at most 64", {{}, 0, "behaviours"}};
    if (!custom_.reserve(custom.size()) || !hooks_.reserve(custom.size()) ||
        !params_.reserve(custom.size() * max_parameters)) {
        return out_of_memory();
    }
    for (const CustomBehaviour& each : custom) {
        const Place place{{}, 0, "behaviours." + each.name};
        if (each.name.empty() || find(each.name) != nullptr || each.think == nullptr)
            return Error{ErrorCode::bad_input, "expected a name of its own, and a function", place};
        if (const Status valid = check_parameters(each.parameters); !valid)
            return Error{ErrorCode::bad_input, valid.error().message, place};
        const std::uint32_t first = params_.size();
        for (const Parameter& parameter : each.parameters) {
            const auto key = names_.add(parameter.key);
            if (!key) return out_of_memory();
            params_.push({{names_[*key], "", parameter_range, ""}, parameter.value, params_.size() - first});
        }
        const auto name = names_.add(each.name);
        if (!name) return out_of_memory();
        custom_.push({.name = names_[*name],
                      .think = think_custom,
                      .params = params_.part(first, params_.size() - first),
                      .sort = Sort::force,
                      .custom = hooks_.size()});
        hooks_.push({each.think, each.user});
    }
    return {};
}

const Behaviour* BehaviourRegistry::find(std::string_view name) const {
    for (const Behaviour* behaviour : behaviours()) {
        if (same_word(behaviour->name, name)) return behaviour;
    }
    for (const Behaviour& behaviour : custom_) {
        if (same_word(behaviour.name, name)) return &behaviour;
    }
    return nullptr;
}

std::vector<std::string_view> BehaviourRegistry::names() const {
    std::vector<std::string_view> known;
    for (const Behaviour* behaviour : behaviours()) known.push_back(behaviour->name);
    for (const Behaviour& behaviour : custom_) known.push_back(behaviour.name);
    return known;
}

}  // namespace veld
