// A map as plain data, and reading one from a file. docs/guides/maps.md gives the format and every range.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "veld/biota.h"
#include "veld/brains.h"
#include "veld/file_source.h"
#include "veld/result.h"
#include "veld/species.h"
#include "veld/staging.h"
#include "veld/terrain.h"
#include "veld/tracking.h"

namespace veld {

/// A disc in which a group makes its home.
struct SpawnArea {
    Vec2 centre{};
    float radius = 10;  ///< Metres.
    Place place{};
};

/// A group that is released at a set time, once or every day.
struct Wave {
    double timing = 0;  ///< Seconds from the start.
    std::uint32_t pack_size = 4;
    SpawnArea den{};
    std::string label{};          ///< The announcement. With none, a plain line is made.
    std::optional<float> hour{};  ///< In place of `timing`: it comes when the clock next reads this, 0 to 24.
    /// If set it comes every day at the same hour. Those of it that still live come again, with new ones for
    /// the dead.
    bool repeat = false;
    std::optional<Vec2> toward{};  ///< The place that it raids, before it goes back to its den.
    float stay = 120;              ///< Seconds that it stays there; at most a quarter of a day.
};

/// Groups that appear around moving players, out of their view, and leave when they are far off.
struct Roaming {
    std::vector<std::string> around{"player"};  ///< Tags of the actors that they appear around.
    std::uint32_t most = 10;                    ///< None appears while this many of the species are alive.
    float interval = 10;                        ///< Mean seconds between tries.
    float nearest = 40;                         ///< Metres from every such actor.
    float farthest = 80;                        ///< Metres from one of them.
    float leave = 130;                          ///< Metres from all of them at which a group leaves.
    float open_range = 100;  ///< A place from which it cannot get this many metres away is an enclosure.
    float notice = 0.25F;    ///< Seconds that the host has in which to veto one.
    Interval light{};
};

/// The groups of one species that the `wildlife` block asks for.
struct Population {
    std::string species{};
    bool enabled = true;  ///< Waves fire either way.
    Traits traits{};
    Stocking stocking{};
    std::vector<SpawnArea> spawn_areas{};  ///< Groups take them in turn. With none they are derived.
    std::vector<Wave> waves{};
    Place place{};
    std::vector<Vec2> circuit{};  ///< Waypoints for a `circuit` row. With none they are derived.
    std::optional<Roaming> roaming{};
    std::uint32_t cap = 4'000'000;  ///< The most of the species that respawns, roaming and births may make.
    std::uint32_t counted = 0;      ///< How many more live as counts, spread evenly over the regions.

    /// A population with the species' own numbers.
    [[nodiscard]] static Population of(const Species& species);
};

struct Wildlife {
    bool enabled = true;
    std::uint64_t seed = 1337;
    float near_simulation_radius = 48;  ///< Metres from an anchor within which animals think at full rate.
    float far_simulation_radius = 96;   ///< Within this they think at a quarter; beyond it they sleep.
    std::vector<Population> populations{};
    std::uint32_t cap =
        4'000'000;  ///< The most animals of all species that respawns, roaming and births may make.
};

/// One group, put exactly where the designer wants it.
struct PlacedGroup {
    std::string species{};
    Vec2 home{};
    std::uint32_t count = 1;
    float radius = 3;  ///< Metres from home within which the members start.
    Traits traits{};
    bool respawn = false;
    float respawn_delay = 60;  ///< Seconds for each animal that it regains.
    Place place{};
    std::optional<double> y{};  ///< Where the ground has several levels, home is on the one nearest to this.
    std::vector<Vec2> circuit{};      ///< Waypoints for a `circuit` row. With none they are derived.
    std::vector<std::string> tags{};  ///< Tags that each member has besides its species'.
    std::string owner{};              ///< The name of a scripted actor. A world does not act on it.

    /// A group with the species' own numbers.
    [[nodiscard]] static PlacedGroup of(const Species& species, Vec2 home, std::uint32_t count);
};

struct Clock {
    float hour = 13;        ///< 0 to 24.
    float day_seconds = 0;  ///< Length of a whole day; 0 holds the hour still.
};

struct Weather {
    float rain = 0;  ///< 0 to 1.
    Vec2 wind{};     ///< Metres a second.
};

/// What hungry grazers eat. Each cell holds some, and regrows a share of what it lacks.
struct Forage {
    float cell = 20;           ///< Metres.
    float capacity = 10;       ///< Food in a full cell.
    float regrowth = 0.0012F;  ///< Share of the missing food that grows back each second.
};

/// Squares in which animals live as counts until an anchor comes near. A map has them if it has a climate, or
/// a population that is `counted`.
struct Regions {
    float size = 256;        ///< Metres.
    float migration = 1;     ///< Times the usual rate at which counts spread to emptier neighbours.
    float year_seconds = 0;  ///< 0 for no seasons.
    float seasonality =
        0.4F;  ///< Share by which what the land supports swings over a year, where it is coldest.
    /// Stretched over the map. The biota generated from it say which species live where.
    std::optional<ClimateGrid> climate{};
    BiotaSettings biota{};
    float abundance = 10;  ///< Times the densities of real animals.
};

/// Capsules for rays, fitted to the model that a species wears.
using HitShapeLoader = Result<std::vector<HitPose>> (*)(const Species& species, const FileSource& files);

struct Map {
    std::string id{};  ///< What the map is known by: its `id`, else its name, else its file's name.
    std::string name{};
    Terrain terrain{};
    /// A ground to use in place of the terrain: voxels, a navmesh or the host's own. A world shares it.
    std::shared_ptr<const Ground> ground{};
    Clock clock{};
    Weather weather{};
    Forage forage{};
    std::optional<SignSettings> signs{};  ///< Set for a world that keeps the signs that animals leave.
    Regions regions{};
    std::vector<Species> species = builtin_species();
    std::vector<CustomBehaviour> behaviours{};  ///< The game's own, which brains may name.
    Wildlife wildlife{};
    std::vector<PlacedGroup> animals{};
    std::vector<CritterTrigger> critters{};
    std::vector<Waypoint> waypoints{};
    Staging staging{};
    double unit = 1;                  ///< Metres in one unit of the file's coordinates. A Map is in metres.
    std::vector<Warning> warnings{};  ///< Likely mistakes that were found in the file.
    FileSource files{};  ///< From which its species' models are read, when they are first needed.
    HitShapeLoader hit_shape = nullptr;  ///< That of its `Loaders`, for the species that are read among it.

    /// Null when there is no such species.
    [[nodiscard]] const Species* find_species(std::string_view species_id) const;
};

/// Of everything in a map that shapes the simulation, its species included, for a lobby to compare.
[[nodiscard]] std::uint64_t content_hash(const Map& map);

/// Samples from 0 (black) to 1 (white), row by row.
struct GreyImage {
    std::uint32_t columns = 0;
    std::vector<float> samples{};
};

/// The body that a navmesh is built for. Every species on it goes where this one can.
struct NavmeshSettings {
    float radius = 0.5F;   ///< Metres that the mesh keeps from walls and edges.
    float height = 1;      ///< Metres of headroom.
    float step_up = 0.5F;  ///< Tallest ledge, metres.
    float slope = 0.7F;    ///< Steepest ground, radians.
    float cell = 0.25F;    ///< Resolution in metres.
};

/// Decoders for the files that a map refers to. The `veld::files` adapter reads PNG and OBJ, and
/// `veld::detour` builds a navmesh from the triangles.
struct Loaders {
    Result<GreyImage> (*image)(std::span<const char> bytes) = nullptr;
    Result<std::shared_ptr<const Ground>> (*navmesh)(std::span<const char> bytes,
                                                     const NavmeshSettings& settings) = nullptr;
    std::span<const CustomBehaviour>
        behaviours{};    ///< The game's own behaviours, for the map's brains to name. The map keeps a copy.
    FileSource files{};  ///< For the map, and every file that it leads to.
    /// For a species that has a model and no `hit_shape`. `load_hit_shape` in `veld::gltf` is one.
    HitShapeLoader hit_shape = nullptr;
};

/// Reads a Veld or Standard of Iron map. Paths are UTF-8.
[[nodiscard]] Result<Map> load_map(const std::string& path, const Loaders& loaders = {});

/// The same for a file's bytes. `path` names it in messages, and the files that it refers to lie beside it.
[[nodiscard]] Result<Map> parse_map(std::string_view bytes, const std::string& path,
                                    const Loaders& loaders = {});

/// Reads a JSON list of brain rows, which may name `behaviours` as well as the built-in ones.
[[nodiscard]] Result<std::vector<BrainRow>> parse_brain(std::string_view json,
                                                        std::span<const CustomBehaviour> behaviours = {},
                                                        std::vector<Warning>* warnings = nullptr);

}  // namespace veld
