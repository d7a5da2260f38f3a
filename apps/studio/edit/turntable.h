// The species that is being edited, turning on a card over the view.
#pragma once

#include <memory>
#include <optional>

#include "render/pictures/portraits.h"
#include "studio/edit/editor_state.h"
#include "studio/widgets.h"

namespace veld::studio::edit {

class Turntable {
public:
    /// Call it in every frame, outside any window. It shows while the Species page does.
    void draw(EditorState& editor);

private:
    /// What its model was made from.
    struct Source {
        std::string species{};
        BodyForm form = BodyForm::common;
        std::uint64_t revision = 0;

        bool operator==(const Source&) const = default;
    };

    void make_model(const Species& species);
    void seat();
    void picture(ImVec2 size);
    void form_buttons(const Species& species);
    void clip_and_coat();

    Source source_;
    BodyForm form_ = BodyForm::female;
    Clip clip_ = Clip::walk;
    std::size_t coat_ = 0;
    double yaw_ = 2.3;
    double seconds_ = 0;  ///< Into the clip.
    bool turning_ = true;
    std::string problem_;
    std::optional<scenario::AnimatedModel> model_;
    render::PreviewPose pose_;
    std::unique_ptr<render::Portraits> portraits_;
    Picture picture_;
};

}  // namespace veld::studio::edit
