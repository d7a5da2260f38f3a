// The host's own arrays of height, water and cover, pulled in as samples.
#pragma once

#include <span>

#include "ground/cells.h"
#include "ground/sample.h"
#include "veld/terrain.h"

namespace veld {

class HostLand {
public:
    HostLand() = default;
    HostLand(LandSource source, Cell extent) : source_(std::move(source)), extent_(extent) {}

    [[nodiscard]] bool present() const { return source_.fill != nullptr; }
    [[nodiscard]] bool thread_safe() const { return source_.thread_safe; }

    /// Lays the land under a square of samples, at most `padded_side` across, whose water is the sea's. Cells
    /// beyond the terrain repeat its edge. False if it is not loaded.
    [[nodiscard]] bool pull(Cell first, std::int32_t side, std::span<Sample> samples) const;

private:
    LandSource source_;
    Cell extent_;
};

}  // namespace veld
