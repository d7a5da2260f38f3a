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

float hunted_depth(const Thought& thought, Vec2f place) {
    return (thought.self.stimuli & stimulus::hunted_ground) != 0 ? thought.senses.hunted(place) : 0;
}

/// 0 for a safe place with a safe way to it.
float peril_of(const Thought& thought, Vec2f place) {
    const Self& self = thought.self;
    const float berth = berth_for(self);
    const float depth = hunted_depth(thought, place);
    float peril = depth > 0 ? 1 + 2 * depth : 0;
    for (const std::optional<Vec2f>& danger : dangers_of(thought)) {
        if (!danger) continue;
        const float allowed = std::min(berth, length(*danger - self.centre) - 1);
        if (const float left = 1 - length(place - *danger) / berth; left > 0) peril += 1 + 2 * left;
        if (berth_of(place - self.centre, *danger - self.centre) < allowed) peril += 3;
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

    /// Whether it could make the list, if its land turned out to be of the best.
    [[nodiscard]] bool could_take(Vec2f place) const {
        return score_of_way(place) + std::max(errand_.cover, 0.0F) + std::abs(errand_.relief) + luck >
               std::ranges::min(entries_, {}, &Entry::score).score;
    }

    void offer(Vec2f place, float bonus = 0) {
        constexpr float caution = 4;
        const Lie lie = thought_->senses.lie(place);
        if (!lie.loaded || (lie.water_depth > ankle_deep && !thought_->self.swims)) return;
        const float cover = errand_.cover != 0 && lie.forest ? 0.2F + 0.8F * cover_at(*thought_, place) : 0;
        const float score = bonus + errand_.cover * cover +
                            errand_.relief * std::clamp(lie.rise / hill, -1.0F, 1.0F) + score_of_way(place) -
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
    static constexpr float luck = 0.3F;

    [[nodiscard]] float score_of_way(Vec2f place) const {
        const Vec2f way = place - thought_->self.centre;
        return dot(direction_of(way, {}), errand_.onward) -
               std::abs(length(way) - errand_.leg) /
                   std::max(errand_.leg, errand_.seeks_cover ? 100.0F : 15.0F);
    }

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
        constexpr float out_of_hunted_ground = 110;  // Metres.
        float far = is_shunned(thought, self.centre) ? berth_for(self) : self.traits->roam_radius;
        if (hunted_depth(thought, self.centre) > 0) far = std::max(far, out_of_hunted_ground);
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
        return berth_of(place, danger) >= berth * length(danger);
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
        const float metres = leg * thought.random.between(self.fright >= panic ? 0.8F : 0.4F, 1.8F);
        const Vec2f place = turned(away, facing(thought.random.spread(0.31F * full_turn))) * metres;
        if (is_clear(place, 0.85F) && list.could_take(place) &&
            may_lie_in(thought, FeatureKind::forest, place) && thought.senses.lie(place).forest)
            list.offer(place);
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

}  // namespace veld
