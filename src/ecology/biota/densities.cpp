// Taking a climate, and the densities that follow from it.
#include <algorithm>
#include <cmath>

#include "base/float_mode.h"
#include "base/maths.h"
#include "base/text.h"
#include "map/biota_params.h"

namespace veld {
namespace {

Error bad_element(const char* list, std::size_t index, const char* member, const std::string& expected,
                  const std::string& found) {
    return {ErrorCode::bad_input,
            "expected " + expected + ", but found " + found,
            {{}, 0, list + ("[" + std::to_string(index) + "]") + member}};
}

Status check_cells(std::span<const CellClimate> cells) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const auto& [temperature, moisture, biome] = cells[i];
        if (!temperature_range.holds(temperature))
            return bad_element("cells", i, ".temperature", temperature_range.words(), spelled(temperature));
        if (!moisture_range.holds(moisture))
            return bad_element("cells", i, ".moisture", moisture_range.words(), spelled(moisture));
        if (const auto value = static_cast<std::uint32_t>(biome.value_or(Biome::water)); value >= biome_count)
            return bad_element("cells", i, ".biome", "a biome", std::to_string(value));
    }
    return {};
}

Status check_graph(const CellGraph& graph, std::size_t cells) {
    if (graph.starts.size() != cells + 1 || graph.starts.front() != 0 ||
        graph.starts.back() != graph.neighbours.size() || !std::ranges::is_sorted(graph.starts)) {
        return Error{ErrorCode::bad_input,
                     "expected " + std::to_string(cells + 1) +
                         " offsets, one more than the cells, that rise from 0 to the number of neighbours",
                     {{}, 0, "graph.starts"}};
    }
    std::vector<std::uint32_t> last_beside(cells, UINT32_MAX);
    for (std::uint32_t cell = 0; cell < cells; ++cell) {
        for (std::uint32_t i = graph.starts[cell]; i < graph.starts[cell + 1]; ++i) {
            const std::uint32_t other = graph.neighbours[i];
            if (other >= cells || other == cell || last_beside[other] == cell) {
                return bad_element("graph.neighbours", i, "",
                                   "another of the " + std::to_string(cells) +
                                       " cells, listed once for cell " + std::to_string(cell),
                                   std::to_string(other));
            }
            last_beside[other] = cell;
        }
    }
    return {};
}

LifeDensity density_of(const CellClimate& cell, const BiotaSettings& params) {
    const double heat = cell.temperature;
    const double moisture = cell.moisture;
    const double lowest = params.flora_temperature_min;
    // Liebig's law: growth follows whichever is scarcer.
    const double flora = std::min(saturate((heat - lowest) / (params.flora_temperature_best - lowest)),
                                  saturate(moisture / params.flora_moisture));
    const double weight = params.funga_flora_weight;
    const double litter = weight * flora + (1 - weight);
    double hardiness = heat >= 0 ? 1 : 0;
    if (heat < 0 && heat > params.funga_temperature_min) hardiness = 1 - heat / params.funga_temperature_min;
    return {static_cast<float>(flora), static_cast<float>(saturate(flora * params.fauna_productivity)),
            static_cast<float>(std::min(saturate(moisture / params.funga_moisture), litter) * hardiness)};
}

}  // namespace

Result<Biota> Biota::create(Climate climate, const BiotaSettings& settings) {
    const StandardFloats floats;
    const std::size_t count = climate.cells.size();
    if (count > max_climate_cells) {
        return Error{
            ErrorCode::bad_input,
            "expected at most " + std::to_string(max_climate_cells) + ", but found " + std::to_string(count),
            {{}, 0, "cells"}};
    }
    for (const Status& checked :
         {check_biota_settings(settings), check_cells(climate.cells), check_graph(climate.graph, count)}) {
        if (!checked) return checked.error();
    }
    Biota biota;
    biota.climate_ = std::move(climate);
    biota.settings_ = settings;
    biota.biomes_.resize(count);
    biota.densities_.resize(count);
    biota.derive(0, count);
    return biota;
}

Status Biota::set_climate(std::span<const CellClimate> cells, std::uint32_t first) {
    const StandardFloats floats;
    if (first > cell_count() || cells.size() > cell_count() - first) {
        return Error{ErrorCode::bad_input,
                     "expected some of the " + std::to_string(cell_count()) + " cells, but found " +
                         std::to_string(cells.size()) + " from cell " + std::to_string(first),
                     {{}, 0, "cells"}};
    }
    if (Status checked = check_cells(cells); !checked) return checked;
    // A copy, since `cells` may be a part of this very climate.
    std::ranges::copy(std::vector(cells.begin(), cells.end()), climate_.cells.begin() + first);
    derive(first, cells.size());
    return {};
}

Status Biota::set_settings(const BiotaSettings& settings) {
    const StandardFloats floats;
    if (Status checked = check_biota_settings(settings); !checked) return checked;
    settings_ = settings;
    derive(0, cell_count());
    return {};
}

void Biota::derive(std::size_t first, std::size_t count) {
    for (std::size_t cell = first; cell < first + count; ++cell) {
        const Biome biome = biomes_[cell] = biome_of(climate_.cells[cell]);
        const bool barren = biome == Biome::water || biome == Biome::ice;
        densities_[cell] = barren ? LifeDensity() : density_of(climate_.cells[cell], settings_);
    }
}

float Biota::prey_near(std::uint32_t cell) const {
    if (cell >= cell_count() || biomes_[cell] == Biome::water) return 0;
    const StandardFloats floats;
    double sum = densities_[cell].fauna;
    double count = 1;
    for (const std::uint32_t other : climate_.graph.around(cell)) {
        if (biomes_[other] == Biome::water) continue;
        sum += densities_[other].fauna;
        ++count;
    }
    return static_cast<float>(sum / count);
}

std::uint32_t Biota::budget(std::uint32_t cell, LifeKind kind) const {
    if (cell >= cell_count()) return 0;
    std::uint32_t points = settings_.funga_points;
    if (kind == LifeKind::flora) points = settings_.flora_points;
    if (kind == LifeKind::fauna) points = settings_.fauna_points;
    // In integers, so that no rounding mode counts. A half goes down, even where the density's float lies a
    // little above it: by any rule for halves, a cell is then within its points.
    constexpr std::uint64_t one = 1U << 30U;
    constexpr std::uint64_t float_error = one >> 22U;
    const auto share = static_cast<std::uint64_t>(static_cast<double>(densities_[cell].of(kind)) * one);
    return static_cast<std::uint32_t>((points * share + one / 2 - points * float_error) / one);
}

}  // namespace veld
