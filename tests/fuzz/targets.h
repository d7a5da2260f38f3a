// Each of Veld's readers as a function of bytes, for libFuzzer and for the tests that keep them working.
#pragma once

#include <random>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace veld::fuzz {

using GridRandom = std::mt19937;

struct Target {
    std::string_view name;
    /// Whether the bytes were accepted. What is accepted is put to use. A broken promise is thrown.
    bool (*take)(std::string_view bytes);
    /// Files that are all accepted.
    std::vector<std::string> (*seeds)();
    /// One change that keeps the format's structure, so that it gets past the parser.
    std::string (*mutate)(std::string bytes, GridRandom& dice);
};

[[nodiscard]] std::span<const Target> targets();
/// Throws if there is none of that name.
[[nodiscard]] const Target& target_named(std::string_view name);

}  // namespace veld::fuzz
