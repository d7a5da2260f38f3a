// All the land, as a quadtree of chunks that are made when they come into view.
#pragma once

#include <chrono>
#include <map>
#include <tuple>

#include "render/land/chunk.h"

namespace veld::render {

class Land {
public:
    /// If the extent is as it was, the old chunks serve until they have been made again.
    void cover(const Relief& relief);
    void spoil(const Box& box);

    /// Picks the chunks for a view, and makes what it has time for. `margin` is the metres beside the view
    /// from which shadows may fall into it.
    void choose(const Relief& relief, const View& view, float detail, float margin, bool patient);

    /// Nearest first.
    [[nodiscard]] const std::vector<Chunk*>& in_view() const { return in_view_; }
    /// With those in the margin.
    [[nodiscard]] const std::vector<Chunk*>& chosen() const { return chosen_; }
    [[nodiscard]] std::uint32_t due() const { return due_; }

private:
    /// A level, in which 0 is the finest, then a column and a row.
    using Key = std::tuple<int, std::int64_t, std::int64_t>;

    [[nodiscard]] bool has_time();
    Chunk& make(const Relief& relief, const Key& key);
    bool divide(const Relief& relief, const Key& key, std::vector<Key>& waiting);
    void evict();

    Box bounds_;
    double step_ = 0;  ///< Of the finest level.
    dvec2 origin_{};
    int top_level_ = 0;
    std::map<Key, std::unique_ptr<Chunk>> chunks_;
    std::vector<Chunk*> chosen_;
    std::vector<Chunk*> in_view_;
    std::uint64_t frame_ = 0;
    std::uint32_t due_ = 0;
    std::optional<std::chrono::steady_clock::time_point> deadline_;
};

}  // namespace veld::render
