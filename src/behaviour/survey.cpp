// Looking over the land round a group's home, a few points each think.
#include "behaviour/survey.h"

#include <algorithm>

#include "behaviour/places.h"

namespace veld {
namespace {

/// A spiral, with its points closer together near the middle.
Vec2f survey_point(std::uint32_t number, float reach) {
    constexpr float golden_turn = 0.381966F;
    const float share = static_cast<float>(number) / survey_points;
    const float turns = static_cast<float>(number) * golden_turn;
    return facing(full_turn * (turns - std::floor(turns))) * (reach * std::sqrt(share * std::sqrt(share)));
}

/// Somewhere to stand beside the water at `wet`, on the side toward `dry`.
std::optional<Vec2f> bank_of(const Thought& thought, Vec2f wet, Vec2f dry) {
    constexpr float stride = 1;
    const Vec2f back = direction_of(dry - wet);
    const std::int32_t strides = floor_of(length(dry - wet) / stride);
    for (std::int32_t taken = 0; taken <= strides; ++taken) {
        const Vec2f place = wet + back * (stride * static_cast<float>(taken));
        if (thought.senses.lie(place).water_depth > 0) continue;
        const Vec2f bank = place + back * thought.self.radius;
        return thought.senses.is_open(bank) && thought.senses.can_reach(bank) ? std::optional(bank)
                                                                              : std::nullopt;
    }
    return strides < 2 ? std::optional(dry) : std::nullopt;
}

/// One think's share of a survey.
struct SurveyTurn {
    const Thought& thought;
    const Routine& routine = thought.senses.routine();
    bool wants_water = false;
    bool wants_cover = false;
    bool has_water = routine.recall(Recall::water).has_value();
    int asks = 3;  ///< For a way, which is what costs.

    void look_at(Vec2f place) {
        if (!(wants_cover && may_lie_in(thought, FeatureKind::forest, place)) &&
            !(wants_water && may_lie_in(thought, FeatureKind::water, place)))
            return;
        const Lie lie = thought.senses.lie(place);
        if (wants_cover && lie.forest && asks-- > 0 &&
            (thought.self.flies || thought.senses.can_reach(place))) {
            thought.intent.tell().remember({Recall::cover, place, long_memory});
            wants_cover = false;
        }
        // The sea will do only until it finds fresh water.
        if (!wants_water || lie.water_depth <= 0 || (lie.sea && has_water) || asks-- <= 0) return;
        const std::optional<Vec2f> bank = bank_of(thought, place, routine.surveyed_from);
        if (!bank) return;
        thought.intent.tell().remember({Recall::water, *bank, long_memory});
        if (thought.self.places->shelter == Shelter::water) thought.intent.tell().home = bank;
        has_water = true;
        wants_water = lie.sea;
    }
};

bool is_by_the_sea(const Thought& thought, Vec2f bank) {
    return std::ranges::any_of(std::array<Vec2f, 4>{{{3, 0}, {-3, 0}, {0, 3}, {0, -3}}},
                               [&](Vec2f side) { return thought.senses.lie(bank + side).sea; });
}

}  // namespace

void survey(const Thought& thought) {
    constexpr std::uint32_t points_a_think = 64;
    const Self& self = thought.self;
    const PlaceSettings& places = *self.places;
    const Routine& routine = thought.senses.routine();
    const bool done = routine.surveyed >= survey_points;
    // It looks again when its home has moved, and now and then for what has been dug or planted.
    constexpr float seconds_between = 600;
    if (done && length(routine.surveyed_from - self.home) <= places.reach / 3 &&
        !thought.random.chance(self.interval / (seconds_between * static_cast<float>(self.group_size))))
        return;
    News& news = thought.intent.tell();
    if (done || routine.surveyed == 0) {
        news.surveyed = 1;
        for (const Recall place : {Recall::water, Recall::cover}) news.remember({place});
        return;
    }

    const auto in_reach = [&](FeatureKind kind) {
        return thought.senses.may_have(kind, routine.surveyed_from, places.reach);
    };
    const std::optional<Vec2f>& water = routine.recall(Recall::water);
    SurveyTurn turn{thought};
    turn.wants_water = !self.swims && !self.flies &&
                       (self.day->drinks > 0 || places.shelter == Shelter::water) &&
                       (!water || is_by_the_sea(thought, *water)) && in_reach(FeatureKind::water);
    turn.wants_cover =
        places.bed_cover > 0 && !routine.recall(Recall::cover) && in_reach(FeatureKind::forest);
    std::uint32_t next = routine.surveyed;
    const std::uint32_t end = std::min<std::uint32_t>(next + points_a_think, survey_points);
    for (; next < end && (turn.wants_water || turn.wants_cover) && turn.asks > 0; ++next)
        turn.look_at(routine.surveyed_from + survey_point(next - 1, places.reach));
    news.surveyed = static_cast<std::uint16_t>(turn.wants_water || turn.wants_cover ? next : survey_points);
}

}  // namespace veld
