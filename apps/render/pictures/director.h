// Points a camera at what is worth seeing on a stage.
#pragma once

#include "render/camera.h"
#include "scenario/animated_scene.h"

namespace veld::render {

/// What is not set is chosen.
struct Framing {
    std::optional<Vec2> focus{};
    std::optional<std::uint32_t> animated{};  ///< Of those to follow.
    bool overview = false;                    ///< The whole map.
    std::optional<double> distance{};         ///< Metres.
    std::optional<double> yaw{};              ///< As a camera's, and so are the next two.
    std::optional<double> pitch{};
    double field_of_view = 0.66;
    double lift = 0;  ///< Metres by which to aim above the subject.
};

class Director {
public:
    /// Picks the liveliest group, and a side from which nothing hides it and the light is good. With nobody
    /// to follow it takes in the whole map.
    Director(const Framing& framing, const scenario::Stage& stage, std::span<const scenario::Figure> figures,
             scenario::ModelLibrary& model_library, double hour, int width, int height);

    /// Keeps that group in the picture as time passes.
    void track(const Ground& ground, std::span<const scenario::Figure> figures, double seconds);
    [[nodiscard]] const Camera& camera() const { return camera_; }

private:
    void take_in_map(const Ground& ground);
    void choose_side(const Ground& ground, std::span<const scenario::Figure> figures, double hour);
    [[nodiscard]] std::vector<Vec3> places_of_subjects(std::span<const scenario::Figure> figures) const;
    [[nodiscard]] double distance_for(std::span<const Vec3> places) const;
    void place_camera(const Ground& ground);

    Framing framing_;
    Camera camera_;
    std::vector<std::pair<scenario::FigureKind, std::uint64_t>> subjects_;  ///< In order.
    double body_ = 1;                                                       ///< Metres across the largest.
    double stature_ = 1;
    Vec3 target_{};
    double distance_ = 28;
    double pitch_ = 0;  ///< Of the line from the eye to the target.
};

}  // namespace veld::render
