// The curve is the simulation's own.
#include "studio/edit/day_curve.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "editing/tables.h"
#include "studio/control_list.h"
#include "veld/insight.h"

namespace veld::studio::edit {
namespace {

constexpr float hours_in_a_day = 24;

struct TimeOfDay {
    const char* key;
    float DaySettings::* share;
    float hour;
};

constexpr std::array<TimeOfDay, 5> times_of_day{{{"night", &DaySettings::night, 1.5F},
                                                 {"dawn", &DaySettings::dawn, 6},
                                                 {"noon", &DaySettings::noon, 12},
                                                 {"dusk", &DaySettings::dusk, 18},
                                                 {"night", &DaySettings::night, 22.5F}}};

ImVec2 point_on(const Box& plot, float hour, float share) {
    return {plot.corner.x + plot.size.x * hour / hours_in_a_day, plot.corner.y + plot.size.y * (1 - share)};
}

void draw_day(const Box& plot, const DaySettings& day) {
    constexpr int pieces = 96;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(point_on(plot, 6, 1), point_on(plot, 18, 0), paint(ink::field));
    for (const int hour : {0, 6, 12, 18, 24}) {
        const std::string words = std::to_string(hour);
        const ImVec2 foot = point_on(plot, static_cast<float>(hour), 0);
        list.AddText({foot.x - ImGui::CalcTextSize(words.c_str()).x / 2, foot.y + em(0.2F)}, paint(ink::dim),
                     words.c_str());
    }
    for (int piece = 0; piece <= pieces; ++piece) {
        const float hour = hours_in_a_day * static_cast<float>(piece) / pieces;
        list.PathLineTo(point_on(plot, hour, active_share(day, hour)));
    }
    list.PathStroke(paint(ink::accent), 0, em(0.12F));
    for (const TimeOfDay& time : times_of_day)
        list.AddCircleFilled(point_on(plot, time.hour, day.*time.share), em(0.28F), paint(ink::text));
}

}  // namespace

void day_curve(EditorState& editor, const Scope& day) {
    DaySettings values;
    for (const TimeOfDay& time : times_of_day)
        values.*time.share =
            static_cast<float>(day.value(*editing::table_named("day").find(time.key)).number());
    ImGui::InvisibleButton("day curve", {ImGui::GetContentRegionAvail().x, em(7)});
    list_control("picture", "Day curve");
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    const Box plot{{low.x + em(0.8F), low.y + em(0.6F)}, {size.x - em(1.6F), size.y - em(2)}};
    ImGui::GetWindowDrawList()->AddRectFilled(low, ImGui::GetItemRectMax(), paint(ink::bar), em(0.25F));
    draw_day(plot, values);
    tip("The share of its time that it is up and about, by the hour. Drag a dot up or down.");
    if (!ImGui::IsItemActive()) return;

    const ImGuiIO& io = ImGui::GetIO();
    const TimeOfDay held = std::ranges::min(times_of_day, {}, [&](const TimeOfDay& time) {
        return std::abs(point_on(plot, time.hour, 0).x - io.MouseClickedPos[0].x);
    });
    const double share =
        std::round(100 * std::clamp(1.0 - (io.MousePos.y - plot.corner.y) / plot.size.y, 0.0, 1.0)) / 100;
    tooltip(fmt::format("{}: {:.2f}", editing::in_words(held.key), share));
    if (static_cast<float>(share) != values.*held.share) set_value(editor, day, held.key, to_json(share));
}

}  // namespace veld::studio::edit
