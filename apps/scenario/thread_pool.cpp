// Workers spin briefly between loops, since a tick's phases follow each other within microseconds.
#include "scenario/thread_pool.h"

#include <algorithm>

namespace veld::scenario {
namespace {

constexpr int spins_before_sleep = 2000;

}  // namespace

ThreadPool::ThreadPool(std::uint32_t threads) : shares_(std::max(threads, 1U)) {
    for (std::size_t thread = 1; thread < threads; ++thread)
        workers_.emplace_back([this, thread] { serve(thread); });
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
    unfinished_ = count;
    std::uint32_t first = 0;
    for (std::size_t thread = 0; thread < shares_.size(); ++thread) {
        const auto end = static_cast<std::uint32_t>(std::uint64_t{count} * (thread + 1) / shares_.size());
        shares_[thread].end = end;
        shares_[thread].unclaimed = end - first;
        first = end;
    }
    ++loops_;
    loops_.notify_all();
    work(0);
    while (unfinished_ > 0) std::this_thread::yield();
}

void ThreadPool::work(std::size_t thread) {
    std::uint32_t finished = 0;
    for (std::size_t turn = 0; turn < shares_.size(); ++turn) {
        Share& share = shares_[(thread + turn) % shares_.size()];
        for (std::int64_t left = share.unclaimed--; left > 0; left = share.unclaimed--) {
            task_(context_, share.end - static_cast<std::uint32_t>(left));
            ++finished;
        }
    }
    unfinished_ -= finished;
}

void ThreadPool::serve(std::size_t thread) {
    std::uint32_t seen = 0;
    while (!stopping_) {
        for (int spin = 0; spin < spins_before_sleep && loops_ == seen; ++spin) std::this_thread::yield();
        loops_.wait(seen);
        seen = loops_;
        work(thread);
    }
}

}  // namespace veld::scenario
