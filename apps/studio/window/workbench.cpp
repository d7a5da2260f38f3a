// One frame of the studio, in order.
#include "studio/window/workbench.h"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include <SDL_video.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "scenario/geometry.h"
#include "studio/input_fields.h"
#include "studio/window/fallback_fonts.h"
#include "veld/editing.h"

namespace veld::studio {
namespace {

// In ems.
constexpr float left_panel_width = 17;
constexpr float right_panel_width = 19;
constexpr float tabs_height = 2;
constexpr float transport_height = 2.3F;
constexpr float keys_height = 1.6F;

float whole_ems(float count) {
    return std::round(em(count));
}

}  // namespace

Status Workbench::start(const Options& options) {
    options_ = options;
    if (options.print_controls) start_listing_controls();
    Map nothing;
    nothing.wildlife.enabled = false;
    if (Status opened = open(std::move(nothing)); !opened) return opened;
    editor_ = make_editor(*this);
    return editor_->start(options.map);
}

void Workbench::take_up_map() {
    ui_.explanation.reset();
    marks_ = {};
    renderer_->set_scene(stage().map(), ui_.session.ground());
    canvas_ = std::make_unique<Canvas>(lens_, ui_.session.ground());
}

Status Workbench::open(Map map) {
    std::vector<Warning> warnings;
    if (Status opened = ui_.session.open(std::move(map), &warnings); !opened) return opened;
    ui_.overlays.start(ui_.session);
    ui_.overlays.land = LandLayer::none;
    ui_.play.fog.reset();
    ui_.play.lure.clear();
    ui_.session.pacing = {};
    take_up_map();
    for (const Warning& warning : warnings) notify(describe(warning), Tone::warning);
    if (mode_ == Mode::play) begin_play(ui_);
    if (mode_ == Mode::edit) show_whole_map(ui_);
    return {};
}

Status Workbench::rebuild(Map map) {
    if (Status built = ui_.session.rebuild(std::move(map)); !built) return built;
    ui_.play.fog.reset();
    take_up_map();
    if (mode_ == Mode::play) begin_play(ui_);
    return {};
}

Status Workbench::reload_species(Map map) {
    if (Status reloaded = ui_.session.reload_species(std::move(map)); !reloaded) return reloaded;
    take_up_map();
    return {};
}

void Workbench::set_mode(Mode mode) {
    if (mode == mode_) return;
    if (mode_ == Mode::play) end_play(ui_);
    mode_ = mode;
    ui_.tab = mode == Mode::watch ? Tab::world : Tab::own;
    if (mode == Mode::play) begin_play(ui_);
    if (mode != Mode::edit) return;
    ui_.session.selected = {};
    // Things are placed on ground that holds still, and a herd fills too much of the view.
    if (ui_.session.cameras.kind() != CameraKind::follow || !begun_) return;
    lay_out();
    show_whole_map(ui_);
}

void Workbench::look_at(Vec2 centre, double radius) {
    if (ui_.session.cameras.kind() == CameraKind::follow) ui_.session.set_camera(CameraKind::orbit);
    ui_.session.cameras.look_at(top_at(ui_.session.ground(), centre), radius);
}

void Workbench::notify(std::string text, Tone tone) {
    constexpr std::size_t most = 4;
    constexpr double least_seconds = 4;
    constexpr double letters_a_second = 20;
    std::erase_if(ui_.messages, [&](const Message& message) { return message.words == text; });
    const double until =
        ImGui::GetTime() + least_seconds + static_cast<double>(text.size()) / letters_a_second;
    ui_.messages.push_back({std::move(text), tone, until});
    if (ui_.messages.size() > most) ui_.messages.pop_front();
}

void Workbench::set_title(const std::string& name, bool unsaved) {
    request_glyphs(name);
    const std::string title = name + (unsaved ? " (unsaved)" : "");
    if (std::exchange(ui_.title, title) != title)
        SDL_SetWindowTitle(window_, (title + " - Veld studio").c_str());
}

void Workbench::lay_out() {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const ImVec2 corner{whole_ems(left_panel_width), std::round(em()) + 2 * whole_ems(0.5F)};
    const float right = mode_ == Mode::edit ? whole_ems(right_panel_width) : 0;
    const float below = whole_ems(transport_height) + whole_ems(keys_height);
    ui_.view = {corner,
                {std::max(1.0F, window.x - corner.x - right), std::max(1.0F, window.y - corner.y - below)}};
}

void Workbench::aim() {
    const Box& view = ui_.view;
    const Ground& ground = ui_.session.ground();
    lens_ = {ui_.session.cameras.camera(ground, static_cast<int>(view.size.x), static_cast<int>(view.size.y)),
             {view.corner.x, view.corner.y}};
    *canvas_ = Canvas(lens_, ground);
    const ImGuiIO& io = ImGui::GetIO();
    const Pixel at{io.MousePos.x, io.MousePos.y};
    const bool held = ImGui::IsAnyMouseDown() || std::ranges::count(io.MouseReleased, true) > 0;
    const bool fresh = std::ranges::count(io.MouseClicked, true) > 0;
    // A drag belongs to where it began.
    const bool over = held && !fresh ? pointer_.over_view : !io.WantCaptureMouse && lens_.contains(at);
    pointer_ = {over && ImGui::IsMousePosValid(), at};
    if (!pointer_.over_view) return;
    pointer_.ray = lens_.ray_through(at);
    pointer_.ground = strike_ground(ground, pointer_.ray);
    pointer_.claimed = is_testing_a_way(ui_);
}

void Workbench::panels() {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const Box view = ui_.view;
    const ImVec2 padding = ImGui::GetStyle().WindowPadding;
    constexpr ImGuiWindowFlags still = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    const float tabs = whole_ems(tabs_height);
    begin_pane("tabs", {{0, view.corner.y}, {view.corner.x, tabs}}, ink::panel, {em(0.3F), 0}, still);
    tab_strip(ui_);
    ImGui::End();

    // Each tab is a window of its own, and so keeps its own scroll.
    const std::string name = fmt::format("tab {} {}", static_cast<int>(ui_.tab), static_cast<int>(mode_));
    begin_pane(name.c_str(), {{0, view.corner.y + tabs}, {view.corner.x, view.size.y - tabs}}, ink::panel,
               padding);
    switch (ui_.tab) {
        case Tab::own: mode_ == Mode::edit ? editor_->tools() : play_tab(ui_); break;
        case Tab::world: world_tab(ui_); break;
        case Tab::stats: stats_tab(ui_); break;
        case Tab::overlays: overlays_tab(ui_); break;
        case Tab::biota: biota_tab(ui_); break;
    }
    ImGui::End();
    if (const float right = view.corner.x + view.size.x; right < window.x) {
        begin_pane("inspector", {{right, view.corner.y}, {window.x - right, view.size.y}}, ink::panel,
                   padding);
        editor_->inspector();
        ImGui::End();
    }

    const float bottom = view.corner.y + view.size.y;
    const float height = whole_ems(transport_height);
    begin_pane("transport", {{0, bottom}, {window.x, height}}, ink::bar,
               {padding.x, (height - ImGui::GetFrameHeight()) / 2}, still);
    transport(ui_);
    ImGui::End();
    begin_pane("keys", {{0, bottom + height}, {window.x, whole_ems(keys_height)}}, ink::bar,
               {padding.x, em(0.1F)}, still);
    key_strip(ui_, *editor_);
    ImGui::End();
}

void Workbench::obey_options() {
    Session& session = ui_.session;
    if (options_.mode != "watch") set_mode(options_.mode == "play" ? Mode::play : Mode::edit);
    lay_out();
    if (options_.camera == "top" || (options_.camera == "follow" && mode_ == Mode::edit)) show_whole_map(ui_);
    if (options_.camera == "orbit") session.set_camera(CameraKind::orbit);
    if (options_.camera == "fly") session.set_camera(CameraKind::fly);
    session.cameras.arrive();
    session.pacing.paused = options_.paused;
    begun_ = true;
}

void Workbench::print_for_scripts() {
    const auto [low, high] = ui_.session.ground().bounds();
    const Pixel first = lens_.project(canvas_->on_ground(low)).value_or(Pixel());
    const Pixel last = lens_.project(canvas_->on_ground(high)).value_or(Pixel());
    const Box& view = ui_.view;
    const std::array inside{view.corner.x, view.corner.y, view.size.x, view.size.y};
    const std::array corners{first.x, first.y, last.x, last.y};
    const std::string line =
        fmt::format("view {} map {:.0f}\n", fmt::join(inside, " "), fmt::join(corners, " "));
    if (options_.verbose && std::exchange(printed_, line) != line) fmt::print("{}", line);
    if (options_.print_controls) {
        fmt::print("{{\"title\": {}, \"view\": [{}], \"map\": [{:.0f}], {}}}\n", to_json(ui_.title),
                   fmt::join(inside, ", "), fmt::join(corners, ", "), take_control_list());
    }
    static_cast<void>(std::fflush(stdout));
}

void Workbench::update(const Requests& requests) {
    Session& session = ui_.session;
    const bool first = !begun_;
    if (first) obey_options();
    if (requests.quit || !requests.dropped.empty() || pressed_a_file_key()) finish_typing();
    const Requests due = std::exchange(waiting_, requests);
    for (const std::string& path : due.dropped) editor_->ask_to_open(path);
    if (due.quit) editor_->ask_to_quit();
    top_bar(ui_, *editor_);
    lay_out();
    time_keys(ui_);
    steer_camera(ui_);
    ui_.report(session.run(first ? 0 : ImGui::GetIO().DeltaTime));
    for (std::string& news : session.take_news()) notify(std::move(news), Tone::plain);
    aim();

    const Box& view = ui_.view;
    ImGui::GetBackgroundDrawList()->PushClipRect(view.corner,
                                                 {view.corner.x + view.size.x, view.corner.y + view.size.y});
    panels();
    ui_.report(ui_.overlays.refresh(session));
    point_at_things(ui_);
    if (mode_ == Mode::play) play_keys(ui_);
    editor_->frame();
    dialogs(ui_, *editor_);
    const bool asking = session.selected.kind == Subject::Kind::animal;
    marks_ =
        mark_animals(stage(), ui_.overlays.marks, scenario::flat(session.cameras.viewpoint().target),
                     asking ? stage().world().find_animal(session.selected.id) : AnimalHandle(), ui_.fog());
    draw_over_view(ui_, marks_);
    why_card(ui_);
    close_menus_at_escape();
    ImGui::GetBackgroundDrawList()->PopClipRect();
    if (options_.verbose || options_.print_controls) print_for_scripts();
}

void Workbench::draw(float density) {
    const auto pixels = [&](float points) { return static_cast<int>(std::lround(points * density)); };
    const Box& view = ui_.view;
    render::Frame frame = renderer_->follow(stage());
    frame.camera = lens_.camera;
    frame.camera.width = pixels(view.size.x);
    frame.camera.height = pixels(view.size.y);
    frame.left = pixels(view.corner.x);
    frame.bottom = pixels(ImGui::GetIO().DisplaySize.y - view.corner.y - view.size.y);
    frame.figures = ui_.session.figures();
    frame.time -= (1 - ui_.session.pacing.share()) / stage().tick_rate();
    frame.fog = ui_.fog();
    frame.drape = ui_.overlays.tint() != nullptr ? &ui_.overlays.tint()->drape : nullptr;
    frame.overlay = &marks_.overlay;
    frame.wardrobe = &ui_.session.model_library();
    ui_.report(renderer_->draw(frame));
    ui_.drawn = renderer_->stats();
}

}  // namespace veld::studio
