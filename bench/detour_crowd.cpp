// Sets DetourCrowd up on a navmesh of one polygon, the cheapest ground that it can have.
#include "detour_crowd.h"

#include <array>
#include <stdexcept>

#include <DetourNavMeshBuilder.h>

#include "scenes.h"
#include "timing.h"

namespace veld::bench {
namespace {

constexpr float agent_radius = 0.5F;
constexpr float walking_speed = 0.85F;
constexpr std::uint32_t ticks_between_goals = 10 * tick_rate;
constexpr double roam_radius = 13;

void build_square(dtNavMesh& mesh, double side) {
    constexpr unsigned short border = 0xFFFF;
    const auto far = static_cast<unsigned short>(side);
    const std::array<unsigned short, 12> corners{0, 0, 0, 0, 0, far, far, 0, far, far, 0, 0};
    const std::array<unsigned short, 8> polygon{0, 1, 2, 3, border, border, border, border};
    const unsigned short flags = 1;
    const unsigned char area = 0;
    dtNavMeshCreateParams params{};
    params.verts = corners.data();
    params.vertCount = 4;
    params.polys = polygon.data();
    params.polyFlags = &flags;
    params.polyAreas = &area;
    params.polyCount = 1;
    params.nvp = 4;
    params.bmax[0] = params.bmax[2] = far;
    params.bmax[1] = params.walkableHeight = params.walkableClimb = params.cs = params.ch = 1;
    unsigned char* data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&params, &data, &size) ||
        dtStatusFailed(mesh.init(data, size, DT_TILE_FREE_DATA))) {
        throw std::runtime_error("Detour refused the navmesh");
    }
}

constexpr std::uint32_t yardstick_agents = 10000;

DetourPasture warmed_up_crowd() {
    DetourPasture crowd(yardstick_agents);
    for (std::uint32_t tick = 0; tick < warm_up_ticks; ++tick) {
        crowd.give_goals();
        crowd.step();
    }
    return crowd;
}

DetourPasture& shared_crowd() {
    static DetourPasture crowd = warmed_up_crowd();
    return crowd;
}

}  // namespace

DetourPasture::DetourPasture(std::uint32_t agents)
    : side_(pasture_side(agents)),
      homes_(scattered_homes((agents + herd_size - 1) / herd_size, side_)),
      random_(agents) {
    build_square(*mesh_, side_);
    if (!crowd_->init(static_cast<int>(agents), agent_radius, mesh_.get()))
        throw std::runtime_error("Detour refused the crowd");
    dtCrowdAgentParams params{};
    params.radius = agent_radius;
    params.height = 1;
    params.maxAcceleration = 8;
    params.maxSpeed = walking_speed;
    params.collisionQueryRange = 12 * agent_radius;  // As in Recast's own sample.
    params.pathOptimizationRange = 30 * agent_radius;
    params.separationWeight = 2;
    params.updateFlags = DT_CROWD_SEPARATION;
    for (std::uint32_t agent = 0; agent < agents; ++agent) {
        const Vec2 home = homes_[agent / herd_size];
        const std::uint32_t rank = agent % herd_size / 3;
        std::array<float, 3> at{};
        static_cast<void>(locate({home.x + 1.5 * (agent % herd_size % 3), home.z + 1.5 * rank}, at.data()));
        if (crowd_->addAgent(at.data(), &params) < 0) throw std::runtime_error("Detour refused an agent");
    }
}

dtPolyRef DetourPasture::locate(Vec2 at, float* found) const {
    const std::array point{static_cast<float>(at.x), 0.0F, static_cast<float>(at.z)};
    const std::array extents{20.0F, 2.0F, 20.0F};
    dtPolyRef polygon = 0;
    crowd_->getNavMeshQuery()->findNearestPoly(point.data(), extents.data(), crowd_->getFilter(0), &polygon,
                                               found);
    return polygon;
}

void DetourPasture::give_goals() {
    std::uniform_real_distribution<double> offset(-roam_radius, roam_radius);
    for (std::size_t group = ticks_++ % ticks_between_goals; group < homes_.size();
         group += ticks_between_goals) {
        std::array<float, 3> goal{};
        const dtPolyRef polygon =
            locate({homes_[group].x + offset(random_), homes_[group].z + offset(random_)}, goal.data());
        for (std::size_t agent = group * herd_size; agent < (group + 1) * herd_size; ++agent) {
            crowd_->requestMoveTarget(static_cast<int>(agent), polygon, goal.data());
        }
    }
}

void DetourPasture::step() {
    crowd_->update(1.0F / tick_rate, nullptr);
}

double DetourPasture::share_moving() const {
    double moving = 0;
    for (int agent = 0; agent < crowd_->getAgentCount(); ++agent) {
        const float* velocity = crowd_->getAgent(agent)->vel;
        moving += velocity[0] * velocity[0] + velocity[2] * velocity[2] > 0.01F ? 1 : 0;
    }
    return moving / crowd_->getAgentCount();
}

Yardstick::Yardstick() : crowd_(&shared_crowd()) {}

void Yardstick::take_turn() {
    for (std::uint32_t tick = 0; tick < ticks_per_turn; ++tick) {
        crowd_->give_goals();
        seconds_ += seconds_of([&] { crowd_->step(); });
        steps_ += yardstick_agents;
    }
}

void Yardstick::report(benchmark::State& state, double veld_nanoseconds) const {
    state.counters["detour_ns"] = nanoseconds();
    state.counters["detour_moving"] = crowd_->share_moving();
    state.counters["times_faster"] = nanoseconds() / veld_nanoseconds;
}

}  // namespace veld::bench
