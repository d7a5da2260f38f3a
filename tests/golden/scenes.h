// The scenes whose hashes are the same on every machine.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace veld::golden {

/// Plays every scene, and gives a line for each checkpoint: the scene, the tick, the world's hash, and a
/// digest of all that the host has been shown. Throws if a call fails, or a scene lacks what it is there for.
[[nodiscard]] std::vector<std::string> play_scenes(std::string_view simd);

/// Ends the program. It throws nothing, so that it builds as the library does for WebAssembly.
[[noreturn]] void fail(const std::string& why);

}  // namespace veld::golden
