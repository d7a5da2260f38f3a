// A small pool of threads behind Veld's task hook. A game would pass its own job system instead.
#pragma once

#include <atomic>
#include <cstdint>
#include <thread>
#include <vector>

#include "veld/hooks.h"

namespace veld::stage {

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
    void run(std::uint32_t count, TaskRunner::Task task, void* context);
    void serve();
    void work();

    TaskRunner::Task task_ = nullptr;
    void* context_ = nullptr;
    std::uint32_t count_ = 0;
    /// A worker reads the loop above only once it has claimed a task, which keeps the loop from ending.
    std::atomic<std::int64_t> unclaimed_ = 0;
    std::atomic<std::uint32_t> unfinished_ = 0;
    std::atomic<std::uint32_t> loops_ = 0;
    std::atomic<bool> stopping_ = false;
    std::vector<std::thread> workers_;
};

}  // namespace veld::stage
