// Lays the same set-up on a map at different angles and places, so that no test rests on the grid's axes.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "support/scene.h"

namespace veld::test {

struct Layout {
    std::uint64_t seed = 1;
    double angle = 0;
    Vec2 centre;

    [[nodiscard]] Vec2 place(double x, double z) const {
        return {centre.x + x * std::cos(angle) - z * std::sin(angle),
                centre.z + x * std::sin(angle) + z * std::cos(angle)};
    }

    /// The inverse of `place`.
    [[nodiscard]] Vec2 local(Vec3 at) const {
        const Vec2 offset = scenario::between(centre, flat(at));
        return {offset.x * std::cos(angle) + offset.z * std::sin(angle),
                offset.z * std::cos(angle) - offset.x * std::sin(angle)};
    }

    [[nodiscard]] std::string pair(double x, double z) const {
        return fmt::format("[{}, {}]", place(x, z).x, place(x, z).z);
    }
    [[nodiscard]] std::string keys(double x, double z) const {
        return fmt::format(R"("x": {}, "z": {})", place(x, z).x, place(x, z).z);
    }
    [[nodiscard]] static std::string map(const std::string& members) {
        return R"({"size": [200, 200], )" + members + "}";
    }
    [[nodiscard]] scenario::StageSettings settings(std::uint32_t tick_rate = 30) const {
        return {.tick_rate = tick_rate, .seed = seed};
    }
    /// With a tick rate that goes by the seed.
    [[nodiscard]] scenario::StageSettings varied_settings() const {
        return settings(std::array{15U, 30U, 10U, 60U, 5U}[seed % 5]);
    }
    [[nodiscard]] std::string name() const { return fmt::format("layout {}", seed); }
};

/// Under sanitizers, which run many times slower, a test goes through the same code fewer times.
#ifdef __SANITIZE_ADDRESS__
inline constexpr bool brief = true;
#else
inline constexpr bool brief = false;
#endif

/// The first lies along the grid, and the second on its diagonal. VELD_LAYOUTS asks for more than usual.
inline std::vector<Layout> layouts(int count = 8) {
    if (brief) count = 2;
    if (const char* asked = std::getenv("VELD_LAYOUTS")) count = std::max(count, std::stoi(asked));
    std::vector<Layout> all{{1, 0, {100, 100}}, {2, std::atan(1.0), {96, 96}}};
    for (int i = 2; i < count; ++i)
        all.push_back({static_cast<std::uint64_t>(i) + 1,
                       2.39996 * i,
                       {90 + std::fmod(1.37 * i, 20), 104 - std::fmod(0.71 * i, 10)}});
    return all;
}

}  // namespace veld::test
