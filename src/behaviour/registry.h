// The behaviours that a map's rows may name: the built-in ones, and the game's own.
#pragma once

#include <vector>

#include "base/names.h"
#include "behaviour/behaviour.h"

namespace veld {

class BehaviourRegistry {
public:
    struct Hook {
        decltype(CustomBehaviour::think) think;
        void* user;
    };

    explicit BehaviourRegistry(Memory& memory)
        : custom_(memory), hooks_(memory), params_(memory), names_(memory) {}

    /// Call it once.
    Status load(std::span<const CustomBehaviour> custom);

    /// Null when there is none of that name.
    [[nodiscard]] const Behaviour* find(std::string_view name) const;
    [[nodiscard]] std::vector<std::string_view> names() const;
    [[nodiscard]] std::span<const Behaviour> custom() const { return custom_.part(0, custom_.size()); }
    [[nodiscard]] Hook hook(const Behaviour& behaviour) const { return hooks_[behaviour.custom]; }

private:
    Buffer<Behaviour> custom_;
    Buffer<Hook> hooks_;
    Buffer<Param> params_;
    Names names_;
};

}  // namespace veld
