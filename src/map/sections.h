// The parts of a map file, each read by its own source file.
#pragma once

#include "document/settings.h"
#include "veld/map.h"

namespace veld {

class BehaviourRegistry;
struct TagUses;

inline constexpr std::uint32_t format_version = 1;
inline constexpr Range rotation_range{-360, 360};
inline constexpr Range rainfall_range{0, 1e5};
inline constexpr Range frame_budget_range{0, 1e6};
/// An actor has room for 8, and its kind is one.
inline constexpr std::size_t most_actor_tags = 7;

// The words that files use. Kinds are in the order of their enumerators.
std::span<const std::string_view> feature_kinds();
std::span<const std::string_view> shape_keys();
std::span<const std::string_view> actor_kinds();
std::span<const std::string_view> sceneries();
std::span<const std::string_view> expectation_kinds();
Table<NavmeshSettings> navmesh_table();

/// The seed of a map that gives none.
inline constexpr std::uint64_t default_seed = 1337;

void read_terrain(Members& root, const Loaders& loaders, Terrain& terrain);
/// In place of the terrain, which is left with only the extent of the mesh.
void read_navmesh(Members& root, const Loaders& loaders, Map& map);
Feature read_feature(Reader& reader, Value object);

void read_land(Members& root, Map& map);

/// Adds to the map's species, or changes them.
void read_species_block(Reader& reader, Value block, TagUses& uses, Map& map);
/// The same for one, whose `id` stands at `place`. What it extends must be in the map already.
const Species& add_species(Reader& reader, std::string_view id, const Place& place, Value body,
                           const BehaviourRegistry& registry, Map& map);
/// Fails unless the value names one of the map's species.
const Species* read_species_id(Reader& reader, Value value, const Map& map);

enum class MapFormat : std::uint8_t { native, standard_of_iron };

/// `map_seed` serves when the block has no seed.
void read_wildlife(Reader& reader, Value block, MapFormat format, std::uint64_t map_seed, Map& map);
/// Whether the `wildlife` block uses this key for something other than a species of that id.
bool is_reserved_in_wildlife(std::string_view key);
/// For a map with no block: herds, packs and flocks by its area.
void add_default_wildlife(std::uint64_t map_seed, Place place, Map& map);
/// The key that a species has in the `wildlife` block.
std::string_view wildlife_key(std::string_view species);
void read_animals(Reader& reader, Value list, Map& map);

void read_staging(Members& root, Map& map);
ScriptedActor default_actor(ActorKind kind);

void import_standard_of_iron(Members& root, Value whole, Map& map);

}  // namespace veld
