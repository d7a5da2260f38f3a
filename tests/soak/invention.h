// Makes up a world from a seed: its ground, its species and how they are stocked.
#pragma once

#include "soak/dice.h"
#include "veld/voxels.h"
#include "veld/world.h"

namespace veld::test {

/// The species that a world's own are made from. `core` leaves out the replaceable ones, and adds no jumping
/// or swimming, so a seed that once found a fault gives the same world however many species are added.
/// `kept` is the whole cast, in a world that also has raids, and a host who hunts, tames, rides and herds.
enum class Cast : std::uint8_t { kept, whole, core };

struct Invention {
    Map map;
    WorldSettings settings;
    std::shared_ptr<Voxels> voxels;  ///< The map's ground, if it is of blocks.
    Bounds bounds;
    Cast cast = Cast::kept;
    double seconds = 0;  ///< For which to run it.
};

Invention invent_world(std::uint64_t seed, Cast cast = Cast::kept);

/// Makes one change to the map, as a game's update might.
void patch_map(GridRandom& dice, Invention& made);

Feature invent_feature(GridRandom& dice, const Bounds& bounds);
/// Changes some blocks above the bedrock, and returns which.
BlockBox invent_blocks(GridRandom& dice, Voxels& voxels);
std::vector<BrainRow> invent_brain(GridRandom& dice, const Bounds& bounds);
/// Gives it another size, other speeds and other limits.
void reshape(GridRandom& dice, Species& species);
std::string invent_tag(GridRandom& dice);

/// Metres between the places that a ground tells apart.
inline double grain_of(const Map& map) {
    return map.ground ? 1 : map.terrain.cell;
}

}  // namespace veld::test
