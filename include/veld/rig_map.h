// A rig map ties the roles of a `Rig` to the joints of a studio's own skeleton, and clips to its animations,
// by their names. docs/guides/gltf.md is the manual.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "veld/file_source.h"
#include "veld/model.h"

namespace veld {

/// The name of something in a model, and where it was written. It is empty if it was left out.
struct Mention {
    std::string name{};
    Place place{};
};

/// A model's file may lack `lower` or `foot`, which are then added as it is read. `tie_rig` needs all three.
struct MappedLeg {
    Mention upper{};
    Mention lower{};
    Mention foot{};
    Mention toe{};  ///< Where the foot touches the ground. If empty, it is found from the skin.
};

struct MappedLimb {
    Mention root{};
    Mention tip{};
};

struct MappedClip {
    Clip clip = Clip::idle;
    Mention animation{};
    float stride = 0;  ///< Metres, after scaling; with 0 it is measured.
    float from = 0;    ///< Seconds after the animation's first key.
    float to = 0;      ///< Seconds into the animation at which the clip ends; 0 is its end.
};

/// The axis of a file along which its animal looks.
enum class Facing : std::uint8_t { plus_z, plus_x, minus_z, minus_x };

/// The axis of a file that points up.
enum class Upright : std::uint8_t { plus_y, plus_z, minus_z, plus_x, minus_x, minus_y };

struct RigMap {
    Anatomy plan = Anatomy::quadruped;
    Mention body{};
    Mention neck{};
    Mention head{};
    Mention jaw{};
    std::vector<Mention> ears{};
    std::vector<Mention> tail{};
    std::vector<MappedLeg> legs{};
    std::vector<MappedLimb> wings{};
    std::vector<MappedLimb> arms{};
    Mention loins{};
    Mention neck_base{};
    Mention eyelids{};
    Mention folded_wings{};
    std::vector<Mention> trunk{};
    std::vector<Mention> spine{};

    // The rest say how to read a file, and `tie_rig` does not use them.
    float scale = 1;   ///< Metres in one of the file's units.
    float height = 0;  ///< Metres from its lowest point to its highest. Above 0, it replaces `scale`.
    Facing facing = Facing::plus_z;
    bool centre = true;  ///< Whether to stand it on y = 0 with the origin between its feet.
    std::vector<MappedClip> clips{};
    bool clips_by_name = true;  ///< With no `clips`: whether an animation that has a clip's name plays it.
    std::vector<Mention> minimal{};  ///< The meshes for a distance; with none, any that is named `minimal`.
    std::vector<Mention> omit{};     ///< Meshes to leave out.
    Place place{};
    Upright up = Upright::plus_y;  ///< The shortest turn takes it to +Y, and `facing` is as it is after that.
    float yaw = 0;                 ///< Degrees that it looks to the left of `facing`.
};

/// `path` names the file in messages.
[[nodiscard]] Result<RigMap> parse_rig_map(std::string_view bytes, const std::string& path,
                                           std::vector<Warning>* warnings = nullptr);
[[nodiscard]] Result<RigMap> load_rig_map(const std::string& path, std::vector<Warning>* warnings = nullptr,
                                          const FileSource& files = {});
[[nodiscard]] Result<std::string> write_rig_map(const RigMap& map);

/// The roles of a rig, by name. It names no toe.
[[nodiscard]] RigMap rig_map_of(const Rig& rig);

/// What else is known of a skeleton, from which to find its toes.
struct Flesh {
    const Mesh* skin = nullptr;
    std::span<const Joint> markers{};  ///< Points that a toe may name. Each one's parent is a joint.
};

/// Gives the roles to `joints`, which stand on y = 0 in model space. A model that seems to be back to front
/// or mirrored gets a warning.
[[nodiscard]] Result<Rig> tie_rig(const RigMap& map, std::vector<Joint> joints, const Flesh& flesh = {},
                                  std::vector<Warning>* warnings = nullptr);

/// The index of the one of `names` that is meant. Letter case counts only where it tells two apart. The error
/// calls them `what`, and suggests the nearest.
[[nodiscard]] Result<std::size_t> find_mention(const Mention& mention,
                                               std::span<const std::string_view> names,
                                               std::string_view what);

}  // namespace veld
