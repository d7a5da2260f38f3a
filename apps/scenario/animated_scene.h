// Everyone on a stage as an animated figure: what a renderer draws, and what a scenario's clips are judged
// by.
#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "scenario/stage.h"
#include "veld/animator.h"

namespace veld::scenario {

/// Bodies that are never drawn need only their rigs, which are far quicker to make.
enum class Meshes : std::uint8_t { wanted, unwanted };

struct AnimatedModel {
    Model model;
    Animator animator;

    /// The species' own model file if it names one, and else a generated body.
    [[nodiscard]] static Result<AnimatedModel> of(const Species& species, Meshes meshes = Meshes::wanted);
};

/// The models of a map's species and of the stage's people. Each is made when it is first asked for, and
/// stays at one address.
class ModelLibrary {
public:
    explicit ModelLibrary(std::vector<Species> species, Meshes meshes = Meshes::wanted);

    /// A species' model has the species' index. The people's come after those.
    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(species_.size()); }
    /// Nothing for a campfire or a marker.
    [[nodiscard]] std::optional<std::uint32_t> index_of(ActorKind kind) const;
    [[nodiscard]] Result<const AnimatedModel*> animated(std::uint32_t index);

private:
    std::vector<Species> species_;
    Meshes meshes_;
    std::vector<std::unique_ptr<Result<AnimatedModel>>> made_;
};

enum class FigureKind : std::uint8_t { animal, creature, person };

struct Figure {
    FigureKind kind = FigureKind::animal;
    std::uint64_t id = 0;        ///< A person's is its index in the cast.
    std::uint32_t animated = 0;  ///< An index into the model library, which has made it.
    std::uint32_t palette = 0;
    bool detailed = true;  ///< False for a creature that is too far from the focus for its small parts.
    Animation animation{};
};

/// The dead stay as long as their carcass does, and at least until they have fallen.
class AnimatedScene {
public:
    /// `model_library` must be of the stage's species, and outlive it.
    explicit AnimatedScene(ModelLibrary& model_library) : model_library_(&model_library) {}

    /// Call after every tick, or after the last of several. A model that cannot be made is an error, and
    /// the others are still followed.
    Status observe(const Stage& stage);
    /// Call for every frame. `between` is how far the frame is from the observation before last to the last.
    void advance(const Ground& ground, double seconds, float between = 1);
    /// Both, for one tick.
    Status follow(const Stage& stage);

    /// Only those within `radius` metres of `centre` are followed from now on.
    void confine(Vec2 centre, double radius);
    /// Forgets everyone, for when time has jumped.
    void clear();

    [[nodiscard]] std::span<const Figure> figures() const { return figures_; }

private:
    /// What is known of a figure besides.
    struct FigureState {
        const Animator* animator = nullptr;
        Cue before{};
        Cue now{};
        double stays_until = 0;
        double next_strike = 0;  ///< A person's, which changes with each blow.
        double struck_at = 0;
        Vec2 foe{};  ///< Where its last blow fell.
        bool seen = false;
    };

    /// Null for one that is not followed.
    FigureState* track(const Figure& figure, const Cue& cue, std::optional<std::uint32_t> palette);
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
