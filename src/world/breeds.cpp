// Compiles species and brains.
#include "world/breeds.h"

#include <limits>

#include "base/hasher.h"

namespace veld {
namespace {

constexpr std::size_t tag_bits = std::numeric_limits<TagMask>::digits;

Error too_many_tags() {
    return {ErrorCode::bad_input,
            "expected all brains together to look for at most 32 different tags",
            {{}, 0, "brain"}};
}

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

TagMask Breeds::mask(std::span<const std::string> tags) const {
    TagMask bits = 0;
    for (const std::string& tag : tags) bits |= mask(std::array{hash_of(tag)});
    return bits;
}

TagMask Breeds::mask(std::span<const std::uint64_t> tag_hashes) const {
    TagMask bits = 0;
    for (const std::uint64_t tag : tag_hashes) {
        if (tag == 0) break;
        const auto* found = std::ranges::find(sought_, tag);
        if (found != sought_.end()) bits |= TagMask{1} << static_cast<unsigned>(found - sought_.begin());
    }
    return bits;
}

bool Breeds::seek(std::span<const std::string> tags) {
    return std::ranges::all_of(tags, [&](const std::string& tag) {
        if (roles_among({&tag, 1}) != 0 || mask({&tag, 1}) != 0) return true;
        if (sought_.size() == tag_bits) return false;
        sought_.push(hash_of(tag));
        return true;
    });
}

void Breeds::retag() {
    for (Breed& breed : breeds_)
        breed.tags = animal_tag | mask(tag_names_.part(breed.tag_names.first, breed.tag_names.count));
}

bool Breeds::make_room_for(std::span<const BrainRow> rows) {
    std::size_t points = 0;
    for (const BrainRow& row : rows) points += row.points.size();
    if (!rules_.reserve_more(rows.size()) || !points_.reserve_more(points)) return false;
    // The points may have moved. They lie in the order of the rules.
    const Vec2* next = points_.data();
    for (Rule& rule : rules_) {
        rule.points = {next, rule.points.size()};
        next += rule.points.size();
    }
    return true;
}

void Breeds::add_rule(const BrainRow& row, std::size_t place, const Repertoire& repertoire) {
    Rule rule;
    rule.behaviour = repertoire.find(row.behaviour);
    rule.targets = {mask(row.targets), mask(row.excluded), roles_among(row.targets),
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
    const std::uint32_t tags = sought_.size();
    if (!std::ranges::all_of(rows,
                             [&](const BrainRow& row) { return seek(row.targets) && seek(row.excluded); })) {
        sought_.truncate(tags);
        return too_many_tags();
    }
    if (sought_.size() > tags) retag();

    Brain brain{.rules = {rules_.size(), static_cast<std::uint32_t>(rows.size())}};
    for (const Priority priority :
         {Priority::survival, Priority::interest, Priority::routine, Priority::ambient}) {
        for (std::size_t place = 0; place < rows.size(); ++place) {
            if (rows[place].priority != priority) continue;
            add_rule(rows[place], place, repertoire);
            const Behaviour& behaviour = *rules_.back().behaviour;
            brain.steers = brain.steers || behaviour.sort >= Sort::force;
            brain.survival_rules += priority == Priority::survival ? 1 : 0;
        }
    }
    return brain;
}

void Breeds::forget_added_brains() {
    rules_.truncate(authored_.rules);
    points_.truncate(authored_.points);
    sought_.truncate(authored_.tags);
    retag();
}

Status Breeds::load(std::span<const WorldSpecies> all, const Repertoire& repertoire) {
    static_assert(animal_tag == 1 && actor_tag == 2);
    if (!breeds_.reserve(all.size()) || !sought_.reserve(tag_bits)) return out_of_memory();
    seek(std::array<std::string, 2>{"animal", "actor"});
    for (const auto& [species, ambient, sought] : all) {
        const Result<Brain> brain = seek(sought) ? add_brain(species.brain, repertoire) : too_many_tags();
        if (!brain)
            return Error{
                brain.error().code, brain.error().message, {{}, 0, "species." + species.id + ".brain"}};
        const std::string written = packed(species.brain);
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
                      .tag_names = {tag_names_.size(), static_cast<std::uint32_t>(species.tags.size() + 1)},
                      .brain = *brain,
                      .written_brain = {written_.size(), static_cast<std::uint32_t>(written.size())},
                      .ambient = ambient});
        if (!ids_.add(species.id) || !written_.append(written) ||
            !tag_names_.reserve_more(species.tags.size() + 1))
            return out_of_memory();
        tag_names_.push(hash_of(species.id));
        for (const std::string& tag : species.tags) tag_names_.push(hash_of(tag));
    }
    retag();
    authored_ = {rules_.size(), points_.size(), sought_.size()};
    hash_ = hash_of(all);
    return {};
}

void Breeds::swap(Breeds& other) noexcept {
    breeds_.swap(other.breeds_);
    rules_.swap(other.rules_);
    points_.swap(other.points_);
    tag_names_.swap(other.tag_names_);
    sought_.swap(other.sought_);
    written_.swap(other.written_);
    ids_.swap(other.ids_);
    std::swap(authored_, other.authored_);
    std::swap(hash_, other.hash_);
}

std::vector<BrainRow> Breeds::written_brain(std::uint16_t species) const {
    const Run run = breeds_[species].written_brain;
    return Unpacker({written_.data() + run.first, run.count}).next<std::vector<BrainRow>>();
}

}  // namespace veld
