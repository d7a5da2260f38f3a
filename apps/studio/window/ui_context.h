// What the studio's own panels share, and the panels. Each is drawn anew in every frame.
#pragma once

#include <deque>

#include "render/renderer.h"
#include "studio/control_list.h"
#include "studio/input_fields.h"
#include "studio/logic/explanation.h"
#include "studio/logic/overlays.h"
#include "studio/logic/player.h"
#include "studio/widgets.h"

namespace veld::studio {

enum class Tab : std::uint8_t { own, world, stats, overlays, biota };  ///< `own` is Play's or Edit's.
enum class QualityChoice : std::uint8_t { automatic, low, medium, high };
enum class Dialog : std::uint8_t { none, maps, help };

struct Message {
    std::string words;
    Tone tone = Tone::plain;
    double until = 0;  ///< On ImGui's clock.
};

enum class PlayPage : std::uint8_t { act, track, tame, ride, herd };
/// What the next click on the ground is for.
enum class Aiming : std::uint8_t { nothing, patrol, pen };

struct PlayState {
    PlayPage page = PlayPage::act;
    HeldKeys hands;
    Route route;
    scenario::Pace pace = scenario::Pace::walk;              ///< While Shift is not held.
    scenario::RidingGait gait = scenario::RidingGait::trot;  ///< Likewise.
    Aiming aiming = Aiming::nothing;
    std::string lure;  ///< The species to imitate. If empty, the nearest that answers.
    double noise_radius = 30;
    std::optional<render::FogOfWar> fog;
    bool foggy = false;
};

struct MapEntry {
    std::string id;
    std::string name;
    std::string facts;
    bool scenario = false;
};

struct UiContext {
    explicit UiContext(Shell& owner) : shell(&owner) {}

    /// Shows the error of a status that has failed.
    void report(const Status& status) const {
        if (!status) shell->notify(describe(status.error()), Tone::warning);
    }
    /// Null unless it is on.
    [[nodiscard]] const render::FogOfWar* fog() const { return play.fog ? &*play.fog : nullptr; }

    Shell* shell;
    Session session;
    Overlays overlays;
    PlayState play;
    Tab tab = Tab::world;
    Box view{};
    std::deque<Message> messages;
    std::string title;
    Dialog wanted_dialog = Dialog::none;
    std::vector<MapEntry> maps;
    std::string map_search;

    std::optional<Explanation> explanation;
    double explained_at = 0;
    double wind_from = 270;  ///< Degrees. It is kept while there is no wind.

    QualityChoice quality = QualityChoice::automatic;
    float text_zoom = 1;
    std::string device;
    std::string quality_in_use;
    render::Stats drawn{};
    std::deque<float> frame_costs;  ///< Milliseconds, oldest first.
};

// bars.cpp
void top_bar(UiContext& ui, Editor& editor);
void tab_strip(UiContext& ui);
void key_strip(const UiContext& ui, const Editor& editor);
// transport.cpp
void transport(UiContext& ui);
void time_keys(UiContext& ui);
/// As `1:05`, or `1:02:05`.
[[nodiscard]] std::string clock_time(double seconds);
// view.cpp
void steer_camera(UiContext& ui);
void point_at_things(UiContext& ui);
void draw_over_view(UiContext& ui, const Marks& marks);
void show_whole_map(UiContext& ui);
/// Whether the left button came up in this frame, with no drag.
[[nodiscard]] bool clicked_in_place();
// world_tab.cpp
void world_tab(UiContext& ui);
void stats_tab(UiContext& ui);
[[nodiscard]] float median_of(const std::deque<float>& values);
// overlay_tabs.cpp
void overlays_tab(UiContext& ui);
void biota_tab(UiContext& ui);
/// Whether clicks in the view are the ends of a way to test.
[[nodiscard]] bool is_testing_a_way(const UiContext& ui);
// play_tab.cpp
/// Nothing while there is none.
[[nodiscard]] Subject the_player(const UiContext& ui);
void play_tab(UiContext& ui);
void play_keys(UiContext& ui);
void begin_play(UiContext& ui);
void end_play(UiContext& ui);
/// The id of the animal that is selected, or 0.
[[nodiscard]] std::uint64_t selected_animal(const UiContext& ui);
// play_pages.cpp
/// The contents of the Play tab's page, for any but `act`.
void animal_page(UiContext& ui);
void animal_keys(UiContext& ui);
// play_marks.cpp
/// What has no body to be drawn: noises, lures, trust and pens.
void draw_play_marks(const UiContext& ui);
/// Reads the sign under the pointer, if there is one.
void point_at_signs(const UiContext& ui);
// why_card.cpp
void why_card(UiContext& ui);
// dialogs.cpp
void dialogs(UiContext& ui, Editor& editor);
[[nodiscard]] std::vector<KeyHint> hints_for(const UiContext& ui, const Editor& editor);

// panel_parts.cpp
/// A window with no title that the user cannot move. End it with `ImGui::End`.
void begin_pane(const char* name, const Box& box, std::uint32_t colour, ImVec2 padding,
                ImGuiWindowFlags flags = 0);
/// A name, and a bar that is filled by `share` with a value on it.
void meter(std::string_view name, float share, std::string_view value, std::uint32_t colour,
           std::string_view help);
/// A button that fills the line, with its key at its right end.
bool key_button(const char* label, const char* key, std::string_view help, bool lit = false);
/// Whether a key of Play went down, with or without the Shift that runs.
[[nodiscard]] bool pressed_in_play(int scancode);
/// A key's name on a small plate.
void key_cap(std::string_view keys);
[[nodiscard]] float key_cap_width(std::string_view keys);
/// A species' colour, made light enough to see on a panel.
[[nodiscard]] std::uint32_t legible(std::uint32_t colour);
/// -1, 0 or 1, by which of some keys are held. Each list is of `SDL_Scancode`s.
[[nodiscard]] double axis(std::initializer_list<int> less, std::initializer_list<int> more);
/// W A S D or the arrows: x is to the right, and z ahead.
[[nodiscard]] Vec2 walking_keys();

}  // namespace veld::studio
