// Pause, step, speed and the timeline.
#include <algorithm>
#include <array>
#include <cmath>

#include <SDL_scancode.h>
#include <fmt/format.h>

#include "studio/window/theme.h"
#include "studio/window/ui_context.h"

namespace veld::studio {
namespace {

/// Seconds that Shift and a step key jump.
constexpr double jump_seconds = 5;

enum class Icon : std::uint8_t { start, back, play, pause, forward, end };

bool icon_button(Icon icon, std::string_view help, bool lit = false) {
    constexpr std::array names{"##start", "##back", "##run", "##run", "##forward", "##end"};
    const bool clicked =
        button(names[static_cast<std::size_t>(icon)], help, std::round(em(lit ? 2.4F : 1.8F)), lit);
    const ImVec2 middle{std::round((ImGui::GetItemRectMin().x + ImGui::GetItemRectMax().x) / 2),
                        std::round((ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2)};
    const float unit = em(0.3F) * (icon == Icon::start || icon == Icon::back ? -1.0F : 1.0F);
    const auto at = [&](float x, float y) { return ImVec2{middle.x + x * unit, middle.y + y * unit}; };
    const ImU32 colour = paint(lit ? ink::bar : ink::text);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto arrow = [&](float from, float to) {
        list.AddTriangleFilled(at(from, -1), at(to, 0), at(from, 1), colour);
    };
    const auto post = [&](float x, float width) { list.AddLine(at(x, -1), at(x, 1), colour, scaled(width)); };
    if (icon == Icon::play) {
        arrow(-0.7F, 1.1F);
    } else if (icon == Icon::pause) {
        post(-0.55F, 3);
        post(0.55F, 3);
    } else if (icon == Icon::back || icon == Icon::forward) {
        post(-0.9F, 2);
        arrow(-0.3F, 1.2F);
    } else {
        arrow(-1.4F, -0.1F);
        arrow(-0.2F, 1.1F);
        post(1.2F, 2);
    }
    ImGui::SameLine(0, scaled(3));
    return clicked;
}

void speed_buttons(Pacing& pacing) {
    ImGui::SameLine(0, em(0.7F));
    if (button("−", "Slower (minus)", em(1.6F))) pacing.shift(-1);
    ImGui::SameLine(0, scaled(3));
    if (button(fmt::format("{:g}×###speed", pacing.speed()).c_str(),
               "Simulated seconds in each real one. Click for 1×.", em(3)))
        pacing.reset_speed();
    ImGui::SameLine(0, scaled(3));
    if (button("+", "Faster (plus)", em(1.6F))) pacing.shift(1);
    ImGui::SameLine(0, em());
}

void track(UiContext& ui, float width) {
    constexpr double least_seconds = 60;
    const Timeline& timeline = ui.session.timeline();
    const double rate = ui.session.stage().tick_rate();
    const auto first = static_cast<double>(timeline.first());
    const double span = std::max(least_seconds * rate, static_cast<double>(timeline.last()) - first);
    ImGui::InvisibleButton("timeline", {std::max(width, 1.0F), ImGui::GetFrameHeight()});
    const ImVec2 low = ImGui::GetItemRectMin();
    const float level = std::round((low.y + ImGui::GetItemRectMax().y) / 2);
    const auto x_of = [&](std::uint64_t tick) {
        return low.x + width * static_cast<float>((static_cast<double>(tick) - first) / span);
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto bar = [&](float to, ImU32 colour) {
        list.AddRectFilled({low.x, level - scaled(3)}, {to, level + scaled(3)}, colour, em());
    };
    bar(low.x + width, paint(ink::field));
    bar(x_of(timeline.last()), paint(0x66726B));
    bar(x_of(timeline.now()), paint(ink::accent));

    const float mouse = ImGui::GetIO().MousePos.x;
    const Moment* pointed = nullptr;
    float last_x = 0;
    for (const Timeline::Chapter& chapter : timeline.chapters()) {
        for (const Moment& moment : chapter.moments) {
            const float x = std::round(x_of(moment.tick));
            const bool wave = moment.kind == EventKind::wave;
            if (!wave && (moment.kind != EventKind::death || std::exchange(last_x, x) == x)) continue;
            list.AddRectFilled({x - 1, level - scaled(11)}, {x + 1, level - scaled(5)},
                               paint(wave ? ink::cool : ink::error));
            if (std::abs(x - mouse) <= scaled(3)) pointed = &moment;
        }
    }
    list.AddCircleFilled({x_of(timeline.now()), level}, scaled(6), paint(ink::text));

    const double tick =
        std::clamp(first + span * (mouse - low.x) / width, first, static_cast<double>(timeline.last()));
    if (ImGui::IsItemActive()) {
        ui.session.pacing.paused = true;
        ui.report(ui.session.seek(static_cast<std::uint64_t>(tick)));
    }
    tip(clock_time(tick / rate) + (pointed != nullptr ? "  " + pointed->words : "") +
        "\nClick or drag to rewind. Red marks are deaths, and blue ones waves.");
}

std::string status_of(const UiContext& ui) {
    constexpr double lagging = 0.8;
    const Session& session = ui.session;
    if (session.pacing.paused) return "Paused";
    if (session.real_speed() < lagging * session.pacing.speed())
        return fmt::format("Only {:.{}f}×", session.real_speed(), session.real_speed() < 10 ? 1 : 0);
    return session.timeline().live() ? "Live" : "Replaying";
}

}  // namespace

std::string clock_time(double seconds) {
    const auto whole = static_cast<std::uint64_t>(seconds + 1e-6);
    if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

void transport(UiContext& ui) {
    Session& session = ui.session;
    if (icon_button(Icon::start, "Back to the start of the timeline")) ui.report(session.seek(0));
    if (icon_button(Icon::back, "One tick back (comma)")) ui.report(session.nudge(-1));
    if (icon_button(session.pacing.paused ? Icon::play : Icon::pause, "Pause, or go on (Space)", true))
        session.pacing.paused = !session.pacing.paused;
    if (icon_button(Icon::forward, "One tick on (full stop)")) ui.report(session.nudge(1));
    if (icon_button(Icon::end, "On to the latest moment")) ui.report(session.seek(session.timeline().last()));
    speed_buttons(session.pacing);

    const float readout = em(15.5F);
    track(ui, ImGui::GetContentRegionAvail().x - readout);
    ImGui::SameLine(0, em());
    ImGui::AlignTextToFramePadding();
    const double time = session.stage().world().time();
    const float start = ImGui::GetCursorPosX();
    ImGui::PushFont(bold_font());
    text(fmt::format("{}.{}", clock_time(time), static_cast<std::uint64_t>(time * 10 + 1e-6) % 10));
    ImGui::PopFont();
    tip(fmt::format("Simulated time: tick {}, at {} a second", session.timeline().now(),
                    session.stage().tick_rate()));
    ImGui::SameLine(start + em(4));
    const std::string status = status_of(ui);
    text(status, status == "Live" ? ink::good : ink::accent);
    tip("After a rewind, what happened is played again. Do something, and a new future takes its place.\n"
        "\"Only\" gives the speed that this machine keeps up.");
    ImGui::SameLine(start + em(8.2F));
    note(fmt::format("{:.0f} µs · {:.0f} fps", median_of(session.tick_costs()),
                     1000 / std::max(1.0F, median_of(ui.frame_costs))));
    tip("Microseconds for a tick of the world, and frames a second. The Stats tab has more.");
}

void time_keys(UiContext& ui) {
    Session& session = ui.session;
    if (pressed(SDL_SCANCODE_SPACE)) session.pacing.paused = !session.pacing.paused;
    if (pressed(SDL_SCANCODE_MINUS) || pressed(SDL_SCANCODE_KP_MINUS)) session.pacing.shift(-1);
    if (pressed(SDL_SCANCODE_EQUALS) || pressed(SDL_SCANCODE_EQUALS, false, true) ||
        pressed(SDL_SCANCODE_KP_PLUS))
        session.pacing.shift(1);
    if (pressed(SDL_SCANCODE_COMMA)) ui.report(session.nudge(-1));
    if (pressed(SDL_SCANCODE_PERIOD)) ui.report(session.nudge(1));
    const auto jump = static_cast<int>(session.stage().ticks_in(jump_seconds));
    if (pressed(SDL_SCANCODE_COMMA, false, true)) ui.report(session.nudge(-jump));
    if (pressed(SDL_SCANCODE_PERIOD, false, true)) ui.report(session.nudge(jump));
}

}  // namespace veld::studio
