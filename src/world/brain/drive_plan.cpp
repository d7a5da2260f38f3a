// A drive gathers its strays, pushes the flock along a path, and holds it at the end. The flock knows the
// way, as a farm's does, but goes only while a herder is behind it.
#include "world/brain/drive_plan.h"

#include <algorithm>

#include "behaviour/spacing.h"
#include "world/ops/events.h"

namespace veld {
namespace {

// Seconds with no progress after which: those that have not noticed the herder hear it all the same; the
// flock goes on with no herder behind it; and a stray is left, or the host is told that it can get no
// farther.
constexpr float barking_patience = 8;
constexpr float bolting_patience = 5;
constexpr float last_patience = 25;

/// Metres from the nearest of the flock at which a herder presses it hardest, and not at all.
constexpr Interval pressing{1.9F, 5.3F};

class DrivePlan {
public:
    DrivePlan(WorldState& state, Drive& drive, std::span<const std::uint32_t> members,
              std::span<const std::uint32_t> herders)
        : state_(state),
          drive_(drive),
          members_(members),
          herders_(herders),
          body_(state.species_of(members.front()).passability) {}

    void run(float seconds) {
        drive_.size = static_cast<std::uint32_t>(members_.size());
        drive_.radius = packed_radius(body_.radius, drive_.size);
        rouse();
        find_centre();
        if (const std::uint32_t stray = worst_stray(); stray != none) return gather(stray);
        if (is_delivered()) return hold();
        push_on(seconds);
    }

private:
    [[nodiscard]] Vec2 place_of(std::uint32_t index) const {
        return state_.frame().metres(state_.animals.spot(index));
    }
    [[nodiscard]] float metres_to(std::uint32_t index, Vec2 place) const {
        return static_cast<float>(length(place_of(index) - place));
    }
    [[nodiscard]] DriveRole& role_of(std::uint32_t index) const {
        return state_.drive_roles[state_.animals.records[index].slot];
    }
    [[nodiscard]] std::uint32_t nearest_to(std::span<const std::uint32_t> animals, Vec2 place) const {
        return *std::ranges::min_element(animals, {},
                                         [&](std::uint32_t index) { return metres_to(index, place); });
    }
    /// Metres from the centre within which a member is with the flock. One that is on the move strings out.
    [[nodiscard]] float together() const {
        return drive_.phase == DrivePhase::gathering ? 1.6F * drive_.radius + 2 : 3 * drive_.radius + 8;
    }
    /// As far along a step as the flock's kind can go.
    [[nodiscard]] Vec2 run_from(Vec3 from, Vec2f step) const {
        return from_above(from) +
               widened(step) * (0.95 * state_.ground->free_run(body_, from, widened(step)));
    }

    void enter(DrivePhase phase) {
        if (std::exchange(drive_.phase, phase) != phase) drive_.progressed_at = state_.age();
    }

    /// Returns the seconds for which `watched` has stayed about one place.
    float wait_on(Vec2 watched) {
        constexpr double progress = 2;  // Metres.
        if (length(watched - drive_.mark) > progress) {
            drive_.mark = watched;
            drive_.progressed_at = state_.age();
        }
        return state_.seconds_since(drive_.progressed_at);
    }

    void rouse() {
        constexpr Interval noticing{12, 30};  // Metres.
        for (const std::uint32_t index : members_) {
            const float alert = state_.groups[state_.animals.records[index].group].traits.alert_radius;
            const Vec2 herder = place_of(nearest_to(herders_, place_of(index)));
            if (metres_to(index, herder) <= std::clamp(2 * alert, noticing.low, noticing.high))
                role_of(index).roused = true;
        }
    }

    void find_centre() {
        Vec2 sum;
        double count = 0;
        for (const std::uint32_t index : members_) {
            if (metres_to(index, drive_.centre) > together()) continue;
            sum = sum + place_of(index);
            ++count;
        }
        leader_ = nearest_to(members_, count > 0 ? sum * (1 / count) : drive_.centre);
        drive_.rally = place_of(leader_);
        drive_.centre = count > 0 ? sum * (1 / count) : drive_.rally;
        drive_.herder = place_of(nearest_to(herders_, drive_.centre));
    }

    /// The nearest to the herder of those that have not noticed it, or else the farthest of those that are
    /// out.
    [[nodiscard]] std::uint32_t worst_stray() const {
        std::pair worst(-1e9F, none);
        for (const std::uint32_t index : members_) {
            const float out = metres_to(index, drive_.centre);
            if (!role_of(index).roused) {
                worst = std::max(worst, {1e6F - metres_to(index, drive_.herder), index});
            } else if (out > together()) {
                worst = std::max(worst, {out, index});
            }
        }
        return worst.second;
    }

    /// The herders go round behind it.
    void gather(std::uint32_t stray) {
        enter(DrivePhase::gathering);
        drive_.pressure = 0;
        DriveRole& role = role_of(stray);
        const Vec2f out = direction_of(narrowed(place_of(stray) - drive_.centre));
        const float behind = role.roused ? 0.7F * pressing.high : 1.5F * pressing.high;
        drive_.posts = {run_from(state_.position(stray), out * behind),
                        run_from(state_.position(stray), turned(out, facing(0.7F)) * behind)};
        const float waited = wait_on(role.roused ? place_of(stray) : drive_.herder);
        if (waited < (role.roused ? last_patience : barking_patience)) return;
        if (role.roused) {
            role = {};
        } else {
            for (const std::uint32_t index : members_) role_of(index).roused = true;
        }
        drive_.progressed_at = state_.age();
    }

    /// Whether all are packed about the destination, with nothing between. It is easier to stay so, and a
    /// flock that has stopped is as packed as it will get.
    [[nodiscard]] bool is_delivered() const {
        const bool holding = drive_.phase == DrivePhase::holding;
        const bool settled = holding || state_.seconds_since(drive_.progressed_at) > 2 * bolting_patience;
        const Vec2 destination = from_above(drive_.destination);
        const float near = settled ? 2 * drive_.radius + 3 : 1.25F * drive_.radius + body_.radius;
        if (!std::ranges::all_of(members_,
                                 [&](std::uint32_t index) { return metres_to(index, destination) <= near; }))
            return false;
        const auto has_line = [&](std::uint32_t index, Vec2 place) {
            return state_.ground->free_run(body_, state_.position(index), place - place_of(index)) >= 1;
        };
        // On a ledge or a winding track, some are left round a corner from it.
        const bool cramped = state_.seconds_since(drive_.progressed_at) > 0.8F * last_patience;
        const auto sees_it = [&](std::uint32_t index) { return has_line(index, destination); };
        const auto sees_one_that_does = [&](std::uint32_t index) {
            return std::ranges::any_of(members_, [&](std::uint32_t other) {
                return sees_it(other) && has_line(index, place_of(other));
            });
        };
        return holding || std::ranges::all_of(members_, [&](std::uint32_t index) {
                   return sees_it(index) || (cramped && sees_one_that_does(index));
               });
    }

    void tell_herders(EventKind kind) const {
        for (const std::uint32_t herder : herders_)
            report(state_, herder, none, {.kind = kind, .amount = static_cast<float>(drive_.size)});
    }

    void hold() {
        if (drive_.phase != DrivePhase::holding) tell_herders(EventKind::arrived);
        enter(DrivePhase::holding);
        drive_.pressure = 0;
        drive_.told = false;
    }

    /// A path hugs its corners, and a flock needs room: as much as it is wide, or the middle of a gap.
    [[nodiscard]] Vec2 wide_of(Vec2 before, Vec3 corner, Vec2 after) const {
        const Vec2 at = from_above(corner);
        const Vec2f bend = direction_of(narrowed(at - before)) - direction_of(narrowed(after - at));
        const Vec2f out = at_most(bend * 4, 1);  // A slight bend needs less.
        return (at + run_from(corner, out * (2 * drive_.radius))) * 0.5;
    }

    /// From -1 to 1 and back in so many seconds.
    [[nodiscard]] float swing(double period) const {
        const double turns = state_.time() / period;
        return static_cast<float>(sine(2 * pi * (turns - std::floor(turns))));
    }

    /// No flock walks a ruled line across open ground.
    [[nodiscard]] Vec2 meander(Vec2f leg) const {
        const Vec2f bent = turned(leg, facing(0.22F * swing(47) + 0.12F * swing(19)));
        const bool open = state_.ground->free_run(body_, state_.position(leader_), widened(bent)) >= 1;
        return drive_.rally + widened(open ? bent : leg);
    }

    /// Returns whether the way goes on from where the flock is.
    bool find_waypoints() {
        constexpr std::uint32_t budget = 4096;  // Nodes.
        constexpr float farthest = 20;          // Metres to a waypoint.
        std::array<Vec3, 4> corners;
        const Path path =
            state_.ground->find_path(body_, state_.position(leader_), drive_.destination, budget, corners);
        state_.path_debt += path.work;
        state_.counters.path_work += path.work;
        Vec2 before = drive_.rally;
        std::size_t found = 0;
        drive_.waypoints.fill(before);
        for (std::uint32_t at = 0; at < path.points && found < drive_.waypoints.size(); ++at) {
            const bool last = at + 1 == path.points;
            const Vec2 point =
                last ? from_above(corners[at]) : wide_of(before, corners[at], from_above(corners[at + 1]));
            const Vec2f leg = narrowed(point - before);
            const Vec2 waypoint = found == 0 && length(leg) > farthest
                                      ? meander(leg * (farthest / length(leg)))
                                      : before + widened(at_most(leg, farthest));
            before = from_above(corners[at]);
            std::fill(drive_.waypoints.begin() + found++, drive_.waypoints.end(), waypoint);
            if (length(leg) > farthest) break;
        }
        return path.kind != PathKind::unreachable ||
               length(drive_.waypoints[1] - drive_.rally) > drive_.radius + 1;
    }

    /// A herder wears from side to side behind the flock, and now presses and now lets it be.
    void post_behind(Vec2f way) {
        const std::uint32_t rear = *std::ranges::min_element(members_, {}, [&](std::uint32_t index) {
            return dot(narrowed(place_of(index) - drive_.centre), way);
        });
        const float gap = std::max(2.5F + 1.55F * swing(29) + 0.75F * swing(11), 0.8F);
        const Vec2f across = turned(way, {1, 0});
        // Behind the last, and half way back to the line of the middle.
        const float back_to_line = 0.7F * dot(narrowed(drive_.centre - place_of(rear)), across);
        const float wear = herders_.size() > 1 ? 0.7F + 0.3F * swing(7) : 0.8F * swing(7);
        for (std::size_t side = 0; side < drive_.posts.size(); ++side) {
            const float aside = back_to_line + (side == 0 ? wear : -wear) * drive_.radius;
            drive_.posts[side] = run_from(state_.position(rear), across * aside - way * gap);
        }
    }

    /// 0 unless a herder is behind the flock.
    [[nodiscard]] float pressure_along(Vec2f way) const {
        constexpr float behind = 0.25F;  // A cosine.
        float pressure = 0;
        for (const std::uint32_t herder : herders_) {
            const Vec2 at = place_of(herder);
            if (dot(direction_of(narrowed(drive_.centre - at)), way) < behind) continue;
            const float gap = metres_to(nearest_to(members_, at), at);
            pressure = std::max(pressure, saturate((pressing.high - gap) / (pressing.high - pressing.low)));
        }
        return pressure;
    }

    void push_on(float seconds) {
        constexpr float bolting_seconds = 8;
        constexpr float bolting_pressure = 0.45F;
        constexpr float response = 1.4F;  // Seconds.
        constexpr float faint = 0.03F;
        enter(DrivePhase::driving);
        const bool has_way = find_waypoints();
        const auto [next, after] = drive_.waypoints;
        const bool at_next = length(next - drive_.centre) < drive_.radius + 1;
        // At the end it keeps to the side that it came from.
        const Vec2 ahead = (at_next ? after : next) - drive_.centre;
        const Vec2f way = direction_of(narrowed(length(ahead) > 1 ? ahead : drive_.centre - drive_.herder));
        post_behind(way);
        const float waited = wait_on(drive_.centre);
        if (waited > bolting_patience) drive_.bolting_until = state_.age_after(bolting_seconds);
        if (waited > last_patience && !std::exchange(drive_.told, true)) tell_herders(EventKind::unreachable);
        if (has_way && waited == 0) drive_.told = false;
        const float pressure =
            std::max(pressure_along(way), state_.age() < drive_.bolting_until ? bolting_pressure : 0);
        drive_.pressure = mix(drive_.pressure, has_way ? pressure : 0, saturate(seconds / response));
        if (drive_.pressure < faint && (pressure == 0 || !has_way)) drive_.pressure = 0;
    }

    WorldState& state_;
    Drive& drive_;
    std::span<const std::uint32_t> members_;
    std::span<const std::uint32_t> herders_;
    const Passability& body_;
    std::uint32_t leader_ = none;  ///< The member that is nearest to the centre.
};

}  // namespace

void choose_rally(const WorldState& state, Drive& drive, std::span<const std::uint32_t> members) {
    Vec2 sum;
    for (const std::uint32_t index : members) sum = sum + from_above(state.position(index));
    const Vec2 mean = sum * (1 / static_cast<double>(members.size()));
    drive.centre = from_above(state.position(*std::ranges::min_element(
        members, {}, [&](std::uint32_t index) { return length(from_above(state.position(index)) - mean); })));
}

void plan_drive(WorldState& state, Drive& drive, std::span<const std::uint32_t> members,
                std::span<const std::uint32_t> herders, float seconds) {
    DrivePlan(state, drive, members, herders).run(seconds);
}

}  // namespace veld
