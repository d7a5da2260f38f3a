// Lists of brain rows, and behaviours that the host writes in C.
#pragma once

#include <list>

#include "c_api/calls/maps.h"

struct VeldBrain {
    /// A row, and the arrays that its C form points at. They point into the row in turn, so it does not move.
    struct Row {
        explicit Row(veld::BrainRow from) : cpp(std::move(from)) {
            for (const std::string& tag : cpp.targets) targets.push_back(tag.c_str());
            for (const std::string& tag : cpp.excluded) excluded.push_back(tag.c_str());
            for (const veld::Parameter& each : cpp.parameters)
                parameters.push_back({each.key.c_str(), each.value});
        }
        Row(const Row&) = delete;
        Row& operator=(const Row&) = delete;

        veld::BrainRow cpp;
        std::vector<const char*> targets;
        std::vector<const char*> excluded;
        std::vector<VeldParameter> parameters;
    };

    VeldBrain() = default;
    explicit VeldBrain(const std::vector<veld::BrainRow>& from, std::string lines = {})
        : rows(from.begin(), from.end()), warnings(std::move(lines)) {}

    std::list<Row> rows;
    std::string warnings;
};

namespace veld::c_api {

inline auto brain_parse(std::string_view json, const VeldBehaviours* behaviours) {
    std::vector<Warning> warnings;
    return then(parse_brain(json, list_of(behaviours), &warnings),
                [&](const std::vector<BrainRow>& rows) { return VeldBrain(rows, lines_of(warnings)); });
}

inline VeldBrainRow lend(const VeldBrain::Row& held) {
    auto row = as_c<VeldBrainRow>(held.cpp);
    row.behaviour = held.cpp.behaviour.c_str();
    lend_array(row.targets, row.target_count, held.targets);
    lend_array(row.excluded, row.excluded_count, held.excluded);
    lend_array(row.parameters, row.parameter_count, held.parameters);
    lend_array(row.points, row.point_count, held.cpp.points);
    return row;
}

inline auto brain_rows(const VeldBrain& brain) {
    const auto make = [](const VeldBrain::Row& row) { return lend(row); };
    return Mapped<const std::list<VeldBrain::Row>&, decltype(make)>{brain.rows, make};
}

inline Status brain_insert(VeldBrain& brain, std::uint32_t index, const BrainRow& row) {
    if (Checks checks; !checks.index({"index"}, index, brain.rows.size() + 1)) return checks.error();
    brain.rows.emplace(std::next(brain.rows.begin(), index), row);
    return {};
}

inline Status brain_remove(VeldBrain& brain, std::uint32_t index) {
    if (Checks checks; !checks.index({"index"}, index, brain.rows.size())) return checks.error();
    brain.rows.erase(std::next(brain.rows.begin(), index));
    return {};
}

inline Status brain_replace(VeldBrain& brain, std::uint32_t index, const BrainRow& row) {
    const Status removed = brain_remove(brain, index);
    return removed ? brain_insert(brain, index, row) : removed;
}

inline Status brain_move(VeldBrain& brain, std::uint32_t from, std::uint32_t to) {
    std::list<VeldBrain::Row>& rows = brain.rows;
    if (Checks checks; !checks.index({"from"}, from, rows.size()) || !checks.index({"to"}, to, rows.size()))
        return checks.error();
    rows.splice(std::next(rows.begin(), from < to ? to + 1 : to), rows, std::next(rows.begin(), from));
    return {};
}

inline Status world_set_brain(VeldWorld& world, AnimalHandle animal, const VeldBrain& brain) {
    std::vector<BrainRow> rows(brain.rows.size());
    std::ranges::transform(brain.rows, rows.begin(), &VeldBrain::Row::cpp);
    return world.cpp.set_brain(animal, rows);
}

inline auto world_tags(VeldWorld& world, AnimalHandle animal) {
    return then(world.cpp.tags(animal),
                [&](std::vector<std::string> tags) { return std::span(world.tags = std::move(tags)); });
}

inline bool think_in_c(void* user, const Situation& situation, BehaviourState& state, Wish& wish) {
    static_assert(sizeof state == VELD_BEHAVIOUR_STATE_BYTES);
    const auto* behaviour = static_cast<const Borrowed<VeldCustomBehaviour>*>(user);
    auto told = as_c<VeldSituation>(situation);
    told.targets = situation.targets.data();
    told.target_count = static_cast<std::uint32_t>(situation.targets.size());
    lend_array(told.parameters, told.parameter_count, situation.parameters);
    alignas(8) BehaviourState aligned = state;
    VeldWish asked{};
    const bool fired = behaviour->think(behaviour->user, &told, aligned.data(), &asked) != 0;
    state = aligned;
    wish = as_cpp<Wish>(asked);
    return fired;
}

inline Status behaviours_add(VeldBehaviours& behaviours, const VeldCustomBehaviour& given) {
    std::vector<CustomBehaviour> list = behaviours.cpp;
    list.push_back(
        {given.name, think_in_c, nullptr, vector_of<Parameter>(given.parameters, given.parameter_count)});
    if (const auto checked = parse_brain("[]", list); !checked)
        return checked;  // It checks the names and keys.
    list.back().user =
        behaviours.loans.emplace_back(std::make_shared<Borrowed<VeldCustomBehaviour>>(given)).get();
    behaviours.cpp = std::move(list);
    return {};
}

inline Result<std::span<const Neighbour>> situation_targets(const VeldSituation& situation) {
    if (situation.target_count > 0 && situation.targets == nullptr)
        return expected({"situation.targets"}, "a pointer, but found null");
    return std::span(static_cast<const Neighbour*>(situation.targets), situation.target_count);
}

}  // namespace veld::c_api
