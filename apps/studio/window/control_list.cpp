// Gathers the JSON as the frame is laid out.
#include "studio/control_list.h"

#include <optional>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <imgui_internal.h>

#include "veld/editing.h"

namespace veld::studio {
namespace {

struct ControlList {
    std::vector<std::string> controls;
    std::vector<std::string> texts;
};

std::optional<ControlList>& control_list() {
    static std::optional<ControlList> list;
    return list;
}

/// Null if nothing is to be listed. A window is hidden for the frame in which it finds its size.
ControlList* open_list() {
    std::optional<ControlList>& list = control_list();
    return list && !ImGui::GetCurrentWindowRead()->Hidden ? &*list : nullptr;
}

std::string written_box(const ImRect& box) {
    return fmt::format("[{:.0f}, {:.0f}, {:.0f}, {:.0f}]", box.Min.x, box.Min.y, box.GetWidth(),
                       box.GetHeight());
}

void add_control(std::string_view kind, std::string_view label, const ImRect& box, bool on,
                 std::string_view value) {
    ControlList* list = open_list();
    if (list == nullptr) return;
    const bool enabled = (ImGui::GetCurrentContext()->CurrentItemFlags & ImGuiItemFlags_Disabled) == 0;
    list->controls.push_back(fmt::format(
        R"({{"kind": "{}", "label": {}, "value": {}, "on": {}, "enabled": {}, "box": {}, "pane": {}}})", kind,
        to_json(label), to_json(value), on, enabled, written_box(box),
        written_box(ImGui::GetCurrentWindowRead()->ClipRect)));
}

}  // namespace

void start_listing_controls() {
    control_list().emplace();
}

void list_control(std::string_view kind, std::string_view label, bool on, std::string_view value) {
    add_control(kind, label, {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, on, value);
}

void list_area(std::string_view kind, std::string_view label, const Box& box) {
    add_control(kind, label, {box.corner, {box.corner.x + box.size.x, box.corner.y + box.size.y}}, false, {});
}

void list_text(std::string_view words) {
    if (std::optional<ControlList>& list = control_list()) list->texts.push_back(to_json(words));
}

std::string take_control_list() {
    const ControlList list = std::exchange(control_list(), ControlList()).value_or(ControlList());
    return fmt::format(R"("controls": [{}], "texts": [{}])", fmt::join(list.controls, ", "),
                       fmt::join(list.texts, ", "));
}

}  // namespace veld::studio
