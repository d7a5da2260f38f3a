// Clicks, drags and keys in the view.
#include "studio/edit/viewport_tools.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <SDL_scancode.h>
#include <fmt/format.h>

#include "editing/arranging.h"
#include "editing/shaping.h"
#include "scenario/geometry.h"
#include "studio/edit/panels.h"
#include "studio/edit/selection.h"
#include "studio/widgets.h"

namespace veld::studio::edit {
namespace {

using editing::Grip;
using editing::Handle;

constexpr const char* quick_popup = "species and radius";
// In heights of the font.
constexpr float handle_reach = 0.55F;
constexpr float least_drag = 0.3F;

bool has_pointer(const Shell& shell) {
    return shell.pointer().over_view && !shell.pointer().claimed;
}

bool adds_to_selection() {
    return ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift;
}

float pixels_between(Pixel one, Pixel other) {
    return std::hypot(one.x - other.x, one.y - other.y);
}

float pixels_from_pointer(const Shell& shell, Vec2 at) {
    const std::optional<Pixel> pixel = shell.lens().project(shell.canvas().on_ground(at));
    return pixel ? pixels_between(*pixel, shell.pointer().at) : FLT_MAX;
}

/// Metres within which the pointer is on something, there.
double reach_at(const Shell& shell, Vec2 at) {
    return em(handle_reach) * shell.lens().metres_per_pixel(shell.canvas().on_ground(at));
}

Vec2 snapped_point(const EditorState& editor, Vec2 at, const JsonPath& moved = {}) {
    return editor.snapping.snapped(editor.elements(), at, reach_at(editor.shell(), at), moved);
}

/// Whether a click would be on the first point of what is being drawn.
bool closes_outline(const EditorState& editor) {
    const std::vector<Vec2>& points = editor.tool.placing.points;
    return points.size() >= 3 && pixels_from_pointer(editor.shell(), points.front()) < em(handle_reach);
}

/// The points that a click adds to those of a tool that is used by points.
std::vector<Vec2> next_points(const EditorState& editor, Vec2 at) {
    const editing::Placing& placing = editor.tool.placing;
    // Any other closes by itself.
    if (closes_outline(editor))
        return placing.figure == Figure::line ? std::vector{placing.points.front()} : std::vector<Vec2>();
    if (editor.tool.name == "Gate" && placing.points.empty()) {
        const auto ends = editing::gateway_at(editor.document().texts(), editor.elements(), at,
                                              reach_at(editor.shell(), at));
        if (ends) return {ends->begin(), ends->end()};
    }
    return {placing.kind == ElementKind::feature ? snapped_point(editor, at) : editor.snapping.on_grid(at)};
}

void select_in_box(EditorState& editor, Pixel corner, Pixel opposite) {
    const Shell& shell = editor.shell();
    const auto inside = [&](Vec2 point) {
        const std::optional<Pixel> pixel = shell.lens().project(shell.canvas().on_ground(point));
        return pixel && (pixel->x < corner.x) != (pixel->x < opposite.x) &&
               (pixel->y < corner.y) != (pixel->y < opposite.y);
    };
    for (const Element& element : editor.elements()) {
        if (editor.shows(element) && std::ranges::all_of(element.points, inside) &&
            !editor.is_selected(element))
            editor.toggle(element);
    }
}

/// From +x toward +z, in whole steps unless Shift is held.
double degrees_turned(Vec2 pivot, Vec2 from, Vec2 to) {
    const auto bearing = [&](Vec2 at) {
        return std::atan2(at.z - pivot.z, at.x - pivot.x) * 180 / std::numbers::pi;
    };
    const double step = ImGui::GetIO().KeyShift ? 1 : rotation_step;
    return std::round(std::remainder(bearing(to) - bearing(from), 360) / step) * step + 0.0;
}

std::optional<Handle> arrow_head_at(const Shell& shell, const Element& element) {
    if (!element.toward || pixels_from_pointer(shell, *element.toward) > em(2 * handle_reach))
        return std::nullopt;
    return Handle{Grip::toward, 0, *element.toward};
}

bool is_removable(const Aim& aim) {
    return aim.handle && aim.handle->grip == Grip::point && !aim.element->vertices.steps().empty() &&
           aim.handle->index >= aim.element->first_vertex &&
           aim.element->points.size() > aim.element->least_points;
}

void quick_edit(EditorState& editor) {
    ImGui::SetNextWindowSize({em(16), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.7F), em(0.6F)});
    const bool open = ImGui::BeginPopup(quick_popup);
    ImGui::PopStyleVar();
    if (!open) return;
    const Element* element = editor.selection();
    if (element != nullptr) {
        title(element->label);
        species_and_radius(editor, *element);
    }
    if (element == nullptr || button("Done", "Closes this.\nKey: Esc", -1) || pressed(SDL_SCANCODE_ESCAPE))
        ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

std::string hint_for(const Aim& aim) {
    if (aim.turning) return "Drag to rotate. With Shift it goes by single degrees";
    if (aim.beneath != nullptr) return "Click again for what is under it: " + aim.beneath->label;
    if (!aim.handle || aim.handle->grip == Grip::whole) return {};
    if (aim.handle->grip == Grip::radius) return "Drag to resize";
    if (aim.handle->grip == Grip::toward) return "Drag to the place that it raids";
    if (aim.handle->grip == Grip::new_point) return "Drag to add a point";
    return is_removable(aim) ? "Drag to move. Delete removes this point" : "Drag to move this point";
}

}  // namespace

Aim ViewportTools::aim(const EditorState& editor) const {
    const Shell& shell = editor.shell();
    const Pointer& pointer = shell.pointer();
    if (!has_pointer(shell) || editor.tool.use == ToolUse::place) return {};
    Aim found;
    float nearest = em(handle_reach);
    const auto is_nearest = [&](Vec2 at) {
        const float gap = pixels_from_pointer(shell, at);
        return gap < std::exchange(nearest, std::min(nearest, gap));
    };
    const bool selecting = editor.tool.use == ToolUse::select;
    if (const std::optional<Vec2> knob = turning_handle(editor); knob && is_nearest(*knob))
        found = {.turning = true};
    if (const Element* selection = editor.selection();
        selection != nullptr && editor.shows(*selection) && selecting) {
        for (const Handle& handle : usable_handles(editor, *selection)) {
            if (is_nearest(handle.at)) found = {selection, handle};
        }
    }
    if (found.turning || !pointer.ground) return found;
    const Vec2 at = scenario::flat(*pointer.ground);
    const std::vector<const Element*> under =
        editing::pick(editor.elements(), at, reach_at(shell, at),
                      [&](const Element& element) { return editor.shows(element); });
    const bool again = selecting && last_click_ && pixels_between(*last_click_, pointer.at) < em(least_drag);
    if (const auto held = std::ranges::find(under, editor.selection());
        again && under.size() > 1 && held != under.end()) {
        found.element = *held;
        found.beneath = held + 1 == under.end() ? under.front() : *(held + 1);
    }
    if (found.element == nullptr && !under.empty()) found.element = under.front();
    // The head of an arrow can be taken before its wave is selected.
    if (selecting && !found.handle && found.element != nullptr && !editor.is_selected(*found.element))
        found.handle = arrow_head_at(shell, *found.element);
    return found;
}

std::optional<Vec2> ViewportTools::spot(const EditorState& editor) const {
    constexpr double least_dip = 0.02;
    const Pointer& pointer = editor.shell().pointer();
    if (pointer.ground) return scenario::flat(*pointer.ground);
    const Ray& ray = pointer.ray;
    if (!drag_ || ray.direction.y > -least_dip) return std::nullopt;
    return scenario::along(scenario::flat(ray.origin), scenario::flat(ray.direction),
                           (drag_->from.y - ray.origin.y) / ray.direction.y);
}

editing::Placing ViewportTools::proposal(const EditorState& editor) const {
    editing::Placing placing = editor.tool.placing;
    const std::optional<Vec2> at = spot(editor);
    if (drag_) placing.points = {editor.snapping.on_grid(scenario::flat(drag_->from))};
    if (!at || !has_pointer(editor.shell()) || (drag_ && !drag_->begun)) return placing;
    if (editor.tool.by_points()) {
        std::ranges::copy(next_points(editor, *at), std::back_inserter(placing.points));
    } else if (!drag_ || (placing.figure == Figure::rect && !editor.document().texts().iron())) {
        placing.points.push_back(editor.snapping.on_grid(*at));
    } else if (placing.radius > 0) {
        placing.radius = std::max(scenario::distance(placing.points.front(), *at), 0.5);
    }
    return placing;
}

void ViewportTools::keys(EditorState& editor) {
    std::vector<Vec2>& points = editor.tool.placing.points;
    if (pressed(SDL_SCANCODE_ESCAPE)) {
        if (!drag_ && points.empty())
            editor.tool.use == ToolUse::select ? editor.selected.clear() : editor.take_up({});
        if (drag_) editor.document().cancel_gesture();
        drag_.reset();
        points.clear();
    }
    if (drag_) return;
    tool_keys(editor);
    if (pressed(SDL_SCANCODE_RETURN) || pressed(SDL_SCANCODE_KP_ENTER)) finish_points(editor);
    const bool deletes = pressed(SDL_SCANCODE_DELETE) || pressed(SDL_SCANCODE_BACKSPACE);
    if (deletes && !points.empty()) return points.pop_back();
    selection_keys(editor);
    if (!deletes || editor.all_selected().empty()) return;
    const Aim on = aim(editor);
    if (!on.handle || !is_removable(on)) return erase_all(editor, editor.all_selected());
    editor.apply("Remove a point", [element = *on.element, index = on.handle->index](Draft& draft) {
        editing::remove_point(draft, element, index);
    });
}

void ViewportTools::press_with_tool(EditorState& editor) {
    const std::optional<Vec3> ground = editor.shell().pointer().ground;
    if (!ground) return;
    if (!editor.tool.by_points()) {
        drag_ = Drag{Drag::Kind::size_new, *ground};
        return;
    }
    // The first click of the two has added the point already.
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) return finish_points(editor);
    const bool closing = closes_outline(editor);
    editor.tool.placing = proposal(editor);
    if (closing || editor.tool.placing.points.size() == editor.tool.most_points()) finish_points(editor);
}

void ViewportTools::press(EditorState& editor) {
    if (editor.tool.use == ToolUse::place) return press_with_tool(editor);
    const Pointer& pointer = editor.shell().pointer();
    const Aim on = aim(editor);
    if (editor.tool.use == ToolUse::erase) {
        if (on.element != nullptr) erase_all(editor, {*on.element});
        return;
    }
    twice_ = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    Drag drag{Drag::Kind::box, pointer.ground.value_or(Vec3()), pointer.at};
    if (on.element != nullptr)
        drag.clicked = on.beneath != nullptr && !twice_ && !adds_to_selection() ? *on.beneath : *on.element;
    if (const std::optional<Vec2> knob = turning_handle(editor); knob && on.turning) {
        drag.kind = Drag::Kind::rotate;
        drag.from = editor.shell().canvas().on_ground(*knob);
    } else if (on.element != nullptr && !adds_to_selection()) {
        if (!editor.is_selected(*on.element)) editor.select(*on.element);
        drag.kind = on.handle && on.handle->grip != Grip::whole ? Drag::Kind::reshape : Drag::Kind::move;
        // A move keeps the first point of what is held on the grid.
        drag.handle = on.handle.value_or(Handle{Grip::whole, 0, on.element->points.front()});
        if (on.handle) drag.from = editor.shell().canvas().on_ground(on.handle->at);
    } else if (!adds_to_selection()) {
        editor.selected.clear();
    }
    if (drag.kind != Drag::Kind::box) drag.elements = editor.all_selected();
    drag_ = std::move(drag);
}

void ViewportTools::hold(EditorState& editor) {
    if (!drag_) return;
    Drag& drag = *drag_;
    if (!drag.begun && ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(least_drag))) {
        drag.begun = true;
        if (!drag.elements.empty()) editor.document().begin_gesture();
    }
    const std::optional<Vec2> to = spot(editor);
    if (!drag.begun || drag.elements.empty() || !to || scenario::distance(*to, drag.reached) == 0) return;
    drag.reached = *to;
    const Vec2 from = scenario::flat(drag.from);
    const std::string label = label_of(drag.elements);
    if (drag.kind == Drag::Kind::rotate) {
        drag.degrees = degrees_turned(editing::middle_of(drag.elements), from, *to);
        editor.apply("Rotate " + label, [elements = drag.elements, degrees = drag.degrees](Draft& draft) {
            editing::rotate_elements(draft, elements, degrees);
        });
    } else if (drag.kind == Drag::Kind::move) {
        const Vec2 landed =
            editor.snapping.on_grid(scenario::along(drag.handle.at, scenario::between(from, *to), 1));
        editor.apply("Move " + label,
                     [elements = drag.elements, by = scenario::between(drag.handle.at, landed)](
                         Draft& draft) { editing::move_elements(draft, elements, by); });
    } else {
        const bool resizing = drag.handle.grip == Grip::radius;
        const Element& element = drag.elements.front();
        editor.apply(
            (resizing ? "Resize " : "Reshape ") + label,
            [element, handle = drag.handle, at = resizing ? *to : snapped_point(editor, *to, element.path)](
                Draft& draft) { editing::drag_handle(draft, element, handle, at); });
    }
}

void ViewportTools::release(EditorState& editor) {
    if (!drag_) return;
    if (drag_->kind == Drag::Kind::size_new && editor.tool.use == ToolUse::place)
        put_down(editor, proposal(editor));
    const Drag drag = *std::move(drag_);
    drag_.reset();
    if (drag.kind == Drag::Kind::size_new) return;
    editor.document().end_gesture();
    last_click_ = drag.begun ? std::nullopt : std::optional(drag.pressed_at);
    if (drag.begun && drag.kind == Drag::Kind::box)
        select_in_box(editor, drag.pressed_at, editor.shell().pointer().at);
    if (!drag.begun && drag.clicked) {
        drag.kind == Drag::Kind::box ? editor.toggle(*drag.clicked) : editor.select(*drag.clicked);
        const bool has_values = !drag.clicked->species.empty() || !drag.clicked->measures.empty();
        if (twice_ && has_values && drag.kind != Drag::Kind::box) ImGui::OpenPopup(quick_popup);
    }
    if (!editor.selected.empty()) editor.turn_to = Page::item;
}

void ViewportTools::handle(EditorState& editor) {
    // A click that closes a menu or a popup means nothing more.
    const bool popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    const bool free = editor.shell().mode() == Mode::edit && !popup && !popup_was_open_;
    popup_was_open_ = popup;
    if (free) keys(editor);
    if (free && has_pointer(editor.shell()) && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) press(editor);
    const bool held = free && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    held ? hold(editor) : release(editor);
    quick_edit(editor);
}

void ViewportTools::draw(EditorState& editor) const {
    const Shell& shell = editor.shell();
    if (shell.mode() != Mode::edit) return;
    const Aim on = drag_ ? Aim() : aim(editor);
    draw_elements(editor, on);
    if (editor.tool.use == ToolUse::place) draw_proposal(editor, proposal(editor));
    if (const std::string hint = hint_for(on); !hint.empty()) tooltip(hint);
    if (on.element != nullptr || on.turning) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    const bool dragging = drag_ && drag_->begun;
    if (dragging && drag_->kind == Drag::Kind::rotate) tooltip(fmt::format("{:g}°", drag_->degrees));
    if (dragging && drag_->kind == Drag::Kind::box) {
        const ImVec2 corner{drag_->pressed_at.x, drag_->pressed_at.y};
        ImGui::GetBackgroundDrawList()->AddRectFilled(corner, ImGui::GetMousePos(),
                                                      paint(ink::accent, 0.12F));
        ImGui::GetBackgroundDrawList()->AddRect(corner, ImGui::GetMousePos(), paint(ink::accent));
    } else if (const std::optional<Vec2> at = spot(editor);
               at && (dragging || editor.tool.use == ToolUse::place)) {
        draw_grid(editor, *at);
    }
}

}  // namespace veld::studio::edit
