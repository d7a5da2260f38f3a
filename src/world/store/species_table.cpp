// Compiles species and brains.
#include "world/store/species_table.h"

#include "base/hasher.h"
#include "species/look_file.h"

namespace veld {
namespace {

std::uint8_t roles_among(std::span<const std::string> tags) {
    unsigned roles = 0;
    for (std::size_t bit = 0; bit < role::names.size(); ++bit) {
        if (std::ranges::count(tags, role::names[bit]) > 0) roles |= 1U << bit;
    }
    return static_cast<std::uint8_t>(roles);
}

float least_cosine_of(float angle) {
    return angle < 3.14F ? static_cast<float>(cosine(angle)) : -2;
}

void note_rule(const Rule& rule, Brain& brain) {
    const Behaviour& behaviour = *rule.behaviour;
    const Targets& targets = rule.targets;
    brain.steers = brain.steers || steers_by_force(rule);
    brain.follows_owner = brain.follows_owner || ((targets.roles & role::owner) != 0 && !behaviour.is_flight);
    brain.flocks = brain.flocks || (targets.roles & role::kin) != 0 ||
                   (targets.empty() && behaviour.sort == Sort::background);
    brain.wary = brain.wary || &behaviour == &builtin::watch;
    brain.has_bouts = brain.has_bouts || &behaviour == &builtin::rest;
    brain.gives_way = brain.gives_way || &behaviour == &builtin::give_way;
    brain.answers = brain.answers || &behaviour == &builtin::answer;
    brain.grazes = brain.grazes || &behaviour == &builtin::graze || &behaviour == &builtin::forage;
    brain.surveys = brain.surveys || (behaviour.surveys != nullptr && behaviour.surveys(rule));
}

void derive_crossings(SpeciesRuntime& spec) {
    constexpr float any_depth = 500;  // Metres.
    spec.swimming = spec.passability;
    if (spec.body.swim_speed > 0 && !spec.aloft()) {
        spec.swimming.draught = spec.body.draught * spec.passability.height;
        spec.swimming.wading_depth = any_depth;
        // One that is at home in deep water floats there too.
        if (spec.passability.wading_depth > spec.swimming.draught)
            spec.passability.draught = spec.swimming.draught;
    }
    spec.jumping = spec.passability;
    spec.jumping_and_swimming = spec.swimming;
    spec.jumping.jump = spec.jumping_and_swimming.jump = spec.aloft() ? 0 : spec.body.jump;
}

}  // namespace

TagNames names_of(std::span<const std::string> tags) {
    TagNames names{};
    std::ranges::transform(tags, names.begin(), hash_of<std::string>);
    return names;
}

std::optional<std::uint16_t> SpeciesTable::find(std::string_view species_id) const {
    const auto found = ids_.find(species_id);
    return found ? std::optional(static_cast<std::uint16_t>(*found)) : std::nullopt;
}

const HitShape* SpeciesTable::hit_shape(std::uint16_t species, BodyForm form) {
    const auto body_in = [&](BodyForm which) -> SpeciesBody& {
        return bodies_[species * std::uint32_t{form_count} + static_cast<std::uint32_t>(which)];
    };
    SpeciesBody& body = body_in(body_in(form).shown);
    if (body.hit_shape == none) {
        const FittedShape fitted(fitted_.part(body.fitted.first, body.fitted.count));
        if (!hit_shapes_.append(HitShape(body.shape, fitted))) return nullptr;
        body.hit_shape = hit_shapes_.size() - 1;
    }
    return &hit_shapes_[body.hit_shape];
}

void SpeciesTable::admit(std::uint16_t species) {
    SpeciesRuntime& spec = species_[species];
    if (spec.mask != 0) return;
    spec.mask = table_.carry(spec.tags);
    const TagMask own = table_.mask(spec.tags.first(1));
    spec.kin_bit = own != 0 ? own : animal_tag;
    keenest_hearing_ = std::max(keenest_hearing_, spec.senses.hearing);
    highest_jump_ = std::max(highest_jump_, spec.jumping.jump);
}

void SpeciesTable::forget_masks() {
    table_.take_bits_back();
    for (SpeciesRuntime& spec : species_) spec.mask = 0;
    dealt_to_rules_ = none;
    masks_stale_ = false;
}

void SpeciesTable::update_rules() {
    if (std::exchange(dealt_to_rules_, table_.dealt()) == table_.dealt()) return;
    for (Rule& rule : rules_) {
        for (TagQuery* tags : {&rule.targets.tags, &rule.targets.excluded_tags}) *tags = query(tags->names);
    }
}

TagQuery SpeciesTable::seek(std::span<const std::string> tags) {
    const std::uint32_t first = sought_names_.size();
    for (const std::string& tag : tags) {
        if (roles_among({&tag, 1}) == 0 && table_.seek(sought_names_.push(hash_of(tag)))) masks_stale_ = true;
    }
    return query(sought_names_.part(first, sought_names_.size() - first));
}

void SpeciesTable::relink_rules() {
    const Vec2* point = points_.data();
    const std::uint64_t* name = sought_names_.data();
    for (Rule& rule : rules_) {
        rule.points = {point, rule.points.size()};
        point += rule.points.size();
        for (TagQuery* tags : {&rule.targets.tags, &rule.targets.excluded_tags}) {
            tags->names = {name, tags->names.size()};
            name += tags->names.size();
        }
    }
}

bool SpeciesTable::make_room_for(std::span<const BrainRow> rows) {
    std::size_t points = 0;
    std::size_t names = 0;
    for (const BrainRow& row : rows) {
        points += row.points.size();
        names += row.targets.size() + row.excluded.size();
    }
    const auto capacities = [&] { return std::pair(points_.capacity(), sought_names_.capacity()); };
    const auto before = capacities();
    const bool room = rules_.reserve_more(rows.size()) && points_.reserve_more(points) &&
                      sought_names_.reserve_more(names) && table_.reserve_more(names);
    if (capacities() != before) relink_rules();
    return room;
}

void SpeciesTable::add_rule(const BrainRow& row, std::size_t place, const BehaviourRegistry& registry) {
    Rule rule;
    rule.behaviour = registry.find(row.behaviour);
    rule.targets = {seek(row.targets), seek(row.excluded), roles_among(row.targets),
                    roles_among(row.excluded)};
    rule.targets.with_friends = rule.behaviour->is_friendly || rule.behaviour->sort == Sort::background ||
                                rule.behaviour->custom != none;
    rule.range = row.range;
    if (row.angle) rule.least_cosine = least_cosine_of(*row.angle);
    std::ranges::transform(row_conditions, rule.conditions.begin(),
                           [&](const RowCondition& condition) { return row.*condition.member; });
    rule.is_conditional =
        !std::ranges::equal(rule.conditions, row_conditions, [](Interval own, const RowCondition& condition) {
            return own.low <= condition.range.low && own.high >= condition.range.high;
        });
    rule.weight = row.weight > 0 ? row.weight : 1;
    rule.last = row.last;
    rule.row = static_cast<std::uint8_t>(place);
    for (const Param& param : rule.behaviour->params) {
        const auto given = std::ranges::find(row.parameters, param.setting.key, &Parameter::key);
        rule.values[param.slot] = given != row.parameters.end()
                                      ? given->value
                                      : static_cast<float>(param.fallback * param.setting.scale());
    }
    rule.points = {points_.end(), row.points.size()};
    for (const Vec2 point : row.points) points_.push(point);
    rules_.push(rule);
}

Result<Brain> SpeciesTable::add_brain(std::span<const BrainRow> rows, const BehaviourRegistry& registry) {
    if (!make_room_for(rows)) return out_of_memory();
    Brain brain{.rules = {rules_.size(), static_cast<std::uint32_t>(rows.size())}};
    for (const Priority priority :
         {Priority::survival, Priority::interest, Priority::routine, Priority::ambient}) {
        for (std::size_t place = 0; place < rows.size(); ++place) {
            if (rows[place].priority != priority) continue;
            add_rule(rows[place], place, registry);
            note_rule(rules_.back(), brain);
            brain.survival_rules += priority == Priority::survival ? 1 : 0;
        }
    }
    return brain;
}

void SpeciesTable::forget_added_brains() {
    rules_.truncate(authored_.rules);
    points_.truncate(authored_.points);
    sought_names_.truncate(authored_.names);
    const std::uint32_t sought = table_.size();
    table_.forget_added();
    masks_stale_ = masks_stale_ || table_.size() != sought;
}

void SpeciesTable::shrink_to_fit() {
    if (!is_oversized(rules_) && !is_oversized(points_) && !is_oversized(sought_names_)) return;
    rules_.shrink_to(rules_.size());
    points_.shrink_to(points_.size());
    sought_names_.shrink_to(sought_names_.size());
    table_.shrink_to_fit();
    relink_rules();
}

bool SpeciesTable::add_species(const WorldSpecies& loaded, const BehaviourRegistry& registry) {
    const auto& [species, ambient, sought] = loaded;
    const Result<Brain> brain = add_brain(species.brain, registry);
    const std::string written = packed(species.brain);
    const Run written_brain{written_.size(), static_cast<std::uint32_t>(written.size())};
    if (!brain || !table_.reserve_more(sought.size() + 1) || !ids_.add(species.id) ||
        !written_.append(written))
        return false;
    for (const std::string& tag : sought) table_.seek(hash_of(tag));
    // With a bit for its id, a look for its kin passes over other species at once.
    if (brain->flocks) table_.seek(hash_of(species.id));

    const std::uint32_t first = tag_names_.size();
    tag_names_.push(hash_of(species.id));
    for (const std::string& tag : species.tags) tag_names_.push(hash_of(tag));
    tag_names_.push(hash_of(std::string_view("animal")));
    SpeciesRuntime& added = species_.push({});
    copy_settings(species, added);
    derive_crossings(added);
    added.traits = species.traits;
    added.sexed = species.census.category != Category::machine;
    added.least_cosine = least_cosine_of(species.senses.angle);
    added.tags = tag_names_.part(first, tag_names_.size() - first);
    added.brain = *brain;
    added.written_brain = written_brain;
    added.ambient = ambient;
    return add_bodies(species);
}

bool SpeciesTable::add_bodies(const Species& species) {
    for (const BodyForm form : {BodyForm::common, BodyForm::female, BodyForm::male, BodyForm::young}) {
        SpeciesBody body{.shown = distinct_form(species.look, form)};
        if (body.shown == form && !species.ambient()) {
            const Species formed = in_form(species, form);
            if (const Result<BodyShape> shape = shape_of(formed)) body.shape = *shape;
            const std::vector<FittedCapsule> fitted = fitted_capsules(formed.look);
            body.fitted = {fitted_.size(), static_cast<std::uint32_t>(fitted.size())};
            if (!fitted_.reserve_more(fitted.size())) return false;
            for (const FittedCapsule& capsule : fitted) fitted_.push(capsule);
        }
        bodies_.push(body);
    }
    return true;
}

Status SpeciesTable::load(std::span<const WorldSpecies> all, const BehaviourRegistry& registry) {
    std::size_t names = 0;
    for (const WorldSpecies& loaded : all) names += loaded.species.tags.size() + 2;
    if (!species_.reserve(all.size()) || !bodies_.reserve(all.size() * form_count) ||
        !tag_names_.reserve(names) || !table_.reserve_more(2))
        return out_of_memory();
    table_.seek_fixed();
    if (!std::ranges::all_of(all, [&](const WorldSpecies& loaded) { return add_species(loaded, registry); }))
        return out_of_memory();
    table_.seal();
    authored_ = {rules_.size(), points_.size(), sought_names_.size()};
    hash_ = hash_of(all);
    return {};
}

void SpeciesTable::swap(SpeciesTable& other) noexcept {
    species_.swap(other.species_);
    rules_.swap(other.rules_);
    points_.swap(other.points_);
    tag_names_.swap(other.tag_names_);
    sought_names_.swap(other.sought_names_);
    table_.swap(other.table_);
    written_.swap(other.written_);
    ids_.swap(other.ids_);
    bodies_.swap(other.bodies_);
    fitted_.swap(other.fitted_);
    hit_shapes_.swap(other.hit_shapes_);
    std::swap(authored_, other.authored_);
    std::swap(hash_, other.hash_);
    masks_stale_ = other.masks_stale_ = true;
}

std::vector<BrainRow> SpeciesTable::written_brain(std::uint16_t species) const {
    const Run run = species_[species].written_brain;
    return Unpacker({written_.data() + run.first, run.count}).next<std::vector<BrainRow>>();
}

}  // namespace veld
