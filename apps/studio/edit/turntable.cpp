// It is drawn as `veld preview` draws, and made again after each change to the map.
#include "studio/edit/turntable.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "studio/input_fields.h"

namespace veld::studio::edit {
namespace {

constexpr int portrait_width = 440;
constexpr int portrait_height = 300;

void rig_findings(const editing::RiggedSpecies& rigged) {
    if (!section("How it was rigged", "What was worked out from the model, and how surely.", true)) return;
    ImGui::TreePop();
    for (const std::string& finding : rigged.findings) note(sentence(finding));
}

}  // namespace

void Turntable::make_model(const Species& species) {
    if (!portraits_) portraits_ = std::make_unique<render::Portraits>(portrait_width, portrait_height);
    portraits_->forget_models();
    model_.reset();
    Result<scenario::AnimatedModel> made = scenario::AnimatedModel::of(in_form(species, form_));
    problem_ = made ? "" : describe(made.error());
    if (!made) return;
    model_ = *std::move(made);
    seat();
}

void Turntable::seat() {
    if (!model_) return;
    const std::span<const ClipInfo> clips = model_->animator.clips();
    const auto wanted = std::ranges::find(clips, clip_, &ClipInfo::clip);
    coat_ = coat_ < model_->model.palettes.size() ? coat_ : 0;
    pose_ = {.animated = &*model_,
             .clip = wanted != clips.end() ? *wanted : clips.front(),
             .palette = static_cast<std::uint32_t>(coat_),
             .loops = true};
    const Status seated = portraits_->seat(pose_);
    problem_ = seated ? "" : describe(seated.error());
}

void Turntable::picture(ImVec2 size) {
    constexpr double radians_a_second = 0.5;
    constexpr double radians_across = 5;
    /// Seconds for which the end of a clip that does not loop is held.
    constexpr double pause = 0.8;
    const ImGuiIO& io = ImGui::GetIO();
    seconds_ = std::fmod(seconds_ + io.DeltaTime, pose_.clip.seconds + (pose_.clip.loop ? 0 : pause));
    portraits_->look_from(yaw_);
    const Result<render::Image> image =
        portraits_->draw(std::min(1.0F, static_cast<float>(seconds_) / pose_.clip.seconds));
    if (!image) return text(describe(image.error()), ink::error);
    picture_.fill(image->width, image->height, image->rgb);
    picture_.show("Turntable", size);
    tip("Drag to turn it.");
    if (ImGui::IsItemActive()) {
        turning_ = false;
        yaw_ -= radians_across * io.MouseDelta.x / size.x;
    }
    if (turning_) yaw_ += radians_a_second * io.DeltaTime;
}

void Turntable::form_buttons(const Species& species) {
    const float quarter = share_of_line(4);
    for (const auto& [name, form] :
         {std::pair{"Female", BodyForm::female}, {"Male", BodyForm::male}, {"Young", BodyForm::young}}) {
        const bool alike = form == BodyForm::young ? species.look.young.empty()
                                                   : species.look.female.empty() && species.look.male.empty();
        if (button(name, alike ? "It has no look of its own. Give it one under Look." : "", quarter,
                   form_ == form))
            form_ = form;
        ImGui::SameLine();
    }
    if (button("Turn", "Whether it turns by itself.", quarter, turning_)) turning_ = !turning_;
}

void Turntable::clip_and_coat() {
    if (!model_) return;
    const std::span<const ClipInfo> clips = model_->animator.clips();
    const std::vector<Palette>& coats = model_->model.palettes;
    std::vector<std::string> names(clips.size());
    std::ranges::transform(clips, names.begin(),
                           [](const ClipInfo& info) { return editing::in_words(name_of(info.clip)); });
    auto chosen =
        static_cast<std::size_t>(std::ranges::find(clips, pose_.clip.clip, &ClipInfo::clip) - clips.begin());
    if (choice("Clip", chosen, names, "What it is doing.")) {
        clip_ = clips[chosen].clip;
        seconds_ = 0;
        seat();
    }
    names.resize(coats.size());
    std::ranges::transform(coats, names.begin(),
                           [](const Palette& coat) { return editing::in_words(coat.name); });
    if (coats.size() > 1 && choice("Coat", coat_, names, "Each animal wears one of these.")) seat();
}

void Turntable::draw(EditorState& editor) {
    const Species* species = editor.map().find_species(editor.species);
    if (editor.shell().mode() != Mode::edit || editor.page != Page::species || species == nullptr) return;
    const Lens& lens = editor.shell().lens();
    const float width = std::round(std::min(em(24), lens.size().x / 2));
    // Under the row of cameras, which a narrow view has no room beside.
    const float top = lens.size().x < em(48) ? em(2.6F) : 0;
    begin_card("turntable", {{lens.corner.x, lens.corner.y + top}, {lens.size().x, lens.size().y - top}},
               {1, 0}, width);
    if (section(editing::in_words(species->id) + "###turntable", "Click to fold it away.", true)) {
        ImGui::TreePop();
        if (const Source now{species->id, form_, editor.document().revision()};
            std::exchange(source_, now) != now)
            make_model(*species);
        const float inner = ImGui::GetContentRegionAvail().x;
        problem_.empty() ? picture({inner, std::round(inner * portrait_height / portrait_width)})
                         : text(problem_, ink::error);
        form_buttons(*species);
        clip_and_coat();
        if (editor.rigged.id == species->id) rig_findings(editor.rigged);
    }
    ImGui::End();
}

}  // namespace veld::studio::edit
