// A crowd's species, its models and its settings.
#include <cassert>

#include "crowd/state.h"
#include "species/look_file.h"
#include "veld/authoring.h"

namespace veld {
namespace {

CrowdSpecies crowd_species(const Species& species) {
    CrowdSpecies made{.species = species,
                      .radius = 3 * (species.passability.radius + species.passability.height)};
    for (std::size_t form = 0; form < form_count; ++form)
        made.shown[form] = distinct_form(species.look, static_cast<BodyForm>(form));
    return made;
}

Status take_model(CrowdState& state, CrowdSpecies& species, BodyForm form, Model model) {
    Result<Animator> animator = Animator::create(in_form(species.species, form), model);
    if (!animator) return animator;
    std::unique_ptr<CrowdModel>& made = species.models[static_cast<std::size_t>(form)];
    made = std::make_unique<CrowdModel>(std::move(model), *std::move(animator), ++state.revisions);
    species.radius = std::max(species.size > 0 ? species.radius : 0, made->radius);
    species.size = std::max(species.size, made->size);
    species.glows = species.glows || made->glows;
    return {};
}

Result<Model> load_for(const CrowdState& state, const Species& species) {
    if (state.load_model != nullptr) return state.load_model(species, nullptr, state.files);
    if (species.look.model.empty()) return build_model(species);
    return Error{ErrorCode::bad_input,
                 "a model file needs a loader; give the crowd `load_model`, from a build with glTF",
                 {species.look.model}};
}

/// A brain shapes no model, and may name behaviours that only a map knows.
std::string text_without_brain(Species species) {
    if (!species.brain.empty()) species.brain = {{.behaviour = "wander"}};
    const Result<std::string> text = write_species(species);
    return text ? *text : std::string();
}

Error no_such_species() {
    return {ErrorCode::bad_input, "expected the index of one of the map's species", {{}, 0, "species"}};
}

}  // namespace

CrowdModel* make_model(CrowdState& state, CrowdSpecies& species, BodyForm form) {
    if (species.model(form) != nullptr || !species.trouble) return species.model(form);
    form = species.shown_for(form);
    Result<Model> model = load_for(state, in_form(species.species, form));
    species.trouble = model ? take_model(state, species, form, *std::move(model)) : model.error();
    return species.model(form);
}

Crowd::Crowd(const Map& map, ModelLoader load_model) : state_(std::make_unique<CrowdState>()) {
    state_->load_model = load_model;
    state_->files = map.files;
    state_->species.reserve(map.species.size());
    for (const Species& species : map.species) state_->species.push_back(crowd_species(species));
}

Crowd::Crowd(Crowd&& other) noexcept = default;
Crowd& Crowd::operator=(Crowd&& other) noexcept = default;
Crowd::~Crowd() = default;

Status Crowd::set_settings(const CrowdSettings& settings) {
    for (const float value : {settings.full_pixels, settings.near_pixels, settings.least_pixels,
                              settings.margin, settings.surround, settings.fade_seconds}) {
        if (!(value >= 0 && value <= 1e9F))
            return Error{ErrorCode::bad_input, "expected numbers from 0 to 1000000000", {{}, 0, "settings"}};
    }
    state_->settings = settings;
    return {};
}

const CrowdSettings& Crowd::settings() const {
    return state_->settings;
}

void Crowd::set_visibility(const Visibility& visibility) {
    state_->visibility = visibility;
}

void Crowd::reload_species(std::span<const Species> species) {
    std::vector<CrowdSpecies> before = std::exchange(state_->species, {});
    state_->species.reserve(species.size());
    for (const Species& each : species) {
        const auto was = std::ranges::find_if(
            before, [&](const CrowdSpecies& old) { return old.size > 0 && old.species.id == each.id; });
        const std::string text = was == before.end() ? "" : text_without_brain(each);
        const bool same = !text.empty() && text == text_without_brain(was->species);
        state_->species.push_back(same ? std::move(*was) : crowd_species(each));
    }
    clear();
}

Result<const Model*> Crowd::model(std::uint16_t species, BodyForm form) {
    if (species >= state_->species.size()) return no_such_species();
    CrowdSpecies& own = state_->species[species];
    for (const BodyForm each : own.shown) {
        if (make_model(*state_, own, each) == nullptr) return own.trouble.error();
    }
    return &own.model(form)->model;
}

Status Crowd::set_model(std::uint16_t species, Model model) {
    if (species >= state_->species.size()) return no_such_species();
    CrowdSpecies given{.species = state_->species[species].species};
    Status taken = take_model(*state_, given, BodyForm::common, std::move(model));
    if (!taken) return taken;
    state_->species[species] = std::move(given);
    clear();
    return taken;
}

void Crowd::clear() {
    while (!state_->members.empty())
        remove_member(*state_, static_cast<std::uint32_t>(state_->members.size() - 1));
    state_->fallen.clear();
    state_->batches.clear();
    state_->footsteps.clear();
}

std::span<const CrowdBatch> Crowd::batches() const {
    return state_->batches;
}

std::span<const Footstep> Crowd::footsteps() const {
    return state_->footsteps;
}

const Animation* Crowd::animation(std::uint64_t id) const {
    const std::uint32_t index = state_->find(id);
    if (index == none || state_->members[index].animation == none) return nullptr;
    return &state_->animations[state_->members[index].animation];
}

Status Crowd::pose(std::uint64_t id, std::span<Transform> joints) const {
    const std::uint32_t index = state_->find(id);
    if (index == none) return Error{ErrorCode::stale_handle, "no animal with this id is in view"};
    const CrowdMember& member = state_->members[index];
    const CrowdModel& model = *state_->species[member.species].model(member.form);
    if (Status room = motions::check_room(model.model.rig, joints); !room) return room;
    write_pose(*state_, model, member, joints);
    return {};
}

std::optional<Seat> Crowd::seat(std::uint64_t id) const {
    const std::uint32_t index = state_->find(id);
    if (index == none) return std::nullopt;
    const CrowdMember& member = state_->members[index];
    const CrowdModel& model = *state_->species[member.species].model(member.form);
    const CrowdInstance& drawn =
        model.stages[member.stage].instances[member.fullness > 0 ? 0 : 1][member.instance];
    assert(drawn.id == id);
    const std::span skins = model.skins().subspan(std::size_t{drawn.pose} * model.joint_count());
    return motions::posed_seat(model.clip_set().seat, state_->frame.origin,
                               {drawn.rotation, drawn.position, drawn.scale},
                               [&](JointIndex joint) { return skins[motions::at(joint)]; });
}

}  // namespace veld
