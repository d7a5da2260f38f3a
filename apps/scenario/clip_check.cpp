// The check of `clip_observed`.
#include <set>

#include "scenario/animated_scene.h"
#include "scenario/check.h"

namespace veld::scenario {
namespace {

/// Counts those for whom a clip was selected and came wholly in. A clip counts as its stand-in too.
class Playing final : public Check {
public:
    Playing(const Stage& stage, const Expectation& expectation)
        : Check(stage, expectation),
          model_library_(stage.map().species, Meshes::unwanted),
          animated_(model_library_) {}

    void observe(const Stage& stage) override {
        Status status = animated_.observe(stage);
        if (status)
            status =
                model_library_.show_all(animated_.figures(), stage.world().ground(), stage.world().time());
        if (!status) trouble_ = describe(status.error());
        for (const Figure& figure : animated_.figures()) {
            const Animation* animation = model_library_.crowd().animation(figure.cue.id);
            if (animation != nullptr && figure.kind != FigureKind::person && concerns(figure.cue.species) &&
                (name_of(animation->clip) == expectation().clip ||
                 name_of(stand_in_for(animation->clip)) == expectation().clip) &&
                animation->weights[static_cast<std::size_t>(animation->clip)] >= 1)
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
