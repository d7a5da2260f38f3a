// The progress bar.
#include "cli/progress.h"

#include <cstdio>
#include <string>

#include <fmt/format.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace veld::cli {
namespace {

constexpr std::size_t bar_width = 30;
constexpr int standard_error = 2;

}  // namespace

ProgressBar::ProgressBar() : terminal_(isatty(standard_error) != 0) {}

ProgressBar::~ProgressBar() {
    if (shown_ && terminal_) static_cast<void>(std::fprintf(stderr, "\r%70s\r", ""));
}

void ProgressBar::show(double share) {
    const Clock::time_point now = Clock::now();
    if (now < next_ || share <= 0) return;
    next_ = now + std::chrono::milliseconds(terminal_ ? 100 : 10000);
    shown_ = true;
    const double left = std::chrono::duration<double>(now - start_).count() * (1 - share) / share;
    const std::string done(static_cast<std::size_t>(share * bar_width), '#');
    fmt::print(stderr, "[{:.<{}}] {:3.0f}%  about {:.0f} s left{}", done, bar_width, 100 * share, left,
               terminal_ ? "   \r" : "\n");
}

}  // namespace veld::cli
