// Play: the player, its keys and the frame of its tab.
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include <SDL_scancode.h>
#include <fmt/format.h>

#include "scenario/geometry.h"
#include "studio/logic/gates.h"
#include "studio/logic/keeping.h"
#include "studio/window/theme.h"
#include "studio/window/ui_context.h"

namespace veld::studio {
namespace {

bool is_playing(const UiContext& ui) {
    const scenario::Person* player = player_of(ui.session.timeline());
    return player != nullptr && player->alive();
}

bool is_riding(const UiContext& ui) {
    const scenario::Person* player = player_of(ui.session.timeline());
    return player != nullptr && player->mount;
}

/// The player arrives between the camera and what it looks at, so that the animals are ahead.
void walk_in(UiContext& ui) {
    constexpr double distance = 11;
    constexpr double pitch = 0.26;
    Session& session = ui.session;
    const Viewpoint view = session.cameras.viewpoint();
    if (!is_playing(ui))
        ui.report(enter(session.timeline(), scenario::flat(view.target), view.yaw + std::numbers::pi));
    const scenario::Person* player = player_of(session.timeline());
    if (player == nullptr) return;
    const Vec2 ahead = scenario::between(scenario::flat(player->position), scenario::flat(view.target));
    session.follow(the_player(ui), false);
    session.cameras.glide_to({player->position, distance,
                              scenario::size_of(ahead) > 1 ? std::atan2(ahead.x, ahead.z) : view.yaw, pitch});
    session.pacing.paused = false;
    session.pacing.reset_speed();
}

void make_noise(UiContext& ui) {
    ui.report(shout(ui.session.timeline(), static_cast<float>(ui.play.noise_radius)));
}

/// While a pen is being chosen, a click on another species that can be herded takes that for the flock.
bool point_at_flock(UiContext& ui) {
    const Timeline& timeline = ui.session.timeline();
    const Subject pointed = pick(timeline.stage(), ui.shell->lens(), ui.shell->pointer().at, em(0.5F));
    if (pointed.kind != Subject::Kind::animal) return false;
    const Result<HerdingParties> present = herding_parties(timeline, selected_animal(ui));
    const Result<HerdingParties> other = herding_parties(timeline, pointed.id);
    if (!present || !other || other->flock.id != pointed.id || other->flock.species == present->flock.species)
        return false;
    ui.shell->canvas().label(other->flock.position, "Click to herd these instead", ink::accent);
    if (clicked_in_place()) ui.session.selected = pointed;
    return true;
}

/// P sends a patrol at once to where the pointer is.
void aim_at_ground(UiContext& ui) {
    const Pointer& pointer = ui.shell->pointer();
    Aiming& aiming = ui.play.aiming;
    const bool key = pressed(SDL_SCANCODE_P);
    if (key) aiming = aiming == Aiming::patrol && !pointer.ground ? Aiming::nothing : Aiming::patrol;
    if (pressed(SDL_SCANCODE_ESCAPE)) aiming = Aiming::nothing;
    if (aiming == Aiming::nothing || !pointer.over_view || !pointer.ground) return;
    const Vec3 at = *pointer.ground;
    const bool patrol = aiming == Aiming::patrol;
    if (!patrol && point_at_flock(ui)) return;
    ui.shell->canvas().ring(scenario::flat(at), 1, {.colour = ink::accent, .fill = 0.3F});
    ui.shell->canvas().label(
        at, patrol ? "Click to send the patrol here" : "Click to have the flock brought here", ink::accent);
    if (!key && !clicked_in_place()) return;
    Timeline& timeline = ui.session.timeline();
    ui.report(patrol ? send_patrol(timeline, scenario::flat(at))
                     : send_herder(timeline, at, selected_animal(ui)));
    aiming = Aiming::nothing;
}

void switch_pace(PlayState& play, scenario::Pace pace) {
    play.pace = play.pace == pace ? scenario::Pace::walk : pace;
}

/// By the keys, or else along the route.
void walk(UiContext& ui) {
    constexpr double degree = std::numbers::pi / 180;
    PlayState& play = ui.play;
    Timeline& timeline = ui.session.timeline();
    const Vec2 keys = walking_keys();
    const bool by_keys = scenario::size_of(keys) > 0;
    if (by_keys || !timeline.live()) play.route.drop();
    const Vec2 onward = play.route.way_on(timeline);
    const bool moving = by_keys || scenario::size_of(onward) > 0;
    const double bearing = by_keys ? ui.session.cameras.viewpoint().yaw - std::atan2(keys.x, keys.z)
                                   : std::atan2(onward.x, onward.z);
    const scenario::Pace still = play.pace == scenario::Pace::sneak ? play.pace : scenario::Pace::walk;
    const scenario::Pace going = ImGui::GetIO().KeyShift ? scenario::Pace::run : play.pace;
    const bool gallops = moving && ImGui::GetIO().KeyShift;
    // In whole degrees, so that a camera at rest asks for the same way in every frame.
    ui.report(play.hands.steer(timeline,
                               {moving ? toward({}, std::round(bearing / degree) * degree, 1) : Vec2(),
                                moving ? going : still, gallops ? scenario::RidingGait::gallop : play.gait}));
    if (!play.route.corners().empty())
        ui.shell->canvas().ring(play.route.corners().back(), 0.5, {.colour = ink::accent, .fill = 0.3F});
}

/// With how far the player is from each, nearest first.
std::vector<std::pair<double, Gateway>> gates_by_distance(const UiContext& ui) {
    const scenario::Person* player = player_of(ui.session.timeline());
    const Vec2 from =
        scenario::flat(player != nullptr ? player->position : ui.session.cameras.viewpoint().target);
    std::vector<std::pair<double, Gateway>> gates;
    for (const Gateway& gate : gates_of(ui.session.stage()))
        gates.emplace_back(scenario::distance(from, gate.middle()), gate);
    std::ranges::stable_sort(gates, {}, [](const auto& each) { return each.first; });
    return gates;
}

void swing_nearest_gate(UiContext& ui) {
    const auto gates = gates_by_distance(ui);
    if (gates.empty()) return ui.shell->notify("This map has no gate.");
    ui.report(ui.session.timeline().act(SwingGate{gates.front().second.handle}));
}

void gate_section(UiContext& ui) {
    constexpr std::size_t most_listed = 4;
    const auto gates = gates_by_distance(ui);
    if (!gates.empty()) heading("Gates");
    for (std::size_t index = 0; index < std::min(gates.size(), most_listed); ++index) {
        const auto& [metres, gate] = gates[index];
        const std::string label = fmt::format(
            "{} {}###gate {}", gate.feature.open ? "Shut" : "Open",
            gate.feature.name.empty() ? "the gate" : spoken(shown_part(gate.feature.name)), gate.handle.id);
        const std::string help =
            fmt::format("It is {:.0f} m off. You can also click a gate in the view.", metres);
        if (index == 0 ? key_button(label.c_str(), "O", help) : button(label.c_str(), help, -1))
            ui.report(ui.session.timeline().act(SwingGate{gate.handle}));
    }
}

void player_section(UiContext& ui) {
    heading("You");
    const scenario::Person* player = player_of(ui.session.timeline());
    if (player == nullptr || !player->alive()) {
        text(player == nullptr ? "You are not on the map at this moment." : "You have been killed.",
             ink::warning);
        if (key_button("Walk in", "Enter",
                       "Where the map's Player starts, or else on open ground near the middle of the view",
                       true))
            walk_in(ui);
        return;
    }
    meter("Health", player->health / player->role.health, fmt::format("{:.0f}", player->health), ink::good,
          "Bites take it away. Rewind to have it back.");
    note("Click the ground to walk there, or use WASD or the arrows. Drag to look around.");
}

void act_page(UiContext& ui) {
    PlayState& play = ui.play;
    Timeline& timeline = ui.session.timeline();
    heading("Do");
    ImGui::BeginDisabled(!is_playing(ui));
    if (key_button(
            "Sneak", "C",
            fmt::format(
                "You go slowly, and animals see you from {:.0f}% of the distance. They can still smell you.",
                100 * (1 - scenario::sneaking_stealth)),
            play.pace == scenario::Pace::sneak))
        switch_pace(play, scenario::Pace::sneak);
    if (key_button("Run", "Shift", "Without holding the key", play.pace == scenario::Pace::run))
        switch_pace(play, scenario::Pace::run);
    if (key_button("Strike", "X",
                   fmt::format("Hits the nearest animal within {:g} m", scenario::strike_reach)))
        ui.report(strike(timeline));
    if (key_button("Make a noise", "N", "Wakes and alarms every group that hears it")) make_noise(ui);
    slider("Noise carries", play.noise_radius, {5, 150, "m", "Keen ears hear it from farther.", 0});
    if (key_button("Light a campfire", "L",
                   "In front of you. Animals with a brain row that evades campfires keep away."))
        ui.report(light_campfire(timeline));
    if (key_button("Send a patrol", "P",
                   "Three soldiers march to the spot that you click, and back. They fight what attacks them.",
                   play.aiming == Aiming::patrol))
        play.aiming = play.aiming == Aiming::patrol ? Aiming::nothing : Aiming::patrol;
    ImGui::EndDisabled();
    if (button("Remove fires and patrols", "Those that you added", -1)) ui.report(clear_camp(timeline));
    gate_section(ui);
    heading("See");
    if (key_button("Fog of war", "G", "Only what you, your patrols and your campfires can see is shown.",
                   play.foggy))
        play.foggy = !play.foggy;
    note("Click an animal to see what it makes of you.");
}

void page_buttons(PlayPage& page) {
    // By `PlayPage`.
    constexpr std::array<KeyHint, 5> pages{
        {{"Act", "Sneak, strike, make a noise, light fires and send patrols"},
         {"Track", "Read signs and play lures"},
         {"Tame", "Win an animal's trust, and give it orders"},
         {"Ride", "Mount an animal and ride it"},
         {"Herd", "Have a dog bring a flock to a place"}}};
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(3), ImGui::GetStyle().ItemSpacing.y});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const float width = share_of_line(pages.size());
    for (std::size_t index = 0; index < pages.size(); ++index) {
        if (index > 0) ImGui::SameLine();
        if (button(pages[index].keys, pages[index].meaning, width, page == static_cast<PlayPage>(index)))
            page = static_cast<PlayPage>(index);
    }
    ImGui::PopStyleVar(2);
}

}  // namespace

std::uint64_t selected_animal(const UiContext& ui) {
    return ui.session.selected.kind == Subject::Kind::animal ? ui.session.selected.id : 0;
}

Subject the_player(const UiContext& ui) {
    const scenario::Person* player = player_of(ui.session.timeline());
    return player != nullptr ? Subject{Subject::Kind::person, 0, player->role.name} : Subject();
}

void begin_play(UiContext& ui) {
    ui.play.route.drop();
    // The map's own player may still stand where it was left.
    if (!is_playing(ui) || ui.session.timeline().live()) return walk_in(ui);
    ui.session.follow(the_player(ui), false);
}

void end_play(UiContext& ui) {
    Session& session = ui.session;
    ui.play.aiming = Aiming::nothing;
    ui.play.fog.reset();
    if (session.cameras.kind() == CameraKind::follow && session.followed() == the_player(ui))
        session.set_camera(CameraKind::orbit);
    ui.report(leave(session.timeline()));
}

void play_keys(UiContext& ui) {
    PlayState& play = ui.play;
    Timeline& timeline = ui.session.timeline();
    if (pressed_in_play(SDL_SCANCODE_RETURN) && !is_playing(ui)) walk_in(ui);
    if (pressed_in_play(SDL_SCANCODE_C) && !is_riding(ui)) switch_pace(play, scenario::Pace::sneak);
    if (pressed_in_play(SDL_SCANCODE_X)) ui.report(strike(timeline));
    if (pressed_in_play(SDL_SCANCODE_N)) make_noise(ui);
    if (pressed_in_play(SDL_SCANCODE_L)) ui.report(light_campfire(timeline));
    if (pressed_in_play(SDL_SCANCODE_G)) play.foggy = !play.foggy;
    if (pressed_in_play(SDL_SCANCODE_O)) swing_nearest_gate(ui);
    animal_keys(ui);
    draw_play_marks(ui);
    aim_at_ground(ui);

    walk(ui);

    if (play.foggy != play.fog.has_value())
        play.fog =
            play.foggy ? std::optional(render::FogOfWar::over(ui.session.ground().bounds())) : std::nullopt;
    if (play.fog) lift_fog(timeline.stage(), *play.fog);
}

void play_tab(UiContext& ui) {
    player_section(ui);
    ImGui::Spacing();
    page_buttons(ui.play.page);
    if (ui.play.page == PlayPage::act) return act_page(ui);
    ImGui::BeginDisabled(!is_playing(ui));
    animal_page(ui);
    ImGui::EndDisabled();
}

}  // namespace veld::studio
