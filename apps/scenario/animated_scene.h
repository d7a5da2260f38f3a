// Everyone on a stage as an animated figure: what a renderer draws, and what a scenario's clips are judged
// by.
#pragma once

#include <unordered_map>
#include <vector>

#include "scenario/model_library.h"
#include "scenario/stage.h"

namespace veld::scenario {

/// The dead stay as long as their carcass does, and at least until they have fallen.
class AnimatedScene {
public:
    /// `model_library` must be of the stage's species, and outlive it.
    explicit AnimatedScene(ModelLibrary& model_library) : model_library_(&model_library) {}

    /// Call after every tick, or after the last of several. A model that cannot be made is an error, and
    /// the others are still followed.
    Status observe(const Stage& stage);
    /// Call for every frame. `between` is how far the frame is from the observation before last to the last.
    void interpolate(float between);

    /// Only those within `radius` metres of `centre` are followed from now on.
    void confine(Vec2 centre, double radius);
    /// Forgets everyone, for when time has jumped.
    void clear();

    [[nodiscard]] std::span<const Figure> figures() const { return figures_; }

private:
    /// What is known of a figure besides.
    struct FigureState {
        Cue before{};
        Cue now{};
        double stays_until = 0;
        double next_strike = 0;  ///< A person's, which changes with each blow.
        double struck_at = 0;
        Vec2 foe{};  ///< Where its last blow fell.
        bool seen = false;
    };

    /// Null for one that is not followed.
    FigureState* track(const Figure& figure);
    void track_people(const Stage& stage);
    void track_the_dead(const World& world);
    void drop_the_unseen(double time);

    ModelLibrary* model_library_;
    std::vector<Figure> figures_;
    std::vector<FigureState> states_;
    std::unordered_map<std::uint64_t, std::size_t> places_;
    std::vector<Carcass> carcasses_;
    Status error_;
    Vec2 centre_{};
    std::optional<double> radius_;
};

}  // namespace veld::scenario
