// What the commands print.
#include <algorithm>

#include <fmt/format.h>

#include "cli/commands.h"

namespace veld::cli {

int refuse(Error error, const std::string& file) {
    if (error.place.file.empty()) error.place.file = file;
    fmt::print(stderr, "error: {}\n", describe(error));
    return exit_bad_input;
}

void warn(const std::vector<Warning>& warnings) {
    for (const Warning& warning : warnings) fmt::print(stderr, "warning: {}\n", describe(warning));
}

void print_line(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, ' ');
    fmt::print("{}\n", text);
}

}  // namespace veld::cli
