// The shell: it lays the window out, and joins the session, the panels, the editor and the renderer.
#pragma once

#include "studio/studio.h"
#include "studio/window/input.h"
#include "studio/window/ui_context.h"

struct SDL_Window;

namespace veld::studio {

class Workbench final : public Shell {
public:
    Workbench(SDL_Window* window, render::Renderer& renderer) : window_(window), renderer_(&renderer) {}

    /// Opens the first map.
    Status start(const Options& options);
    /// Inside ImGui's frame: input, time and panels.
    void update(const Requests& requests);
    /// Into the window, under what ImGui draws. `density` is pixels to a point.
    void draw(float density);

    [[nodiscard]] bool done() const { return done_; }
    [[nodiscard]] UiContext& ui() { return ui_; }

    [[nodiscard]] Mode mode() const override { return mode_; }
    void set_mode(Mode mode) override;
    Status open(Map map) override;
    Status rebuild(Map map) override;
    Status reload_species(Map map) override;
    [[nodiscard]] const scenario::Stage& stage() const override { return ui_.session.stage(); }
    [[nodiscard]] const Pointer& pointer() const override { return pointer_; }
    [[nodiscard]] const Lens& lens() const override { return lens_; }
    [[nodiscard]] const Canvas& canvas() const override { return *canvas_; }
    void look_at(Vec2 centre, double radius) override;
    void notify(std::string text, Tone tone) override;
    void set_title(const std::string& name, bool unsaved) override;
    void quit() override { done_ = true; }

private:
    void take_up_map();
    void lay_out();
    void aim();
    void panels();
    void obey_options();
    void print_for_scripts();

    SDL_Window* window_;
    render::Renderer* renderer_;
    UiContext ui_{*this};
    Mode mode_ = Mode::watch;
    Lens lens_;
    Pointer pointer_;
    std::unique_ptr<Canvas> canvas_;
    Marks marks_;
    Options options_;
    Requests waiting_;  ///< For a frame, in which a value that is being typed reaches the map.
    std::string printed_;
    bool begun_ = false;
    bool done_ = false;
    /// It comes last, since it may use the shell until it is destroyed.
    std::unique_ptr<Editor> editor_;
};

}  // namespace veld::studio
