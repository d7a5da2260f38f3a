// The host's part in a scene, and the survey after each turn.
#include "workload.h"

#include <cmath>

#include "timing.h"

namespace veld::bench {
namespace {

constexpr float moving_speed = 0.1F;
/// Each person walks at 1.4 m/s.
constexpr double beat_radius = 10;
constexpr double beat_rate = 0.14;
/// Radians a second at which the noise circles the map.
constexpr double noise_rate = 0.1;
/// The neighbours of about this many animals are counted in each survey.
constexpr std::size_t sample_size = 20;

Vec3 around(Vec2 centre, double radius, double angle) {
    return {centre.x + radius * std::sin(angle), 0, centre.z + radius * std::cos(angle)};
}

}  // namespace

Workload::Workload(const Scene& scene, const TaskRunner& tasks, std::uint32_t warm_up)
    : scene_(&scene),
      threaded_(tasks.run != nullptr),
      world_(made(World::create(scene.map, {.tick_rate = scene.ticks_a_second(), .tasks = tasks}))) {
    if (const std::optional<Vec2>& camera = scene.camera)
        camera_ = made(world_.add_actor({.position = {camera->x, 0, camera->z}, .perceptible = false}));
    moves_.resize(scene.people.size());
    plan_moves();
    for (ActorMove& move : moves_) move.actor = made(world_.add_actor({.position = move.position}));
    for (std::uint32_t done = 0; done < warm_up; ++done) tick();
    first_thinks_ = world_.counters().near_thinks + world_.counters().far_thinks;
}

void Workload::plan_moves() {
    for (std::size_t i = 0; i < moves_.size(); ++i)
        moves_[i].position =
            around(scene_->people[i], beat_radius, static_cast<double>(i) + beat_rate * world_.time());
}

void Workload::call_and_step() {
    if (!moves_.empty()) world_.move_actors(moves_);
    if (const Vec2 velocity = scene_->camera_velocity; velocity.x != 0 || velocity.z != 0) {
        const Vec2 from = scene_->camera.value_or(Vec2());
        world_.move_actor(camera_,
                          {from.x + velocity.x * world_.time(), 0, from.z + velocity.z * world_.time()});
    }
    if (scene_->noisy && world_.ticks() % tick_rate == 0) {
        const double side = scene_->map.terrain.size.x;
        world_.make_noise(around({side / 2, side / 2}, side, noise_rate * world_.time()),
                          static_cast<float>(2 * side));
    }
    world_.step();
}

double Workload::tick() {
    plan_moves();
    return wall_seconds_of([&] { call_and_step(); });
}

double Workload::take_turn() {
    double seconds = 0;
    for (std::uint32_t done = 0; done < ticks_per_turn; ++done) {
        plan_moves();
        const auto work = [&] { call_and_step(); };
        seconds += threaded_ ? wall_seconds_of(work) : seconds_of(work);
    }
    seconds_ += seconds;
    ticks_ += ticks_per_turn;
    survey();
    return seconds;
}

void Workload::survey() {
    std::vector<Animal> awake;
    std::ranges::copy_if(world_.animals(), std::back_inserter(awake),
                         [](const Animal& animal) { return animal.tier != Tier::dormant; });
    for (const Animal& animal : awake) moving_ += animal.speed > moving_speed ? ticks_per_turn : 0;
    steps_ += static_cast<double>(awake.size()) * ticks_per_turn;
    for (std::size_t i = 0; i < awake.size(); i += awake.size() / sample_size + 1) {
        const Vec3 at = awake[i].position;
        const double radius = scene_->map.species[awake[i].species].traits.alert_radius;
        const auto is_near = [&](const ActorMove& person) {
            return std::hypot(person.position.x - at.x, person.position.z - at.z) <= radius;
        };
        neighbours_ += static_cast<double>(world_.find_in_radius({at.x, at.z}, radius, {}) - 1) +
                       static_cast<double>(std::ranges::count_if(moves_, is_near));
        ++sampled_;
    }
}

void Workload::report(benchmark::State& state) const {
    const Counters counters = world_.counters();
    state.counters["veld_ns"] = nanoseconds();
    state.counters["awake"] = steps_ / ticks_;
    state.counters["moving"] = moving_ / steps_;
    state.counters["thinks_per_s"] =
        static_cast<double>(counters.near_thinks + counters.far_thinks - first_thinks_) / steps_ *
        world_.tick_rate();
    state.counters["neighbours"] = neighbours_ / sampled_;
    if (scene_->map.terrain.features.empty()) return;
    const std::vector<Vec2> samples = scattered_homes(20000, scene_->map.terrain.size.x);
    const auto is_blocked = [&](Vec2 at) { return !world_.ground().is_open({}, {at.x, 0, at.z}); };
    state.counters["blocked"] =
        static_cast<double>(std::ranges::count_if(samples, is_blocked)) / static_cast<double>(samples.size());
}

}  // namespace veld::bench
