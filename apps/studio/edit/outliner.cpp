// Life comes first, and then the land in the order in which it applies.
#include "studio/edit/outliner.h"

#include <algorithm>

#include <fmt/format.h>

#include "studio/control_list.h"
#include "studio/input_fields.h"

namespace veld::studio::edit {
namespace {

std::string line_for(const EditorState& editor, const Element& element) {
    const std::string name = editor.at(element.path / "name").text();
    const bool told = name.empty() || mentions(element.label, editing::in_words(name));
    return told ? element.label : element.label + ": " + name;
}

std::vector<const Element*> listed_elements(const EditorState& editor, const std::string& sought) {
    std::vector<const Element*> listed;
    for (const Element& element : editor.elements()) {
        if (editor.shows(element) && (sought.empty() || mentions(line_for(editor, element), sought)))
            listed.push_back(&element);
    }
    std::ranges::stable_sort(listed, {}, [](const Element* element) { return layer_of(element->kind); });
    return listed;
}

bool outliner_line(const EditorState& editor, const Element& element) {
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    const float top = ImGui::GetCursorScreenPos().y;
    const std::string place = fmt::format("{:.0f}, {:.0f}", element.centre().x, element.centre().z);
    const float left = right - ImGui::CalcTextSize(place.c_str()).x;
    const std::string words = line_for(editor, element);
    ImGui::PushID(element.path.written().c_str());
    swatch(editor.colour_of(element));
    const bool clicked = list_line(words, editor.is_selected(element),
                                   "Double-click to go to it. Ctrl and Shift select several.");
    ImGui::PopID();
    if (left > ImGui::GetItemRectMin().x + ImGui::CalcTextSize(words.c_str()).x + em())
        ImGui::GetWindowDrawList()->AddText({left, top}, paint(ink::dim), place.c_str());
    return clicked;
}

}  // namespace

void Outliner::choose(EditorState& editor, std::span<const Element* const> listed, std::size_t index) {
    const Element& element = *listed[index];
    const auto anchor = std::ranges::find(listed, anchor_, &Element::path);
    in_sight_ = element.path;
    if (ImGui::GetIO().KeyShift && anchor != listed.end()) {
        const auto [first, last] =
            std::ranges::minmax({static_cast<std::size_t>(anchor - listed.begin()), index});
        editor.selected.clear();
        for (std::size_t each = first; each <= last; ++each) editor.selected.push_back(listed[each]->path);
        return;
    }
    anchor_ = element.path;
    ImGui::GetIO().KeyCtrl ? editor.toggle(element) : editor.select(element);
}

void Outliner::draw(EditorState& editor) {
    constexpr float lines_shown = 6.5F;
    if (editor.elements().empty() ||
        !section(fmt::format("Outliner ({})###outliner", editor.elements().size()), "All that is on the map.",
                 true))
        return;
    ImGui::TreePop();
    text_field("Find", sought_, "Part of a kind or a name.");
    const std::vector<const Element*> listed = listed_elements(editor, sought_);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.3F), std::round(em(0.2F))});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.4F), std::round(em(0.25F))});
    const float line = ImGui::GetTextLineHeightWithSpacing();
    ImGui::BeginChild("outliner", {0, std::round(lines_shown * line)}, true);
    if (editor.selected.size() == 1 && std::exchange(in_sight_, editor.selected[0]) != editor.selected[0]) {
        const auto index =
            static_cast<float>(std::ranges::find(listed, in_sight_, &Element::path) - listed.begin());
        ImGui::SetScrollY(std::max(0.0F, (index - lines_shown / 2 + 1) * line));
    }
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(listed.size()), line); clipper.Step();) {
        for (auto index = static_cast<std::size_t>(clipper.DisplayStart);
             index < static_cast<std::size_t>(clipper.DisplayEnd); ++index) {
            if (outliner_line(editor, *listed[index])) choose(editor, listed, index);
            if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
                editor.show({listed[index], 1});
        }
    }
    if (listed.empty()) note("Nothing that is shown has that in its name.");
    ImGui::EndChild();
    ImGui::PopStyleVar(2);
}

}  // namespace veld::studio::edit
