// A small pool of threads behind Veld's task hook. A game would pass its own job system instead.
#pragma once

#include <atomic>
#include <cstdint>
#include <thread>
#include <vector>

#include "veld/hooks.h"

namespace veld::scenario {

class ThreadPool {
public:
    /// `threads` counts the caller's, which works too.
    explicit ThreadPool(std::uint32_t threads);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// For one loop at a time.
    [[nodiscard]] TaskRunner runner();

private:
    /// The tasks that a thread takes first. They are the same part of each loop, so their animals are still
    /// in its cache. With its own done, it helps with the others'.
    struct alignas(64) Share {
        /// A thread reads `end` and the loop only after claiming a task, which keeps the loop from ending.
        std::atomic<std::int64_t> unclaimed = 0;
        std::uint32_t end = 0;
    };

    void run(std::uint32_t count, TaskRunner::Task task, void* context);
    void serve(std::size_t thread);
    void work(std::size_t thread);

    TaskRunner::Task task_ = nullptr;
    void* context_ = nullptr;
    std::vector<Share> shares_;
    std::atomic<std::uint32_t> unfinished_ = 0;
    std::atomic<std::uint32_t> loops_ = 0;
    std::atomic<bool> stopping_ = false;
    std::vector<std::thread> workers_;
};

}  // namespace veld::scenario
