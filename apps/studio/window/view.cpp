// The mouse and the keys in the 3D view, and what is written over it.
#include <algorithm>
#include <array>
#include <cmath>

#include <SDL_scancode.h>
#include <fmt/format.h>

#include "scenario/geometry.h"
#include "studio/logic/gates.h"
#include "studio/window/theme.h"
#include "studio/window/ui_context.h"

namespace veld::studio {
namespace {

/// Pixels, at a scale of 1, within which the mouse is on something.
constexpr float pointing_slack = 9;

void drag_camera(UiContext& ui) {
    constexpr double radians_across = 3;
    constexpr double wheel_zoom = 0.82;
    const Pointer& pointer = ui.shell->pointer();
    if (!pointer.over_view) return;
    const ImGuiIO& io = ImGui::GetIO();
    Cameras& cameras = ui.session.cameras;
    const bool dragging = ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
                          (ui.shell->mode() != Mode::edit && ImGui::IsMouseDragging(ImGuiMouseButton_Left));
    if (ImGui::IsMouseDown(ImGuiMouseButton_Middle) || (dragging && cameras.kind() == CameraKind::top) ||
        (dragging && io.KeyShift && ui.shell->mode() != Mode::play)) {
        cameras.drag(io.MouseDelta.x, io.MouseDelta.y, static_cast<int>(ui.view.size.y));
    } else if (dragging) {
        const double turn = radians_across / ui.view.size.y * (cameras.kind() == CameraKind::fly ? 0.5 : 1);
        cameras.turn(io.MouseDelta.x * turn, io.MouseDelta.y * turn);
    }
    if (io.MouseWheel != 0) cameras.zoom(std::pow(wheel_zoom, io.MouseWheel), pointer.ground);
}

std::string name_of_subject(const scenario::Stage& stage, const Subject& subject) {
    if (const scenario::Person* person = stage.cast().find(subject.name);
        subject.kind == Subject::Kind::person)
        return person != nullptr ? shown_name(*person) : std::string();
    if (subject.kind == Subject::Kind::animal)
        return spoken(name_of(stage, {.animal = stage.world().find_animal(subject.id)}), true);
    const std::span<const Creature> creatures = stage.ambience().creatures();
    const auto creature = std::ranges::find(creatures, subject.id, &Creature::id);
    return creature != creatures.end() ? spoken(stage.map().species[creature->species].id, true)
                                       : std::string();
}

void highlight(const UiContext& ui, const Subject& subject, std::uint32_t colour) {
    const std::optional<SubjectBounds> where = ui.session.drawn(subject);
    if (!where || (ui.fog() != nullptr && !ui.fog()->shows(where->centre))) return;
    ui.shell->canvas().ring(scenario::flat(where->centre), 1.4 * where->radius,
                            {.colour = colour, .opacity = 0.8F});
    ui.shell->canvas().label(lifted(where->centre, 1.2 * where->radius),
                             name_of_subject(ui.session.stage(), subject), colour);
}

void draw_candidates(const UiContext& ui, const PlacementView& placement) {
    // By `SiteFate`.
    constexpr std::array<std::uint32_t, 4> colours{ink::accent, ink::error, 0xA0A0A0, 0xFFFFFF};
    const Canvas& canvas = ui.shell->canvas();
    for (const PlacementCandidate& candidate : placement.candidates) {
        const Vec3 at = canvas.on_ground(candidate.site.position);
        const bool chosen = candidate.fate == SiteFate::chosen;
        canvas.dot(at, chosen ? 6 : 2.5F, {colours[static_cast<std::size_t>(candidate.fate)]});
    }
    for (const auto& [site, luck, fate] : placement.candidates) {
        if (fate == SiteFate::chosen)
            canvas.label(canvas.on_ground(site.position), fmt::format("Home {:.2f}", site.score + luck),
                         ink::accent);
    }
}

void explain_site(const UiContext& ui, const PlacementView& placement, Vec3 ground) {
    const Pointer& pointer = ui.shell->pointer();
    const auto miss = [&](const PlacementCandidate& candidate) {
        const auto at = ui.shell->lens().project(ui.shell->canvas().on_ground(candidate.site.position));
        return at ? std::hypot(at->x - pointer.at.x, at->y - pointer.at.y) : FLT_MAX;
    };
    const auto nearest = std::ranges::min_element(placement.candidates, {}, miss);
    if (nearest != placement.candidates.end() && miss(*nearest) < scaled(pointing_slack))
        return tooltip(words_for(*nearest));
    if (const auto cell = placement.lattice.cell_at(scenario::flat(ground)))
        tooltip(words_for(placement.cells[*cell]));
}

void outline_cell(const UiContext& ui, std::uint32_t cell, const Pen& pen) {
    const auto [low, high] = ui.overlays.biota()->lattice().box(cell);
    ui.shell->canvas().path(std::array{low, Vec2{high.x, low.z}, high, Vec2{low.x, high.z}}, pen, true);
}

void camera_switch(UiContext& ui) {
    constexpr std::array<KeyHint, 4> kinds{
        {{"Orbit", "Turns around a spot on the ground (1)"},
         {"Fly", "Flies freely with W A S D, and Q and E for down and up (2)"},
         {"Top", "Looks straight down, with north up (3)"},
         {"Follow", "Keeps up with what is selected, or with a group (4)"}}};
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(4), scaled(4)});
    begin_card("cameras", ui.view, {0, 0}, 0);
    ImGui::PopStyleVar();
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const auto kind = static_cast<CameraKind>(index);
        if (button(kinds[index].keys, kinds[index].meaning, std::round(em(3.4F)),
                   ui.session.cameras.kind() == kind) ||
            pressed(SDL_SCANCODE_1 + static_cast<int>(index)))
            ui.session.set_camera(kind);
        ImGui::SameLine(0, scaled(3));
    }
    if (button("Whole map", "Shows all of the map from above (Home)") || pressed(SDL_SCANCODE_HOME))
        show_whole_map(ui);
    ImGui::End();
}

void legend_card(const UiContext& ui, const Legend& legend) {
    begin_card("legend", ui.view, {0, 1}, std::round(em(14)), ImGuiWindowFlags_NoInputs);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(5), scaled(1)});
    ImGui::PushFont(bold_font());
    text(legend.title);
    ImGui::PopFont();
    if (legend.ramp) {
        ImGui::Dummy({ImGui::GetContentRegionAvail().x, em(0.8F)});
        const ImVec2 low = ImGui::GetItemRectMin();
        const float half = ImGui::GetItemRectSize().x / 2;
        for (const std::size_t step : {0U, 1U}) {
            const ImU32 from = paint((*legend.ramp)[step]);
            const ImU32 to = paint((*legend.ramp)[step + 1]);
            const float x = low.x + half * static_cast<float>(step);
            ImGui::GetWindowDrawList()->AddRectFilledMultiColor(
                {x, low.y + em(0.2F)}, {x + half, low.y + em(0.75F)}, from, to, to, from);
        }
        fact(legend.low, legend.high);
    }
    for (const auto& [name, colour] : legend.classes) {
        swatch(colour);
        note(name);
    }
    ImGui::PopStyleVar();
    ImGui::End();
}

void message_card(UiContext& ui) {
    std::erase_if(ui.messages, [](const Message& message) { return message.until < ImGui::GetTime(); });
    if (ui.messages.empty()) return;
    // Under the cameras, and clear of the turntable or the card of what is selected.
    const Box below{{ui.view.corner.x, ui.view.corner.y + em(2.4F)},
                    {ui.view.size.x, ui.view.size.y - em(2.4F)}};
    begin_card("messages", below, {0, 0}, 0, ImGuiWindowFlags_NoInputs);
    const bool beside_card = ui.session.selected || ui.shell->mode() == Mode::edit;
    ImGui::PushTextWrapPos(std::clamp(ui.view.size.x - em(beside_card ? 23 : 3), em(10), em(28)));
    for (const Message& message : ui.messages) text(message.words, ink_of(message.tone));
    ImGui::PopTextWrapPos();
    ImGui::End();
}

/// Returns whether the pointer is on one.
bool point_at_gates(UiContext& ui, bool clicked) {
    constexpr double least_reach = 0.8;
    constexpr double half_height = 0.7;
    const Shell& shell = *ui.shell;
    for (const Gateway& gate : gates_of(ui.session.stage())) {
        const Vec3 middle = lifted(shell.canvas().on_ground(gate.middle()), half_height);
        const std::optional<Pixel> pixel = shell.lens().project(middle);
        const double metres =
            std::max(least_reach, scenario::distance(gate.middle(), gate.feature.shape.points.front()));
        const double reach =
            std::max<double>(scaled(pointing_slack), metres / shell.lens().metres_per_pixel(middle));
        // A gate is wider than it is tall, and the ground before it is for walking to.
        const double rise =
            std::max<double>(scaled(pointing_slack), least_reach / shell.lens().metres_per_pixel(middle));
        if (!pixel || std::abs(pixel->x - shell.pointer().at.x) > reach ||
            std::abs(pixel->y - shell.pointer().at.y) > rise)
            continue;
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        shell.canvas().path(gate.feature.shape.points, {.colour = ink::accent, .width = 3});
        shell.canvas().label(lifted(middle, half_height),
                             gate.feature.open ? "Click to shut" : "Click to open", ink::accent);
        if (clicked) ui.report(ui.session.timeline().act(SwingGate{gate.handle}));
        return true;
    }
    return false;
}

void point_at_bodies(UiContext& ui, bool clicked) {
    Session& session = ui.session;
    const Pointer& pointer = ui.shell->pointer();
    const Subject pointed = pick(session.stage(), ui.shell->lens(), pointer.at, scaled(pointing_slack),
                                 [&](Vec3 at) { return ui.fog() == nullptr || ui.fog()->shows(at); });
    const bool dragging = ImGui::IsMouseDragging(ImGuiMouseButton_Left);
    if (!pointed && !dragging && point_at_gates(ui, clicked)) return;
    if (!pointed && !dragging) point_at_signs(ui);
    if (!pointed && ui.shell->mode() == Mode::play) {
        if (clicked && pointer.ground) ui.report(ui.play.route.plan(session.timeline(), *pointer.ground));
        return;
    }
    if (pointed && !dragging) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        if (pointed != session.selected) highlight(ui, pointed, ink::text);
    }
    // The camera moves at a double-click, so its end is on something else.
    if (clicked && ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] != 2)
        session.selected = pointed;
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) session.follow(session.selected, true);
}

void draw_way(const UiContext& ui) {
    const Canvas& canvas = ui.shell->canvas();
    const std::vector<Vec3>& ends = ui.overlays.way_ends();
    const WayTest* test = ui.overlays.way();
    const std::uint32_t colour = test == nullptr || test->way.arrives ? 0xFFFFFF : ink::error;
    if (test != nullptr) {
        std::vector<Vec2> line{scenario::flat(ends.front())};
        line.insert(line.end(), test->way.corners.begin(), test->way.corners.end());
        canvas.path(line, {.colour = ink::bar, .width = 5});
        canvas.path(line, {.colour = colour, .width = 2.5F});
    }
    for (std::size_t index = 0; index < ends.size(); ++index) {
        canvas.dot(ends[index], 5, {colour});
        canvas.label(ends[index], index == 0 ? "Start" : "Goal", colour);
    }
}

}  // namespace

bool clicked_in_place() {
    const ImGuiIO& io = ImGui::GetIO();
    return ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
           io.MouseDragMaxDistanceSqr[0] < io.MouseDragThreshold * io.MouseDragThreshold;
}

void show_whole_map(UiContext& ui) {
    ui.session.set_camera(CameraKind::top);
    ui.session.cameras.look_over(ui.session.ground(), ui.view.size.x / ui.view.size.y);
}

void steer_camera(UiContext& ui) {
    constexpr double turning_rate = 1.6;
    constexpr double hurry = 3;
    drag_camera(ui);
    Session& session = ui.session;
    Cameras& cameras = session.cameras;
    const double seconds = std::min<double>(ImGui::GetIO().DeltaTime, Pacing::longest_frame);
    const double sideways = axis({SDL_SCANCODE_Q}, {SDL_SCANCODE_E});
    const bool flying = cameras.kind() == CameraKind::fly;
    if (!flying && sideways != 0) cameras.turn(sideways * turning_rate * seconds, 0);
    if (ui.shell->mode() != Mode::play) {
        const double stride = cameras.pace() * seconds * (ImGui::GetIO().KeyShift ? hurry : 1);
        const Vec2 keys = walking_keys();
        cameras.move(keys.x * stride, keys.z * stride, flying ? sideways * stride : 0);
    }
    if (!pressed(SDL_SCANCODE_F)) return;
    if (ui.shell->mode() == Mode::play) return session.follow(the_player(ui), false);
    const bool following = cameras.kind() == CameraKind::follow && session.followed() == session.selected;
    if (session.drawn(session.selected) && !following) return session.follow(session.selected, true);
    if (!session.show_next()) ui.shell->notify("There are no animals on this map yet.");
}

void point_at_things(UiContext& ui) {
    const Pointer& pointer = ui.shell->pointer();
    const bool editing = ui.shell->mode() == Mode::edit;
    if (!editing && pressed(SDL_SCANCODE_ESCAPE)) ui.session.selected = {};
    if (!pointer.over_view || ui.play.aiming != Aiming::nothing) return;
    if (const PlacementView* placement = ui.overlays.placement();
        placement != nullptr && pointer.ground && !ImGui::IsAnyMouseDown())
        explain_site(ui, *placement, *pointer.ground);
    const bool clicked = clicked_in_place();
    if (pointer.claimed && !point_at_gates(ui, clicked) && pointer.ground && clicked)
        ui.overlays.add_way_end(*pointer.ground);
    if (editing || pointer.claimed) return;
    if (ui.tab != Tab::biota || !is_biota(ui.overlays.land) || ui.overlays.biota() == nullptr)
        return point_at_bodies(ui, clicked);
    const auto cell = pointer.ground ? ui.overlays.biota()->lattice().cell_at(scenario::flat(*pointer.ground))
                                     : std::nullopt;
    if (cell) outline_cell(ui, *cell, {.opacity = 0.7F, .width = 1.5F});
    if (cell && clicked) ui.overlays.cell = cell;
}

void draw_over_view(UiContext& ui, const Marks& marks) {
    if (ui.shell->mode() != Mode::edit) highlight(ui, ui.session.selected, ink::accent);
    for (const Caption& caption : marks.captions)
        ui.shell->canvas().label(caption.position, caption.text, caption.colour);
    if (const PlacementView* placement = ui.overlays.placement()) draw_candidates(ui, *placement);
    if (is_biota(ui.overlays.land) && ui.overlays.biota() != nullptr && ui.overlays.cell)
        outline_cell(ui, *ui.overlays.cell, {.width = 3});
    if (ui.overlays.land == LandLayer::reach) draw_way(ui);
    camera_switch(ui);
    if (const LandTint* tint = ui.overlays.tint()) legend_card(ui, tint->legend);
    message_card(ui);
}

}  // namespace veld::studio
