// A progress bar on standard error, which appears only once a run has taken a while.
#pragma once

#include <chrono>

namespace veld::cli {

class ProgressBar {
public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// `share` runs from 0 to 1.
    void show(double share);

private:
    using Clock = std::chrono::steady_clock;

    bool terminal_;  ///< If not, the bar is a new line now and then, for a log.
    bool shown_ = false;
    Clock::time_point start_ = Clock::now();
    Clock::time_point next_ = start_ + std::chrono::seconds(1);
};

}  // namespace veld::cli
