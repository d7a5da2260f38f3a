// Everything in a crowd.
#pragma once

#include "crowd/crowd_model.h"
#include "crowd/frustum.h"
#include "space/id_index.h"

namespace veld {

/// The greatest phase.
inline constexpr float last_phase = 0.9999F;

/// One animal, for as long as it is in view.
struct CrowdMember {
    std::uint64_t id = 0;
    Vec3 position{};
    Vec2f heading{};
    std::uint32_t frame = 0;  ///< In which it was last seen.
    std::uint16_t species = 0;
    bool detailed = true;
    BodyForm form = BodyForm::common;  ///< One that has a model of its own.
    std::uint8_t stage = 0;            ///< Of a carcass.
    std::uint32_t palette = 0;
    float scale = 1;

    // It plays from its species' table in every frame, and its cue is reviewed only now and then.
    ClipTime playing{};
    float cycles_a_metre = 0;
    float cycles_a_second = 0;
    ClipTime fading{};  ///< What it played before, which holds still.
    float fade = 0;     ///< How much of that shows.
    float pitch = 0;    ///< The tangents of half of each angle.
    float roll = 0;
    motions::LoopChoice choice{};
    float wait = 0;        ///< Seconds until its next review, if it stays small.
    float unreviewed = 0;  ///< Seconds since the last.
    float travelled = 0;   ///< Metres since then.
    float climbed = 0;

    std::uint32_t animation = none;  ///< An index, if it is near.
    float nearness = 0;              ///< How much of that shows.
    float fullness = 0;              ///< How much of its full mesh does.
    std::uint32_t instance = 0;      ///< An index into its stage's instances, of the fuller mesh that shows.
};

struct CrowdSpecies {
    Species species;
    std::array<BodyForm, form_count> shown{};  ///< For each form, the one whose model it has.
    std::array<std::unique_ptr<CrowdModel>, form_count> models{};
    Status trouble{};  ///< Why one could not be made.
    float radius = 1;  ///< The greatest of its models', or until there is one a generous guess.
    float size = 0;    ///< The same, or until then 0.
    bool glows = false;

    [[nodiscard]] BodyForm shown_for(BodyForm form) const {
        return static_cast<std::size_t>(form) < form_count ? shown[static_cast<std::size_t>(form)]
                                                           : BodyForm::common;
    }
    /// Null until it is made.
    [[nodiscard]] CrowdModel* model(BodyForm form) const {
        return models[static_cast<std::size_t>(shown_for(form))].get();
    }
};

/// One that left no carcass, and lies there for a while all the same.
struct FallenBody {
    Cue cue;
    float seconds_left = 0;
};

/// What holds for one update.
struct CrowdFrame {
    CrowdFrustum frustum;
    Vec3 origin{};
    Floor floor{};
    float seconds = 0;
    float fade_step = 0;  ///< The share of a change of detail that passes in it.
    std::uint32_t number = 0;
    std::uint32_t seen = 0;
    Status status{};
};

struct CrowdState {
    std::vector<CrowdSpecies> species;
    ModelLoader load_model = nullptr;
    FileSource files;
    CrowdSettings settings;
    Visibility visibility;
    std::uint32_t revisions = 0;

    CrowdFrame frame;
    Memory memory;
    std::vector<CrowdMember> members;
    IdIndex ids{memory};
    std::uint32_t id_room = 0;
    std::vector<Animation> animations;
    std::vector<std::uint32_t> free_animations;
    std::vector<float> near_sizes;  ///< In pixels, of all in this frame that are large enough to be near.
    float near_pixels = 0;          ///< The size that it takes, after the last frame's competition.
    std::vector<FallenBody> fallen;
    std::array<Transform, most_joints> joints;

    std::vector<CrowdBatch> batches;
    std::vector<Footstep> footsteps;

    [[nodiscard]] auto id_of() const {
        return [this](std::uint32_t member) { return members[member].id; };
    }
    /// `none` if it is not in view.
    [[nodiscard]] std::uint32_t find(std::uint64_t id) const { return ids.find(id, id_of()); }
};

// crowd.cpp
/// Null if it cannot be made, and the species then has its trouble.
CrowdModel* make_model(CrowdState& state, CrowdSpecies& species, BodyForm form);

// members.cpp
/// Returns its index, or `none` if memory has run out.
std::uint32_t add_member(CrowdState& state, const CrowdModel& model, const Cue& cue);
void remove_member(CrowdState& state, std::uint32_t index);
/// Chooses what it plays from the table.
void review(const CrowdState& state, const CrowdModel& model, CrowdMember& member, const Cue& cue,
            float pixels);
/// Gives it an animation or takes that away, and moves it on.
void animate_near(CrowdState& state, const CrowdModel& model, CrowdMember& member, const Cue& cue,
                  bool wanted);
/// As it is drawn, in parents' space.
void write_pose(const CrowdState& state, const CrowdModel& model, const CrowdMember& member,
                std::span<Transform> pose);

}  // namespace veld
