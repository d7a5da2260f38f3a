// The menu bar, the left panel's tabs and the strip of keys.
#include <array>

#include <SDL_scancode.h>
#include <fmt/format.h>
#include <imgui_internal.h>

#include "studio/window/theme.h"
#include "studio/window/ui_context.h"

namespace veld::studio {
namespace {

/// A word with a line under it while it is chosen.
bool underlined_tab(const char* kind, const char* label, bool chosen, ImVec2 size, std::string_view help) {
    // ImGui knows a control by its label, and the Edit mode would be taken for the Edit menu.
    ImGui::PushID(kind);
    const bool clicked = ImGui::InvisibleButton(label, size);
    ImGui::PopID();
    list_control(kind, label, chosen);
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImFont* font = chosen ? bold_font() : ImGui::GetFont();
    const float width = font->CalcTextSizeA(em(), FLT_MAX, 0, label).x;
    list.AddText(font, em(), {(low.x + high.x - width) / 2, (low.y + high.y - em()) / 2},
                 paint(chosen || ImGui::IsItemHovered() ? ink::text : ink::dim), label);
    if (chosen) list.AddRectFilled({low.x, high.y - scaled(2)}, high, paint(ink::accent));
    tip(help);
    return clicked;
}

void view_menu(UiContext& ui) {
    if (!begin_menu("View")) return;
    if (menu_item("Next group of animals", "F", "Brings the camera to it, and follows it.") &&
        !ui.session.show_next())
        ui.shell->notify("There are no animals on this map yet.");
    if (menu_item("Whole map", "Home", "From above.")) show_whole_map(ui);
    ImGui::Separator();
    constexpr std::array qualities{"Automatic quality", "Low quality", "Medium quality", "High quality"};
    for (std::size_t index = 0; index < qualities.size(); ++index) {
        const auto quality = static_cast<QualityChoice>(index);
        const char* help = index == 0 ? "Low where the processor does the drawing, and else high." : "";
        if (menu_item(qualities[index], nullptr, help, true, ui.quality == quality)) ui.quality = quality;
    }
    ImGui::Separator();
    for (const auto& [name, zoom] :
         {std::pair{"Small text", 0.87F}, {"Normal text", 1.0F}, {"Large text", 1.19F}}) {
        if (menu_item(name, nullptr, "", true, ui.text_zoom == zoom)) ui.text_zoom = zoom;
    }
    ImGui::EndMenu();
}

void mode_switch(UiContext& ui, float height) {
    constexpr std::array<KeyHint, 3> modes{{{"Watch", "Look around, and ask animals why (F2)"},
                                            {"Play", "Walk among the animals (F3)"},
                                            {"Edit", "Change the map and its species (F4)"}}};
    const float width = std::round(em(4.6F));
    const float left =
        std::max(ImGui::GetCursorPosX(), std::round((ImGui::GetWindowWidth() - 3 * width) / 2));
    for (std::size_t index = 0; index < modes.size(); ++index) {
        const auto mode = static_cast<Mode>(index);
        ImGui::SetCursorPos({left + width * static_cast<float>(index), 0});
        if (underlined_tab("mode", modes[index].keys, ui.shell->mode() == mode, {width, height},
                           modes[index].meaning) ||
            pressed(SDL_SCANCODE_F2 + static_cast<int>(index)))
            ui.shell->set_mode(mode);
    }
}

}  // namespace

void top_bar(UiContext& ui, Editor& editor) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.6F), std::round(em(0.5F))});
    const float height = ImGui::GetFrameHeight();
    const bool shown = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar();
    if (!shown) return;
    ImGui::PushFont(bold_font());
    ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(paint(ink::accent)), "VELD  ");
    ImGui::PopFont();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {std::round(em(0.6F)), std::round(em(0.4F))});
    editor.menus();
    view_menu(ui);
    if (menu_item("Maps", nullptr, "The built-in maps and scenarios (M)")) ui.wanted_dialog = Dialog::maps;
    if (menu_item("Help", nullptr, "Every key (F1)")) ui.wanted_dialog = Dialog::help;
    ImGui::PopStyleVar();
    mode_switch(ui, height);

    const float right = ImGui::GetWindowWidth() - em(0.8F);
    const float left =
        std::max(ImGui::GetItemRectMax().x + em(), right - ImGui::CalcTextSize(ui.title.c_str()).x - 1);
    ImGui::RenderTextEllipsis(ImGui::GetWindowDrawList(), {left, (height - em()) / 2}, {right, height}, right,
                              right, ui.title.c_str(), ui.title.c_str() + ui.title.size(), nullptr);
    ImGui::EndMainMenuBar();
}

void tab_strip(UiContext& ui) {
    const Mode mode = ui.shell->mode();
    const std::array<KeyHint, 5> tabs{
        {mode == Mode::play ? KeyHint{"Play", "The player, and what it can do"}
                            : KeyHint{"Tools", "What to place"},
         {"World", "Populations, the hour, the weather and events"},
         {"Stats", "Counters, and what ticks and frames cost"},
         {"Overlays", "Where animals can go, their senses and fears, and heat maps"},
         {"Biota", "The flora, fauna and funga that the climate holds"}}};
    const std::size_t first = mode == Mode::watch ? 1 : 0;
    float spare = ImGui::GetContentRegionAvail().x;
    for (const KeyHint& tab : std::span(tabs).subspan(first)) spare -= ImGui::CalcTextSize(tab.keys).x;
    const ImVec2 corner = ImGui::GetWindowPos();
    const float height = ImGui::GetWindowHeight();
    ImGui::GetWindowDrawList()->AddRectFilled({corner.x, corner.y + height - 1},
                                              {corner.x + ImGui::GetWindowWidth(), corner.y + height},
                                              paint(ink::rule));
    for (std::size_t index = first; index < tabs.size(); ++index) {
        const float width =
            ImGui::CalcTextSize(tabs[index].keys).x + spare / static_cast<float>(tabs.size() - first);
        const auto tab = static_cast<Tab>(index);
        if (underlined_tab("tab", tabs[index].keys, ui.tab == tab, {width, height}, tabs[index].meaning))
            ui.tab = tab;
        ImGui::SameLine(0, 0);
    }
}

void key_strip(const UiContext& ui, const Editor& editor) {
    const auto width_of = [](const KeyHint& hint) {
        return key_cap_width(hint.keys) + ImGui::CalcTextSize(hint.meaning).x + em(1.3F);
    };
    const auto show = [](const KeyHint& hint) {
        key_cap(hint.keys);
        ImGui::SameLine(0, em(0.3F));
        ImGui::TextDisabled("%s", hint.meaning);
        ImGui::SameLine(0, em());
    };
    constexpr KeyHint help{"F1", "All keys"};
    const float end = ImGui::GetWindowWidth() - width_of(help);
    for (const KeyHint& hint : hints_for(ui, editor)) {
        if (ImGui::GetCursorPosX() + width_of(hint) > end) break;
        show(hint);
    }
    ImGui::SetCursorPosX(end);
    show(help);
}

}  // namespace veld::studio
