// How elements, their handles and what a tool is about to place are drawn over the view.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "editing/arranging.h"
#include "scenario/geometry.h"
#include "studio/edit/panels.h"
#include "studio/edit/viewport_tools.h"
#include "studio/widgets.h"

namespace veld::studio::edit {
namespace {

using editing::Grip;
using editing::Handle;

constexpr Pen selected_pen{ink::accent, 1, 2.5F, 0.16F};

/// How many pixels a length comes to there.
double pixels_at(const Shell& shell, Vec2 at, double metres) {
    return metres / shell.lens().metres_per_pixel(shell.canvas().on_ground(at));
}

bool may_be_seen(const Shell& shell, const Element& element) {
    if (element.toward) return true;
    const Lens& lens = shell.lens();
    const Vec3 middle = shell.canvas().on_ground(element.centre());
    if (scenario::distance(lens.camera.eye, middle) < 3 * element.extent()) return true;
    const std::optional<Pixel> pixel = lens.project(middle);
    const double margin = 2 * element.extent() / lens.metres_per_pixel(middle);
    return pixel && pixel->x > lens.corner.x - margin && pixel->x < lens.corner.x + lens.size().x + margin &&
           pixel->y > lens.corner.y - margin && pixel->y < lens.corner.y + lens.size().y + margin;
}

void draw_outline(const Canvas& canvas, const Element& element, const Pen& pen) {
    if (element.figure == Figure::disc) {
        canvas.ring(element.points.front(), element.radii.x, pen);
    } else if (element.figure != Figure::point) {
        canvas.path(editing::outline_of(element), pen);
    }
}

/// From the rim of a wave's den to the place that it raids.
void draw_raid(const Shell& shell, const Element& wave, Pen pen) {
    if (!wave.toward) return;
    const Vec2 tip = *wave.toward;
    const Vec2 run = scenario::between(wave.points.front(), tip);
    const double length = scenario::size_of(run);
    if (length == 0) return;
    const Vec2 way = scenario::along({}, run, 1 / length);
    const double head = std::min(length / 2, em(1.2F) / pixels_at(shell, tip, 1));
    const Vec2 neck = scenario::along(tip, way, -head);
    const Vec2 aside{-way.z, way.x};
    const double rim = wave.radii.x + head < length ? wave.radii.x : 0;
    shell.canvas().path(std::array{scenario::along(wave.points.front(), way, rim), neck}, pen);
    pen.fill = pen.opacity;
    shell.canvas().path(
        std::array{tip, scenario::along(neck, aside, 0.4 * head), scenario::along(neck, aside, -0.4 * head)},
        pen, true);
}

void draw_element(const EditorState& editor, const Element& element, bool aimed) {
    const Canvas& canvas = editor.shell().canvas();
    const bool land = element.kind == ElementKind::feature;
    const bool faint = element.derived || !element.idle.empty();
    Pen pen{editor.colour_of(element),
            land    ? 0.3F
            : faint ? 0.55F
                    : 0.95F,
            land || faint ? 1.0F : 2.0F, land ? 0 : 0.1F};
    if (aimed) pen = {editor.tool.use == ToolUse::erase ? ink::error : pen.colour, 1, 2.5F, 0.18F};
    draw_outline(canvas, element, pen);
    draw_raid(editor.shell(), element, pen);
    if (land && element.figure != Figure::point) return;
    canvas.dot(canvas.on_ground(element.points.front()), land ? 2 : 3.5F,
               {pen.colour, std::max(pen.opacity, 0.6F)});
}

/// Above its far edge on the screen, where it hides neither the animals nor the handles.
void draw_label(const EditorState& editor, const Element& element, const std::string& words,
                std::uint32_t colour) {
    const Shell& shell = editor.shell();
    const Vec3 up = shell.lens().camera.up();
    const Vec2 away = scenario::size_of(scenario::flat(up)) > 0 ? scenario::flat(up) : Vec2{0, -1};
    const double radius = element.figure == Figure::disc ? element.radii.x : 0;
    const Vec2 from = element.kind == ElementKind::feature && element.figure != Figure::line
                          ? element.centre()
                          : element.points.front();
    shell.canvas().label(
        shell.canvas().on_ground(scenario::along(from, away, radius / scenario::size_of(away))), words,
        colour);
}

void draw_selection(const EditorState& editor, const Element& element, const Aim& aim) {
    const Canvas& canvas = editor.shell().canvas();
    draw_outline(canvas, element, selected_pen);
    draw_raid(editor.shell(), element, selected_pen);
    for (const Handle& handle : usable_handles(editor, element)) {
        const bool aimed = aim.handle && aim.handle->grip == handle.grip &&
                           scenario::distance(aim.handle->at, handle.at) == 0;
        const float size = handle.grip == Grip::new_point ? 2.5F : handle.grip == Grip::radius ? 3.5F : 4.5F;
        canvas.dot(canvas.on_ground(handle.at), size + (aimed ? 1.5F : 0),
                   {handle.grip == Grip::whole || handle.grip == Grip::point ? ink::accent : ink::text});
    }
    const bool disc = element.figure == Figure::disc;
    draw_label(editor, element, element.label + (disc ? fmt::format(", {:.4g} m", element.radii.x) : ""),
               ink::accent);
}

void draw_turning_handle(const EditorState& editor, const Aim& aim) {
    const std::optional<Vec2> knob = turning_handle(editor);
    if (!knob || editor.document().in_gesture()) return;
    const Canvas& canvas = editor.shell().canvas();
    canvas.path(std::array{editing::middle_of(editor.all_selected()), *knob}, {ink::cool, 0.6F, 1});
    canvas.dot(canvas.on_ground(*knob), aim.turning ? 6.5F : 5, {ink::cool});
}

}  // namespace

std::vector<Handle> usable_handles(const EditorState& editor, const Element& element) {
    std::vector<Handle> handles = editing::handles_of(element);
    std::erase_if(handles, [&](const Handle& handle) {
        if (handle.grip != Grip::radius && handle.grip != Grip::new_point) return false;
        const Vec2 neighbour = element.points[handle.grip == Grip::radius ? 0 : handle.index - 1];
        return pixels_at(editor.shell(), handle.at, scenario::distance(handle.at, neighbour)) < em(0.8F);
    });
    return handles;
}

std::optional<Vec2> turning_handle(const EditorState& editor) {
    const std::vector<Element> selected = editor.all_selected();
    if (editor.tool.use != ToolUse::select || !editing::can_rotate(selected)) return std::nullopt;
    const Vec2 middle = editing::middle_of(selected);
    // To the right, since the label is above.
    return scenario::along(middle, scenario::flat(editor.shell().lens().camera.right()),
                           editing::extent_of(selected) + em(1.4F) / pixels_at(editor.shell(), middle, 1));
}

void draw_grid(const EditorState& editor, Vec2 around) {
    constexpr int reach = 5;
    const double step = editor.snapping.step;
    if (!editor.snapping.to_grid || pixels_at(editor.shell(), around, step) < em(0.4F)) return;
    const Vec2 middle = editor.snapping.on_grid(around);
    const Canvas& canvas = editor.shell().canvas();
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            const auto opacity = static_cast<float>(1 - std::hypot(row, column) / (reach + 1));
            canvas.dot(canvas.on_ground({middle.x + column * step, middle.z + row * step}), 1,
                       {ink::text, opacity});
        }
    }
}

void draw_elements(const EditorState& editor, const Aim& aim) {
    // More would bury a large map's view.
    constexpr std::size_t most_labelled_people = 12;
    const Element* selection = editor.selection();
    const Bounds land = editor.shell().stage().world().ground().bounds();
    draw_outline(editor.shell().canvas(), {.figure = Figure::rect, .points = {land.low, land.high}},
                 {ink::bar, 0.55F, 1.5F});
    std::vector<const Element*> seen;
    for (const Element& element : editor.elements()) {
        if (&element == selection || !editor.shows(element) || !may_be_seen(editor.shell(), element))
            continue;
        seen.push_back(&element);
        if (editor.is_selected(element)) {
            draw_outline(editor.shell().canvas(), element, selected_pen);
            draw_raid(editor.shell(), element, selected_pen);
            editor.shell().canvas().dot(editor.shell().canvas().on_ground(element.points.front()), 3.5F,
                                        {ink::accent});
            continue;
        }
        draw_element(editor, element, &element == aim.element);
    }
    draw_turning_handle(editor, aim);
    // A label gives way to those before it.
    if (selection != nullptr && editor.shows(*selection)) draw_selection(editor, *selection, aim);
    if (aim.element != nullptr && aim.element != selection)
        draw_label(editor, *aim.element, aim.element->label, ink::text);
    for (const editing::Finding& finding : editor.findings()) {
        if (!finding.element || !editor.shows(*finding.element) || editor.document().in_gesture()) continue;
        draw_label(editor, *finding.element, "! " + finding.element->label, ink::warning);
    }
    const auto people =
        static_cast<std::size_t>(std::ranges::count(seen, ElementKind::actor, &Element::kind));
    for (const Element* element : seen) {
        const bool named =
            element->kind == ElementKind::actor ? people <= most_labelled_people : !element->species.empty();
        const char* state = element->derived ? " (automatic)" : element->idle.empty() ? "" : " (unused)";
        if (named) draw_label(editor, *element, element->label + state, editor.colour_of(*element));
    }
}

void draw_proposal(const EditorState& editor, const editing::Placing& placing) {
    if (placing.points.empty()) return;
    const Canvas& canvas = editor.shell().canvas();
    Element shape{.kind = placing.kind, .points = placing.points, .radii = {placing.radius, placing.radius}};
    if (editor.tool.by_points()) {
        shape.figure = Figure::line;
        shape.closed = placing.figure != Figure::line;
    } else if (placing.radius > 0) {
        shape.figure = placing.figure;
    }
    if (shape.figure == Figure::ellipse) shape.radii.z *= editing::oval_share;
    if (const Vec2 at = placing.points.front(); shape.figure == Figure::rect && placing.points.size() == 1)
        shape.points = {scenario::along(at, shape.radii, -1), scenario::along(at, shape.radii, 1)};
    draw_outline(canvas, shape, {ink::accent, 0.9F, 2, 0.12F});
    for (const Vec2 point : placing.points) canvas.dot(canvas.on_ground(point), 3.5F, {ink::accent});

    const bool sizing = shape.figure == Figure::disc && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    // Further on, the hint would hide the line.
    if (editor.shell().pointer().ground && (sizing || placing.points.size() <= 2))
        tooltip(sizing ? fmt::format("{:.1f} m", placing.radius) : tool_hint(editor.tool));
}

}  // namespace veld::studio::edit
