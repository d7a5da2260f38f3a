// Pairs of keys of which one may not exceed the other.
#pragma once

#include "base/text.h"
#include "document/reader.h"

namespace veld {

/// Keeps `low` at or under `high`. The one that the file gave wins; if it gave both, `high` is raised.
template <class Number>
void keep_in_order(Members& members, std::string_view low_key, Number& low, std::string_view high_key,
                   Number& high) {
    if (low <= high) return;
    if (!members[low_key]) {
        low = high;
        return;
    }
    if (const Value given = members[high_key]) {
        members.reader().warn(given.place(), "expected at least `" + std::string(low_key) + "`, but found " +
                                                 std::string(given.text()) + "; clamped to " +
                                                 spelled(static_cast<float>(low)));
    }
    high = low;
}

}  // namespace veld
