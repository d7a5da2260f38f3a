// Two stacks of whole versions.
#include "editing/history.h"

#include <utility>

namespace veld::editing {

void History::record(Step before) {
    constexpr std::size_t most_bytes = std::size_t{256} << 20U;
    undone_.clear();
    done_.push_back(std::move(before));
    std::size_t bytes = 0;
    std::size_t kept = 0;
    for (auto step = done_.rbegin(); step != done_.rend() && bytes < most_bytes; ++step, ++kept) {
        for (const auto& file : step->version.files) bytes += file.second.size();
    }
    done_.erase(done_.begin(), done_.end() - static_cast<std::ptrdiff_t>(kept));
}

const History::Step* History::next(bool back) const {
    const std::deque<Step>& from = back ? done_ : undone_;
    return from.empty() ? nullptr : &from.back();
}

void History::travel(bool back, Version now) {
    std::deque<Step>& from = back ? done_ : undone_;
    (back ? undone_ : done_).push_back({std::move(from.back().label), std::move(now)});
    from.pop_back();
}

}  // namespace veld::editing
