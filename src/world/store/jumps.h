// The jumps that are under way. They are few and short, so they are a list and not a table by slot.
#pragma once

#include "world/store/animals.h"

namespace veld {

struct Jump {
    Ref animal;
    Vec3f span;         ///< Metres from where it took off to where it lands.
    float height = 0;   ///< Metres that the top of its arc lies above that line.
    float seconds = 1;  ///< In the air.
    float phase = 0;    ///< From 0 as it takes off to 1 as it lands.

    /// Metres from where it took off.
    [[nodiscard]] Vec3f offset_at(float share) const {
        return span * share + Vec3f{Vec2f{}, 4 * height * share * (1 - share)};
    }

    [[nodiscard]] bool is_sound() const {
        constexpr float longest = 1000;
        return length(span) <= longest && height >= 0 && height <= longest && seconds > 0 &&
               seconds <= longest && phase >= 0 && phase <= 1;
    }

    static void list(auto& self, auto& visit) {
        visit("animal", self.animal);
        visit("span", self.span);
        visit("height", self.height);
        visit("seconds", self.seconds);
        visit("phase", self.phase);
    }
};

}  // namespace veld
