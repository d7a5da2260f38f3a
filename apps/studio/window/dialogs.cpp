// The list of built-in maps, and the list of keys.
#include <algorithm>
#include <array>

#include <SDL_scancode.h>
#include <fmt/format.h>

#include "scenario/builtin_maps.h"
#include "studio/window/theme.h"
#include "studio/window/ui_context.h"

namespace veld::studio {
namespace {

constexpr const char* maps_title = "Built-in maps and scenarios";
constexpr const char* help_title = "Keys and mouse";

constexpr std::array<KeyHint, 9> camera_hints{{{"Drag", "Turn"},
                                               {"Wheel", "Zoom"},
                                               {"W A S D", "Move"},
                                               {"F", "Next group"},
                                               {"Home", "Whole map"},
                                               {"1 2 3 4", "Cameras"},
                                               {"Middle drag", "Pan; or Shift and drag"},
                                               {"Q E", "Turn, or fly down and up"},
                                               {"Shift", "Move faster"}}};
constexpr std::array<KeyHint, 5> time_hints{{{"Space", "Pause"},
                                             {"−  +", "Slower, faster"},
                                             {",  .", "Step back, on"},
                                             {"Shift  ,  .", "5 s back, on"},
                                             {"M", "Maps"}}};
constexpr std::array<KeyHint, 4> asking_hints{{{"Click", "Ask an animal why"},
                                               {"Double-click", "Follow it; or F"},
                                               {"Esc", "Close its card"},
                                               {"F2 F3 F4", "Watch, Play, Edit"}}};
constexpr std::array<KeyHint, 11> play_hints{{{"W A S D", "Walk; or click"},
                                              {"Shift", "Run"},
                                              {"C", "Sneak"},
                                              {"X", "Strike"},
                                              {"N", "Noise"},
                                              {"L", "Campfire"},
                                              {"P", "Patrol to the pointer"},
                                              {"O", "Nearest gate"},
                                              {"G", "Fog of war"},
                                              {"F", "Camera on you"},
                                              {"Enter", "Walk in again"}}};

constexpr std::array<KeyHint, 2> track_hints{{{"T", "Keep signs"}, {"K", "Play a lure"}}};
constexpr std::array<KeyHint, 4> tame_hints{
    {{"U", "Go unarmed"}, {"H", "Feed by hand"}, {"B", "Bait"}, {"5 6 7 8 9", "Orders"}}};
constexpr std::array<KeyHint, 2> ride_hints{{{"R", "Mount, dismount"}, {"C", "Next gait"}}};
constexpr std::array<KeyHint, 1> herd_hints{{{"Y", "Herd to a place"}}};
/// By `PlayPage`: those that come after the keys that walk.
constexpr std::array<std::span<const KeyHint>, 5> page_hints{std::span(play_hints).subspan(2, 6), track_hints,
                                                             tame_hints, ride_hints, herd_hints};

std::vector<MapEntry> list_maps() {
    std::vector<MapEntry> entries;
    for (const scenario::BuiltinMap& builtin : scenario::builtin_maps()) {
        MapEntry& entry =
            entries.emplace_back(MapEntry{std::string(builtin.name), std::string(builtin.name), {}});
        const Result<Map> map = parse_map(builtin.text, entry.id, scenario::map_loaders());
        if (!map) continue;
        entry.name = map->name;
        entry.facts = fmt::format("{:g} × {:g} m", map->terrain.size.x, map->terrain.size.z);
        entry.scenario = !map->staging.expectations.empty();
    }
    std::ranges::stable_partition(entries, [](const MapEntry& entry) { return !entry.scenario; });
    return entries;
}

bool map_line(const MapEntry& entry) {
    const float start = ImGui::GetCursorPosX();
    const float width = ImGui::GetContentRegionAvail().x;
    const bool clicked = ImGui::Selectable(("##" + entry.id).c_str());
    list_control("line", entry.id);
    ImGui::SameLine(start);
    ImGui::PushTextWrapPos(start + 0.53F * width);
    text(entry.name);
    ImGui::PopTextWrapPos();
    ImGui::SameLine(start + 0.55F * width);
    fact(entry.id, entry.facts);
    return clicked;
}

bool wants_to_close() {
    return button("Close", "Esc", em(6)) || went_down(SDL_SCANCODE_ESCAPE);
}

void maps_dialog(UiContext& ui, Editor& editor) {
    if (!begin_dialog(maps_title, 44)) return;
    if (ui.maps.empty()) ui.maps = list_maps();
    if (ImGui::IsWindowAppearing()) {
        ui.map_search.clear();
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::AlignTextToFramePadding();
    note("Find");
    ImGui::SameLine();
    text_field("##find", ui.map_search, "Part of a name. Enter opens the first that matches.");
    const MapEntry* chosen = nullptr;
    const MapEntry* previous = nullptr;
    ImGui::BeginChild("list", {0, std::min(em(34), ImGui::GetIO().DisplaySize.y - em(15))}, false,
                      ImGuiWindowFlags_AlwaysUseWindowPadding);
    for (const MapEntry& entry : ui.maps) {
        if (!mentions(entry.name + " " + entry.id + " " + spoken(entry.id), ui.map_search)) continue;
        if (previous == nullptr || previous->scenario != entry.scenario)
            heading(entry.scenario ? "Scenarios" : "Maps");
        if (map_line(entry) || (previous == nullptr && went_down(SDL_SCANCODE_RETURN))) chosen = &entry;
        previous = &entry;
    }
    if (previous == nullptr) note("None has that in its name.");
    ImGui::EndChild();
    if (wants_to_close() || chosen != nullptr) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (chosen != nullptr) editor.ask_to_open(chosen->id);
}

void hint_list(std::string_view name, std::span<const KeyHint> hints) {
    if (hints.empty()) return;
    heading(name);
    float widest = 0;
    for (const KeyHint& hint : hints) widest = std::max(widest, key_cap_width(hint.keys));
    const float meanings = ImGui::GetCursorPosX() + widest + em(0.6F);
    for (const KeyHint& hint : hints) {
        key_cap(hint.keys);
        ImGui::SameLine();
        ImGui::SetCursorPosX(meanings);
        text(hint.meaning);
    }
}

void help_dialog(const Editor& editor) {
    if (!begin_dialog(help_title, 56)) return;
    if (ImGui::BeginTable("keys", 3, ImGuiTableFlags_SizingStretchSame)) {
        ImGui::TableNextColumn();
        hint_list("Camera", camera_hints);
        hint_list("Time", time_hints);
        hint_list("Watch", asking_hints);
        ImGui::TableNextColumn();
        hint_list("Play", play_hints);
        std::vector<KeyHint> with_animals;
        for (const auto& page : std::span(page_hints).subspan(1))
            with_animals.insert(with_animals.end(), page.begin(), page.end());
        hint_list("Track, tame, ride and herd", with_animals);
        ImGui::TableNextColumn();
        hint_list("Edit", editor.keys());
        note("In Edit, the right button turns the camera.");
        ImGui::EndTable();
    }
    ImGui::Spacing();
    if (wants_to_close() || (!ImGui::IsWindowAppearing() && went_down(SDL_SCANCODE_F1)))
        ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace

std::vector<KeyHint> hints_for(const UiContext& ui, const Editor& editor) {
    std::vector<KeyHint> hints;
    const auto add = [&](std::span<const KeyHint> more, std::size_t most) {
        hints.insert(hints.end(), more.begin(),
                     more.begin() + static_cast<std::ptrdiff_t>(std::min(most, more.size())));
    };
    const bool top = ui.session.cameras.kind() == CameraKind::top;
    switch (ui.shell->mode()) {
        case Mode::watch:
            add(asking_hints, 1);
            add(camera_hints, 6);
            if (top) hints[1].meaning = "Pan";
            break;
        case Mode::play:
            add(play_hints, 2);
            add(page_hints[static_cast<std::size_t>(ui.play.page)], SIZE_MAX);
            break;
        case Mode::edit:
            hints = {{"Right drag", top ? "Pan" : "Turn"}, {"Wheel", "Zoom"}};
            add(editor.keys(), SIZE_MAX);
            break;
    }
    add(time_hints, SIZE_MAX);
    return hints;
}

void dialogs(UiContext& ui, Editor& editor) {
    if (pressed(SDL_SCANCODE_M)) ui.wanted_dialog = Dialog::maps;
    if (pressed(SDL_SCANCODE_F1)) ui.wanted_dialog = Dialog::help;
    const Dialog wanted = std::exchange(ui.wanted_dialog, Dialog::none);
    if (wanted != Dialog::none) ImGui::OpenPopup(wanted == Dialog::maps ? maps_title : help_title);
    maps_dialog(ui, editor);
    help_dialog(editor);
}

}  // namespace veld::studio
