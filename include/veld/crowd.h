// One object that turns a world into a frame's draw calls: it culls, picks each animal's level of detail
// (LOD) and poses it. It changes no result. docs/guides/crowds.md is the manual.
//
//   veld::Crowd crowd(*map);
//   crowd.update(*world, &*birds, camera, frame_seconds);
//   for (const veld::CrowdBatch& batch : crowd.batches()) draw_instanced(batch);
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "veld/ambience.h"
#include "veld/animator.h"

namespace veld {

struct CrowdCamera {
    Vec3 position{};
    Float3 forward{0, 0, 1};
    Float3 up{0, 1, 0};
    float field_of_view = 1;        ///< Radians from the top of the picture to the bottom.
    float orthographic_height = 0;  ///< Metres from the top to the bottom. Above 0 it has no perspective.
    float width = 1920;             ///< Pixels.
    float height = 1080;
    float range = 300;  ///< Metres at which animals have faded out.
    Vec3 origin{};  ///< What instances' positions are measured from. Far from 0, give the camera's position.
};

/// An animal's size on the screen is that of the diagonal of the box round it.
struct CrowdSettings {
    float full_pixels = 70;  ///< From this size it has its full mesh.
    float near_pixels =
        24;  ///< From this size it is near: it has an animator, with planted feet, in every frame.
    float least_pixels = 1;         ///< Below this size it is not drawn, unless it glows.
    std::uint32_t most_near = 128;  ///< The largest on the screen get those places.
    float margin = 2;               ///< Metres outside the view within which it is kept, for its shadow.
    float surround = 0;             ///< Metres from the camera within which it is kept even behind it.
    float fade_seconds = 0.25F;     ///< Seconds that a change of detail takes.
};

/// `load_model` in veld/gltf.h is one.
using ModelLoader = Result<Model> (*)(const Species& species, std::vector<Warning>* warnings,
                                      const FileSource& files);

enum class Detail : std::uint8_t { full, minimal };

/// One animal to draw: skin the mesh by its pose, scale it, turn it, and move it to `position`.
struct CrowdInstance {
    Float3 position{};  ///< From the camera's `origin`.
    float scale = 1;
    Quaternion rotation{};
    std::uint32_t pose = 0;     ///< An index into its batch's poses.
    std::uint32_t palette = 0;  ///< An index into its model's palettes.
    /// Draw the pixels whose dither value, 0 to 1, lies from one up to the other. While it changes mesh it is
    /// in two batches, which share the pixels.
    float dither_from = 0;
    float dither_to = 1;
    std::uint64_t id = 0;
    float speed = 0;  ///< Metres a second.
    Clip clip = Clip::idle;
    bool animated = false;  ///< Whether it is near, and has an `Animation` of its own.
};

/// The stages in which a carcass is eaten down, with 0 for a whole body.
inline constexpr std::uint8_t eaten_stages = 4;

/// All that are drawn with one mesh. A species has a model for each form in which it differs, and for each
/// stage of a carcass.
struct CrowdBatch {
    std::uint16_t species = 0;
    Detail detail = Detail::full;
    std::uint32_t revision = 0;  ///< Each model has its own. A new one is the time to upload it.
    std::uint32_t joint_count = 0;
    std::uint32_t pose_count = 0;
    std::uint32_t fixed_poses = 0;  ///< This many at the start change only with the revision.
    const Model* model = nullptr;
    const Mesh* mesh = nullptr;
    std::span<const CrowdInstance> instances{};
    /// Each pose's joints, after the last one's. A joint takes a vertex at rest to its place in model space,
    /// and is two RGBA32F texels. The batches of one form of a species share them.
    std::span<const Transform> joints{};
    BodyForm form = BodyForm::common;
    std::uint8_t eaten = 0;  ///< Below `eaten_stages`.

    [[nodiscard]] std::span<const Transform> pose_of(const CrowdInstance& instance) const {
        return joints.subspan(std::size_t{instance.pose} * joint_count, joint_count);
    }
};

/// A near animal's foot has come down.
struct Footstep {
    std::uint64_t id = 0;
    std::uint16_t species = 0;
    Vec3 position{};
    float speed = 0;  ///< The animal's, in metres a second.
};

struct CrowdHit {
    std::uint64_t id = 0;  ///< Of an animal, a carcass or a creature.
    std::uint16_t species = 0;
    bool dead = false;
    Zone zone = Zone::unknown;
    Vec3 position{};
    double distance = 0;  ///< Metres.
};

struct CrowdState;

/// Use one for each camera, from one thread at a time. It allocates only for a new model, and each time that
/// the most in view has doubled.
class Crowd {
public:
    /// It keeps no reference to the map. With no loader, a species that names a model file is an error.
    explicit Crowd(const Map& map, ModelLoader load_model = nullptr);
    Crowd(Crowd&& other) noexcept;
    Crowd& operator=(Crowd&& other) noexcept;
    ~Crowd();

    Status set_settings(const CrowdSettings& settings);
    [[nodiscard]] const CrowdSettings& settings() const;
    /// Hides what is under the host's fog of war.
    void set_visibility(const Visibility& visibility);
    /// Follows `World::reload_species`. A species that has not changed keeps its model.
    void reload_species(std::span<const Species> species);

    /// A model is made when it first comes into view, which may take a tenth of a second. Call this behind a
    /// loading screen to make those of all its forms sooner. Each lasts until its species is reloaded or
    /// given another.
    [[nodiscard]] Result<const Model*> model(std::uint16_t species, BodyForm form = BodyForm::common);
    /// Every form of the species then has this model.
    Status set_model(std::uint16_t species, Model model);

    /// Call once a frame, after `World::advance`, with the same seconds. `ambience` may be null. If a model
    /// cannot be made that is an error, and the other species are still drawn.
    Status update(const World& world, const Ambience* ambience, const CrowdCamera& camera, double seconds);
    /// The same with no world. Each id must have one cue.
    Status update(std::span<const Cue> cues, const CrowdCamera& camera, double seconds,
                  const Floor& floor = {});
    /// Forgets every animal, for when time has jumped.
    void clear();

    // These are about the last update, and last until the crowd next changes.
    /// By species. None is empty.
    [[nodiscard]] std::span<const CrowdBatch> batches() const;
    [[nodiscard]] std::span<const Footstep> footsteps() const;
    /// Null unless it is near.
    [[nodiscard]] const Animation* animation(std::uint64_t id) const;
    /// Writes each joint as it is drawn, in its parent's space, as an engine's bones are.
    [[nodiscard]] Status pose(std::uint64_t id, std::span<Transform> joints) const;
    /// Where a rider sits on it as it is drawn, near or far. Nothing if it is not drawn, or stands upright.
    [[nodiscard]] std::optional<Seat> seat(std::uint64_t id) const;
    /// The first that a ray meets within `reach` metres, by the very triangles of its posed mesh, but for
    /// horns. It knows nothing of the ground: ask `World::is_clear_shot`, or your engine.
    [[nodiscard]] std::optional<CrowdHit> cast_ray(Vec3 origin, Vec3 direction, double reach) const;

private:
    std::unique_ptr<CrowdState> state_;
};

}  // namespace veld
