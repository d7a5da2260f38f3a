// The World and Stats tabs: populations, the sky, events and counters.
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "scenario/geometry.h"
#include "studio/window/theme.h"
#include "studio/window/ui_context.h"

namespace veld::studio {
namespace {

/// A plot's frame, as the last item.
Box plot_frame(const char* name, float height) {
    ImGui::InvisibleButton(name, {ImGui::GetContentRegionAvail().x, std::round(height)});
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              paint(ink::bar), scaled(4));
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    return {{low.x + em(0.3F), low.y + em(1.1F)}, {size.x - em(0.6F), size.y - em(1.4F)}};
}

void plot_captions(const Box& plot, const std::string& left, const std::string& right) {
    ImGui::PushFont(small_font());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float y = plot.corner.y - em();
    list.AddLine(plot.corner, {plot.corner.x + plot.size.x, plot.corner.y}, paint(ink::field));
    list.AddText({plot.corner.x, y}, paint(ink::dim), left.c_str());
    list.AddText({plot.corner.x + plot.size.x - ImGui::CalcTextSize(right.c_str()).x, y}, paint(ink::dim),
                 right.c_str());
    ImGui::PopFont();
}

/// `share_at(index)` is from 0 at the bottom to 1 at the top. It asks at most once for each pixel.
void plot_line(const Box& plot, std::size_t count, std::uint32_t colour, const auto& share_at) {
    const std::size_t points = std::clamp<std::size_t>(count, 2, static_cast<std::size_t>(plot.size.x));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (std::size_t point = 0; point < points && count > 0; ++point) {
        list.PathLineTo(
            {plot.corner.x + plot.size.x * static_cast<float>(point) / static_cast<float>(points - 1),
             plot.corner.y +
                 plot.size.y * (1 - std::min(1.0F, share_at(point * (count - 1) / (points - 1))))});
    }
    list.PathStroke(paint(colour), 0, scaled(1.5F));
}

/// Each species that the map asks for or that has been seen, with its greatest number.
std::vector<std::pair<std::uint16_t, float>> peaks_of(const Timeline& timeline) {
    std::vector<float> most(timeline.stage().map().species.size());
    for (const Timeline::Chapter& chapter : timeline.chapters())
        std::ranges::transform(most, chapter.populations, most.begin(), std::ranges::max);
    std::vector<std::pair<std::uint16_t, float>> peaks;
    for (std::size_t index = 0; index < most.size(); ++index) {
        const auto species = static_cast<std::uint16_t>(index);
        if (most[index] > 0 || std::ranges::count(timeline.stage().species_present(), species) > 0)
            peaks.emplace_back(species, most[index]);
    }
    return peaks;
}

void population_plot(const Timeline& timeline, std::span<const std::pair<std::uint16_t, float>> peaks) {
    // Past this ratio, the scarcer would lie flat along the bottom.
    constexpr float widest_ratio = 25;
    float top = 1;
    float scarcest = FLT_MAX;
    for (const auto& [species, peak] : peaks) {
        top = std::max(top, peak);
        if (peak > 0) scarcest = std::min(scarcest, peak);
    }
    const bool logarithmic = top > widest_ratio * scarcest;
    const auto& chapters = timeline.chapters();
    const std::vector<Species>& all = timeline.stage().map().species;
    const double rate = timeline.stage().tick_rate();
    const auto time_of = [&](std::uint64_t tick) { return clock_time(static_cast<double>(tick) / rate); };
    const Box plot = plot_frame("populations", em(6));
    plot_captions(plot, fmt::format("{:.0f}{}", top, logarithmic ? ", log scale" : ""),
                  time_of(timeline.first()) + " to " + time_of(timeline.last()));
    for (const auto& peak : peaks) {
        plot_line(plot, chapters.size(), legible(all[peak.first].colour), [&](std::size_t index) {
            const float count = chapters[index].populations[peak.first];
            return logarithmic ? std::log1p(count) / std::log1p(top) : count / top;
        });
    }
    if (!timeline.live()) {
        const float x = plot.corner.x + plot.size.x * static_cast<float>(timeline.now() - timeline.first()) /
                                            static_cast<float>(timeline.last() - timeline.first());
        ImGui::GetWindowDrawList()->AddLine({x, plot.corner.y}, {x, plot.corner.y + plot.size.y},
                                            paint(ink::accent));
    }
    if (!ImGui::IsItemHovered()) return;
    const float share = std::clamp((ImGui::GetIO().MousePos.x - plot.corner.x) / plot.size.x, 0.0F, 1.0F);
    const Timeline::Chapter& chapter = chapters[std::lround(share * static_cast<float>(chapters.size() - 1))];
    std::string words = "Alive at " + time_of(chapter.tick);
    for (const auto& [species, peak] : peaks)
        words += fmt::format("\n{:.0f} {}", chapter.populations[species], spoken(all[species].id));
    tooltip(words);
}

/// A whole line that can be clicked. What follows is drawn over it.
bool clickable_line(int id, std::string_view help) {
    const ImVec2 start = ImGui::GetCursorPos();
    ImGui::PushID(id);
    const bool clicked = ImGui::Selectable("");
    ImGui::PopID();
    tip(help);
    ImGui::SetCursorPos(start);
    return clicked;
}

void populations(UiContext& ui) {
    const Timeline& timeline = ui.session.timeline();
    const auto peaks = peaks_of(timeline);
    heading("Population");
    if (peaks.empty())
        return note("Nothing lives here yet. Place some animals in Edit, or pick one of the Maps.");
    population_plot(timeline, peaks);
    for (const auto& [index, peak] : peaks) {
        const Species& species = timeline.stage().map().species[index];
        const double counted = timeline.stage().world().counted(index);
        const std::string help =
            species.description +
            (counted > 0 ? fmt::format("\n{:.0f} of them live as counts, far off.", counted) : "");
        if (clickable_line(index, help + "\nClick to go to each of its groups.") &&
            !ui.session.show_next(index))
            ui.shell->notify("No " + spoken(species.id) + " is about just now.");
        swatch(legible(species.colour));
        fact(spoken(species.id, true), fmt::format("{:.0f}", timeline.population(index)));
    }
}

void sky(UiContext& ui) {
    constexpr double degree = std::numbers::pi / 180;
    constexpr float brisk_day = 240;
    Timeline& timeline = ui.session.timeline();
    const World& world = timeline.stage().world();
    heading("Sky");
    const Clock clock = world.clock();
    double hour = clock.hour;
    if (slider("Hour", hour,
               {0, 24, "h", "The time of day. In the dark most animals see less, and some hunt.", 1}))
        ui.report(timeline.act(Clock{static_cast<float>(hour), clock.day_seconds}));

    const Weather weather = world.weather();
    double rain = 100 * weather.rain;
    double wind = scenario::size_of(weather.wind);
    if (wind > 0) ui.wind_from = std::fmod(std::atan2(-weather.wind.x, weather.wind.z) / degree + 360, 360);
    bool changed = slider("Rain", rain, {0, 100, "%", "Rain washes out scents.", 0});
    changed |= slider("Wind", wind, {0, 20, "m/s", "Wind carries scents.", 1});
    changed |= slider("Wind from", ui.wind_from,
                      {0, 359, "°", "0 is north, at the top of the map, and 90 east.", 0});
    if (changed) {
        const Vec2 blowing{-wind * std::sin(ui.wind_from * degree), wind * std::cos(ui.wind_from * degree)};
        ui.report(timeline.act(Weather{static_cast<float>(rain / 100), blowing}));
    }
    const float own_day = timeline.stage().map().clock.day_seconds;
    const float day = own_day > 0 ? own_day : brisk_day;
    if (bool passes = clock.day_seconds > 0;
        checkbox("Let the hours pass", passes, fmt::format("A whole day takes {:g} s.", day)))
        ui.report(timeline.act(Clock{clock.hour, passes ? day : 0}));
}

void events(UiContext& ui) {
    constexpr std::size_t most = 12;
    constexpr double lead_in = 3;
    constexpr double scene_radius = 7;
    Session& session = ui.session;
    heading("Events");
    std::vector<Moment> latest;
    const auto& chapters = session.timeline().chapters();
    for (auto chapter = chapters.rbegin(); chapter != chapters.rend() && latest.size() < most; ++chapter)
        latest.insert(latest.end(), chapter->moments.rbegin(), chapter->moments.rend());
    if (latest.empty()) note("Hunts, deaths, births, waves and tamings will be listed here.");
    for (const Moment& moment : latest) {
        ImGui::BeginGroup();
        note(clock_time(static_cast<double>(moment.tick) / session.stage().tick_rate()));
        ImGui::SameLine();
        text(moment.words, moment.tick > session.timeline().now() ? ink::dim : ink::text);
        ImGui::EndGroup();
        tip("Click to see it again, from 3 s before.");
        if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        if (!ImGui::IsItemClicked()) continue;
        ui.report(session.seek(moment.tick - std::min(moment.tick, session.stage().ticks_in(lead_in))));
        session.set_camera(CameraKind::orbit);
        session.cameras.glide_to(view_of({moment.position, scene_radius}, session.ground()));
    }
}

void cost_plot(const char* name, const std::deque<float>& costs, const char* unit, std::string_view help) {
    const float most = costs.empty() ? 0 : std::ranges::max(costs);
    const Box plot = plot_frame(name, em(3.2F));
    plot_captions(plot, fmt::format("{}: median {:.0f} {}", name, median_of(costs), unit),
                  fmt::format("most {:.0f}", most));
    plot_line(plot, costs.size(), ink::cool,
              [&](std::size_t index) { return costs[index] / std::max(most, 1e-3F); });
    tip(help);
}

void counters(const scenario::Stage& stage) {
    struct Line {
        const char* name;
        std::uint64_t value;
        const char* help;
    };
    const Counters world = stage.world().counters();
    const AmbienceCounters birds = stage.ambience().counters();
    heading("Counters");
    fact("Animals", std::to_string(stage.world().animals().size()),
         "Alive now, without those that live as counts");
    fact("Birds and critters", std::to_string(stage.ambience().creatures().size()),
         "Cosmetic: they change no result");
    for (const Line& line : std::initializer_list<Line>{
             {"Near thinks", world.near_thinks, "By animals near an anchor, since the start"},
             {"Far thinks", world.far_thinks, "By animals farther off, which think a quarter as often"},
             {"Dormant skips", world.dormant_skips, "Thinks that dormant animals would have had if near"},
             {"Flights", world.flee_events, "Times that an animal began to run"},
             {"Hunts", world.hunt_events, "Quarries chosen"},
             {"Bites", world.bites, "That landed"},
             {"Kills", world.kills, "Deaths by a bite"},
             {"Starvations", world.starvations, "Deaths by hunger"},
             {"Deaths", world.deaths, "Of every cause"},
             {"Births", world.births, "Newborns, which are not spawns"},
             {"Spawns", world.spawns, "With the first population, respawns and waves"},
             {"Respawns", world.respawns, "Animals that a group has regained"},
             {"Waves", world.waves, "Released so far"},
             {"Path searches", world.path_searches, "For a way round something"},
             {"Stalls released", world.stall_releases, "Goals that were dropped for lack of progress"},
             {"Flock scatters", birds.scatter_events, "Times that a flock burst away from a threat"},
             {"Flyovers", birds.flyovers, "Flocks that set out across the map"}})
        fact(line.name, std::to_string(line.value), line.help);
}

}  // namespace

float median_of(const std::deque<float>& values) {
    if (values.empty()) return 0;
    std::vector<float> sorted(values.begin(), values.end());
    const auto middle = sorted.begin() + static_cast<std::ptrdiff_t>(sorted.size() / 2);
    std::ranges::nth_element(sorted, middle);
    return *middle;
}

void world_tab(UiContext& ui) {
    populations(ui);
    sky(ui);
    events(ui);
}

void stats_tab(UiContext& ui) {
    constexpr double megabyte = 1e6;
    const scenario::Stage& stage = ui.session.stage();
    heading("Cost");
    cost_plot("Tick", ui.session.tick_costs(), "µs", "Microseconds for each of the world's latest ticks");
    cost_plot("Frame", ui.frame_costs, "ms",
              "Milliseconds for each of the latest frames, with all the drawing");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(6), scaled(1)});
    fact("Quality", ui.quality_in_use, ui.device + "\nThe View menu changes it.");
    fact("Draw calls",
         fmt::format("{}, {:.0f}k triangles", ui.drawn.draw_calls,
                     static_cast<double>(ui.drawn.triangles) / 1e3),
         "In the last frame");
    fact("World's memory",
         fmt::format("{:.1f} MB", static_cast<double>(stage.world().memory_used()) / megabyte),
         "With its cache of the ground");
    fact("Timeline's memory",
         fmt::format("{:.1f} MB", static_cast<double>(ui.session.timeline().bytes()) / megabyte),
         fmt::format("Past {:.0f} MB it forgets its beginning.", Timeline::default_budget / megabyte));
    counters(stage);
    ImGui::PopStyleVar();
}

}  // namespace veld::studio
