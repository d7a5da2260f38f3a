// Sorting. Items that compare equal may come in any order, so no result may depend on theirs.
#pragma once

#include <algorithm>
#include <functional>

namespace veld {

template <class Range, class Less = std::ranges::less, class Key = std::identity>
void sort_range(Range&& items, Less less = {}, Key key = {}) {
#ifdef __EMSCRIPTEN__
    // A page fetches a copy of the sort for each use, and a heap's is a fifth of the size.
    std::ranges::make_heap(items, less, key);
    std::ranges::sort_heap(items, less, key);
#else
    std::ranges::sort(std::forward<Range>(items), less, key);
#endif
}

}  // namespace veld
