// Runs a scene in turns, and keeps the figures that show how hard its animals worked.
#pragma once

#include <benchmark/benchmark.h>

#include "scenes.h"

namespace veld::bench {

class Workload {
public:
    /// Runs for `warm_up` ticks, untimed. The scene must outlive it.
    explicit Workload(const Scene& scene, const TaskRunner& tasks = {},
                      std::uint32_t warm_up = warm_up_ticks);

    /// A tick with all of the host's calls before it. Returns the wall clock's seconds.
    double tick();
    /// Returns its seconds: of CPU time with one thread, and by the wall clock with more.
    double take_turn();

    /// Of all turns so far.
    [[nodiscard]] double tick_nanoseconds() const { return 1e9 * seconds_ / ticks_; }
    /// The same for each awake animal.
    [[nodiscard]] double nanoseconds() const { return 1e9 * seconds_ / steps_; }
    void report(benchmark::State& state) const;

    [[nodiscard]] World& world() { return world_; }

private:
    void plan_moves();
    void call_and_step();
    void survey();

    const Scene* scene_;
    bool threaded_;
    World world_;
    ActorHandle camera_;
    std::vector<ActorMove> moves_;
    std::uint64_t first_thinks_ = 0;
    double seconds_ = 0;
    double ticks_ = 0;
    double steps_ = 0;
    double moving_ = 0;
    double neighbours_ = 0;
    double sampled_ = 0;
};

}  // namespace veld::bench
