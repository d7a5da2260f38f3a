// Each is a text box, which keeps what is typed to itself until the typing is over.
#include "studio/input_fields.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include <fmt/format.h>
#include <imgui_internal.h>

#include "studio/control_list.h"
#include "studio/window/theme.h"

namespace veld::studio {
namespace {

/// The share of a line that a field's label takes.
constexpr float label_share = 0.42F;

/// A box that has the keyboard or the mouse.
struct Typing {
    std::string before;
    std::string words;
    int frame = 0;             ///< The last in which it was drawn.
    bool first_press = false;  ///< Whether the button that opened it is still down.
    std::optional<double> dragged_from{};
};

struct Complaint {
    ImGuiID field = 0;
    std::string words{};
    double until = 0;
};

struct FieldStates {
    /// Two for a frame, when Tab passes from one to the next.
    std::map<ImGuiID, Typing> typing;
    int typed_in_frame = -1;
    int finished_in_frame = -1;
    Complaint complaint;
};

FieldStates& field_states() {
    static FieldStates states;
    return states;
}

std::string hidden(const char* label) {
    return std::string("##") + label;
}

bool text_box(const char* id, std::string& words, ImGuiInputTextFlags flags) {
    const auto resize = [](ImGuiInputTextCallbackData* data) {
        auto& resized = *static_cast<std::string*>(data->UserData);
        resized.resize(static_cast<std::size_t>(data->BufTextLen));
        data->Buf = resized.data();
        return 0;
    };
    return ImGui::InputText(id, words.data(), words.capacity() + 1,
                            flags | ImGuiInputTextFlags_CallbackResize, resize, &words);
}

/// What was typed, in the frame in which the typing ends.
std::optional<std::string> typed_into(const char* id, const std::string& shown) {
    FieldStates& states = field_states();
    const int frame = ImGui::GetFrameCount();
    // A box may go from the screen while it is typed into.
    std::erase_if(states.typing, [&](const auto& entry) { return entry.second.frame < frame - 1; });
    const ImGuiID key = ImGui::GetID(id);
    const auto open = states.typing.find(key);
    const bool fresh = open == states.typing.end();
    Typing typing = fresh ? Typing{shown, shown, 0, true} : open->second;
    text_box(id, typing.words, ImGuiInputTextFlags_AutoSelectAll);
    typing.frame = frame;
    typing.first_press = typing.first_press && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (!fresh && states.finished_in_frame != frame) states.typed_in_frame = frame;
    if (ImGui::GetActiveID() == key) {
        states.typing[key] = std::move(typing);
        return std::nullopt;
    }
    states.typing.erase(key);
    return typing.words != typing.before ? std::optional(typing.words) : std::nullopt;
}

/// Under the last item, over whatever is there.
void draw_complaint(const std::string& words) {
    const float pad = em(0.4F);
    const ImVec2 size = ImGui::CalcTextSize(words.c_str(), nullptr, false, em(16));
    const ImVec2 low{std::max(0.0F, ImGui::GetItemRectMax().x - size.x - 2 * pad),
                     ImGui::GetItemRectMax().y + scaled(2)};
    const ImVec2 high{low.x + size.x + 2 * pad, low.y + size.y + 2 * pad};
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled(low, high, paint(ink::bar), scaled(4));
    list.AddRect(low, high, paint(ink::error), scaled(4));
    list.AddText(nullptr, 0, {low.x + pad, low.y + pad}, paint(ink::error), words.c_str(), nullptr, em(16));
    list_text(words);
}

/// `read` makes a value of the words, or says why it cannot.
template <class Value, class Read>
bool value_box(const char* id, const std::string& shown, Value& value, const Read& read) {
    constexpr double seconds_shown = 5;
    Complaint& complaint = field_states().complaint;
    bool changed = false;
    if (const std::optional<std::string> words = typed_into(id, shown)) {
        const Result<Value> typed = read(*words);
        complaint =
            typed ? Complaint()
                  : Complaint{ImGui::GetID(id), typed.error().message, ImGui::GetTime() + seconds_shown};
        changed = typed && std::exchange(value, *typed) != *typed;
    }
    if (complaint.field == ImGui::GetID(id) && ImGui::GetTime() < complaint.until)
        draw_complaint(complaint.words);
    return changed;
}

/// Null unless the press that opened the box has become a drag.
Typing* drag_of(ImGuiID key, double value) {
    const auto open = field_states().typing.find(key);
    if (open == field_states().typing.end()) return nullptr;
    Typing& typing = open->second;
    if (!typing.dragged_from && typing.first_press && ImGui::IsMouseDragging(ImGuiMouseButton_Left))
        typing.dragged_from = value;
    return typing.dragged_from ? &typing : nullptr;
}

double dragged_number(double from, const Quantity& quantity, std::optional<float> bar_width) {
    constexpr double pixels_to_double = 200;
    const double least = std::pow(10.0, -quantity.decimals);
    const double span = quantity.high - quantity.low;
    const double step = bar_width ? span / *bar_width
                                  : std::max(least / (quantity.decimals == 0 ? 8 : 2),
                                             std::min(std::abs(from), span) / pixels_to_double);
    const double to = from + step * (ImGui::GetIO().MousePos.x - ImGui::GetIO().MouseClickedPos[0].x);
    return std::clamp(std::round(to / least) * least, quantity.low, quantity.high);
}

bool number_box(const char* id, double& value, const Quantity& quantity, bool bar) {
    const ImGuiStyle& style = ImGui::GetStyle();
    const ImGuiID key = ImGui::GetID(id);
    const ImVec2 size{ImGui::CalcItemWidth(), ImGui::GetFrameHeight()};
    const ImVec2 low = ImGui::GetCursorScreenPos();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto fill = [&](double share, ImU32 colour) {
        list.AddRectFilled(low, {low.x + size.x * static_cast<float>(share), low.y + size.y}, colour,
                           style.FrameRounding);
    };
    fill(1, ImGui::GetColorU32(ImGuiCol_FrameBg));
    if (const double share = (value - quantity.low) / (quantity.high - quantity.low); bar && share > 0.01)
        fill(std::min(share, 1.0), paint(ink::accent, 0.3F));
    const std::string shown = shown_number(value, quantity);
    Typing* drag = drag_of(key, value);
    if (drag == nullptr || !drag->dragged_from) {
        ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
        const bool typed = value_box(id, shown, value,
                                     [&](const std::string& words) { return typed_number(words, quantity); });
        ImGui::PopStyleColor();
        if (ImGui::IsItemHovered() && !ImGui::IsItemActive())
            ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        return typed;
    }
    ImGui::Dummy(size);
    list.AddText({low.x + style.FramePadding.x, low.y + style.FramePadding.y}, paint(ink::text),
                 shown.c_str());
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    ImGui::KeepAliveID(key);
    drag->frame = ImGui::GetFrameCount();
    const double to =
        dragged_number(*drag->dragged_from, quantity, bar ? std::optional(size.x) : std::nullopt);
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        ImGui::ClearActiveID();
        field_states().typing.erase(key);
    }
    // A value that is kept as a float comes back a little off.
    return shown_number(std::exchange(value, to), quantity) != shown_number(to, quantity);
}

std::string number_help(const Quantity& quantity) {
    return fmt::format("{}{}{}. Click and type, or drag.", quantity.help, quantity.help.empty() ? "" : "\n",
                       shown_range(quantity));
}

bool labelled_number(const char* label, double& value, const Quantity& quantity, bool bar) {
    const std::string help = number_help(quantity);
    field_label(label, help);
    const bool changed = number_box(hidden(label).c_str(), value, quantity, bar);
    list_control("field", label, ImGui::IsItemActive(), shown_number(value, quantity));
    tip(help);
    return changed;
}

bool colour_picker(std::uint32_t& colour) {
    const ImVec4 was = ImGui::ColorConvertU32ToFloat4(paint(colour));
    std::array parts{was.x, was.y, was.z};
    ImGui::SetNextItemWidth(em(13));
    const bool picked =
        ImGui::ColorPicker3("##picker", parts.data(),
                            ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoOptions |
                                ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview);
    list_control("picker", "Colour");
    if (!picked) return false;
    colour = 0;
    for (const float part : parts)
        colour = colour << 8U | static_cast<std::uint32_t>(std::lround(255 * part));
    return true;
}

}  // namespace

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

bool number_field(const char* label, double& value, const Quantity& quantity) {
    return labelled_number(label, value, quantity, false);
}

std::optional<double> empty_number_field(const char* label, const Quantity& quantity) {
    const std::string shown = "not set";
    const std::string help = fmt::format("{}\n{}. Click and type.", quantity.help, shown_range(quantity));
    field_label(label, help);
    double value = NAN;
    const bool typed = value_box(hidden(label).c_str(), shown, value,
                                 [&](const std::string& words) { return typed_number(words, quantity); });
    list_control("field", label, ImGui::IsItemActive(), shown);
    tip(help);
    return typed ? std::optional(value) : std::nullopt;
}

bool slider(const char* label, double& value, const Quantity& quantity) {
    return labelled_number(label, value, quantity, true);
}

bool numbers_field(const char* label, std::span<double> values, const Quantity& quantity) {
    const std::string help = number_help(quantity);
    Quantity bare = quantity;
    bare.unit = {};
    field_label(label, help);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(3), ImGui::GetStyle().ItemSpacing.y});
    const float width = share_of_line(static_cast<int>(values.size()));
    bool changed = false;
    ImGui::BeginGroup();
    for (std::size_t index = 0; index < values.size(); ++index) {
        const std::string name = fmt::format("{} {}", label, index + 1);
        if (index > 0) ImGui::SameLine();
        ImGui::SetNextItemWidth(width);
        changed = number_box(hidden(name.c_str()).c_str(), values[index], bare, false) || changed;
        list_control("field", name, ImGui::IsItemActive(), shown_number(values[index], bare));
    }
    ImGui::EndGroup();
    ImGui::PopStyleVar();
    tip(help);
    return changed;
}

bool colour_field(const char* label, std::uint32_t& colour, std::string_view help) {
    const std::string hex = fmt::format("#{:06x}", colour);
    field_label(label, help);
    ImGui::PushID(label);
    ImGui::BeginGroup();
    if (ImGui::ColorButton("##patch", ImGui::ColorConvertU32ToFloat4(paint(colour)),
                           ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop,
                           {em(3), ImGui::GetFrameHeight()}))
        ImGui::OpenPopup("picker");
    list_control("patch", label);
    ImGui::SameLine(0, scaled(3));
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    bool changed = value_box("##hex", hex, colour, typed_colour);
    list_control("field", label, ImGui::IsItemActive(), hex);
    ImGui::EndGroup();
    tip(std::string(help) + "\nClick the patch to pick a colour.");
    if (ImGui::BeginPopup("picker")) {
        changed = colour_picker(colour) || changed;
        ImGui::EndPopup();
    }
    ImGui::PopID();
    return changed;
}

bool words_field(const char* label, std::string& words, std::string_view help) {
    // The field may be too short to show all of it.
    constexpr std::size_t fitting = 16;
    const std::string whole_help = std::string(help) + (words.size() > fitting ? "\n\n" + words : "");
    field_label(label, whole_help);
    const std::optional<std::string> typed = typed_into(hidden(label).c_str(), words);
    if (typed) words = *typed;
    list_control("field", label, ImGui::IsItemActive(), words);
    tip(whole_help);
    return typed.has_value();
}

bool text_field(const char* label, std::string& value, std::string_view help) {
    field_label(label, help);
    const bool changed = text_box(hidden(label).c_str(), value, ImGuiInputTextFlags_AutoSelectAll);
    list_control("field", label, ImGui::IsItemActive(), value);
    tip(help);
    return changed;
}

bool flag_field(const char* label, bool& value, std::string_view help) {
    field_label(label, help);
    const bool changed = ImGui::Checkbox(hidden(label).c_str(), &value);
    list_control("box", label, value);
    tip(help);
    return changed;
}

bool begin_choice(const char* label, const std::string& shown, std::string_view help) {
    field_label(label, help);
    if (ImGui::BeginCombo(hidden(label).c_str(), shown.c_str(), ImGuiComboFlags_HeightLarge)) return true;
    list_control("choice", label, false, shown);
    tip(help);
    return false;
}

bool choice(const char* label, std::size_t& chosen, std::span<const std::string> options,
            std::string_view help) {
    const std::size_t before = chosen;
    if (!begin_choice(label, chosen < options.size() ? options[chosen] : "", help)) return false;
    for (std::size_t index = 0; index < options.size(); ++index) {
        if (list_line(options[index], index == before)) chosen = index;
        if (index == before) ImGui::SetItemDefaultFocus();
    }
    ImGui::EndCombo();
    return chosen != before;
}

void finish_typing() {
    if (!std::exchange(ImGui::GetIO().WantTextInput, false)) return;
    ImGui::ClearActiveID();
    field_states().finished_in_frame = ImGui::GetFrameCount();
}

bool is_typing_a_value() {
    return field_states().typed_in_frame == ImGui::GetFrameCount();
}

}  // namespace veld::studio
