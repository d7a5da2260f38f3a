// Scoring places by cover, height, distance and remembered danger.
#include "behaviour/places.h"

#include <algorithm>

#include "behaviour/spacing.h"

namespace veld {
namespace {

/// Metres of height that count as a whole hill.
constexpr float hill = 8;
constexpr float least_berth = 30;
constexpr float worst = -1e9F;

/// Metres that it keeps from a remembered danger.
float berth_for(const Self& self) {
    const float notice = self.wariness != nullptr ? self.wariness->notice : 1;
    return std::max(least_berth + group_radius(self), 1.1F * notice * self.traits->alert_radius);
}

/// A hunter's own kill is no danger to it.
std::array<std::optional<Vec2f>, 2> dangers_of(const Thought& thought) {
    const Routine& routine = thought.senses.routine();
    const bool hunts = thought.self.traits->aggression > 0;
    return {routine.recall(Recall::danger), hunts ? std::nullopt : routine.recall(Recall::kill)};
}

/// 0 for a safe place with a safe way to it.
float peril_of(const Thought& thought, Vec2f place) {
    const Self& self = thought.self;
    const float berth = berth_for(self);
    float peril = 0;
    for (const std::optional<Vec2f>& danger : dangers_of(thought)) {
        if (!danger) continue;
        const Vec2 nearest = nearest_on_segment(widened(self.centre), widened(place), widened(*danger));
        const float allowed = std::min(berth, length(*danger - self.centre) - 1);
        if (const float left = 1 - length(place - *danger) / berth; left > 0) peril += 1 + 2 * left;
        if (length(narrowed(nearest) - *danger) < allowed) peril += 3;
    }
    return peril;
}

/// The share of a group at this place that would be among trees.
float cover_at(const Thought& thought, Vec2f place) {
    const float radius = group_radius(thought.self) + 1;
    float share = 0;
    for (const Vec2f side : {Vec2f{1, 0}, Vec2f{-1, 0}, Vec2f{0, 1}, Vec2f{0, -1}})
        share += thought.senses.lie(place + side * radius).forest ? 0.25F : 0;
    return share;
}

/// Keeps the best few of the places that it is offered, since asking for a way to one costs far more.
class Shortlist {
public:
    Shortlist(const Thought& thought, const Errand& errand) : thought_(&thought), errand_(errand) {}

    void offer(Vec2f place, float bonus = 0) {
        constexpr float luck = 0.3F;
        constexpr float caution = 4;
        const Self& self = thought_->self;
        const Lie lie = thought_->senses.lie(place);
        if (!lie.loaded || (lie.water_depth > ankle_deep && !self.swims)) return;
        const Vec2f way = place - self.centre;
        const float cover = errand_.cover != 0 && lie.forest ? 0.2F + 0.8F * cover_at(*thought_, place) : 0;
        const float score = bonus + errand_.cover * cover +
                            errand_.relief * std::clamp(lie.rise / hill, -1.0F, 1.0F) -
                            std::abs(length(way) - errand_.leg) /
                                std::max(errand_.leg, errand_.seeks_cover ? 100.0F : 15.0F) +
                            dot(direction_of(way, {}), errand_.onward) -
                            caution * peril_of(*thought_, place) + thought_->random.between(0, luck);
        Entry& last = *std::ranges::min_element(entries_, {}, &Entry::score);
        if (score > last.score && thought_->senses.is_open(place)) last = {place, score};
    }

    std::optional<Vec2f> best() {
        for (std::size_t tried = 0; tried < entries_.size(); ++tried) {
            Entry& entry = *std::ranges::max_element(entries_, {}, &Entry::score);
            if (std::exchange(entry.score, worst) > worst && thought_->senses.can_reach(entry.place))
                return entry.place;
        }
        return std::nullopt;
    }

private:
    struct Entry {
        Vec2f place;
        float score = worst;
    };

    const Thought* thought_;
    Errand errand_;
    std::array<Entry, 3> entries_{};
};

/// The nearest trees are at the edge of a wood, so it tries farther in.
void offer_cover(const Thought& thought, Shortlist& list) {
    constexpr int tries = 10;
    const Routine& routine = thought.senses.routine();
    const std::optional<Vec2f>& edge = routine.recall(Recall::cover);
    if (!edge) return;
    const float depth = 1.5F * group_radius(thought.self) + 3;
    const Vec2f inward = direction_of(*edge - routine.surveyed_from, {});
    list.offer(*edge);
    for (int tried = 0; tried < tries; ++tried)
        list.offer(*edge + inward * (0.7F * depth) + thought.random.within(depth));
}

/// Unless a designer has marked its burrow, a warren has this many holes round the rim of its range.
constexpr int warren_holes = 8;

Vec2f hole_of(const Self& self, int hole) {
    constexpr float least_radius = 10;
    return self.home + facing(full_turn * static_cast<float>(hole) / warren_holes) *
                           std::max(self.traits->roam_radius, least_radius);
}

/// Of the survey: a spiral, with its points closer together near the middle.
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

Vec2f choose_place(const Thought& thought, const Errand& errand) {
    constexpr int tries = 8;
    const Self& self = thought.self;
    const float range =
        std::max(self.traits->roam_radius - group_radius(self) / 2, 0.5F * self.traits->roam_radius);
    Shortlist list(thought, errand);
    for (int tried = 0; tried < tries; ++tried) list.offer(self.home + thought.random.within(range));
    if (errand.seeks_cover) offer_cover(thought, list);
    if (peril_of(thought, self.home) > 0 || is_shunned(thought, self.centre)) {
        constexpr float exile = -1.5F;
        const float far = is_shunned(thought, self.centre) ? berth_for(self) : self.traits->roam_radius;
        for (int tried = 0; tried < 2 * tries; ++tried)
            list.offer(self.centre + thought.random.within(far), exile);
    }
    if (const std::optional<Vec2f> best = list.best()) return *best;
    // It is shut in, or cut off from its home.
    for (int tried = 0; tried < tries; ++tried) {
        const Vec2f way = thought.random.within(range);
        list.offer(way * (0.8F * thought.senses.free_run(way)));
    }
    return list.best().value_or(Vec2f{});
}

std::optional<Vec2f> choose_refuge(const Thought& thought, Vec2f danger) {
    const Self& self = thought.self;
    const PlaceSettings& places = *self.places;
    const auto is_clear = [&](Vec2f place, float berth) {
        return length(narrowed(nearest_on_segment({}, widened(place), widened(danger))) - danger) >=
               berth * length(danger);
    };
    if (places.shelter == Shelter::burrow) {
        const std::optional<Vec2f> marked = shelter_of(thought);
        if (marked && is_clear(*marked, 0.35F) && length(*marked) <= 3 * self.traits->roam_radius)
            return marked;
        // The nearest hole that takes it well away from the danger.
        constexpr float least_dash = 7;
        Shortlist list(thought, {});
        for (int hole = 0; hole < warren_holes; ++hole) {
            const Vec2f place = hole_of(self, hole);
            if (length(place - danger) >= length(self.centre - danger) + least_dash &&
                is_clear(place, 0.9F) && length(place) <= 4 * self.traits->roam_radius)
                list.offer(place);
        }
        return list.best();
    }
    const float leg = places.refuge * (self.fright >= panic ? 2.1F : 1);
    if (leg <= 0 || !thought.senses.may_have(FeatureKind::forest, {}, 1.8F * leg)) return std::nullopt;
    const Vec2f away = direction_of(-danger, self.heading);
    Shortlist list(thought, {.cover = 1, .leg = leg, .onward = away * 0.5F});
    constexpr int tries = 120;
    for (int tried = 0; tried < tries; ++tried) {
        const Vec2f place = turned(away, facing(thought.random.spread(0.31F * full_turn))) *
                            (leg * thought.random.between(self.fright >= panic ? 0.8F : 0.4F, 1.8F));
        if (thought.senses.lie(place).forest && is_clear(place, 0.85F)) list.offer(place);
    }
    return list.best();
}

std::optional<Vec2f> shelter_of(const Thought& thought) {
    constexpr std::array marks{FeatureKind::bed, FeatureKind::den, FeatureKind::burrow, FeatureKind::perch,
                               FeatureKind::bed};
    const Self& self = thought.self;
    const Shelter kind = self.places->shelter;
    const float range = kind == Shelter::burrow ? 2 * self.traits->roam_radius : self.places->reach;
    const std::optional<Vec2f> marked =
        thought.senses.marked(marks[static_cast<std::size_t>(kind)], self.home, range);
    if (marked && thought.senses.is_open(*marked) && thought.senses.can_reach(*marked)) return marked;
    const std::optional<Vec2f>& own = thought.senses.routine().recall(Recall::shelter);
    return (kind == Shelter::den || kind == Shelter::perch) && own && thought.senses.is_open(*own)
               ? own
               : std::nullopt;
}

Vec2f find_shelter(const Thought& thought) {
    const PlaceSettings& places = *thought.self.places;
    const std::optional<Vec2f> known = shelter_of(thought);
    if (known && (places.shelter == Shelter::burrow || !is_shunned(thought, *known))) return *known;
    if (places.shelter == Shelter::burrow) {
        Shortlist list(thought, {});
        for (int hole = 0; hole < warren_holes; ++hole) list.offer(hole_of(thought.self, hole));
        return list.best().value_or(Vec2f{});
    }
    const Vec2f place = choose_place(
        thought,
        {.cover = places.bed_cover, .relief = places.bed_relief, .seeks_cover = places.bed_cover > 0});
    if (!known) thought.intent.tell().remember({Recall::shelter, place, long_memory});
    return place;
}

bool is_shunned(const Thought& thought, Vec2f place) {
    return peril_of(thought, place) > 0;
}

void shun(const Thought& thought, Vec2f danger) {
    constexpr float patience = 12;  // Seconds before a group that could not get away tries again.
    const Routine& routine = thought.senses.routine();
    News& news = thought.intent.tell();
    news.remember({Recall::danger, danger, thought.self.wariness->memory});
    const bool leaving =
        routine.bout == Bout::travel && length(routine.place - danger) > length(thought.self.centre - danger);
    news.breaks_off = !leaving && (routine.elapsed > patience || !routine.recall(Recall::danger));
}

bool needs_survey(const Rule& rule) {
    const auto roosts = [&](const Param& each) {
        return each.setting.key == "roost" && rule.values[each.slot] > 0;
    };
    return rule.behaviour == &builtin::rest || rule.behaviour == &builtin::lie_up ||
           (rule.behaviour->custom == none && std::ranges::any_of(rule.behaviour->params, roosts));
}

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
