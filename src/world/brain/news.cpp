// Several members may have thought in one tick, and the first of them to plan is heard.
#include "world/brain/news.h"

namespace veld {
namespace {

void begin_bout(WorldState& state, Group& group, const Plan& plan, Fixed2 place) {
    GroupMind& mind = group.mind;
    mind.bout = plan.bout;
    mind.place = place;
    mind.debts = plan.debts;
    mind.began = state.now;
    mind.ends = state.after(plan.seconds) + 1;
    mind.arrived = false;
    ++mind.bouts;
    each_member(state.animals, group,
                [&](std::uint32_t index) { state.mind_of(index).step = Step::waiting; });
}

}  // namespace

void take_news(WorldState& state, std::uint32_t index, const News& news) {
    Group& group = state.groups[state.animals.records[index].group];
    GroupMind& mind = group.mind;
    const Fixed2 spot = state.animals.spot(index);
    for (const Note& note : std::span(news.notes).first(news.note_count))
        mind.recall(note.kind) = {spot + note.place, state.after(note.seconds)};
    if (news.home) {
        const Fixed2 home = spot + *news.home;
        group.home.x = home.x;
        group.home.z = home.z;
    }
    if (news.surveyed) {
        if (*news.surveyed == 1) mind.surveyed_from = group.home.spot();
        mind.surveyed = *news.surveyed;
    }
    if (news.refuge) {
        mind.refuge = *news.refuge;
        mind.refuge_place = spot + news.refuge_place;
    }
    if (mind.began == state.now && mind.bout != Bout::undecided)
        return;  // The rest is of the bout that has just ended.
    if (news.stay) {
        if (!std::exchange(mind.arrived, true)) mind.arrived_at = state.now;
        mind.ends = state.after(*news.stay);
    }
    if (news.breaks_off) mind.ends = std::min(mind.ends, state.now);
    if (news.plan) begin_bout(state, group, *news.plan, spot + news.plan->place);
}

}  // namespace veld
