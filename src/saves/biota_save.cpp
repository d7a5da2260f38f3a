// The population of a biota as bytes. Densities follow from the climate, and are left out.
#include <algorithm>
#include <array>

#include "base/hasher.h"
#include "saves/container.h"
#include "veld/biota.h"

namespace veld {
namespace {

constexpr Format biota_format{"VELDBIOT", "biota save"};

template <class T>
std::string_view column_bytes(const std::vector<T>& column) {
    return {reinterpret_cast<const char*>(column.data()), column.size() * sizeof(T)};
}

template <class T>
bool read_column_bytes(std::string_view bytes, std::size_t count, std::vector<T>& column) {
    if (bytes.size() != count * sizeof(T)) return false;
    column.resize(count);
    if (count > 0) std::memcpy(column.data(), bytes.data(), bytes.size());
    return true;
}

/// The number of cells, and a hash of how they are joined.
std::vector<std::uint64_t> graph_identity(const CellGraph& graph) {
    return {graph.starts.size() - 1, hash_of(graph.starts, graph.neighbours)};
}

}  // namespace

std::string Biota::save() const {
    if (!has_population()) return {};
    const std::vector<std::uint64_t> graph = graph_identity(climate_.graph);
    std::vector<std::uint8_t> counts(cell_count());
    for (std::uint32_t cell = 0; cell < cell_count(); ++cell)
        counts[cell] = static_cast<std::uint8_t>(slots(cell).size());
    const std::array sections{
        Section{"graph", 1, column_bytes(graph)}, Section{"biomes", 1, column_bytes(population_.biomes)},
        Section{"counts", 1, column_bytes(counts)}, Section{"slots", 1, column_bytes(population_.slots)}};
    return seal(biota_format, sections);
}

Status Biota::load(std::string_view bytes) {
    if (bytes.empty()) {
        population_ = {};
        return {};
    }
    const Result<Container> opened = Container::open(biota_format, bytes);
    if (!opened) return opened.error();
    const Container& sections = *opened;
    std::vector<std::uint64_t> graph;
    if (!read_column_bytes(sections["graph"], 2, graph)) return damaged(biota_format, "it names no graph");
    if (graph != graph_identity(climate_.graph)) {
        return Error{ErrorCode::mismatch, "this biota save is of another graph, with " +
                                              std::to_string(graph[0]) + " cells; this climate has " +
                                              std::to_string(cell_count())};
    }

    Filling filling{{0}, {}, {}};
    std::vector<std::uint8_t> counts;
    const bool counted = read_column_bytes(sections["counts"], cell_count(), counts);
    for (const std::uint8_t count : counts) filling.starts.push_back(filling.starts.back() + count);
    if (!counted || !read_column_bytes(sections["biomes"], cell_count(), filling.biomes) ||
        !read_column_bytes(sections["slots"], filling.starts.back(), filling.slots)) {
        return damaged(biota_format, "its sections disagree in length");
    }
    const std::size_t known = archetypes().size();
    if (std::ranges::any_of(filling.slots, [&](std::uint16_t index) { return index >= known; }) ||
        std::ranges::any_of(filling.biomes,
                            [](Biome biome) { return static_cast<std::uint32_t>(biome) >= biome_count; })) {
        return Error{ErrorCode::too_new,
                     "this biota save has an archetype or a biome that needs a newer Veld"};
    }
    population_ = std::move(filling);
    return {};
}

}  // namespace veld
