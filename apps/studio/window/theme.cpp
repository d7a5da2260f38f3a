// Dark, quiet panels with one warm accent, so that the colour on screen is the world's.
#include "studio/window/theme.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <imgui_impl_opengl3.h>

#include "scenario/font.h"
#include "studio/widgets.h"
#include "studio/window/fallback_fonts.h"

namespace veld::studio {
namespace {

/// Pixels from one line to the next, at a scale of 1.
constexpr float font_height = 17;

void load_fonts(float scale, float density) {
    // Latin, Greek, Cyrillic, Vietnamese, punctuation and the minus sign.
    static constexpr std::array<ImWchar, 13> ranges{0x20,   0x24F,  0x370,  0x52F,  0x1EA0, 0x1EF9, 0x2010,
                                                    0x2044, 0x20AC, 0x20AC, 0x2212, 0x2212, 0};
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    const auto add = [&](std::size_t weight, float size) {
        const std::string_view bytes = scenario::font_files()[weight].bytes;
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        config.OversampleH = 2;
        config.RasterizerMultiply = 1.2F;
        const float pixels = std::round(size * scale) * density;
        io.Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                       pixels, &config, ranges.data());
        merge_fallback_fonts(pixels);
    };
    add(0, font_height);
    add(1, font_height);
    add(1, 0.85F * font_height);
    add(1, 1.3F * font_height);
    io.FontGlobalScale = 1 / density;
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

void set_colours(ImGuiStyle& style) {
    constexpr std::uint32_t hovered = 0x39433E;
    constexpr std::uint32_t held = 0x4A5650;
    const auto set = [&](std::initializer_list<ImGuiCol> roles, std::uint32_t colour, float opacity = 1) {
        for (const ImGuiCol role : roles)
            style.Colors[role] = ImGui::ColorConvertU32ToFloat4(paint(colour, opacity));
    };
    set({ImGuiCol_Text}, ink::text);
    set({ImGuiCol_TextDisabled}, ink::dim);
    set({ImGuiCol_WindowBg}, ink::panel);
    set({ImGuiCol_PopupBg}, 0x222826);
    set({ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, ink::bar);
    set({ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg}, 0, 0);
    set({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong},
        ink::rule);
    set({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Tab, ImGuiCol_TableHeaderBg}, ink::field);
    set({ImGuiCol_Header}, 0x303935);
    set({ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered},
        hovered);
    set({ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TabActive,
         ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered},
        held);
    set({ImGuiCol_CheckMark, ImGuiCol_ScrollbarGrabActive, ImGuiCol_PlotLines, ImGuiCol_PlotHistogram,
         ImGuiCol_NavHighlight},
        ink::accent);
    set({ImGuiCol_SliderGrab, ImGuiCol_TextSelectedBg}, ink::accent, 0.42F);
    set({ImGuiCol_SliderGrabActive}, ink::accent, 0.6F);
    set({ImGuiCol_ModalWindowDimBg}, 0, 0.5F);
}

}  // namespace

float scale_for(int width, int height, float zoom) {
    constexpr float steps = 16;
    // A larger window gets both larger text and more room. The panels must fit, whatever the zoom.
    const float room = std::min(static_cast<float>(width) / 1280, static_cast<float>(height) / 720);
    const float scale = std::min((room < 1 ? room : std::pow(room, 0.62F)) * zoom, 1.25F * room);
    return std::max(0.7F, std::round(scale * steps) / steps);
}

void apply_theme(float scale, float density) {
    load_fonts(scale, density);
    ImGuiStyle style;
    style.WindowPadding = {12, 10};
    style.FramePadding = {8, 3};
    style.ItemSpacing = {6, 5};
    style.ItemInnerSpacing = {6, 4};
    style.IndentSpacing = 14;
    style.ScrollbarSize = style.GrabMinSize = 10;
    style.FrameRounding = style.GrabRounding = style.TabRounding = style.ChildRounding = 4;
    style.PopupRounding = style.WindowRounding = 6;
    style.WindowBorderSize = 0;
    style.WindowMinSize = {4, 4};
    style.DisplaySafeAreaPadding = {0, 0};
    style.DisabledAlpha = 0.45F;
    set_colours(style);
    style.ScaleAllSizes(scale);
    ImGui::GetStyle() = style;
}

ImFont* bold_font() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

ImFont* small_font() {
    return ImGui::GetIO().Fonts->Fonts[2];
}

ImFont* title_font() {
    return ImGui::GetIO().Fonts->Fonts[3];
}

float em(float count) {
    const ImGuiIO& io = ImGui::GetIO();
    return count * io.Fonts->Fonts[0]->FontSize * io.FontGlobalScale;
}

float scaled(float pixels) {
    // A window that fits its contents drops any fraction, and then scrolls by it.
    return std::round(em(pixels / font_height));
}

}  // namespace veld::studio
