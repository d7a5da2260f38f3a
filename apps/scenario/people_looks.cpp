// The looks of a soldier, a player and a civilian.
#include "scenario/people_looks.h"

namespace veld::scenario {

Species figure_for(ActorKind kind) {
    Species person{.id = name_of(kind), .traits = {.move_speed = 1.4F, .flee_speed = 5.5F}};
    person.passability.height = 1.75F;
    Look& look = person.look;
    look.plan = Anatomy::figure;
    look.proportions = {{"head", 1.15F}, {"girth", 1.08F}, {"leg_girth", 1.1F}};
    look.colours = {{"face", 0xE0AC84}, {"mane", 0x4A3020}, {"legs", 0x5C5044}, {"feet", 0x3A2A1E}};
    if (kind == ActorKind::soldier) {
        person.colour = 0xA8322A;

        look.parts = {{"helmet", 1}, {"shield", 1}, {"spear", 1}};
        look.colours.push_back({"marking", 0xB8382C});
    } else if (kind == ActorKind::player) {
        person.colour = 0x2F6FC0;
        look.parts = {{"pack", 1}, {"tunic", 0.7F}};
    } else {
        person.colour = 0xC9B78F;
        look.parts = {{"hat", 1}, {"tunic", 1.3F}};
        look.coats = {{"linen"},
                      {"moss", 1, {{"coat", 0x728450}, {"face", 0xA8714A}, {"mane", 0x1E1814}}},
                      {"clay", 1, {{"coat", 0xB0714A}, {"face", 0x7A4E34}, {"mane", 0x1E1814}}}};
    }
    return person;
}

}  // namespace veld::scenario
