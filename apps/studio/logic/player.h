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

/// Puts the player on open ground near a spot, where no animal has noticed it yet. It tries the side that
/// lies along `yaw` first.
Status enter(Timeline& timeline, Vec2 spot, double yaw);

/// The keys that are held. While a recording plays, only a change in them takes over from it.
class HeldKeys {
public:
    Status steer(Timeline& timeline, const scenario::Steering& steering);

private:
    scenario::Steering held_;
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
