// Reading from a map the groups that it asks for.
#pragma once

#include "world/store/state.h"

namespace veld {

/// A Source, with what the ledger does not keep of it. It points into the map.
struct SourcePlan {
    Source source;
    Traits traits{};
    std::span<const Vec2> circuit{};
    std::span<const std::string> tags{};
    const Place* place = nullptr;            ///< Of the wave, the placed group or a herd's population.
    Place area_place{};                      ///< Of a herd's spawn area.
    const Population* population = nullptr;  ///< Null for a placed group.
    std::uint32_t number = 0;                ///< Of a herd within its population, or of a placed group.
};

/// Every population's waves, then every population's herds, then the placed groups. Cosmetic species have
/// none.
[[nodiscard]] std::vector<SourcePlan> plan_sources(const WorldState& state, const Map& map,
                                                   std::vector<Warning>* warnings);

/// For a list in a Source: 0 for an empty one.
template <class List>
[[nodiscard]] std::uint32_t short_hash(const List& list) {
    return list.empty() ? 0 : static_cast<std::uint32_t>(hash_of(list)) | 1U;
}

/// The number of one of the map's species.
[[nodiscard]] std::uint16_t species_number(const Map& map, const std::string& species);
/// Seconds; negative for never.
[[nodiscard]] float respawn_delay_of(const Stocking& stocking);
/// A pack ranges at least as far as its den is wide.
[[nodiscard]] Traits traits_of_wave(const Population& population, const Wave& wave);

/// Where these points lie in `store`, to which they are added unless they are there.
[[nodiscard]] std::optional<Run> store_circuit(Buffer<Vec2>& store, std::span<const Vec2> points);
/// The stream from which the next group is drawn.
[[nodiscard]] Random stream_for_next_group(const WorldState& state, std::uint32_t attempt = 0);

}  // namespace veld
