// Play: its keys and its tab.
#include <cmath>
#include <numbers>

#include <SDL_scancode.h>
#include <fmt/format.h>

#include "scenario/geometry.h"
#include "studio/window/theme.h"
#include "studio/window/ui_context.h"

namespace veld::studio {
namespace {

Subject the_player() {
    return {Subject::Kind::person, 0, player_name};
}

bool is_playing(const UiContext& ui) {
    const scenario::Person* player = player_of(ui.session.timeline());
    return player != nullptr && player->alive();
}

/// The player arrives between the camera and what it looks at, so that the animals are ahead.
void walk_in(UiContext& ui) {
    constexpr double distance = 11;
    constexpr double pitch = 0.26;
    Session& session = ui.session;
    const Viewpoint view = session.cameras.viewpoint();
    ui.report(enter(session.timeline(), scenario::flat(view.target), view.yaw + std::numbers::pi));
    const scenario::Person* player = player_of(session.timeline());
    if (player == nullptr) return;
    const Vec2 ahead = scenario::between(scenario::flat(player->position), scenario::flat(view.target));
    session.follow(the_player(), false);
    session.cameras.glide_to({player->position, distance,
                              scenario::size_of(ahead) > 1 ? std::atan2(ahead.x, ahead.z) : view.yaw, pitch});
    session.pacing.paused = false;
    session.pacing.reset_speed();
}

void make_noise(UiContext& ui) {
    ui.report(shout(ui.session.timeline(), static_cast<float>(ui.play.noise_radius)));
}

/// A noise leaves nothing to see, so a ring spreads from each one on the timeline.
void draw_noises(const UiContext& ui) {
    constexpr double spreading_time = 0.9;
    const Timeline& timeline = ui.session.timeline();
    const double rate = timeline.stage().tick_rate();
    for (auto chapter = timeline.chapters().rbegin(); chapter != timeline.chapters().rend(); ++chapter) {
        for (const auto& [tick, deed] : chapter->deeds) {
            const auto* noise = std::get_if<Noise>(&deed);
            const double share =
                (static_cast<double>(timeline.now()) - static_cast<double>(tick)) / rate / spreading_time;
            if (noise == nullptr || share < 0 || share > 1) continue;
            ui.shell->canvas().ring(scenario::flat(noise->position), 0.5 + noise->radius * share * share,
                                    {.opacity = static_cast<float>(1 - share), .width = 3});
        }
        if (static_cast<double>(chapter->tick) + rate < static_cast<double>(timeline.now())) break;
    }
}

void aim_patrol(UiContext& ui) {
    const Pointer& pointer = ui.shell->pointer();
    const bool aimed = pointer.over_view && pointer.ground;
    PlayState& play = ui.play;
    const bool key = pressed(SDL_SCANCODE_P);
    if (pointer.ground && aimed &&
        (key || (play.aiming_patrol && ImGui::IsMouseReleased(ImGuiMouseButton_Left)))) {
        ui.report(send_patrol(ui.session.timeline(), scenario::flat(*pointer.ground)));
        play.aiming_patrol = false;
    } else if (key || (play.aiming_patrol && pressed(SDL_SCANCODE_ESCAPE))) {
        play.aiming_patrol = !play.aiming_patrol;
    }
    if (!play.aiming_patrol || !aimed || !pointer.ground) return;
    ui.shell->canvas().ring(scenario::flat(*pointer.ground), 1, {.colour = ink::accent, .fill = 0.3F});
    ui.shell->canvas().label(*pointer.ground, "Click to send the patrol here", ink::accent);
}

/// A button with its key at its right end.
bool action(const char* label, const char* key, std::string_view help, bool lit = false) {
    ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
    const bool clicked = button(label, help, -1, lit);
    ImGui::PopStyleVar();
    const ImVec2 next = ImGui::GetCursorPos();
    ImGui::SetCursorScreenPos({ImGui::GetItemRectMax().x - key_cap_width(key) - scaled(4),
                               ImGui::GetItemRectMin().y + ImGui::GetStyle().FramePadding.y});
    key_cap(key);
    ImGui::SetCursorPos(next);
    return clicked;
}

void player_section(UiContext& ui) {
    heading("You");
    const scenario::Person* player = player_of(ui.session.timeline());
    if (player == nullptr || !player->alive()) {
        text(player == nullptr ? "You are not on the map at this moment." : "You have been killed.",
             ink::warning);
        if (action("Walk in", "Enter", "Puts you on open ground near the middle of the view", true))
            walk_in(ui);
        return;
    }
    meter("Health", player->health / player->role.health, fmt::format("{:.0f}", player->health), ink::good,
          "Bites take it away. Rewind to have it back.");
    note("Walk with W A S D or the arrows, and hold Shift to run. Drag to look around.");
}

}  // namespace

void begin_play(UiContext& ui) {
    if (!is_playing(ui)) return walk_in(ui);
    ui.session.follow(the_player(), false);
}

void end_play(UiContext& ui) {
    Session& session = ui.session;
    ui.play.aiming_patrol = false;
    ui.play.fog.reset();
    if (session.timeline().live() && player_of(session.timeline()) != nullptr)
        ui.report(session.timeline().act(Dismiss{player_name}));
    if (session.cameras.kind() == CameraKind::follow && session.followed() == the_player())
        session.set_camera(CameraKind::orbit);
}

void play_keys(UiContext& ui) {
    PlayState& play = ui.play;
    Timeline& timeline = ui.session.timeline();
    // They work while running too.
    const auto hit = [](int key) { return pressed(key) || pressed(key, false, true); };
    if (hit(SDL_SCANCODE_RETURN) && !is_playing(ui)) walk_in(ui);
    if (hit(SDL_SCANCODE_C)) play.sneaking = !play.sneaking;
    if (hit(SDL_SCANCODE_X)) ui.report(strike(timeline));
    if (hit(SDL_SCANCODE_N)) make_noise(ui);
    if (hit(SDL_SCANCODE_L)) ui.report(light_campfire(timeline));
    if (hit(SDL_SCANCODE_G)) play.foggy = !play.foggy;
    aim_patrol(ui);
    draw_noises(ui);

    // In whole degrees, so that a camera at rest asks for the same way in every frame.
    constexpr double degree = std::numbers::pi / 180;
    const Vec2 keys = walking_keys();
    const bool moving = scenario::size_of(keys) > 0;
    const double bearing = ui.session.cameras.viewpoint().yaw - std::atan2(keys.x, keys.z);
    const scenario::Pace slow = play.sneaking ? scenario::Pace::sneak : scenario::Pace::walk;
    ui.report(
        play.hands.steer(timeline, {moving ? toward({}, std::round(bearing / degree) * degree, 1) : Vec2(),
                                    moving && ImGui::GetIO().KeyShift ? scenario::Pace::run : slow}));

    if (play.foggy != play.fog.has_value())
        play.fog =
            play.foggy ? std::optional(render::FogOfWar::over(ui.session.ground().bounds())) : std::nullopt;
    if (play.fog) lift_fog(timeline.stage(), *play.fog);
}

void play_tab(UiContext& ui) {
    PlayState& play = ui.play;
    Timeline& timeline = ui.session.timeline();
    player_section(ui);
    heading("Do");
    ImGui::BeginDisabled(!is_playing(ui));
    if (action(
            "Sneak", "C",
            fmt::format(
                "You go slowly, and animals see you from {:.0f}% of the distance. They can still smell you.",
                100 * (1 - scenario::sneaking_stealth)),
            play.sneaking))
        play.sneaking = !play.sneaking;
    if (action("Strike", "X", fmt::format("Hits the nearest animal within {:g} m", scenario::strike_reach)))
        ui.report(strike(timeline));
    if (action("Make a noise", "N", "Wakes and alarms every group that hears it")) make_noise(ui);
    slider("Noise carries", play.noise_radius, {5, 150, "m", "Keen ears hear it from farther.", 0});
    if (action("Light a campfire", "L",
               "In front of you. Animals with a brain row that evades campfires keep away."))
        ui.report(light_campfire(timeline));
    if (action("Send a patrol", "P",
               "Three soldiers march to the spot that you click, and back. They fight what attacks them.",
               play.aiming_patrol))
        play.aiming_patrol = !play.aiming_patrol;
    ImGui::EndDisabled();
    if (button("Remove fires and patrols", "Those that you added", -1)) ui.report(clear_camp(timeline));
    heading("See");
    if (action("Fog of war", "G", "Only what you, your patrols and your campfires can see is shown.",
               play.foggy))
        play.foggy = !play.foggy;
    note("Click an animal to see what it makes of you.");
}

}  // namespace veld::studio
