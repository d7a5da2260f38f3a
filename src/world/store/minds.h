// What an animal feels, and what its group is at and remembers.
#pragma once

#include "world/store/animals.h"

namespace veld {

struct Mind {
    Ref bond;  ///< Its mother, or else its youngest.
    float fear = 0;
    Tick felt_at = 0;
    Tick uneasy_since = 0;
    Tick keen_at = 0;     ///< When one that never starves has all its appetite back.
    Sex sex = Sex::none;  ///< With none, it follows from the id.
    Step step = Step::waiting;
    bool has_mother = false;
    bool grips = false;  ///< Whether its bites hold the victim back.

    [[nodiscard]] bool is_sound() const {
        return fear >= 0 && fear <= panic && sex <= Sex::male && step <= Step::done;
    }

    void each_timer(const auto& visit) {
        visit(felt_at);
        visit(uneasy_since);
        visit(keen_at);
    }

    static void list(auto& self, auto& visit) {
        visit("bond", self.bond);
        visit("fear", self.fear);
        visit("felt_at", self.felt_at);
        visit("uneasy_since", self.uneasy_since);
        visit("keen_at", self.keen_at);
        visit("sex", self.sex);
        visit("step", self.step);
        visit("has_mother", self.has_mother);
        visit("grips", self.grips);
    }
};

struct RememberedPlace {
    Fixed2 at;
    Tick until = 0;

    static void list(auto& self, auto& visit) {
        visit("at", self.at);
        visit("until", self.until);
    }
};

struct GroupMind {
    Tick alarmed_at = 0;
    float fright = 0;  ///< The fear in its alarm.
    Fixed2 refuge_place;
    Refuge refuge = Refuge::undecided;
    Bout bout = Bout::undecided;
    bool arrived = false;
    std::uint16_t bouts = 0;  ///< Counts them.
    std::uint16_t surveyed = 0;
    Tick began = 0;
    Tick arrived_at = 0;
    Tick ends = 0;
    Fixed2 place;
    Debts debts;
    Fixed2 surveyed_from;
    std::array<RememberedPlace, recall_count> places{};

    [[nodiscard]] RememberedPlace& recall(Recall which) { return places[static_cast<std::size_t>(which)]; }

    void each_timer(const auto& visit) {
        for (Tick* timer : {&alarmed_at, &began, &arrived_at, &ends}) visit(*timer);
        for (RememberedPlace& each : places) visit(each.until);
    }

    static void each_place(auto& self, const auto& visit) {
        for (auto* at : {&self.refuge_place, &self.place, &self.surveyed_from}) visit(*at);
        for (auto& each : self.places) visit(each.at);
    }

    static void list(auto& self, auto& visit) {
        visit("alarmed_at", self.alarmed_at);
        visit("fright", self.fright);
        visit("refuge_place", self.refuge_place);
        visit("refuge", self.refuge);
        visit("bout", self.bout);
        visit("arrived", self.arrived);
        visit("bouts", self.bouts);
        visit("surveyed", self.surveyed);
        visit("began", self.began);
        visit("arrived_at", self.arrived_at);
        visit("ends", self.ends);
        visit("place", self.place);
        visit("debts", self.debts);
        visit("surveyed_from", self.surveyed_from);
        visit("places", self.places);
    }
};

}  // namespace veld
