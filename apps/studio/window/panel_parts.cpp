// Small parts of the studio's own panels.
#include <algorithm>
#include <cmath>

#include <SDL_scancode.h>

#include "studio/window/theme.h"
#include "studio/window/ui_context.h"

namespace veld::studio {
namespace {

constexpr ImGuiWindowFlags fixed_window = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                          ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing;

}  // namespace

void begin_pane(const char* name, const Box& box, std::uint32_t colour, ImVec2 padding,
                ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(box.corner);
    ImGui::SetNextWindowSize(box.size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {std::round(padding.x), std::round(padding.y)});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, paint(colour));
    ImGui::Begin(name, nullptr, fixed_window | ImGuiWindowFlags_NoBringToFrontOnFocus | flags);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(2);
}

void begin_card(const char* name, const Box& view, ImVec2 pivot, float width, ImGuiWindowFlags flags) {
    const float margin = std::round(em(0.6F));
    const ImVec2 room{view.size.x - 2 * margin, view.size.y - 2 * margin};
    ImGui::SetNextWindowPos(
        {view.corner.x + margin + room.x * pivot.x, view.corner.y + margin + room.y * pivot.y},
        ImGuiCond_Always, pivot);
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width > 0 ? width : room.x, room.y});
    ImGui::SetNextWindowBgAlpha(0.95F);
    ImGui::Begin(name, nullptr, fixed_window | ImGuiWindowFlags_AlwaysAutoResize | flags);
}

void meter(std::string_view name, float share, std::string_view value, std::uint32_t colour,
           std::string_view help) {
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    const ImVec2 low{ImGui::GetCursorScreenPos().x + em(4.6F), ImGui::GetCursorScreenPos().y + em(0.36F)};
    const ImVec2 high{right - em(4), low.y + em(0.38F)};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(low, high, paint(ink::field), em());
    if (share > 0)
        list.AddRectFilled(low, {std::lerp(low.x, high.x, std::min(share, 1.0F)), high.y}, paint(colour),
                           em());
    fact(name, value, help);
}

float key_cap_width(std::string_view keys) {
    const float height = small_font()->FontSize * ImGui::GetIO().FontGlobalScale;
    return std::round(small_font()->CalcTextSizeA(height, FLT_MAX, 0, std::string(keys).c_str()).x +
                      em(0.6F));
}

void key_cap(std::string_view keys) {
    const float height = small_font()->FontSize * ImGui::GetIO().FontGlobalScale;
    ImGui::Dummy({key_cap_width(keys), em()});
    const ImVec2 low = ImGui::GetItemRectMin();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(low, ImGui::GetItemRectMax(), paint(ink::rule), scaled(3));
    list.AddText(small_font(), height, {low.x + em(0.3F), low.y + (em() - height) / 2}, paint(ink::text),
                 std::string(keys).c_str());
}

bool key_button(const char* label, const char* key, std::string_view help, bool lit) {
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

bool pressed_in_play(int scancode) {
    return pressed(scancode) || pressed(scancode, false, true);
}

std::uint32_t legible(std::uint32_t colour) {
    constexpr float least_value = 0.62F;
    const ImVec4 rgb = ImGui::ColorConvertU32ToFloat4(paint(colour));
    ImVec4 hsv;
    ImGui::ColorConvertRGBtoHSV(rgb.x, rgb.y, rgb.z, hsv.x, hsv.y, hsv.z);
    ImVec4 light;
    ImGui::ColorConvertHSVtoRGB(hsv.x, hsv.y, std::max(hsv.z, least_value), light.x, light.y, light.z);
    const auto byte = [](float channel) { return static_cast<std::uint32_t>(std::lround(255 * channel)); };
    return byte(light.x) << 16U | byte(light.y) << 8U | byte(light.z);
}

double axis(std::initializer_list<int> less, std::initializer_list<int> more) {
    if (!keys_are_free() || ImGui::GetIO().KeyCtrl) return 0;
    const auto held = [](std::initializer_list<int> keys) {
        return std::ranges::any_of(keys, [](int key) { return ImGui::IsKeyDown(static_cast<ImGuiKey>(key)); })
                   ? 1
                   : 0;
    };
    return held(more) - held(less);
}

Vec2 walking_keys() {
    return {axis({SDL_SCANCODE_A, SDL_SCANCODE_LEFT}, {SDL_SCANCODE_D, SDL_SCANCODE_RIGHT}),
            axis({SDL_SCANCODE_S, SDL_SCANCODE_DOWN}, {SDL_SCANCODE_W, SDL_SCANCODE_UP})};
}

}  // namespace veld::studio
