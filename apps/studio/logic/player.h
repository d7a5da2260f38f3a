// Playing among the animals: the user's own person, and those that the user adds. All of it goes through the
// timeline, so it can be rewound.
#pragma once

#include "render/frame.h"
#include "studio/logic/timeline.h"

namespace veld::studio {

/// The names of the studio's people begin with this, which keeps them apart from a map's.
inline constexpr std::string_view guest_mark = "studio: ";
inline constexpr const char* player_name = "studio: you";
inline constexpr const char* camera_name = "studio: camera";

/// A person's name as it is shown.
[[nodiscard]] std::string shown_name(const scenario::Person& person);
/// Alive or dead; null if there is none.
[[nodiscard]] const scenario::Person* player_of(const Timeline& timeline);
/// It fails, and says why, if there is none.
[[nodiscard]] Result<scenario::Person> living_player(const Timeline& timeline);

/// Takes over the map's first player. If it has none, this puts one on open ground near a spot, where no
/// animal has noticed it yet, trying the side that lies along `yaw` first.
Status enter(Timeline& timeline, Vec2 spot, double yaw);
/// The map's own player stays where it stands, as does one who rides or whom an animal trusts. It leaves a
/// recording that is playing alone.
Status leave(Timeline& timeline);

/// The keys that are held. While a recording plays, only a change in them takes over from it.
class HeldKeys {
public:
    Status steer(Timeline& timeline, const scenario::Steering& steering);

private:
    scenario::Steering held_;
};

/// The way to a spot that was clicked.
class Route {
public:
    /// If it fails for lack of a way, the route still leads as near as it can.
    Status plan(const Timeline& timeline, Vec3 to);
    /// Toward the next corner. None once the player is there.
    [[nodiscard]] Vec2 way_on(const Timeline& timeline);
    void drop() { corners_.clear(); }
    [[nodiscard]] const std::vector<Vec2>& corners() const { return corners_; }

private:
    std::vector<Vec2> corners_;
    Vec2 heading_{};
};

// These fail, and say why, without a living player.
Status strike(Timeline& timeline);
Status shout(Timeline& timeline, float radius);
/// Just in front of the player.
Status light_campfire(Timeline& timeline);
/// Three soldiers march in file from the player to a spot and back, by a way that can be walked.
Status send_patrol(Timeline& timeline, Vec2 to);
/// Removes the campfires and the patrols.
Status clear_camp(Timeline& timeline);

/// Keeps an anchor that animals cannot sense near a spot, or with none, takes it away. It leaves a recording
/// that is playing alone.
Status keep_awake(Timeline& timeline, std::optional<Vec2> spot);

/// The player, the soldiers and the campfires reveal the land around them, and less of it in the dark.
void lift_fog(const scenario::Stage& stage, render::FogOfWar& fog);

}  // namespace veld::studio
