// A tile of rasterised ground, as every body finds it.
#pragma once

#include "ground/edges.h"
#include "ground/landscape.h"
#include "ground/solids.h"
#include "veld/ground.h"

namespace veld {

struct Plot {
    static constexpr float depth_unit = 0.01F;
    static constexpr float obstacle_unit = 0.1F;

    float height = 0;
    std::uint16_t depth = 0;    ///< Of water.
    std::uint8_t obstacle = 0;  ///< Height of the tallest solid that touches it.
    std::uint8_t marks = 0;

    [[nodiscard]] float water_level() const { return height + static_cast<float>(depth) * depth_unit; }
};

struct Plots {
    std::array<Plot, padded_cells> all{};

    /// By position within the tile, which may lie in its apron.
    [[nodiscard]] static std::size_t index(Cell cell) {
        return (cell.z + tile_apron) * padded_side + cell.x + tile_apron;
    }
    [[nodiscard]] const Plot& at(Cell cell) const { return all[index(cell)]; }
};

/// The head of one block of memory. After it come the plots under its bridges, if it has any, and then its
/// edges. It has no padding, so that equal tiles are equal bytes.
struct Land {
    bool flat = false;           ///< Whether all of it is at one height, and under water of one depth.
    bool plain = false;          ///< Whether it is flat and has nothing solid.
    bool bridged = false;        ///< Whether a bridge in it spans water.
    std::uint8_t any_marks = 0;  ///< Of all of its plots together.
    std::uint32_t deepest = 0;   ///< Of its plots' depths.
    float steepest = 0;          ///< Metres between the heights of two plots that are side by side.
    float highest = 0;           ///< No plot is higher, nor is anything that stands on one.
    EdgeBins bins;
    Plots top;

    /// As a swimmer finds them: with the bed and the water in place of a bridge.
    [[nodiscard]] const Plots& under() const {
        return bridged ? *reinterpret_cast<const Plots*>(this + 1) : top;
    }
    [[nodiscard]] const Plots& plots_for(const Passability& body) const {
        return body.least_depth > 0 ? under() : top;
    }
    [[nodiscard]] std::span<const Edge> edges_near(Cell cell) const {
        return bins.near(reinterpret_cast<const Edge*>(&under() + 1), cell);
    }
};

/// Rasterises tiles. It holds its working memory, and runs on one thread at a time.
class LandMaker {
public:
    LandMaker(Memory& memory, const Landscape& landscape)
        : landscape_(&landscape), tracer_(memory, landscape.stamps()), bytes_(memory) {}

    enum class Outcome : std::uint8_t { made, not_loaded, out_of_memory };
    [[nodiscard]] Outcome make(Cell tile, Cell extent, double cell);
    /// The last one that was made.
    [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_.part(0, bytes_.size()); }

private:
    void mark_edges(std::span<const Edge> edges, std::uint8_t marks);
    void mark_inside(const Stamp& solid, Cell first, double cell);
    Sample& sample(Cell at) { return samples_[Plots::index(at)]; }

    const Landscape* landscape_;
    EdgeTracer tracer_;
    std::array<Sample, padded_cells> samples_{};
    Buffer<std::byte> bytes_;
};

}  // namespace veld
