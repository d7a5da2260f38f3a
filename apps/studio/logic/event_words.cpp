// The subject is named by its species alone, so that a group that acts as one is told of once.
#include "studio/logic/event_words.h"

#include <fmt/format.h>

#include "studio/logic/player.h"

namespace veld::studio {
namespace {

std::string subject_words(const Event& event, const scenario::Stage& stage) {
    return spoken(stage.map().species[event.species].id, true);
}

bool is_about_the_player(const Event& event, const scenario::Stage& stage) {
    const scenario::Person* person = stage.cast().find(event.target.actor);
    return person != nullptr && person->steering;
}

std::string target_words(const Event& event, const scenario::Stage& stage) {
    if (is_about_the_player(event, stage)) return "you";
    const std::optional<Animal> other = stage.world().animal(event.target.animal);
    return other ? spoken(stage.map().species[other->species].id) : "a person";
}

const char* verb_for_tameness(std::string_view tameness) {
    if (tameness == name_of(Tameness::owned)) return " now belongs to ";
    return tameness == name_of(Tameness::tolerant) ? " now tolerates " : " is wary again of ";
}

}  // namespace

std::string moment_words(const Event& event, const scenario::Stage& stage) {
    const std::string who = subject_words(event, stage);
    const std::string whom = target_words(event, stage);
    switch (event.kind) {
        case EventKind::wave: return std::string(event.detail);
        case EventKind::hunt: return who + " hunts " + whom;
        case EventKind::birth: return who + " born";
        case EventKind::death:
            if (event.detail == "hunger") return who + " starved";
            return who + (event.detail == "bleeding" ? " bled to death" : " killed");
        case EventKind::contact_call: return event.detail == "answer" ? who + " answers a lure" : "";
        case EventKind::trust: return who + verb_for_tameness(event.detail) + whom;
        case EventKind::shy: return who + (event.detail == "threw" ? " throws " : " shies under ") + whom;
        case EventKind::arrived:
            return event.amount > 0 ? fmt::format("{} has brought in {:.0f}", who, event.amount) : "";
        default: return {};
    }
}

std::string news_of(const Event& event, const scenario::Stage& stage) {
    switch (event.kind) {
        case EventKind::wave:
        case EventKind::contact_call:
        case EventKind::arrived: return moment_words(event, stage);
        case EventKind::trust:
        case EventKind::shy: return is_about_the_player(event, stage) ? moment_words(event, stage) : "";
        case EventKind::refuse: return subject_words(event, stage) + " refuses to go on";
        case EventKind::unreachable: return subject_words(event, stage) + " finds no way there";
        default: return {};
    }
}

}  // namespace veld::studio
