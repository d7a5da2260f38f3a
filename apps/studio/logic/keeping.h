// The player as a keeper of animals: taming, orders, riding and herding. `selected` is the id of the animal
// that the user has clicked, or 0. It is the one meant, if it suits. What fails says why.
#pragma once

#include "studio/logic/player.h"

namespace veld::studio {

/// Metres from an animal's flank within which it can be fed or mounted.
inline constexpr double handling_reach = 2.5;

/// Those that the player owns, nearest first.
[[nodiscard]] std::vector<Animal> own_animals(const Timeline& timeline);

Status switch_arms(Timeline& timeline);
/// One that is not yet the player's comes before one that is.
Status feed_by_hand(Timeline& timeline, std::uint64_t selected);
/// Just in front of the player. It is fodder too, so that livestock eats it.
Status put_down_bait(Timeline& timeline);
Status take_ownership(Timeline& timeline, std::uint64_t selected);
/// A new animal beside the player, who owns it.
Status bring_animal(Timeline& timeline, const std::string& species);

/// To the selected animal if it is the player's, and else to all that are.
Status order_animals(Timeline& timeline, OrderKind kind, std::uint64_t selected);
/// Makes the place where the player stands the home of those same animals.
Status settle_animals(Timeline& timeline, std::uint64_t selected);

/// The one that `mount_or_dismount` would mount.
[[nodiscard]] Result<Animal> mount_in_reach(const Timeline& timeline, std::uint64_t selected);
Status mount_or_dismount(Timeline& timeline, std::uint64_t selected);

struct HerdingParties {
    Animal herder{};
    Animal flock{};  ///< One of it.
};

/// The player's nearest dog or other hunter, and the nearest animal that gives way.
[[nodiscard]] Result<HerdingParties> herding_parties(const Timeline& timeline, std::uint64_t selected);
Status send_herder(Timeline& timeline, Vec3 pen, std::uint64_t selected);

}  // namespace veld::studio
