// An animal's trust in one person. Only worlds in which somebody tames pay for it.
#pragma once

#include "base/slots.h"
#include "veld/life.h"

namespace veld {

struct Trust {
    // The levels at which it becomes tolerant, and stops being so. It stops being owned at the first.
    static constexpr float tolerant_from = 0.5F;
    static constexpr float tolerant_until = 0.35F;

    Ref person;
    float level = 0;
    Tameness stage = Tameness::wary;

    [[nodiscard]] bool is_sound() const {
        return level >= 0 && level <= 1 && stage <= Tameness::owned && (!person || person.is_actor());
    }

    static void list(auto& self, auto& visit) {
        visit("person", self.person);
        visit("level", self.level);
        visit("stage", self.stage);
    }
};

}  // namespace veld
