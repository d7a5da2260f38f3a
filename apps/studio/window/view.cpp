// The mouse and the keys in the 3D view, and what is written over it.
#include <algorithm>
#include <array>
#include <cmath>

#include <SDL_scancode.h>
#include <fmt/format.h>

#include "stage/geometry.h"
#include "studio/window/desk.h"
#include "studio/window/theme.h"

namespace veld::studio {
namespace {

/// Pixels, at a scale of 1, within which the mouse is on something.
constexpr float pointing_slack = 9;

void drag_camera(Desk& desk) {
    constexpr double radians_across = 3;
    constexpr double wheel_zoom = 0.82;
    const Pointer& pointer = desk.shell->pointer();
    if (!pointer.over_view) return;
    const ImGuiIO& io = ImGui::GetIO();
    Cameras& cameras = desk.session.cameras;
    const bool dragging = ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
                          (desk.shell->mode() != Mode::edit && ImGui::IsMouseDragging(ImGuiMouseButton_Left));
    if (ImGui::IsMouseDown(ImGuiMouseButton_Middle) || (dragging && cameras.kind() == CameraKind::top) ||
        (dragging && io.KeyShift && desk.shell->mode() != Mode::play)) {
        cameras.drag(io.MouseDelta.x, io.MouseDelta.y, static_cast<int>(desk.view.size.y));
    } else if (dragging) {
        const double turn = radians_across / desk.view.size.y * (cameras.kind() == CameraKind::fly ? 0.5 : 1);
        cameras.turn(io.MouseDelta.x * turn, io.MouseDelta.y * turn);
    }
    if (io.MouseWheel != 0) cameras.zoom(std::pow(wheel_zoom, io.MouseWheel), pointer.ground);
}

std::string name_of_subject(const stage::Stage& stage, const Subject& subject) {
    if (const stage::Person* person = stage.cast().find(subject.name); subject.kind == Subject::Kind::person)
        return person != nullptr ? shown_name(*person) : std::string();
    if (subject.kind == Subject::Kind::animal)
        return spoken(name_of(stage, {.animal = stage.world().find_animal(subject.id)}), true);
    const std::span<const Creature> creatures = stage.ambience().creatures();
    const auto creature = std::ranges::find(creatures, subject.id, &Creature::id);
    return creature != creatures.end() ? spoken(stage.map().species[creature->species].id, true)
                                       : std::string();
}

void highlight(const Desk& desk, const Subject& subject, std::uint32_t colour) {
    const std::optional<Whereabouts> where = desk.session.drawn(subject);
    if (!where || (desk.fog() != nullptr && !desk.fog()->shows(where->centre))) return;
    desk.shell->canvas().ring(stage::flat(where->centre), 1.4 * where->radius,
                              {.colour = colour, .opacity = 0.8F});
    desk.shell->canvas().label(lifted(where->centre, 1.2 * where->radius),
                               name_of_subject(desk.session.stage(), subject), colour);
}

void draw_candidates(const Desk& desk, const PlacementView& placement) {
    // By `SiteFate`.
    constexpr std::array<std::uint32_t, 4> colours{ink::accent, ink::error, 0xA0A0A0, 0xFFFFFF};
    const Canvas& canvas = desk.shell->canvas();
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

void explain_site(const Desk& desk, const PlacementView& placement, Vec3 ground) {
    const Pointer& pointer = desk.shell->pointer();
    const auto miss = [&](const PlacementCandidate& candidate) {
        const auto at = desk.shell->lens().project(desk.shell->canvas().on_ground(candidate.site.position));
        return at ? std::hypot(at->x - pointer.at.x, at->y - pointer.at.y) : FLT_MAX;
    };
    const auto nearest = std::ranges::min_element(placement.candidates, {}, miss);
    if (nearest != placement.candidates.end() && miss(*nearest) < scaled(pointing_slack))
        return tooltip(words_for(*nearest));
    if (const auto cell = placement.lattice.cell_at(stage::flat(ground)))
        tooltip(words_for(placement.cells[*cell]));
}

void outline_cell(const Desk& desk, std::uint32_t cell, const Pen& pen) {
    const auto [low, high] = desk.overlays.biota()->lattice().box(cell);
    desk.shell->canvas().path(std::array{low, Vec2{high.x, low.z}, high, Vec2{low.x, high.z}}, pen, true);
}

void camera_switch(Desk& desk) {
    constexpr std::array<KeyHint, 4> kinds{
        {{"Orbit", "Turns around a spot on the ground (1)"},
         {"Fly", "Flies freely with W A S D, and Q and E for down and up (2)"},
         {"Top", "Looks straight down, with north up (3)"},
         {"Follow", "Keeps up with what is selected, or with a group (4)"}}};
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(4), scaled(4)});
    begin_card("cameras", desk.view, {0, 0}, 0);
    ImGui::PopStyleVar();
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const auto kind = static_cast<CameraKind>(index);
        if (button(kinds[index].keys, kinds[index].meaning, std::round(em(3.4F)),
                   desk.session.cameras.kind() == kind) ||
            pressed(SDL_SCANCODE_1 + static_cast<int>(index)))
            desk.session.set_camera(kind);
        ImGui::SameLine(0, scaled(3));
    }
    if (button("Whole map", "Shows all of the map from above (Home)") || pressed(SDL_SCANCODE_HOME))
        show_whole_map(desk);
    ImGui::End();
}

void legend_card(const Desk& desk, const Legend& legend) {
    begin_card("legend", desk.view, {0, 1}, std::round(em(14)), ImGuiWindowFlags_NoInputs);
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

void message_card(Desk& desk) {
    std::erase_if(desk.messages, [](const Message& message) { return message.until < ImGui::GetTime(); });
    if (desk.messages.empty()) return;
    // Under the cameras, and clear of the card of what is selected.
    const Box below{{desk.view.corner.x, desk.view.corner.y + em(2.4F)},
                    {desk.view.size.x, desk.view.size.y - em(2.4F)}};
    begin_card("messages", below, {0, 0}, 0, ImGuiWindowFlags_NoInputs);
    ImGui::PushTextWrapPos(std::min(em(28), desk.view.size.x - em(desk.session.selected ? 23 : 3)));
    for (const Message& message : desk.messages) text(message.words, ink_of(message.tone));
    ImGui::PopTextWrapPos();
    ImGui::End();
}

void point_at_bodies(Desk& desk, bool clicked) {
    Session& session = desk.session;
    const Subject pointed =
        pick(session.stage(), desk.shell->lens(), desk.shell->pointer().at, scaled(pointing_slack),
             [&](Vec3 at) { return desk.fog() == nullptr || desk.fog()->shows(at); });
    if (pointed && !ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        if (pointed != session.selected) highlight(desk, pointed, ink::text);
    }
    if (clicked) session.selected = pointed;
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) session.follow(session.selected, true);
}

}  // namespace

void show_whole_map(Desk& desk) {
    desk.session.set_camera(CameraKind::top);
    desk.session.cameras.look_over(desk.session.ground(), desk.view.size.x / desk.view.size.y);
}

void steer_camera(Desk& desk) {
    constexpr double turning_rate = 1.6;
    constexpr double hurry = 3;
    drag_camera(desk);
    Session& session = desk.session;
    Cameras& cameras = session.cameras;
    const double seconds = std::min<double>(ImGui::GetIO().DeltaTime, Pacing::longest_frame);
    const double sideways = axis({SDL_SCANCODE_Q}, {SDL_SCANCODE_E});
    const bool flying = cameras.kind() == CameraKind::fly;
    if (!flying && sideways != 0) cameras.turn(sideways * turning_rate * seconds, 0);
    if (desk.shell->mode() != Mode::play) {
        const double stride = cameras.pace() * seconds * (ImGui::GetIO().KeyShift ? hurry : 1);
        const Vec2 keys = walking_keys();
        cameras.move(keys.x * stride, keys.z * stride, flying ? sideways * stride : 0);
    }
    if (!pressed(SDL_SCANCODE_F)) return;
    if (desk.shell->mode() == Mode::play)
        return session.follow({Subject::Kind::person, 0, player_name}, false);
    const bool following = cameras.kind() == CameraKind::follow && session.followed() == session.selected;
    if (session.drawn(session.selected) && !following) return session.follow(session.selected, true);
    if (!session.show_next()) desk.shell->notify("There are no animals on this map yet.");
}

void point_at_things(Desk& desk) {
    const Pointer& pointer = desk.shell->pointer();
    const bool editing = desk.shell->mode() == Mode::edit;
    if (!editing && pressed(SDL_SCANCODE_ESCAPE)) desk.session.selected = {};
    if (!pointer.over_view || desk.play.aiming_patrol) return;
    if (const PlacementView* placement = desk.overlays.placement();
        placement != nullptr && pointer.ground && !ImGui::IsAnyMouseDown())
        explain_site(desk, *placement, *pointer.ground);
    if (editing) return;
    const ImGuiIO& io = ImGui::GetIO();
    const bool clicked = ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                         io.MouseDragMaxDistanceSqr[0] < io.MouseDragThreshold * io.MouseDragThreshold;
    if (desk.tab != Tab::biota || !is_biota(desk.overlays.land) || desk.overlays.biota() == nullptr)
        return point_at_bodies(desk, clicked);
    const auto cell = pointer.ground ? desk.overlays.biota()->lattice().cell_at(stage::flat(*pointer.ground))
                                     : std::nullopt;
    if (cell) outline_cell(desk, *cell, {.opacity = 0.7F, .width = 1.5F});
    if (cell && clicked) desk.overlays.cell = cell;
}

void draw_over_view(Desk& desk, const Marks& marks) {
    if (desk.shell->mode() != Mode::edit) highlight(desk, desk.session.selected, ink::accent);
    for (const Caption& caption : marks.captions) desk.shell->canvas().label(caption.position, caption.text);
    if (const PlacementView* placement = desk.overlays.placement()) draw_candidates(desk, *placement);
    if (is_biota(desk.overlays.land) && desk.overlays.biota() != nullptr && desk.overlays.cell)
        outline_cell(desk, *desk.overlays.cell, {.width = 3});
    camera_switch(desk);
    if (const LandTint* tint = desk.overlays.tint()) legend_card(desk, tint->legend);
    message_card(desk);
}

}  // namespace veld::studio
