// The check of `clip_observed`.
#include <set>

#include "scenario/animated_scene.h"
#include "scenario/check.h"

namespace veld::scenario {
namespace {

/// Counts those for whom a clip was selected and came wholly in.
class Playing final : public Check {
public:
    Playing(const Stage& stage, const Expectation& expectation)
        : Check(stage, expectation),
          model_library_(stage.map().species, Meshes::unwanted),
          animated_(model_library_) {}

    void observe(const Stage& stage) override {
        if (const Status followed = animated_.follow(stage); !followed) trouble_ = describe(followed.error());
        for (const Figure& figure : animated_.figures()) {
            const Animation& animation = figure.animation;
            if (figure.kind != FigureKind::person && concerns(static_cast<std::uint16_t>(figure.animated)) &&
                name_of(animation.clip) == expectation().clip &&
                animation.weights[static_cast<std::size_t>(animation.clip)] >= 1)
                seen_.insert(figure.id);
        }
    }

    [[nodiscard]] Finding finding() const override {
        if (!trouble_.empty()) return {Outcome::failed, trouble_};
        return at_least(seen_.size(), "played " + expectation().clip);
    }

private:
    ModelLibrary model_library_;
    AnimatedScene animated_;
    std::set<std::uint64_t> seen_;
    std::string trouble_;
};

}  // namespace

std::unique_ptr<Check> watch_clip(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<Playing>(stage, expectation);
}

}  // namespace veld::scenario
