// The long ways that animals are following, and the searches for them that are under way.
#pragma once

#include "base/memory.h"

namespace veld {

struct Routes {
    explicit Routes(Memory& memory) : owners(memory) {}

    Buffer<std::uint32_t> owners;

    static void list(auto& self, auto& visit) { visit("owners", self.owners); }
};

}  // namespace veld
