// Compares the scenes' hashes with a file, on every SIMD target and in every floating-point mode.
#include <algorithm>
#include <cstdio>
#include <fstream>

#include "float_modes.h"
#include "scenes.h"
#include "veld/world.h"

namespace veld::golden {
namespace {

using Lines = std::vector<std::string>;

Lines read_hashes(const std::string& path) {
    std::ifstream file(path);
    if (!file) fail("cannot read " + path);
    Lines lines;
    for (std::string line; std::getline(file, line);) {
        if (line.ends_with('\r')) line.pop_back();
        if (!line.starts_with('#')) lines.push_back(line);
    }
    return lines;
}

void write_hashes(const std::string& path) {
    const Lines lines = play_scenes({});
    std::ofstream file(path, std::ios::binary);
    file << "# Scene, tick, the world's hash, and a digest of what the host was shown.\n"
            "# Written by: cmake --build build --target write_golden_hashes\n";
    for (const std::string& line : lines) file << line << '\n';
    if (!file.flush()) fail("cannot write " + path);
}

/// What went wrong first, or nothing.
std::string fault_in(const Lines& golden, const std::string& simd, const FloatMode& mode) {
    set_mode(mode);
    if (!is_in_force(mode)) return "this machine ignores the mode";
    const Lines played = play_scenes(simd);
    if (!is_in_force(mode)) return "Veld did not give the host its mode back";
    const auto [expected, found] = std::ranges::mismatch(golden, played);
    if (expected == golden.end() && found == played.end()) return {};
    return "\n  expected " + (expected == golden.end() ? "no more" : *expected) + "\n  found    " +
           (found == played.end() ? "no more" : *found);
}

bool check_hashes(const std::string& path) {
    const Lines golden = read_hashes(path);
    std::string targets;
    bool agree = true;
    for (const std::string& simd : simd_targets()) {
        targets += ' ' + simd;
        for (const FloatMode& mode : float_modes) {
            const std::string fault = fault_in(golden, simd, mode);
            if (fault.empty()) continue;
            std::printf("%s, %s: %s\n", simd.c_str(), mode.name, fault.c_str());
            agree = false;
        }
    }
    if (targets.empty()) fail("there is no SIMD target");
    if (agree) {
        std::printf("%zu checkpoints agree in %zu floating-point modes on%s\n", golden.size(),
                    float_modes.size(), targets.c_str());
    }
    return agree;
}

}  // namespace
}  // namespace veld::golden

int main(int argc, char** argv) {
    const std::string_view command = argc == 3 ? argv[1] : "";
    if (command == "check") return veld::golden::check_hashes(argv[2]) ? 0 : 1;
    if (command != "write") veld::golden::fail("expected `check FILE` or `write FILE`");
    veld::golden::write_hashes(argv[2]);
    return 0;
}
