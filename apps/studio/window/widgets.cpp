// The controls that every panel shares.
#include "studio/widgets.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include <SDL_keyboard.h>
#include <epoxy/gl.h>
#include <imgui_internal.h>

#include "studio/control_list.h"
#include "studio/input_fields.h"
#include "studio/window/theme.h"

namespace veld::studio {
namespace {

/// A letter is the key that bears it, wherever the keyboard's layout puts that.
int bearer_of(int scancode) {
    if (scancode < SDL_SCANCODE_A || scancode > SDL_SCANCODE_Z) return scancode;
    const SDL_Scancode bearer = SDL_GetScancodeFromKey(SDLK_a + scancode - SDL_SCANCODE_A);
    return bearer != SDL_SCANCODE_UNKNOWN ? bearer : scancode;
}

}  // namespace

ImU32 paint(std::uint32_t colour, float opacity) {
    return IM_COL32(colour >> 16U & 0xFFU, colour >> 8U & 0xFFU, colour & 0xFFU,
                    std::lround(255 * std::clamp(opacity, 0.0F, 1.0F)));
}

std::uint32_t ink_of(Tone tone) {
    constexpr std::array inks{ink::text, ink::good, ink::warning, ink::error};
    return inks[static_cast<std::size_t>(tone)];
}

void text(std::string_view words, std::uint32_t colour) {
    // A window that fits its contents has set its own width to wrap at.
    ImGui::PushTextWrapPos(std::max(0.0F, ImGui::GetCurrentWindow()->DC.TextWrapPos));
    ImGui::PushStyleColor(ImGuiCol_Text, paint(colour));
    const std::string whole(words);
    ImGui::TextUnformatted(whole.c_str());
    list_text(words);
    ImGui::PopStyleColor();
    ImGui::PopTextWrapPos();
}

void note(std::string_view words) {
    text(words, ink::dim);
}

void title(std::string_view words) {
    ImGui::PushFont(title_font());
    text(words);
    ImGui::PopFont();
}

void heading(std::string_view words) {
    if (ImGui::GetCursorPosY() > em(1.5F)) ImGui::Dummy({0, em(0.15F)});
    std::string capitals(words);
    for (char& letter : capitals) letter = letter >= 'a' && letter <= 'z' ? letter + 'A' - 'a' : letter;
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    ImGui::PushFont(small_font());
    text(capitals, ink::accent);
    ImGui::PopFont();
    const float from = ImGui::GetItemRectMax().x + em(0.5F);
    const float level = std::round((ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2);
    if (from < right) ImGui::GetWindowDrawList()->AddLine({from, level}, {right, level}, paint(ink::rule));
}

void tip(std::string_view words) {
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) ||
        ImGui::IsAnyMouseDown())
        return;
    // A control's waits for the mouse to stay, so that it does not cover the next one on the way there.
    constexpr float patience = 0.45F;
    if (ImGui::GetCurrentContext()->HoveredId == 0 || ImGui::GetCurrentContext()->HoveredIdTimer >= patience)
        tooltip(words);
}

void tooltip(std::string_view words) {
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.6F), em(0.4F)});
    ImGui::PushFont(nullptr);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(20));
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopFont();
    ImGui::PopStyleVar(2);
}

void fact(std::string_view name, std::string_view value, std::string_view help) {
    const std::string whole(value);
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    ImGui::BeginGroup();
    note(name);
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), right - ImGui::CalcTextSize(whole.c_str()).x - 1));
    text(whole);
    ImGui::EndGroup();
    tip(help);
}

void swatch(std::uint32_t colour) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 middle{corner.x + em(0.35F),
                        corner.y + em(0.53F) + ImGui::GetCurrentWindow()->DC.CurrLineTextBaseOffset};
    ImGui::GetWindowDrawList()->AddCircleFilled(middle, em(0.32F), paint(colour));
    ImGui::GetWindowDrawList()->AddCircle(middle, em(0.32F), paint(0xFFFFFF, 0.3F));
    ImGui::Dummy({em(0.7F), em()});
    ImGui::SameLine();
}

bool button(const char* label, std::string_view help, float width, bool lit) {
    if (lit) {
        for (const ImGuiCol role : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive})
            ImGui::PushStyleColor(role, paint(role == ImGuiCol_Button ? ink::accent : 0xF2C872));
        ImGui::PushStyleColor(ImGuiCol_Text, paint(ink::bar));
        ImGui::PushFont(bold_font());
    }
    const bool clicked = ImGui::Button(label, {width < 0 ? ImGui::GetContentRegionAvail().x : width, 0});
    if (lit) {
        ImGui::PopFont();
        ImGui::PopStyleColor(4);
    }
    list_control("button", shown_part(label).empty() ? label : shown_part(label), lit);
    tip(help);
    return clicked;
}

float share_of_line(int count) {
    const float gaps = ImGui::GetStyle().ItemSpacing.x * static_cast<float>(count - 1);
    return std::floor((ImGui::GetContentRegionAvail().x - gaps) / static_cast<float>(count));
}

bool checkbox(const char* label, bool& value, std::string_view help) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, scaled(1)});
    const bool changed = ImGui::Checkbox(label, &value);
    ImGui::PopStyleVar();
    list_control("box", label, value);
    tip(help);
    return changed;
}

std::string_view shown_part(std::string_view label) {
    return label.substr(0, label.find("##"));
}

bool list_line(std::string_view words, bool chosen, std::string_view help) {
    const std::string whole(words);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    // The words are drawn apart from the control, which would read a `##` in them.
    ImGui::PushID(whole.c_str());
    const bool clicked = ImGui::Selectable("##line", chosen);
    ImGui::PopID();
    ImGui::GetWindowDrawList()->AddText(corner, ImGui::GetColorU32(ImGuiCol_Text), whole.c_str());
    list_control("line", words, chosen);
    tip(help);
    return clicked;
}

bool begin_menu(const char* label) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    list_area("menu", label, {corner, {ImGui::CalcTextSize(label).x, em()}});
    return ImGui::BeginMenu(label);
}

bool menu_item(const char* label, const char* keys, std::string_view help, bool enabled, bool ticked) {
    ImGui::BeginDisabled(!enabled);
    const bool clicked = ImGui::MenuItem(label, keys, ticked);
    list_control("item", label, ticked);
    ImGui::EndDisabled();
    tip(help);
    return clicked;
}

bool section(const std::string& label, std::string_view help, bool open) {
    const bool unfolded = ImGui::TreeNodeEx(
        label.c_str(), ImGuiTreeNodeFlags_SpanAvailWidth | ImGuiTreeNodeFlags_Framed |
                           ImGuiTreeNodeFlags_AllowItemOverlap | (open ? ImGuiTreeNodeFlags_DefaultOpen : 0));
    list_control("section", shown_part(label), unfolded);
    tip(help);
    return unfolded;
}

Picture::~Picture() {
    glDeleteTextures(1, &texture_);
}

void Picture::fill(int width, int height, std::span<const std::uint8_t> rgb) {
    if (texture_ == 0) glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, width, height, 0, GL_RGB, GL_UNSIGNED_BYTE, rgb.data());
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
}

void Picture::show(const char* name, ImVec2 size) const {
    ImGui::InvisibleButton(name, size);
    list_control("picture", name);
    if (texture_ == 0) return;
    ImGui::GetWindowDrawList()->AddImageRounded(std::bit_cast<ImTextureID>(std::uintptr_t{texture_}),
                                                ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), {0, 0},
                                                {1, 1}, IM_COL32_WHITE, scaled(4));
}

bool keys_are_free() {
    return !ImGui::GetIO().WantTextInput && ImGui::GetTopMostPopupModal() == nullptr;
}

bool went_down(int scancode) {
    return !is_typing_a_value() && ImGui::IsKeyPressed(static_cast<ImGuiKey>(scancode), false);
}

bool pressed(int scancode, bool ctrl, bool shift) {
    const ImGuiIO& io = ImGui::GetIO();
    return keys_are_free() && io.KeyCtrl == ctrl && io.KeyShift == shift && !io.KeyAlt &&
           went_down(bearer_of(scancode));
}

bool pressed_a_file_key() {
    constexpr std::array keys{SDL_SCANCODE_N, SDL_SCANCODE_O, SDL_SCANCODE_S, SDL_SCANCODE_Q};
    const ImGuiIO& io = ImGui::GetIO();
    return io.KeyCtrl && !io.KeyAlt && ImGui::GetTopMostPopupModal() == nullptr &&
           std::ranges::any_of(keys, [](int key) { return went_down(bearer_of(key)); });
}

void close_menus_at_escape() {
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) && pressed(SDL_SCANCODE_ESCAPE))
        ImGui::ClosePopupToLevel(0, true);
}

bool begin_dialog(const char* name, float width) {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const float pixels = std::min(em(width), window.x - em(2));
    ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({pixels, 0}, {pixels, window.y - em(2)});
    // In whole pixels, or the window would round its height down and gain a scrollbar.
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {std::round(em(1.1F)), std::round(em(0.9F))});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {std::round(em(1.1F)), std::round(em(0.45F))});
    ImGui::SetCurrentFont(bold_font());
    const bool open =
        ImGui::BeginPopupModal(name, nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
    ImGui::SetCurrentFont(ImGui::GetDefaultFont());
    ImGui::PopStyleVar(2);
    if (open) list_area("dialog", name, {ImGui::GetWindowPos(), ImGui::GetWindowSize()});
    return open;
}

}  // namespace veld::studio
