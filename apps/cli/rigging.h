// `veld rig`.
#pragma once

#include <string>

namespace veld::cli {

struct RigOptions {
    std::string model;
    std::string out = "out";
    std::string like;
    std::string rig_map;
    std::string map;
    float height = 0;
    bool force = false;
};

int rig(const RigOptions& options);

}  // namespace veld::cli
