// What is written and ringed over the view for a player: sounds, trust, pens and the sign under the pointer.
#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "scenario/geometry.h"
#include "studio/logic/keeping.h"
#include "studio/logic/tracking.h"
#include "studio/window/theme.h"
#include "studio/window/ui_context.h"

namespace veld::studio {
namespace {

/// A ring spreads from each noise and each lure on the timeline.
void draw_sounds(const UiContext& ui) {
    constexpr double spreading_time = 0.9;
    const Timeline& timeline = ui.session.timeline();
    const double rate = timeline.stage().tick_rate();
    for (const Timeline::Chapter& chapter : std::views::reverse(timeline.chapters())) {
        for (const auto& [tick, deed] : chapter.deeds) {
            const double share =
                (static_cast<double>(timeline.now()) - static_cast<double>(tick)) / rate / spreading_time;
            if (share < 0 || share > 1) continue;
            const auto spread = [&](Vec3 from, double radius, std::uint32_t colour) {
                ui.shell->canvas().ring(scenario::flat(from), 0.5 + radius * share * share,
                                        {colour, static_cast<float>(1 - share), 3});
            };
            if (const auto* noise = std::get_if<Noise>(&deed))
                spread(noise->position, noise->radius, 0xFFFFFF);
            if (const auto* lure = std::get_if<Lure>(&deed)) spread(lure->position, lure->radius, ink::cool);
        }
        if (static_cast<double>(chapter.tick) + rate < static_cast<double>(timeline.now())) break;
    }
}

void label_animal(const UiContext& ui, const Animal& animal, std::string_view words, std::uint32_t colour) {
    if (ui.fog() != nullptr && !ui.fog()->shows(animal.position)) return;
    const float height = ui.session.stage().map().species[animal.species].passability.height * animal.scale;
    // Above where its name goes.
    const Vec3 top = lifted(animal.position, 1.1 * height);
    const double name =
        animal.id == selected_animal(ui) ? em(1.6F) * ui.shell->lens().metres_per_pixel(top) : 0;
    ui.shell->canvas().label(lifted(top, name), words, colour);
}

void label_animals(const UiContext& ui, const scenario::Person& player) {
    constexpr float least_shown = 0.01F;
    const PlayPage page = ui.play.page;
    for (const Animal& animal : ui.session.stage().world().animals()) {
        if (page == PlayPage::track && (animal.behaviour == "answer" || animal.behaviour == "track"))
            label_animal(ui, animal, animal.behaviour == "answer" ? "Answering" : "Tracking", ink::cool);
        if (page != PlayPage::tame || animal.trusted_actor != player.handle || animal.rider ||
            animal.trust < least_shown)
            continue;
        label_animal(
            ui, animal,
            animal.tameness == Tameness::owned ? "Yours" : fmt::format("Trust {:.0f}%", 100 * animal.trust),
            animal.tameness == Tameness::wary ? ink::text : ink::good);
    }
}

void draw_herding(const UiContext& ui) {
    const Timeline& timeline = ui.session.timeline();
    const Canvas& canvas = ui.shell->canvas();
    for (const Animal& animal : own_animals(timeline)) {
        const Result<Order> order = timeline.stage().world().order(animal.handle);
        if (!order || order->kind != OrderKind::herd) continue;
        canvas.ring(scenario::flat(order->position), 1.5, {.colour = ink::good, .fill = 0.2F});
        canvas.label(order->position, "Pen", ink::good);
    }
    if (ui.play.aiming != Aiming::pen) return;
    const Result<HerdingParties> parties = herding_parties(timeline, selected_animal(ui));
    if (!parties) return;
    label_animal(ui, parties->flock, "This flock", ink::accent);
    if (const std::optional<Vec3> pen = ui.shell->pointer().ground)
        canvas.path(std::array{scenario::flat(parties->flock.position), scenario::flat(*pen)},
                    {ink::accent, 0.6F});
}

}  // namespace

void draw_play_marks(const UiContext& ui) {
    draw_sounds(ui);
    const scenario::Person* player = player_of(ui.session.timeline());
    if (player == nullptr || !player->alive()) return;
    label_animals(ui, *player);
    draw_herding(ui);
    if (ui.play.page != PlayPage::ride || player->mount) return;
    if (const Result<Animal> mount = mount_in_reach(ui.session.timeline(), selected_animal(ui)))
        label_animal(ui, *mount, "R to mount", ink::accent);
}

void point_at_signs(const UiContext& ui) {
    // Metres.
    constexpr double least_reach = 0.5;
    constexpr double most_reach = 2;
    constexpr double trail_reach = 30;
    const std::optional<Vec3> ground = ui.shell->pointer().ground;
    if (!ground || (ui.fog() != nullptr && !ui.fog()->shows(*ground))) return;
    const double reach = std::max(least_reach, em(0.5F) * ui.shell->lens().metres_per_pixel(*ground));
    const World& world = ui.session.stage().world();
    const std::optional<Sign> sign =
        reach < most_reach ? sign_at(world, scenario::flat(*ground), reach) : std::nullopt;
    if (!sign) return;
    const Canvas& canvas = ui.shell->canvas();
    const std::vector<Vec2> trail = trail_from(world, *sign, trail_reach);
    canvas.path(trail, {ink::cool, 0.8F, 1.5F});
    canvas.ring(trail.front(), 1.3 * reach, {ink::cool});
    tooltip(
        fmt::format("{}\n{:.0f}% fresh", reading_of(*sign, ui.session.stage().map()), 100 * sign->freshness));
}

}  // namespace veld::studio
