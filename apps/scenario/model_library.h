// The models of a map's species and of the stage's people, and the crowd that poses them.
#pragma once

#include "veld/crowd.h"

namespace veld::scenario {

/// Bodies that are never drawn need only their rigs, which are far quicker to make.
enum class Meshes : std::uint8_t { wanted, unwanted };

struct AnimatedModel {
    Model model;
    Animator animator;

    /// The species' own model file if it names one, and else a generated body.
    [[nodiscard]] static Result<AnimatedModel> of(const Species& species, Meshes meshes = Meshes::wanted);
};

enum class FigureKind : std::uint8_t { animal, creature, person };

struct Figure {
    FigureKind kind = FigureKind::animal;
    std::uint64_t id = 0;     ///< A person's is its index in the cast.
    Cue cue{};                ///< Its `species` is an index into the model library.
    std::uint64_t mount = 0;  ///< The id of the animal that a person rides, or 0.
};

class ModelLibrary {
public:
    explicit ModelLibrary(std::vector<Species> species, Meshes meshes = Meshes::wanted);

    /// A species' model has the species' index. The people's come after those.
    [[nodiscard]] std::uint16_t size() const { return size_; }
    /// Nothing for a campfire or a marker.
    [[nodiscard]] std::optional<std::uint16_t> index_of(ActorKind kind) const;
    [[nodiscard]] Crowd& crowd() { return crowd_; }

    /// Brings the crowd to a time, in seconds, which may have jumped either way. `ground` may be null.
    Status show(std::span<const Figure> figures, const Ground* ground, double time, const CrowdCamera& camera,
                const CrowdSettings& settings);
    /// The same with no camera: every figure is near.
    Status show_all(std::span<const Figure> figures, const Ground& ground, double time);

private:
    std::uint16_t size_;
    Crowd crowd_;
    std::vector<Cue> cues_;
    double time_ = 0;
};

}  // namespace veld::scenario
