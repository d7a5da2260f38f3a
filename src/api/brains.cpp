// Lists of brain rows, and rewiring one animal: its rows, its tags and its owner.
#include "convert.h"

using namespace veld;
using namespace veld::api;

namespace veld::api {

/// A row, and the arrays that its C form points at. They point into the row in turn, so it does not move.
struct HeldRow {
    explicit HeldRow(BrainRow from) : row(std::move(from)) {
        for (const std::string& tag : row.targets) targets.push_back(tag.c_str());
        for (const std::string& tag : row.excluded) excluded.push_back(tag.c_str());
        for (const Parameter& each : row.parameters) parameters.push_back({each.key.c_str(), each.value});
        for (const Vec2 point : row.points) points.push_back(to_c(point));
    }
    HeldRow(const HeldRow&) = delete;
    HeldRow& operator=(const HeldRow&) = delete;

    BrainRow row;
    std::vector<const char*> targets;
    std::vector<const char*> excluded;
    std::vector<VeldParameter> parameters;
    std::vector<VeldVec2> points;
};

}  // namespace veld::api

struct VeldBrain {
    std::vector<std::unique_ptr<HeldRow>> rows{};
    std::string warnings{};
};

namespace {

static_assert(constant(Priority::ambient) == VELD_PRIORITY_AMBIENT);
static_assert(constant(RowOutcome::not_reached) == VELD_ROW_OUTCOME_NOT_REACHED);

/// All but what lies behind a pointer.
VeldBrainRow numbers_of(const BrainRow& row) {
    VeldBrainRow numbers{};
    numbers.priority = constant(row.priority);
    numbers.has_range = flag(row.range.has_value());
    numbers.range = row.range.value_or(0);
    numbers.has_angle = flag(row.angle.has_value());
    numbers.angle = row.angle.value_or(0);
    numbers.light = to_c(row.light);
    numbers.health = to_c(row.health);
    numbers.aggression = to_c(row.aggression);
    numbers.hunger = to_c(row.hunger);
    numbers.weight = row.weight;
    numbers.last = flag(row.last);
    return numbers;
}

VeldBrainRow row_of(const HeldRow& held, std::uint32_t stride) {
    VeldBrainRow row = numbers_of(held.row);
    row.size = std::min<std::uint32_t>(stride, sizeof row);
    row.behaviour = held.row.behaviour.c_str();
    row.targets = held.targets.data();
    row.excluded = held.excluded.data();
    row.parameters = held.parameters.data();
    row.points = held.points.data();
    row.target_count = static_cast<std::uint32_t>(held.targets.size());
    row.excluded_count = static_cast<std::uint32_t>(held.excluded.size());
    row.parameter_count = static_cast<std::uint32_t>(held.parameters.size());
    row.point_count = static_cast<std::uint32_t>(held.points.size());
    return row;
}

std::unique_ptr<HeldRow> read_row(const VeldBrainRow* row) {
    const VeldBrainRow given = read_settings(row, veld_brain_row_defaults, "row");
    return std::make_unique<HeldRow>(
        BrainRow{.behaviour = std::string(required_text(given.behaviour, "row.behaviour")),
                 .priority = choice(given.priority, Priority::ambient, "row.priority"),
                 .targets = read_words(given.targets, given.target_count, "row.targets"),
                 .range = given.has_range != 0 ? std::optional(given.range) : std::nullopt,
                 .angle = given.has_angle != 0 ? std::optional(given.angle) : std::nullopt,
                 .light = from_c(given.light),
                 .health = from_c(given.health),
                 .aggression = from_c(given.aggression),
                 .last = given.last != 0,
                 .parameters = read_parameters(given.parameters, given.parameter_count, "row.parameters"),
                 .points = read_points(given.points, given.point_count, "row.points"),
                 .weight = given.weight,
                 .excluded = read_words(given.excluded, given.excluded_count, "row.excluded"),
                 .hunger = from_c(given.hunger)});
}

VeldBrain* wrap_rows(std::vector<BrainRow> rows, const std::vector<Warning>& warnings = {}) {
    VeldBrain brain{.warnings = lines_of(warnings)};
    for (BrainRow& row : rows) brain.rows.push_back(std::make_unique<HeldRow>(std::move(row)));
    return new VeldBrain(std::move(brain));
}

auto row_at(VeldBrain* brain, std::uint32_t index, const char* key) {
    check_index(index, need(brain, "brain").rows.size(), key);
    return brain->rows.begin() + index;
}

}  // namespace

std::vector<Parameter> veld::api::read_parameters(const VeldParameter* parameters, std::uint32_t count,
                                                  const char* key) {
    std::vector<Parameter> read;
    read_array(parameters, sizeof(VeldParameter), count, key, read, [&](const VeldParameter& each) {
        return Parameter{std::string(required_text(each.key, key)), each.value};
    });
    return read;
}

void veld_brain_row_defaults(VeldBrainRow* row, uint32_t size) {
    write_defaults(row, size, numbers_of({}));
}

VeldStatus veld_brain_create(VeldBrain** brain, VeldError* error) {
    return guard(error, [&] {
        VeldBrain*& result = output(brain, "brain");
        result = new VeldBrain;
    });
}

VeldStatus veld_brain_parse(const void* data, size_t length, const VeldBehaviours* behaviours,
                            VeldBrain** brain, VeldError* error) {
    return guard(error, [&] {
        VeldBrain*& result = output(brain, "brain");
        std::vector<Warning> warnings;
        auto rows = must(parse_brain(bytes_at(data, length, "data"), list_of(behaviours), &warnings));
        result = wrap_rows(std::move(rows), warnings);
    });
}

void veld_brain_destroy(VeldBrain* brain) {
    delete brain;
}

const char* veld_brain_warnings(const VeldBrain* brain) {
    return brain == nullptr ? "" : brain->warnings.c_str();
}

VeldStatus veld_brain_rows(const VeldBrain* brain, VeldBrainRow* rows, uint32_t stride, uint32_t capacity,
                           uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        const auto convert = [&](const std::unique_ptr<HeldRow>& held) { return row_of(*held, stride); };
        results(rows, stride, capacity, count).fill(need(brain, "brain").rows, convert, "rows");
    });
}

VeldStatus veld_brain_insert(VeldBrain* brain, uint32_t index, const VeldBrainRow* row, VeldError* error) {
    return guard(error, [&] {
        check_index(index, need(brain, "brain").rows.size() + 1, "index");
        brain->rows.insert(brain->rows.begin() + index, read_row(row));
    });
}

VeldStatus veld_brain_replace(VeldBrain* brain, uint32_t index, const VeldBrainRow* row, VeldError* error) {
    return guard(error, [&] { *row_at(brain, index, "index") = read_row(row); });
}

VeldStatus veld_brain_remove(VeldBrain* brain, uint32_t index, VeldError* error) {
    return guard(error, [&] {
        const auto row = row_at(brain, index, "index");
        brain->rows.erase(row);
    });
}

VeldStatus veld_brain_move(VeldBrain* brain, uint32_t from, uint32_t to, VeldError* error) {
    return guard(error, [&] {
        const auto row = row_at(brain, from, "from");
        const auto place = row_at(brain, to, "to");
        if (from < to) {
            std::rotate(row, row + 1, place + 1);
        } else {
            std::rotate(place, row, row + 1);
        }
    });
}

VeldStatus veld_world_brain(const VeldWorld* world, VeldAnimalHandle animal, VeldBrain** brain,
                            VeldError* error) {
    return guard(error, [&] {
        VeldBrain*& result = output(brain, "brain");
        result = wrap_rows(must(world_of(world).brain(from_c(animal))));
    });
}

VeldStatus veld_world_set_brain(VeldWorld* world, VeldAnimalHandle animal, const VeldBrain* brain,
                                VeldError* error) {
    return guard(error, [&] {
        std::vector<BrainRow> rows(need(brain, "brain").rows.size());
        std::ranges::transform(brain->rows, rows.begin(), &HeldRow::row);
        must(world_of(world).set_brain(from_c(animal), rows));
    });
}

VeldStatus veld_world_reset_brain(VeldWorld* world, VeldAnimalHandle animal, VeldError* error) {
    return guard(error, [&] { must(world_of(world).reset_brain(from_c(animal))); });
}

VeldStatus veld_world_explain(VeldWorld* world, VeldAnimalHandle animal, VeldRowOutcome* outcomes,
                              uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        std::uint32_t& total = output(count, "count");
        if (capacity > 0) check_pointer(outcomes, "outcomes");
        const std::vector<RowOutcome> all = must(world_of(world).explain(from_c(animal)));
        total = static_cast<std::uint32_t>(all.size());
        std::transform(all.begin(), all.begin() + std::min(total, capacity), outcomes, constant<RowOutcome>);
    });
}

VeldStatus veld_world_tags(VeldWorld* world, VeldAnimalHandle animal, VeldText* tags, uint32_t stride,
                           uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        need(world, "world").tags = must(world_of(world).tags(from_c(animal)));
        results(tags, stride, capacity, count).fill(world->tags, text_of, "tags");
    });
}

VeldStatus veld_world_set_tags(VeldWorld* world, VeldAnimalHandle animal, const char* const* tags,
                               uint32_t count, VeldError* error) {
    return guard(error,
                 [&] { must(world_of(world).set_tags(from_c(animal), read_words(tags, count, "tags"))); });
}

VeldStatus veld_world_set_owner(VeldWorld* world, VeldAnimalHandle animal, const VeldParty* owner,
                                VeldError* error) {
    return guard(error, [&] {
        const VeldParty& given = need(owner, "owner");
        must(world_of(world).set_owner(from_c(animal), {from_c(given.animal), from_c(given.actor)}));
    });
}
