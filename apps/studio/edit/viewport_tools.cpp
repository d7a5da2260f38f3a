// Clicks, drags and keys in the view.
#include "studio/edit/viewport_tools.h"

#include <cmath>

#include <SDL_scancode.h>

#include "editing/shaping.h"
#include "scenario/geometry.h"
#include "studio/edit/panels.h"
#include "studio/widgets.h"

namespace veld::studio::edit {
namespace {

using editing::Grip;
using editing::Handle;

constexpr const char* quick_popup = "species and radius";
// In heights of the font.
constexpr float handle_reach = 0.55F;
constexpr float least_drag = 0.3F;

void put_down(EditorState& editor, const editing::Placing& placing) {
    editor.apply_and_select("Place " + editor.tool.name,
                            [placing](Draft& draft) { return editing::place(draft, placing); });
    if (editor.map().find_species(placing.what) != nullptr) editor.species = placing.what;
    editor.tool.placing.points.clear();
    if (!ImGui::GetIO().KeyShift) editor.tool = {};
}

void finish_points(EditorState& editor) {
    if (editor.tool.placing.points.size() >= editor.tool.least_points())
        put_down(editor, editor.tool.placing);
}

void add_point(EditorState& editor, Vec2 at) {
    // The first click of the two has added the point already.
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) return finish_points(editor);
    editor.tool.placing.points.push_back(at);
    if (editor.tool.placing.points.size() == editor.tool.most_points()) finish_points(editor);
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
    if (!aim.handle || aim.handle->grip == Grip::whole) return {};
    if (aim.handle->grip == Grip::radius) return "Drag to resize";
    if (aim.handle->grip == Grip::new_point) return "Drag to add a point";
    return is_removable(aim) ? "Drag to move. Delete removes this point" : "Drag to move this point";
}

}  // namespace

Aim ViewportTools::aim(const EditorState& editor) const {
    const Shell& shell = editor.shell();
    const Pointer& pointer = shell.pointer();
    if (!pointer.over_view || editor.tool.use == ToolUse::place) return {};
    Aim found;
    const Element* selection = editor.selection();
    if (selection != nullptr && editor.shows(*selection) && editor.tool.use == ToolUse::select) {
        float nearest = em(handle_reach);
        for (const Handle& handle : usable_handles(editor, *selection)) {
            const std::optional<Pixel> pixel = shell.lens().project(shell.canvas().on_ground(handle.at));
            const float gap = pixel ? std::hypot(pixel->x - pointer.at.x, pixel->y - pointer.at.y) : nearest;
            if (gap >= nearest) continue;
            nearest = gap;
            found = {selection, handle};
        }
    }
    if (found.element != nullptr || !pointer.ground) return found;
    const double reach = em(handle_reach) * shell.lens().metres_per_pixel(*pointer.ground);
    return {editing::pick(editor.elements(), scenario::flat(*pointer.ground), reach,
                          [&](const Element& element) { return editor.shows(element); })};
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
    if (drag_) placing.points = {scenario::flat(drag_->from)};
    if (!at || !editor.shell().pointer().over_view || (drag_ && !drag_->begun)) return placing;
    if (!drag_ || (placing.figure == Figure::rect && !editor.document().texts().iron())) {
        placing.points.push_back(*at);
    } else if (placing.radius > 0) {
        placing.radius = std::max(scenario::distance(placing.points.front(), *at), 0.5);
    }
    return placing;
}

void ViewportTools::keys(EditorState& editor) {
    std::vector<Vec2>& points = editor.tool.placing.points;
    if (pressed(SDL_SCANCODE_ESCAPE)) {
        if (!drag_ && points.empty())
            editor.tool.use == ToolUse::select ? editor.selected.reset() : editor.take_up({});
        if (drag_) editor.document().cancel_gesture();
        drag_.reset();
        points.clear();
    }
    if (drag_) return;
    tool_keys(editor);
    if (pressed(SDL_SCANCODE_RETURN) || pressed(SDL_SCANCODE_KP_ENTER)) finish_points(editor);
    const bool deletes = pressed(SDL_SCANCODE_DELETE) || pressed(SDL_SCANCODE_BACKSPACE);
    if (deletes && !points.empty()) return points.pop_back();
    const Element* selection = editor.selection();
    if (selection == nullptr) return;
    if (pressed(SDL_SCANCODE_D, true)) editor.duplicate(*selection);
    if (!deletes) return;
    const Aim on = aim(editor);
    if (!on.handle || !is_removable(on)) return editor.erase(*selection);
    editor.apply("Remove a point", [element = *selection, index = on.handle->index](Draft& draft) {
        editing::remove_point(draft, element, index);
    });
}

void ViewportTools::press(EditorState& editor) {
    const Shell& shell = editor.shell();
    const std::optional<Vec3> ground = shell.pointer().ground;
    if (editor.tool.use == ToolUse::place) {
        if (ground && editor.tool.by_points()) return add_point(editor, scenario::flat(*ground));
        if (ground) drag_ = Drag{*ground};
        return;
    }
    const Aim on = aim(editor);
    if (on.element == nullptr) return editor.selected.reset();
    if (editor.tool.use == ToolUse::erase) return editor.erase(*on.element);
    editor.select(*on.element);
    editor.turn_to = Page::item;
    const Vec3 from = on.handle ? shell.canvas().on_ground(on.handle->at) : ground.value_or(Vec3());
    drag_ = Drag{from, *on.element, on.handle.value_or(Handle{Grip::whole, 0, scenario::flat(from)})};
    twice_ = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
}

void ViewportTools::hold(EditorState& editor) {
    if (!drag_) return;
    Drag& drag = *drag_;
    if (!drag.begun && ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(least_drag))) {
        drag.begun = true;
        if (drag.element) editor.document().begin_gesture();
    }
    const std::optional<Vec2> to = spot(editor);
    if (!drag.begun || !drag.element || !to || scenario::distance(*to, drag.reached) == 0) return;
    drag.reached = *to;
    const Grip grip = drag.handle.grip;
    editor.apply((grip == Grip::whole    ? "Move "
                  : grip == Grip::radius ? "Resize "
                                         : "Reshape ") +
                     drag.element->label,
                 [element = *drag.element, handle = drag.handle, to = *to](Draft& draft) {
                     editing::drag_handle(draft, element, handle, to);
                 });
}

void ViewportTools::release(EditorState& editor) {
    if (!drag_) return;
    if (drag_->element) {
        editor.document().end_gesture();
        const bool has_values = !drag_->element->species.empty() || !drag_->element->measures.empty();
        if (twice_ && !drag_->begun && has_values) ImGui::OpenPopup(quick_popup);
    } else if (editor.tool.use == ToolUse::place) {
        put_down(editor, proposal(editor));
    }
    drag_.reset();
}

void ViewportTools::handle(EditorState& editor) {
    // A click that closes a menu or a popup means nothing more.
    const bool popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    const bool free = editor.shell().mode() == Mode::edit && !popup && !popup_was_open_;
    popup_was_open_ = popup;
    if (free) keys(editor);
    if (free && editor.shell().pointer().over_view && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        press(editor);
    free&& ImGui::IsMouseDown(ImGuiMouseButton_Left) ? hold(editor) : release(editor);
    quick_edit(editor);
}

void ViewportTools::draw(EditorState& editor) const {
    const Shell& shell = editor.shell();
    if (shell.mode() != Mode::edit) return;
    const Aim on = drag_ ? Aim() : aim(editor);
    draw_elements(editor, on);
    if (editor.tool.use == ToolUse::place) draw_proposal(editor, proposal(editor));
    if (const std::string hint = hint_for(on); !hint.empty()) tooltip(hint);
    if (on.element != nullptr) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
}

}  // namespace veld::studio::edit
