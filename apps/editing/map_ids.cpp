// Making and writing maps' ids.
#include "editing/map_ids.h"

#include <chrono>
#include <random>

#include <fmt/format.h>

namespace veld::editing {

std::string fresh_map_id() {
    std::random_device device;
    // Some runtimes' devices repeat the same numbers in every process.
    const auto now = static_cast<std::uint64_t>(std::chrono::system_clock::now().time_since_epoch().count());
    return fmt::format("map-{:016x}", std::uniform_int_distribution<std::uint64_t>()(device) ^ now);
}

Status set_map_id(JsonFile& map, const std::string& id) {
    return map.at("grid") ? Status() : map.set("id", to_json(id));
}

}  // namespace veld::editing
