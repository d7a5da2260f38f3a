// The card of what is selected: an animal's needs, its group and its brain.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "scenario/geometry.h"
#include "studio/window/theme.h"
#include "studio/window/ui_context.h"
#include "veld/census.h"

namespace veld::studio {
namespace {

void card_head(UiContext& ui, const std::string& name, std::string_view about) {
    Session& session = ui.session;
    const float follow_width = std::round(em(3.6F));
    const float close_width = ImGui::GetFrameHeight();
    const float buttons =
        ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - follow_width - close_width - scaled(3);
    ImGui::PushTextWrapPos(buttons - em(0.3F));
    title(name);
    ImGui::PopTextWrapPos();
    tip(about);
    ImGui::SameLine(buttons);
    const bool following =
        session.cameras.kind() == CameraKind::follow && session.followed() == session.selected;
    if (button("Follow", "Keeps the camera on it (F)", follow_width, following)) {
        if (following) session.set_camera(CameraKind::orbit);
        if (!following) session.follow(session.selected, true);
    }
    ImGui::SameLine(0, scaled(3));
    if (button("×", "Close (Esc)", close_width)) session.selected = {};
}

void needs(const Animal& animal, const Insight& insight, const Species& species) {
    heading("Needs");
    meter("Health", animal.health / species.body.health,
          fmt::format("{:.0f} of {:.0f}", animal.health, species.body.health), ink::good, "It dies at 0.");
    if (species.needs.starve > 0) {
        meter("Hunger", animal.hunger / 10, fmt::format("{:.1f} of 10", animal.hunger), ink::warning,
              fmt::format("It starves at 10, about {:g} s after a full meal.", species.needs.starve));
    }
    if (species.needs.starve == 0 && species.needs.digest > 0) {
        meter("Appetite", std::min(animal.hunger, 1.0F),
              animal.hunger >= 1 ? "Hungry" : fmt::format("{:.0f}%", 100 * animal.hunger), ink::warning,
              fmt::format("It hunts again about {:g} s after a meal, and never starves.",
                          species.needs.digest));
    }
    if (insight.group.bout != Bout::undecided || animal.fear > 0) {
        meter("Fear", animal.fear / 2, fmt::format("{:.2f}", animal.fear), ink::warning,
              fmt::format("It looks up at {:.2f}, and runs at 1.", 1 / species.fear.notice));
    }
    if (species.needs.sprint > 0) {
        meter("Endurance", animal.endurance, fmt::format("{:.0f}%", 100 * animal.endurance), ink::cool,
              fmt::format("A sprint of {:g} s uses it up.", species.needs.sprint));
    }
    if (animal.growth < 1)
        meter("Grown", animal.growth, fmt::format("{:.0f}%", 100 * animal.growth), ink::accent,
              "From birth to adult");
    if (animal.bleeding > 0) fact("Bleeding", fmt::format("{:.2f} health a second", animal.bleeding));
    if (species.needs.starve == 0 && species.needs.digest == 0 && species.needs.sprint == 0)
        fact("Hunger and endurance", "Off", "This species never starves or tires: its `needs` are 0.");
    fact("Senses",
         fmt::format("Sees {:.0f} m{}", insight.sight,
                     insight.smell > 0 ? fmt::format(", smells {:.0f} m", insight.smell) : ""),
         "In this light and weather. The yellow outline is its sight, and the violet its smell.");
}

void trust(const scenario::Stage& stage, const Animal& animal, const Species& species) {
    if (!animal.trusted_actor) return;
    heading("Taming");
    meter("Trust", animal.trust, fmt::format("{:.0f}%", 100 * animal.trust), ink::good,
          fmt::format("{:g} mouthfuls take it from 0 to 100%, or to 90% about {:g} s of calm company.",
                      species.taming.food, 0.9F * species.taming.company));
    // By `Tameness`.
    constexpr std::array relations{"Wary of", "Tolerates", "Belongs to"};
    const std::string person = name_of(stage, {.actor = animal.trusted_actor});
    fact(relations[static_cast<std::size_t>(animal.tameness)], person.empty() ? "One who has gone" : person,
         "From 50% it neither fears nor attacks that person, and at 100% it is theirs.");
}

void group(const Animal& animal, const Insight& insight, const Species& species) {
    const GroupInsight& own = insight.group;
    heading(fmt::format(
        "{} {}", species.census.social == Grouping::solitary ? "group" : name_of(species.census.social),
        animal.group));
    const char* mood = own.resting ? "resting" : "calm";
    fact("Members",
         fmt::format("{}{}, {}", own.size,
                     own.size < own.full_size ? fmt::format(" of {}", own.full_size) : "",
                     own.alarm ? "alarmed" : mood),
         "An alarm sets the whole group running. A pack that is resting starts no hunt.");
    if (own.bout != Bout::undecided) {
        fact("Bout",
             fmt::format("{}; thirst {:.0f}%, owed {:.0f} s of rest", name_of(own.bout), 100 * own.thirst,
                         own.tiredness),
             "What its group is at, and its needs when that began");
    }
    if (const std::string places = remembered_places(animal, own); !places.empty())
        fact("Remembers", places, "Its group's places, and how far off they are");
    fact("From home",
         fmt::format("{:.0f} m, roams {:.0f} m", scenario::distance(animal.position, own.home),
                     insight.traits.roam_radius),
         "The blue ring is its group's range.");
    fact("Thinks", words_for(animal.tier), "Its tier, by its group's distance from the nearest person");
}

void brain_row(const RowReport& report, bool leading) {
    const bool fired = report.outcome == RowOutcome::fired;
    const bool asked = report.outcome != RowOutcome::not_reached;
    ImGui::BeginGroup();
    swatch(fired ? ink::good : (asked ? ink::warning : ink::field));
    ImGui::BeginGroup();
    ImGui::PushFont(bold_font());
    text(report.row.behaviour, asked ? ink::text : ink::dim);
    ImGui::PopFont();
    ImGui::SameLine();
    if (fired) text(leading ? "Fires, and leads." : "Fires.", ink::good);
    // A long reason has a line to itself.
    if (!fired && ImGui::CalcTextSize(report.reason.c_str()).x > ImGui::GetContentRegionAvail().x)
        ImGui::NewLine();
    if (!fired) note(report.reason);
    ImGui::EndGroup();
    ImGui::EndGroup();
    tip(report.terms);
}

void animal_card(UiContext& ui) {
    // Often enough to be live, and seldom enough to be read.
    constexpr double interval = 0.25;
    Session& session = ui.session;
    const std::uint64_t id = session.selected.id;
    std::optional<Explanation>& shown = ui.explanation;
    if (!shown || shown->animal.id != id || session.pacing.paused ||
        ImGui::GetTime() > ui.explained_at + interval) {
        shown = explain(session.timeline().stage(), id);
        ui.explained_at = ImGui::GetTime();
    }
    if (!shown) {
        card_head(ui, fmt::format("Animal {}", id), {});
        return note("It is not alive at this moment. Move along the timeline to find it.");
    }
    const Animal& animal = shown->animal;
    const Species& species = session.stage().map().species[animal.species];
    card_head(
        ui, fmt::format("{} {}", spoken(species.id, true), id),
        fmt::format("{}\n{:.3g} kg{}{}", species.description, animal.mass,
                    animal.sex == Sex::none ? "" : ", ", animal.sex == Sex::none ? "" : name_of(animal.sex)));
    text(shown->doing, ink::accent);
    if (animal.tier == Tier::dormant && button("Wake those near the camera", "As in the Overlays tab", -1))
        session.camera_wakes = true;
    needs(animal, shown->insight, species);
    trust(session.stage(), animal, species);
    group(animal, shown->insight, species);
    heading("Brain, if it thought now");
    for (const RowReport& report : shown->rows) brain_row(report, report.row.behaviour == animal.behaviour);
}

void creature_card(UiContext& ui) {
    const scenario::Stage& stage = ui.session.stage();
    const std::span<const Creature> all = stage.ambience().creatures();
    const auto creature = std::ranges::find(all, ui.session.selected.id, &Creature::id);
    if (creature == all.end()) {
        card_head(ui, "Gone", {});
        return note("It has left the scene.");
    }
    const Species& species = stage.map().species[creature->species];
    card_head(ui, spoken(species.id, true), species.description);
    fact("Doing", name_of(creature->activity));
    fact("Speed", fmt::format("{:.1f} m/s", creature->speed));
    fact("Height",
         fmt::format("{:.1f} m", creature->position.y -
                                     top_at(stage.world().ground(), scenario::flat(creature->position)).y));
    if (creature->group > 0)
        fact("In a flock of", std::to_string(std::ranges::count(all, creature->group, &Creature::group)));
    note("Birds and critters are cosmetic. They have no needs and no brain rows, and change no result.");
}

void person_card(UiContext& ui) {
    const scenario::Person* person = ui.session.stage().cast().find(ui.session.selected.name);
    if (person == nullptr) {
        card_head(ui, "Gone", {});
        return note("This person is not on the map at this moment.");
    }
    const ScriptedActor& role = person->role;
    card_head(ui, shown_name(*person), {});
    fact("Kind", name_of(role.kind), "Also the tag by which brain rows name it");
    meter("Health", person->health / role.health, fmt::format("{:.0f}", person->health), ink::good,
          "Bites take it away.");
    if (const std::string mount = name_of(ui.session.stage(), {.animal = person->mount}); !mount.empty())
        fact("Rides", mount);
    fact("Strength", person->unarmed ? "Unarmed" : fmt::format("{:g}", role.strength),
         "As animals judge it: 1 is an armed person, and 0 a thing.");
    note("People stand in for your game's characters. Animals sense them, and Veld does not think for them.");
}

}  // namespace

void why_card(UiContext& ui) {
    const Subject::Kind kind = ui.session.selected.kind;
    if (kind == Subject::Kind::nothing) return;
    begin_card("why", ui.view, {1, 0}, std::round(em(19)));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(6), scaled(3)});
    if (kind == Subject::Kind::animal) animal_card(ui);
    if (kind == Subject::Kind::creature) creature_card(ui);
    if (kind == Subject::Kind::person) person_card(ui);
    ImGui::PopStyleVar();
    ImGui::End();
}

}  // namespace veld::studio
