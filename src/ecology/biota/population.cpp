// Filling each cell's slots with archetypes, and reading them back.
#include <algorithm>
#include <array>

#include "base/float_mode.h"
#include "base/random.h"
#include "base/sorting.h"
#include "map/biota_params.h"

namespace veld {
namespace {

constexpr float temperature_fade = 8;        ///< °C beyond its tolerance at which an archetype has no chance.
constexpr float moisture_fade = 0.25F;       ///< Likewise.
constexpr float weight_unit = 4096;          ///< Weights are whole numbers, so that their sums are exact.
constexpr std::uint64_t repeat_divisor = 4;  ///< Each draw divides the archetype's weight in that cell.
constexpr std::array life_kinds{LifeKind::flora, LifeKind::fauna, LifeKind::funga};
constexpr std::uint32_t dearest = 5;

float fit_within(float value, float low, float high, float fade) {
    return saturate(1 - std::max(low - value, value - high) / fade);
}

float suitability(const ClimateTolerance& tolerance, const CellClimate& cell) {
    return fit_within(cell.temperature, tolerance.coldest, tolerance.hottest, temperature_fade) *
           fit_within(cell.moisture, tolerance.driest, tolerance.wettest, moisture_fade);
}

/// The archetypes of one kind that live in one biome, and their weights in the cell that is being filled.
class ArchetypePicker {
public:
    ArchetypePicker(LifeKind kind, Biome biome) {
        const std::span<const Archetype> table = archetypes();
        for (std::uint32_t points = 1; points <= dearest; ++points) {
            for (std::size_t index = 0; index < table.size(); ++index) {
                const Archetype& type = table[index];
                if (type.kind() != kind || type.points() != points || !type.lives_in(biome)) continue;
                tickets_.push_back(
                    {type.tolerance, static_cast<std::uint16_t>(index), type.role == LifeRole::carnivore});
            }
            ends_[points] = tickets_.size();
        }
    }

    /// `nearby` counts, for each archetype, the neighbours that have it.
    void weigh(const CellClimate& cell, float carnivore_weight, float bonus,
               std::span<const std::uint32_t> nearby) {
        for (std::uint32_t points = 1; points <= dearest; ++points) {
            std::uint64_t total = 0;
            for (std::size_t i = ends_[points - 1]; i < ends_[points]; ++i) {
                Ticket& ticket = tickets_[i];
                const float weight = suitability(ticket.tolerance, cell) *
                                     (ticket.carnivore ? carnivore_weight : 1) *
                                     (1 + bonus * static_cast<float>(nearby[ticket.archetype]));
                ticket.weight = static_cast<std::uint64_t>(static_cast<std::int64_t>(weight * weight_unit));
                total += ticket.weight;
            }
            totals_[points] = total;
        }
    }

    /// Draws until the slots are full, or nothing is left that the points can pay for.
    void draw(std::uint32_t slots, std::uint32_t budget, Random& random, std::vector<std::uint16_t>& drawn) {
        for (; slots > 0; --slots) {
            std::uint64_t total = 0;
            for (std::uint32_t points = 1; points <= std::min(budget, dearest); ++points)
                total += totals_[points];
            if (total == 0) return;
            std::uint64_t pick = random.bits() % total;
            std::uint32_t points = 1;
            for (; pick >= totals_[points]; ++points) pick -= totals_[points];
            std::size_t i = ends_[points - 1];
            for (; pick >= tickets_[i].weight; ++i) pick -= tickets_[i].weight;

            Ticket& ticket = tickets_[i];
            const std::uint64_t left = (ticket.weight + repeat_divisor - 1) / repeat_divisor;
            totals_[points] -= ticket.weight - left;
            ticket.weight = left;
            budget -= points;
            drawn.push_back(ticket.archetype);
        }
    }

private:
    struct Ticket {
        ClimateTolerance tolerance;
        std::uint16_t archetype = 0;
        bool carnivore = false;
        std::uint64_t weight = 0;
    };

    std::vector<Ticket> tickets_;                      ///< Cheapest first.
    std::array<std::size_t, dearest + 1> ends_{};      ///< Of the tickets of each cost.
    std::array<std::uint64_t, dearest + 1> totals_{};  ///< Their weights together.
};

/// Counts each archetype once. Its duplicates lie side by side.
void count_present(std::span<const std::uint16_t> slots, std::span<std::uint32_t> counts) {
    std::uint32_t last = UINT32_MAX;
    for (const std::uint16_t archetype : slots) {
        counts[archetype] += archetype != last ? 1 : 0;
        last = archetype;
    }
}

}  // namespace

void Biota::generate(std::uint64_t seed) {
    const StandardFloats floats;
    std::vector<ArchetypePicker> lotteries;
    for (std::uint32_t biome = 0; biome < biome_count; ++biome) {
        for (const LifeKind kind : life_kinds) lotteries.emplace_back(kind, static_cast<Biome>(biome));
    }
    const std::array caps{settings_.flora_slots, settings_.fauna_slots, settings_.funga_slots};
    std::size_t most = 0;
    for (std::uint32_t cell = 0; cell < cell_count(); ++cell) {
        for (std::size_t k = 0; k < caps.size(); ++k) most += std::min(caps[k], budget(cell, life_kinds[k]));
    }
    Filling filling{{0}, {}, biomes_};
    filling.starts.reserve(cell_count() + 1);
    filling.slots.reserve(most);

    std::vector<std::uint32_t> nearby(archetypes().size());
    for (std::uint32_t cell = 0; cell < cell_count(); ++cell) {
        std::ranges::fill(nearby, 0);
        for (const std::uint32_t other : climate_.graph.around(cell)) {
            if (other > cell || biomes_[other] != biomes_[cell]) continue;
            const std::uint32_t start = filling.starts[other];
            count_present(std::span(filling.slots).subspan(start, filling.starts[other + 1] - start), nearby);
        }
        const float prey = prey_near(cell);
        const float carnivore_weight =
            prey >= settings_.carnivore_prey_min ? prey * settings_.carnivore_scale : 0;
        for (std::size_t k = 0; k < caps.size(); ++k) {
            const std::uint32_t points = budget(cell, life_kinds[k]);
            if (points == 0) continue;
            // A stream for each kind, so that the parameters of one leave the draws of the others alone.
            Random random(seed, std::uint64_t{cell} * caps.size() + k, Purpose::biota);
            ArchetypePicker& lottery = lotteries[static_cast<std::size_t>(biomes_[cell]) * caps.size() + k];
            lottery.weigh(climate_.cells[cell], carnivore_weight, settings_.region_bonus, nearby);
            const auto first = static_cast<std::ptrdiff_t>(filling.slots.size());
            lottery.draw(caps[k], points, random, filling.slots);
            sort_range(std::span(filling.slots.begin() + first, filling.slots.end()));
        }
        filling.starts.push_back(static_cast<std::uint32_t>(filling.slots.size()));
    }
    population_ = std::move(filling);
}

std::span<const std::uint16_t> Biota::slots(std::uint32_t cell) const {
    if (!has_population() || cell >= cell_count()) return {};
    const std::uint32_t start = population_.starts[cell];
    return std::span(population_.slots).subspan(start, population_.starts[cell + 1] - start);
}

std::vector<Inhabitant> Biota::inhabitants(std::uint32_t cell) const {
    std::vector<Inhabitant> found;
    for (const std::uint16_t index : slots(cell)) {
        const Archetype& archetype = archetypes()[index];
        if (found.empty() || found.back().archetype != index)
            found.push_back({index, 0, 0, archetype_label(archetype, population_.biomes[cell])});
        ++found.back().count;
        found.back().points += archetype.points();
    }
    return found;
}

}  // namespace veld
