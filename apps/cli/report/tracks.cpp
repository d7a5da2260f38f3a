// Appends to a track, thins it, and adds the moments of events to it.
#include "cli/report/tracks.h"

#include <algorithm>

namespace veld::cli::report {

void append_key(std::vector<Key>& keys, const Key& key) {
    const std::size_t count = keys.size();
    if (count > 0 && keys.back().tick >= key.tick) return;
    if (count >= 2 && keys[count - 1].pose == key.pose && keys[count - 2].pose == key.pose) keys.pop_back();
    keys.push_back(key);
}

std::vector<Key> resampled(const std::vector<Key>& keys, std::uint64_t interval) {
    std::vector<Key> kept{keys.front()};
    for (std::size_t i = 1; i < keys.size(); ++i) {
        const Key& key = keys[i];
        const std::uint64_t first = (keys[i - 1].tick / interval + 1) * interval;
        const std::uint64_t last = key.tick / interval * interval;
        if (key.pose == keys[i - 1].pose && first <= last) {
            append_key(kept, {first, key.pose});
            append_key(kept, {last, key.pose});
        }
        if (last == key.tick || i + 1 == keys.size()) append_key(kept, key);
    }
    return kept;
}

void insert_key(std::vector<Key>& keys, Key key, std::uint64_t interval) {
    const auto next = std::ranges::lower_bound(keys, key.tick, {}, &Key::tick);
    const bool first = next == keys.begin();
    const bool last = next == keys.end();
    if (!last && next->tick == key.tick) return;
    if (first || last || next->after_gap) {
        key.after_gap = !first && key.tick - std::prev(next)->tick > interval;
        if (!last) next->after_gap = next->tick - key.tick > interval;
        keys.insert(next, key);
        return;
    }
    // A spell of stillness goes on up to the frame before the new key, and from the frame after it.
    const Key before = *std::prev(next);
    const std::uint64_t frame_before = (key.tick - 1) / interval * interval;
    const std::uint64_t frame_after = (key.tick / interval + 1) * interval;
    const bool still = before.pose == next->pose;
    std::vector<Key> added;
    if (still && frame_before > before.tick) added.push_back({frame_before, before.pose});
    added.push_back(key);
    if (still && frame_after < next->tick) added.push_back({frame_after, before.pose});
    keys.insert(next, added.begin(), added.end());
}

}  // namespace veld::cli::report
