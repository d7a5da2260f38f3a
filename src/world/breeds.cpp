// Compiles species and brains.
#include "world/breeds.h"

#include "base/hasher.h"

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
    brain.steers = brain.steers || behaviour.sort >= Sort::force;
    brain.follows_owner = brain.follows_owner || ((targets.roles & role::owner) != 0 && !behaviour.is_flight);
    brain.flocks = brain.flocks || (targets.roles & role::kin) != 0 ||
                   (targets.empty() && behaviour.sort == Sort::background);
}

}  // namespace

TagNames names_of(std::span<const std::string> tags) {
    TagNames names{};
    std::ranges::transform(tags, names.begin(), hash_of<std::string>);
    return names;
}

std::optional<std::uint16_t> Breeds::find(std::string_view species_id) const {
    const auto found = ids_.find(species_id);
    return found ? std::optional(static_cast<std::uint16_t>(*found)) : std::nullopt;
}

void Breeds::admit(std::uint16_t species) {
    Breed& breed = breeds_[species];
    if (breed.mask != 0) return;
    breed.mask = table_.carry(breed.tags);
    const TagMask own = table_.mask(breed.tags.first(1));
    breed.kin_bit = own != 0 ? own : animal_tag;
    keenest_hearing_ = std::max(keenest_hearing_, breed.acuity.hearing);
}

void Breeds::forget_masks() {
    table_.take_bits_back();
    for (Breed& breed : breeds_) breed.mask = 0;
    dealt_to_rules_ = none;
    masks_stale_ = false;
}

void Breeds::update_rules() {
    if (std::exchange(dealt_to_rules_, table_.dealt()) == table_.dealt()) return;
    for (Rule& rule : rules_) {
        for (TagQuery* tags : {&rule.targets.tags, &rule.targets.excluded_tags}) *tags = query(tags->names);
    }
}

TagQuery Breeds::seek(std::span<const std::string> tags) {
    const std::uint32_t first = sought_names_.size();
    for (const std::string& tag : tags) {
        if (roles_among({&tag, 1}) == 0 && table_.seek(sought_names_.push(hash_of(tag)))) masks_stale_ = true;
    }
    return query(sought_names_.part(first, sought_names_.size() - first));
}

void Breeds::relink_rules() {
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

bool Breeds::make_room_for(std::span<const BrainRow> rows) {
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

void Breeds::add_rule(const BrainRow& row, std::size_t place, const Repertoire& repertoire) {
    Rule rule;
    rule.behaviour = repertoire.find(row.behaviour);
    rule.targets = {seek(row.targets), seek(row.excluded), roles_among(row.targets),
                    roles_among(row.excluded)};
    rule.range = row.range;
    if (row.angle) rule.least_cosine = least_cosine_of(*row.angle);
    rule.light = row.light;
    rule.health = row.health;
    rule.aggression = row.aggression;
    rule.hunger = row.hunger;
    rule.weight = row.weight > 0 ? row.weight : 1;
    rule.last = row.last;
    rule.row = static_cast<std::uint8_t>(place);
    for (std::size_t i = 0; i < rule.behaviour->knobs.size(); ++i) {
        const Knob& knob = rule.behaviour->knobs[i];
        const auto given = std::ranges::find(row.parameters, knob.setting.key, &Parameter::key);
        rule.values[i] = given != row.parameters.end()
                             ? given->value
                             : static_cast<float>(knob.fallback * knob.setting.scale());
    }
    rule.points = {points_.end(), row.points.size()};
    for (const Vec2 point : row.points) points_.push(point);
    rules_.push(rule);
}

Result<Brain> Breeds::add_brain(std::span<const BrainRow> rows, const Repertoire& repertoire) {
    if (!make_room_for(rows)) return out_of_memory();
    Brain brain{.rules = {rules_.size(), static_cast<std::uint32_t>(rows.size())}};
    for (const Priority priority :
         {Priority::survival, Priority::interest, Priority::routine, Priority::ambient}) {
        for (std::size_t place = 0; place < rows.size(); ++place) {
            if (rows[place].priority != priority) continue;
            add_rule(rows[place], place, repertoire);
            note_rule(rules_.back(), brain);
            brain.survival_rules += priority == Priority::survival ? 1 : 0;
        }
    }
    return brain;
}

void Breeds::forget_added_brains() {
    rules_.truncate(authored_.rules);
    points_.truncate(authored_.points);
    sought_names_.truncate(authored_.names);
    const std::uint32_t sought = table_.size();
    table_.forget_added();
    masks_stale_ = masks_stale_ || table_.size() != sought;
}

void Breeds::shrink_to_fit() {
    if (!is_oversized(rules_) && !is_oversized(points_) && !is_oversized(sought_names_)) return;
    rules_.shrink_to(rules_.size());
    points_.shrink_to(points_.size());
    sought_names_.shrink_to(sought_names_.size());
    table_.shrink_to_fit();
    relink_rules();
}

bool Breeds::add_breed(const WorldSpecies& loaded, const Repertoire& repertoire) {
    const auto& [species, ambient, sought] = loaded;
    const Result<Brain> brain = add_brain(species.brain, repertoire);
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
    breeds_.push({.traits = species.traits,
                  .physique = species.physique,
                  .passability = species.passability,
                  .bite = species.bite,
                  .acuity = species.acuity,
                  .needs = species.needs,
                  .breeding = species.breeding,
                  .wounds = species.wounds,
                  .remains = species.remains,
                  .sexed = species.classes.category != Category::machine,
                  .least_cosine = least_cosine_of(species.acuity.angle),
                  .tags = tag_names_.part(first, tag_names_.size() - first),
                  .brain = *brain,
                  .written_brain = written_brain,
                  .ambient = ambient});
    return true;
}

Status Breeds::load(std::span<const WorldSpecies> all, const Repertoire& repertoire) {
    std::size_t names = 0;
    for (const WorldSpecies& loaded : all) names += loaded.species.tags.size() + 2;
    if (!breeds_.reserve(all.size()) || !tag_names_.reserve(names) || !table_.reserve_more(2))
        return out_of_memory();
    table_.seek_fixed();
    if (!std::ranges::all_of(all, [&](const WorldSpecies& loaded) { return add_breed(loaded, repertoire); }))
        return out_of_memory();
    table_.seal();
    authored_ = {rules_.size(), points_.size(), sought_names_.size()};
    hash_ = hash_of(all);
    return {};
}

void Breeds::swap(Breeds& other) noexcept {
    breeds_.swap(other.breeds_);
    rules_.swap(other.rules_);
    points_.swap(other.points_);
    tag_names_.swap(other.tag_names_);
    sought_names_.swap(other.sought_names_);
    table_.swap(other.table_);
    written_.swap(other.written_);
    ids_.swap(other.ids_);
    std::swap(authored_, other.authored_);
    std::swap(hash_, other.hash_);
    masks_stale_ = other.masks_stale_ = true;
}

std::vector<BrainRow> Breeds::written_brain(std::uint16_t species) const {
    const Run run = breeds_[species].written_brain;
    return Unpacker({written_.data() + run.first, run.count}).next<std::vector<BrainRow>>();
}

}  // namespace veld
