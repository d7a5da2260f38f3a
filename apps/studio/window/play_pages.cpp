// The Play tab's pages about animals, and their keys: Track, Tame, Ride and Herd.
#include <algorithm>
#include <array>

#include <SDL_scancode.h>
#include <fmt/format.h>

#include "scenario/geometry.h"
#include "studio/logic/keeping.h"
#include "studio/logic/tracking.h"
#include "studio/window/theme.h"
#include "studio/window/ui_context.h"

namespace veld::studio {
namespace {

struct OrderKey {
    OrderKind kind;
    int scancode;
    const char* key;
    const char* label;
    const char* help;
};

constexpr std::array<OrderKey, 5> order_keys{
    {{OrderKind::follow, SDL_SCANCODE_5, "5", "Follow me", "It keeps near you."},
     {OrderKind::hold, SDL_SCANCODE_6, "6", "Stay", "It stays where it is."},
     {OrderKind::come, SDL_SCANCODE_7, "7", "Come", "It runs to you, and stays there."},
     {OrderKind::home, SDL_SCANCODE_8, "8", "Go home", "It goes to its home, and is then at ease."},
     {OrderKind::release, SDL_SCANCODE_9, "9", "At ease", "It follows its own brain again."}}};

/// By `RidingGait`.
constexpr std::array gait_names{"Walk", "Trot", "Canter", "Gallop"};

void give_order(UiContext& ui, OrderKind kind) {
    ui.report(order_animals(ui.session.timeline(), kind, selected_animal(ui)));
}

/// Prints cannot be read from a low camera, so it rises.
void switch_tracking(UiContext& ui) {
    constexpr double reading_pitch = 0.6;
    ui.report(switch_signs(ui.session.timeline()));
    Viewpoint view = ui.session.cameras.viewpoint();
    if (!keeps_signs(ui.session.stage().world()) || ui.session.cameras.kind() != CameraKind::follow) return;
    view.pitch = std::max(view.pitch, reading_pitch);
    ui.session.cameras.glide_to(view);
}

void aim_at_pen(UiContext& ui) {
    const Result<HerdingParties> parties = herding_parties(ui.session.timeline(), selected_animal(ui));
    if (!parties) return ui.report(parties.error());
    ui.play.aiming = ui.play.aiming == Aiming::pen ? Aiming::nothing : Aiming::pen;
}

void bring_button(UiContext& ui, const std::string& species) {
    if (button(("Bring a " + species).c_str(),
               "Puts one beside you, which is yours. The map does not change.", -1))
        ui.report(bring_animal(ui.session.timeline(), species));
}

void unarmed_button(UiContext& ui, const scenario::Person& player) {
    if (key_button("Go unarmed", "U",
                   "Livestock lets you near and gives way to you, and calm company wins an animal's trust.",
                   player.unarmed))
        ui.report(switch_arms(ui.session.timeline()));
}

void lure_choice(UiContext& ui, Vec2 at) {
    constexpr const char* automatic = "The nearest";
    std::string& lure = ui.play.lure;
    if (!begin_choice("Imitate", lure.empty() ? automatic : spoken(lure, true),
                      "The calls that some animal on this map answers"))
        return;
    if (list_line(automatic, lure.empty(), "The nearest species that answers its own kind")) lure.clear();
    std::vector<std::string> lures = lures_for(ui.session.stage(), at);
    std::ranges::sort(lures);
    for (const std::string& id : lures) {
        if (list_line(spoken(id, true), id == lure)) lure = id;
    }
    ImGui::EndCombo();
}

std::string answerers(const World& world, Vec2 at) {
    std::vector<double> distances;
    for (const Animal& animal : world.animals()) {
        if (animal.behaviour == "answer")
            distances.push_back(scenario::distance(scenario::flat(animal.position), at));
    }
    if (distances.empty()) return "None";
    return fmt::format("{}, from {:.0f} m", distances.size(), std::ranges::min(distances));
}

void track_page(UiContext& ui, const scenario::Person& player) {
    const World& world = ui.session.stage().world();
    const Vec2 at = scenario::flat(player.position);
    heading("Signs");
    if (key_button("Keep signs", "T",
                   "A map with a `signs` block keeps them from the start. Predators follow them too.",
                   keeps_signs(world)))
        switch_tracking(ui);
    note(keeps_signs(world) ? "Point at a sign to read it, and to see where its trail leads."
                            : "Once they are kept, animals leave prints, droppings, beds and blood.");
    heading("Lure");
    if (key_button("Play a lure", "K", "Animals that answer it come to this spot. Keep still, or sneak off."))
        ui.report(play_lure(ui.session.timeline(), ui.play.lure));
    lure_choice(ui, at);
    fact("Answering", answerers(world, at),
         "Those that are frightened, or that shun this place, do not come.");
    heading("This ground");
    fact("Hunting pressure", fmt::format("{:.1f}", world.hunting_pressure(at)),
         "1 for each kill by a person and a share for each wound, halved each day. From 2.5, game shuns the "
         "place.");
}

void own_animal_list(UiContext& ui) {
    constexpr std::size_t most_listed = 5;
    const std::vector<Animal> own = own_animals(ui.session.timeline());
    std::vector<Animal> listed(own.begin(),
                               own.begin() + static_cast<std::ptrdiff_t>(std::min(own.size(), most_listed)));
    std::ranges::sort(listed, {}, &Animal::id);
    if (!listed.empty()) heading("Yours");
    for (const Animal& animal : listed) {
        const bool chosen = animal.id == selected_animal(ui);
        if (list_line(spoken(name_of(ui.session.stage(), {.animal = animal.handle}), true), chosen,
                      "While it is selected, orders go to it alone."))
            ui.session.selected = chosen ? Subject() : Subject{Subject::Kind::animal, animal.id};
    }
    if (own.size() > most_listed) note(fmt::format("And {} more.", own.size() - most_listed));
}

void tame_page(UiContext& ui, const scenario::Person& player) {
    Timeline& timeline = ui.session.timeline();
    heading("Win trust");
    unarmed_button(ui, player);
    if (key_button("Feed by hand", "H",
                   fmt::format("One mouthful, to an animal within {:g} m", handling_reach)))
        ui.report(feed_by_hand(timeline, selected_animal(ui)));
    if (key_button("Put down bait", "B",
                   "Five mouthfuls. Step back: an animal with a `feed` row for bait eats it, and trusts you "
                   "for it."))
        ui.report(put_down_bait(timeline));
    if (button("Make it mine", "The selected animal is yours at once.", -1))
        ui.report(take_ownership(timeline, selected_animal(ui)));
    heading("Orders");
    ImGui::BeginDisabled(own_animals(timeline).empty());
    for (const OrderKey& order : order_keys) {
        if (key_button(order.label, order.key, order.help)) give_order(ui, order.kind);
    }
    if (button("Make this their home", "Where you stand. Livestock goes home in the evening.", -1))
        ui.report(settle_animals(timeline, selected_animal(ui)));
    ImGui::EndDisabled();
    own_animal_list(ui);
}

void ride_page(UiContext& ui, const scenario::Person& player) {
    Timeline& timeline = ui.session.timeline();
    const std::optional<Animal> mount = timeline.stage().world().animal(player.mount);
    heading("Ride");
    if (key_button(mount ? "Dismount" : "Mount", "R",
                   mount ? "It stays where you leave it, until its next order."
                         : fmt::format("A rideable animal within {:g} m", handling_reach)))
        ui.report(mount_or_dismount(timeline, selected_animal(ui)));
    if (!mount) return bring_button(ui, "horse");
    const Species& species = timeline.stage().map().species[mount->species];
    heading("Gait");
    for (std::size_t index = 0; index < gait_names.size(); ++index) {
        const auto gait = static_cast<scenario::RidingGait>(index);
        if (key_button(gait_names[index], gait == scenario::RidingGait::gallop ? "Shift" : "C",
                       fmt::format("{:.1f} m/s", scenario::speed_of(gait, species)), gait == ui.play.gait))
            ui.play.gait = gait;
    }
    meter("Speed", mount->speed / species.traits.flee_speed, fmt::format("{:.1f} m/s", mount->speed),
          ink::accent, "The faster it goes, the wider it turns.");
    meter("Endurance", mount->endurance, fmt::format("{:.0f}%", 100 * mount->endurance), ink::cool,
          "A gallop uses it up.");
    note("Steer as you walk. It jumps what it can, and refuses what it cannot.");
}

void herd_page(UiContext& ui, const scenario::Person& player) {
    heading("With a dog");
    const Result<HerdingParties> parties = herding_parties(ui.session.timeline(), selected_animal(ui));
    if (key_button("Herd the flock", "Y",
                   "Then click where the dog is to bring it, or first on another flock.",
                   ui.play.aiming == Aiming::pen))
        aim_at_pen(ui);
    if (key_button("Call off the dog", "9",
                   "It holds the flock there until then. All your animals are then at ease."))
        give_order(ui, OrderKind::release);
    bring_button(ui, "dog");
    if (parties) {
        const scenario::Stage& stage = ui.session.stage();
        fact("Herder", name_of(stage, {.animal = parties->herder.handle}));
        fact("Flock",
             fmt::format("{}, {:.0f} m off", spoken(stage.map().species[parties->flock.species].id),
                         scenario::distance(parties->flock.position, player.position)),
             fmt::format(
                 "The nearest, or click one of another. All of its species within {:g} m are gathered.",
                 Order().range));
    } else {
        note(parties.error().message);
    }
    heading("On foot");
    unarmed_button(ui, player);
    note("Unarmed, walk behind a flock to drive it.");
}

}  // namespace

void animal_page(UiContext& ui) {
    const Result<scenario::Person> living = living_player(ui.session.timeline());
    const scenario::Person player = living ? *living : scenario::Person();
    if (ui.play.page == PlayPage::track) track_page(ui, player);
    if (ui.play.page == PlayPage::tame) tame_page(ui, player);
    if (ui.play.page == PlayPage::ride) ride_page(ui, player);
    if (ui.play.page == PlayPage::herd) herd_page(ui, player);
}

void animal_keys(UiContext& ui) {
    Timeline& timeline = ui.session.timeline();
    // A key turns to its page, which shows what came of it.
    const auto hit = [&](int scancode, PlayPage page) {
        if (pressed_in_play(scancode)) ui.play.page = page;
        return pressed_in_play(scancode);
    };
    if (hit(SDL_SCANCODE_T, PlayPage::track)) switch_tracking(ui);
    if (hit(SDL_SCANCODE_K, PlayPage::track)) ui.report(play_lure(timeline, ui.play.lure));
    if (hit(SDL_SCANCODE_U, ui.play.page == PlayPage::herd ? PlayPage::herd : PlayPage::tame))
        ui.report(switch_arms(timeline));
    if (hit(SDL_SCANCODE_H, PlayPage::tame)) ui.report(feed_by_hand(timeline, selected_animal(ui)));
    if (hit(SDL_SCANCODE_B, PlayPage::tame)) ui.report(put_down_bait(timeline));
    if (hit(SDL_SCANCODE_R, PlayPage::ride)) ui.report(mount_or_dismount(timeline, selected_animal(ui)));
    if (hit(SDL_SCANCODE_Y, PlayPage::herd)) aim_at_pen(ui);
    for (const OrderKey& order : order_keys) {
        if (pressed_in_play(order.scancode)) give_order(ui, order.kind);
    }
    const scenario::Person* player = player_of(timeline);
    if (player != nullptr && player->mount && hit(SDL_SCANCODE_C, PlayPage::ride)) {
        const int next = static_cast<int>(ui.play.gait) + 1;
        ui.play.gait = static_cast<scenario::RidingGait>(
            next < static_cast<int>(scenario::RidingGait::gallop) ? next : 0);
    }
}

}  // namespace veld::studio
