// What the host has done to the terrain, kept so that a save or a snapshot can do it again.
#pragma once

#include <functional>

#include "base/memory.h"
#include "veld/terrain.h"

namespace veld {

class GroundEdits {
public:
    explicit GroundEdits(Memory& memory) : bytes_(memory) {}

    /// Each `note` needs its `make_room` first.
    [[nodiscard]] bool make_room(const Feature& feature);
    [[nodiscard]] bool make_room(std::string_view gate);
    void note(const Feature& feature);
    /// A gate that is moved again and again takes no more room.
    void note(std::string_view gate, bool open);

    /// Calls one or the other for each edit in order, until one returns false. Returns whether all were done.
    bool replay(const std::function<bool(const Feature&)>& add,
                const std::function<bool(std::string_view, bool)>& set_gate) const;

    [[nodiscard]] std::uint64_t hash() const;

    static void list(auto& self, auto& visit) {
        visit("bytes", self.bytes_);
        visit("gates_from", self.gates_from_);
    }

private:
    [[nodiscard]] std::string_view all() const { return {bytes_.data(), bytes_.size()}; }

    Buffer<char> bytes_;
    std::uint32_t gates_from_ = 0;  ///< The offset after the last feature.
};

}  // namespace veld
