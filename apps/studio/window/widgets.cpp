// The controls that every panel shares.
#include "studio/widgets.h"

#include <algorithm>
#include <cmath>

#include <SDL_keyboard.h>
#include <fmt/format.h>
#include <imgui_internal.h>

#include "studio/window/theme.h"

namespace veld::studio {
namespace {

/// The share of a line that a field's label takes.
constexpr float label_share = 0.42F;

std::string format_of(const Quantity& quantity) {
    std::string format = fmt::format("%.{}f", quantity.decimals);
    if (!quantity.unit.empty() && quantity.unit != "°") format += ' ';
    for (const char letter : quantity.unit) format.append(letter == '%' ? 2 : 1, letter);
    return format;
}

std::string help_of(const Quantity& quantity, std::string_view how) {
    return fmt::format("{}{}{:.7g} to {:.7g}{}{}. {}", quantity.help, quantity.help.empty() ? "" : "\n",
                       quantity.low, quantity.high, quantity.unit.empty() || quantity.unit == "°" ? "" : " ",
                       quantity.unit, how);
}

/// Without the part from `##` on, which only tells it from others.
std::string_view shown_part(std::string_view label) {
    return label.substr(0, label.find("##"));
}

std::string hidden(const char* label) {
    return std::string("##") + label;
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
    tip(help);
    return changed;
}

void field_label(std::string_view label, std::string_view help) {
    label = shown_part(label);
    if (!label.empty()) {
        const float split =
            ImGui::GetCursorPosX() + std::floor(ImGui::GetContentRegionAvail().x * label_share);
        ImGui::AlignTextToFramePadding();
        ImGui::PushTextWrapPos(split - em(0.2F));
        note(label);
        ImGui::PopTextWrapPos();
        tip(help);
        ImGui::SameLine();
        ImGui::SetCursorPosX(split);
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
}

bool slider(const char* label, double& value, const Quantity& quantity) {
    const std::string help = help_of(quantity, "Ctrl+click to type.");
    field_label(label, help);
    const bool changed =
        ImGui::SliderScalar(hidden(label).c_str(), ImGuiDataType_Double, &value, &quantity.low,
                            &quantity.high, format_of(quantity).c_str(), ImGuiSliderFlags_AlwaysClamp);
    tip(help);
    if (changed && std::isnan(value)) value = quantity.low;
    return changed;
}

bool number_field(const char* label, double& value, const Quantity& quantity) {
    constexpr double pixels_to_double = 200;
    const std::string help = help_of(quantity, "Drag, or double-click to type.");
    field_label(label, help);
    const double least_step = std::pow(10.0, -quantity.decimals);
    const double step = std::max(least_step / (quantity.decimals == 0 ? 8 : 2),
                                 std::min(std::abs(value), quantity.high - quantity.low) / pixels_to_double);
    const bool changed = ImGui::DragScalar(hidden(label).c_str(), ImGuiDataType_Double, &value,
                                           static_cast<float>(step), &quantity.low, &quantity.high,
                                           format_of(quantity).c_str(), ImGuiSliderFlags_AlwaysClamp);
    tip(help);
    if (changed && std::isnan(value)) value = quantity.low;
    return changed;
}

bool text_field(const char* label, std::string& value, std::string_view help) {
    const auto resize = [](ImGuiInputTextCallbackData* data) {
        auto& words = *static_cast<std::string*>(data->UserData);
        words.resize(static_cast<std::size_t>(data->BufTextLen));
        data->Buf = words.data();
        return 0;
    };
    field_label(label, help);
    const bool changed = ImGui::InputText(hidden(label).c_str(), value.data(), value.capacity() + 1,
                                          ImGuiInputTextFlags_CallbackResize, resize, &value);
    tip(help);
    return changed;
}

bool choice(const char* label, std::size_t& chosen, std::span<const std::string> options,
            std::string_view help) {
    field_label(label, help);
    const std::size_t before = chosen;
    if (ImGui::BeginCombo(hidden(label).c_str(), chosen < options.size() ? options[chosen].c_str() : "",
                          ImGuiComboFlags_HeightLarge)) {
        for (std::size_t index = 0; index < options.size(); ++index) {
            ImGui::PushID(static_cast<int>(index));
            if (ImGui::Selectable(options[index].c_str(), index == before)) chosen = index;
            if (index == before) ImGui::SetItemDefaultFocus();
            ImGui::PopID();
        }
        ImGui::EndCombo();
    } else {
        tip(help);
    }
    return chosen != before;
}

bool keys_are_free() {
    return !ImGui::GetIO().WantTextInput && ImGui::GetTopMostPopupModal() == nullptr;
}

bool went_down(int scancode) {
    return ImGui::IsKeyPressed(static_cast<ImGuiKey>(scancode), false);
}

bool pressed(int scancode, bool ctrl, bool shift) {
    // A letter is the key that bears it, wherever the keyboard's layout puts that.
    if (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z) {
        const SDL_Scancode bearer = SDL_GetScancodeFromKey(SDLK_a + scancode - SDL_SCANCODE_A);
        if (bearer != SDL_SCANCODE_UNKNOWN) scancode = bearer;
    }
    const ImGuiIO& io = ImGui::GetIO();
    return keys_are_free() && io.KeyCtrl == ctrl && io.KeyShift == shift && !io.KeyAlt && went_down(scancode);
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
    return open;
}

}  // namespace veld::studio
