// Warnings that need the whole map: tags that match nothing, and rows that can never fire.
#pragma once

#include "document/document.h"
#include "veld/map.h"

namespace veld {

struct TagUse {
    std::string tag;
    Place place;
};

/// Where a file names tags outside of brain rows, which know their own places.
struct TagUses {
    std::vector<TagUse> given;
    std::vector<TagUse> sought;
    std::vector<std::string> declared;  ///< The game's own.

    void note_species(Value species);
    void note_map(Value root);
};

/// Whether one letter is wrong, missing or extra, or two are swapped.
[[nodiscard]] bool is_one_slip_from(std::string_view typed, std::string_view meant);

/// Adds to the map's warnings, once all of it has been read.
void advise(const TagUses& uses, Map& map);

}  // namespace veld
