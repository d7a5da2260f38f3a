// The four cameras. They share one pose, so a change from one to another is a glide.
#pragma once

#include <cstdint>

#include "studio/logic/projection.h"

namespace veld::studio {

enum class CameraKind : std::uint8_t { orbit, fly, top, follow };

struct Viewpoint {
    Vec3 target{};
    double distance = 30;  ///< Metres from the eye to the target.
    double yaw = 0;
    double pitch = 0.4;
};

class Cameras {
public:
    [[nodiscard]] CameraKind kind() const { return kind_; }
    void set_kind(CameraKind kind, const Ground& ground);

    /// Radians to the right and downward: around the target, or when flying, around the eye.
    void turn(double right, double down);
    /// Metres over the ground, or when flying, along the line of sight. It ends any following.
    void move(double right, double forward, double up);
    /// Drags the ground by pixels.
    void drag(double right, double down, int view_height);
    /// Multiplies the distance. Unless it follows, `pivot` stays where it is on the screen.
    void zoom(double times, std::optional<Vec3> pivot = {});

    void glide_to(const Viewpoint& viewpoint);
    /// Glides to where a ball fills most of the view.
    void look_at(Vec3 centre, double radius);
    /// Glides to where the top camera shows all of the ground. `aspect` is width over height.
    void look_over(const Ground& ground, double aspect);
    /// Ends a glide at once.
    void arrive() { now_ = goal_; }

    /// Goes on with a glide, and keeps to the map. `followed` is where the follow camera's subject is.
    /// With `in_step` it moves as that does, so that no speed leaves it behind.
    void update(double seconds, const Ground& ground, std::optional<Vec3> followed = {}, bool in_step = true);

    [[nodiscard]] const Viewpoint& viewpoint() const { return now_; }
    /// Where a glide ends.
    [[nodiscard]] const Viewpoint& destination() const { return goal_; }
    /// Metres a second at which the keys move it.
    [[nodiscard]] double pace() const;
    /// Its eye is never under the ground. It is under water only when it flies there, or follows what swims.
    /// While it follows, it rises to see over hills and buildings.
    [[nodiscard]] render::Camera camera(const Ground& ground, int width, int height) const;

private:
    CameraKind kind_ = CameraKind::orbit;
    Viewpoint now_;
    Viewpoint goal_;
    Viewpoint before_top_;
    std::optional<Vec3> followed_;
    double altitude_ = 0;     ///< Metres from the ground up to the eye.
    double least_pitch_ = 0;  ///< At which it sees what it follows.
};

/// Metres from which a ball fills most of the view.
[[nodiscard]] double distance_to_show(double radius);

}  // namespace veld::studio
