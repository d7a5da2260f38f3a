// Saved games and input logs, as bytes. `read_file` and `write_file` in veld/authoring.h take them to disk.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "veld/ambience.h"

namespace veld {

/// `ambience` may be null. `host` is the game's own data, which comes back unchanged.
[[nodiscard]] Result<std::string> save_game(const World& world, const Ambience* ambience = nullptr,
                                            std::string_view host = {});

struct LoadedGame {
    World world;
    Ambience ambience;  ///< New, if the save had none.
    std::string host{};
    std::vector<Warning> warnings{};  ///< One for each thing in the map that has changed since the save.
};

struct LoadOptions {
    /// True to load a save whose map had another id, as after a map with no `id` has been renamed. The bytes
    /// of that game's unloaded regions then load too.
    bool any_map_id = false;
};

/// Makes a new world from a save, so a running one is untouched until the host replaces it. Handles that were
/// valid at the save are valid again. The save's tick rate and seed are kept. `map` must have the id that it
/// had, but may have been edited: the save then follows it. What the map has gained appears from the next
/// tick on, out of every actor's view.
[[nodiscard]] Result<LoadedGame> load_game(const Map& map, std::string_view bytes,
                                           const WorldSettings& settings = {},
                                           const LoadOptions& options = {});

/// The birds and critters alone, to keep beside a `Snapshot`, which holds none. The bytes have no checksum,
/// and last as long as a snapshot does.
[[nodiscard]] std::string snapshot_ambience(const Ambience& ambience);
/// `map` is the one that the ambience was made from. Restore the world first.
[[nodiscard]] Result<Ambience> restore_ambience(const Map& map, const World& world, std::string_view bytes);

struct Replay {
    std::uint64_t ticks = 0;  ///< At the end, or at the first difference.
    std::uint64_t hash = 0;   ///< At that tick.
    /// The first tick whose hash is not the recorded one.
    std::optional<std::uint64_t> first_difference{};
};

/// Runs a log from `World::stop_recording` again.
[[nodiscard]] Result<Replay> replay(const Map& map, std::string_view log, const WorldSettings& settings = {});

}  // namespace veld
