// Parallel loops over the host's task hook.
#pragma once

#include <algorithm>
#include <cstdint>

#include "base/float_mode.h"
#include "veld/hooks.h"

namespace veld {

/// Calls `work(first, end)` for each run of `chunk` items below `count`, on whatever threads the host has.
template <class Work>
void for_chunks(const TaskRunner& tasks, std::uint32_t count, std::uint32_t chunk, const Work& work) {
    const std::uint32_t chunks = (count + chunk - 1) / chunk;
    auto one = [&](std::uint32_t index) { work(index * chunk, std::min(count, (index + 1) * chunk)); };
    if (tasks.run == nullptr || chunks < 2) {
        for (std::uint32_t index = 0; index < chunks; ++index) one(index);
        return;
    }
    const auto task = [](void* context, std::uint32_t index) {
        const StandardFloats floats;
        (*static_cast<decltype(one)*>(context))(index);
    };
    tasks.run(tasks.user, chunks, task, &one);
}

}  // namespace veld
