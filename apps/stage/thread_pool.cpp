// Workers spin briefly between loops, since a tick's phases follow each other within microseconds.
#include "stage/thread_pool.h"

namespace veld::stage {
namespace {

constexpr int spins_before_sleep = 2000;

}  // namespace

ThreadPool::ThreadPool(std::uint32_t threads) {
    for (std::uint32_t i = 1; i < threads; ++i) workers_.emplace_back([this] { serve(); });
}

ThreadPool::~ThreadPool() {
    stopping_ = true;
    ++loops_;
    loops_.notify_all();
    for (std::thread& worker : workers_) worker.join();
}

TaskRunner ThreadPool::runner() {
    if (workers_.empty()) return {};
    const auto run_loop = [](void* pool, std::uint32_t count, TaskRunner::Task task, void* context) {
        static_cast<ThreadPool*>(pool)->run(count, task, context);
    };
    return {run_loop, this};
}

void ThreadPool::run(std::uint32_t count, TaskRunner::Task task, void* context) {
    task_ = task;
    context_ = context;
    count_ = count;
    unfinished_ = count;
    unclaimed_ = count;
    ++loops_;
    loops_.notify_all();
    work();
    while (unfinished_ > 0) std::this_thread::yield();
}

void ThreadPool::work() {
    for (std::int64_t left = unclaimed_--; left > 0; left = unclaimed_--) {
        task_(context_, count_ - static_cast<std::uint32_t>(left));
        --unfinished_;
    }
}

void ThreadPool::serve() {
    std::uint32_t seen = 0;
    while (!stopping_) {
        for (int spin = 0; spin < spins_before_sleep && loops_ == seen; ++spin) std::this_thread::yield();
        loops_.wait(seen);
        seen = loops_;
        work();
    }
}

}  // namespace veld::stage
