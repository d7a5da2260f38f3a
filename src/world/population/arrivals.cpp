// The queue of arrivals: new groups, and new members for old ones.
#include "world/population/arrivals.h"

#include <algorithm>

#include "ecology/homes.h"
#include "world/ops/capacity.h"
#include "world/ops/components.h"
#include "world/ops/membership.h"
#include "world/ops/tagging.h"
#include "world/ops/waking.h"
#include "world/population/rehoming.h"
#include "world/population/source_plans.h"
#include "world/sense/sensing.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

constexpr std::uint32_t arrivals_a_tick = 8;
/// Seconds until the next try, for those that were in view and for those that had no ground or no room.
constexpr float retry_in_view = 1;
constexpr float retry_without_room = 10;

/// Whether the group that an arrival was for is still there, and its number has not gone to another.
bool still_has_group(const WorldState& state, const Arrival& arrival) {
    if (arrival.group >= state.groups.size()) return false;
    const Group& group = state.groups[arrival.group];
    return group.lifetime != GroupLifetime::disbanded && group.species == arrival.species &&
           group.source == arrival.source &&
           (arrival.source != 0 || group.origin == state.frame().spot(from_above(arrival.home)));
}

class Admission {
public:
    Admission(WorldState& state, Arrival& arrival)
        : state_(state),
          arrival_(arrival),
          source_(state.ledger.find(arrival.source)),
          body_(state.species_table[arrival.species].passability),
          random_(state.seed, hash_of(arrival.source, arrival.group, state.age()), Purpose::group) {}

    /// Adds those that it can, and returns the seconds to wait for the rest.
    float run() {
        if (!still_has_group(state_, arrival_)) arrival_.group = none;
        const bool placed = source_ != nullptr && source_->kind == SourceKind::placed;
        // The caps do not hold back what a designer has placed.
        const std::uint32_t count =
            placed ? arrival_.count : std::min(arrival_.count, room_under_caps(state_, arrival_.species));
        if (count == 0 || (source_ != nullptr && !source_->active())) return retry_without_room;
        const std::optional<Vec3> home = find_place();
        if (!home) return retry_without_room;
        const float radius = placed ? source_->radius : starting_radius(state_, arrival_.species, count);
        // A placed group may be spread too widely ever to be out of view all at once.
        if (!placed && is_seen(*home, radius)) return retry_in_view;
        for (std::uint32_t member = 0; member < count; ++member) {
            const Vec3 at = member_place(*state_.ground, body_, *home, radius, member, count, random_);
            if (is_seen(at, 0)) continue;
            if (!prepared_ && !prepare(*home, radius, count)) return retry_without_room;
            add(at);
        }
        return retry_in_view;
    }

private:
    [[nodiscard]] bool is_seen(Vec3 at, float radius) const {
        return in_view(state_, state_.frame().point(at).spot(), radius + 2 * body_.radius);
    }

    std::optional<Vec3> find_place() {
        if (arrival_.group != none) return refill_place(state_, arrival_.group);
        if (source_ != nullptr) return find_source_home(state_, *source_, random_);
        return find_home(*state_.ground, body_, from_above(arrival_.home), arrival_.traits.roam_radius,
                         random_);
    }

    /// Makes room, and the group if there is none.
    bool prepare(Vec3 home, float radius, std::uint32_t count) {
        const ArrivalExtras extras = extras_of(state_, arrival_).value_or(ArrivalExtras());
        if (!make_room_for(state_, arrival_.species, count, 1) ||
            !state_.host_data.reserve(extras.tags.empty() ? 0 : state_.animals.capacity()))
            return false;
        const std::optional<Run> circuit = store_circuit(state_.waypoints, extras.circuit);
        const Result<std::uint32_t> brain_override =
            state_.overrides.add({.tags = extras.tags}, state_.species_table, state_.registry);
        if (!circuit || !brain_override) return false;
        prepared_ = true;
        if (arrival_.group != none) {
            wake_group(state_, arrival_.group, 0);
            return true;
        }
        arrival_.group = found_group(state_,
                                     {arrival_.species, arrival_.traits, 0, arrival_.respawn_delay, home,
                                      radius, *circuit, arrival_.lifetime, *brain_override},
                                     "", random_);
        Group& group = state_.groups[arrival_.group];
        group.source = arrival_.source;
        if (breeds_freely(state_, group)) group.full_size = arrival_.count;
        arrival_.home = state_.frame().metres(group.home);
        if (arrival_.kind == ArrivalKind::founding) {
            state_.ledger.sources[arrival_.source - 1].stocked = true;
            arrival_.kind = ArrivalKind::growth;
        }
        return true;
    }

    void add(Vec3 at) {
        Group& group = state_.groups[arrival_.group];
        if (!breeds_freely(state_, group)) ++group.full_size;
        const bool replacement = arrival_.kind == ArrivalKind::replacement;
        add_member(state_, arrival_.group, at,
                   {.kind = EventKind::spawn, .detail = replacement ? "respawn" : "patch"});
        state_.counters.respawns += replacement ? 1 : 0;
        --arrival_.count;
    }

    WorldState& state_;
    Arrival& arrival_;
    const Source* source_;
    Passability body_;
    Random random_;
    bool prepared_ = false;
};

}  // namespace

Arrival arrival_for(const WorldState& state, std::uint32_t group, std::uint32_t count, ArrivalKind kind) {
    const Group& joined = state.groups[group];
    return {.home = at_height(state.frame().metres(joined.origin), 0),
            .source = joined.source,
            .group = group,
            .count = count,
            .traits = joined.traits,
            .respawn_delay = joined.respawn_delay,
            .species = joined.species,
            .kind = kind,
            .lifetime = joined.lifetime};
}

bool queue_arrival(WorldState& state, Arrival arrival, const ArrivalExtras& extras) {
    SpawnLedger& ledger = state.ledger;
    const std::string bytes = extras.tags.empty() && extras.circuit.empty() ? std::string() : packed(extras);
    arrival.extras = {ledger.extras.size(), static_cast<std::uint32_t>(bytes.size())};
    return ledger.extras.append(bytes) && ledger.arrivals.append(arrival);
}

std::optional<ArrivalExtras> extras_of(const WorldState& state, const Arrival& arrival) {
    const Buffer<char>& all = state.ledger.extras;
    if (arrival.extras.count == 0) return ArrivalExtras();
    if (std::uint64_t{arrival.extras.first} + arrival.extras.count > all.size()) return std::nullopt;
    Unpacker bytes({all.data() + arrival.extras.first, arrival.extras.count});
    auto extras = bytes.next<ArrivalExtras>();
    return bytes.sound() ? std::optional(std::move(extras)) : std::nullopt;
}

void admit_arrivals(WorldState& state) {
    Buffer<Arrival>& queue = state.ledger.arrivals;
    for (std::uint32_t turn = 0; turn < arrivals_a_tick && !queue.empty(); ++turn) {
        const auto at = static_cast<std::uint32_t>((state.age() * arrivals_a_tick + turn) % queue.size());
        Arrival& arrival = queue[at];
        if (state.age() < arrival.due) continue;
        arrival.due = state.age() + state.ticks(Admission(state, arrival).run());
        if (arrival.count == 0) queue.remove_unordered(at);
        if (queue.empty()) state.ledger.extras.clear();
    }
}

}  // namespace veld
