// What lies behind the C API's opaque pointers.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "veld/ambience.h"
#include "veld/veld.h"

namespace veld::api {

/// Copies of the C hooks, which the world's own hooks point at and so must not move.
using Hooks = std::unique_ptr<VeldWorldSettings>;

/// Null stands for the defaults.
Hooks read_hooks(const VeldWorldSettings* settings);
WorldSettings settings_of(VeldWorldSettings& hooks);

/// Keeps alive what the `user` of each of a map's behaviours points at.
using Thinkers = std::vector<std::shared_ptr<void>>;

}  // namespace veld::api

struct VeldBytes {
    std::string bytes;
};

struct VeldBehaviours {
    std::vector<veld::CustomBehaviour> list{};
    veld::api::Thinkers thinkers{};
};

struct VeldMap {
    veld::Map map;
    std::shared_ptr<void> land{};  ///< What the terrain's source points at.
    veld::api::Thinkers thinkers{};
};

struct VeldSnapshot {
    veld::Snapshot snapshot;
};

struct VeldAmbience {
    veld::Ambience ambience;
    std::string warnings{};
};

struct VeldWorld {
    veld::api::Hooks hooks;
    std::shared_ptr<void> land;
    veld::api::Thinkers thinkers;
    veld::World world;
    std::vector<veld::Species> species;
    std::string warnings;
    veld::DebugDrawing drawing{};
    veld::Feature feature{};  ///< The last that was read, whose points and name the caller has on loan.

    // Arrays on their way across, kept so that a steady frame allocates nothing.
    std::vector<veld::ActorMove> moves{};
    std::vector<veld::MoveReport> reports{};
    std::vector<veld::AnimalHandle> found{};
    std::vector<veld::Vec3> corners{};
    std::vector<veld::Carcass> carcasses{};
    std::vector<veld::Exclusion> exclusions{};
    std::vector<std::string> tags{};
};
