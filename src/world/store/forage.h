// The forage of the cells that have been grazed. The rest are full, and take no memory.
#pragma once

#include "base/fixed.h"
#include "base/memory.h"
#include "veld/map.h"

namespace veld {

class ForageGrid {
public:
    explicit ForageGrid(Memory& memory) : cells_(memory), spare_(memory) {}

    void set_rules(const Forage& forage, std::uint32_t tick_rate) {
        forage_ = forage;
        regrowth_ = double{forage.regrowth} / tick_rate;
    }
    [[nodiscard]] const Forage& rules() const { return forage_; }

    /// Room for every cell of a small map, so that grazing never allocates there.
    [[nodiscard]] bool reserve_for(const Bounds& map);

    [[nodiscard]] Fixed2 centre_of(Fixed2 at) const;
    [[nodiscard]] float amount(Fixed2 at, std::uint32_t now) const;
    /// Returns how much there was to take.
    float take(Fixed2 at, std::uint32_t now, float wanted);

    /// Forgets the cells that are all but full again, if far more are held than this many animals graze.
    void forget_regrown(std::uint32_t now, std::uint32_t animals);
    /// Gives back the room that has not been used, unless a small map's worth is all that there is.
    void shrink(bool still_grazed);
    /// Carries the cells over from one count of the present tick to another.
    void rebase(std::uint32_t now, std::uint32_t new_now);

    [[nodiscard]] bool is_sound() const;
    void clear() {
        cells_.clear();
        used_ = 0;
    }

    static void list(auto& self, auto& visit) {
        visit("cells", self.cells_);
        visit("used", self.used_);
    }

private:
    struct Grazed {
        std::uint32_t key = 0;  ///< 0 for an empty place in the table.
        std::uint32_t at = 0;   ///< The tick at which it lacked this much.
        float deficit = 0;

        static void list(auto& self, auto& visit) {
            visit("key", self.key);
            visit("at", self.at);
            visit("deficit", self.deficit);
        }
    };

    [[nodiscard]] std::uint32_t key_of(Fixed2 at) const;
    /// Where the key is, or would go.
    [[nodiscard]] std::uint32_t place_of(std::uint32_t key) const;
    [[nodiscard]] float deficit_of(const Grazed& cell, std::uint32_t now) const;
    [[nodiscard]] bool matters(const Grazed& cell, std::uint32_t now) const;
    [[nodiscard]] std::uint32_t count_that_matter(std::uint32_t now) const;
    [[nodiscard]] bool rebuild(std::uint32_t now);

    Forage forage_;
    double regrowth_ = 0;   ///< Each tick.
    Buffer<Grazed> cells_;  ///< Open addressing, at most half full.
    Buffer<Grazed> spare_;
    std::uint32_t used_ = 0;
};

}  // namespace veld
