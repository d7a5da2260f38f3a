// The witness of `clip_observed`.
#include <set>

#include "stage/troupe.h"
#include "stage/witness.h"

namespace veld::stage {
namespace {

/// Counts those for whom a clip was selected and came wholly in.
class Playing final : public Witness {
public:
    Playing(const Stage& stage, const Expectation& expectation)
        : Witness(stage, expectation), wardrobe_(stage.map().species, Meshes::unwanted), troupe_(wardrobe_) {}

    void observe(const Stage& stage) override {
        if (const Status followed = troupe_.follow(stage); !followed) trouble_ = describe(followed.error());
        for (const Figure& figure : troupe_.figures()) {
            const Animation& animation = figure.animation;
            if (figure.kind != FigureKind::person && concerns(static_cast<std::uint16_t>(figure.costume)) &&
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
    Wardrobe wardrobe_;
    Troupe troupe_;
    std::set<std::uint64_t> seen_;
    std::string trouble_;
};

}  // namespace

std::unique_ptr<Witness> watch_clip(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<Playing>(stage, expectation);
}

}  // namespace veld::stage
