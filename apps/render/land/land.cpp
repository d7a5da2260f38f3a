// Choosing each chunk's level of detail.
#include "render/land/land.h"

namespace veld::render {
namespace {

constexpr std::size_t most_chunks = 700;
constexpr std::chrono::milliseconds making_time{14};

/// How many of its own sides away a chunk is divided. From above, more is seen of each.
float dividing_distance(const Relief& relief, const Chunk& chunk, vec3 gap, float detail) {
    const float steepness = std::abs(gap.y) / (glm::length(gap) + 1e-3F);
    if (!chunk.plot().box().meets(relief.bounds())) return 0.35F + 0.65F * detail;
    return (0.6F + 0.9F * detail) * (1 + 1.4F * steepness);
}

}  // namespace

void Land::cover(const Relief& relief) {
    double step = relief.cell();
    while (step > 1.5) step /= 2;
    while (step < 0.2) step *= 2;
    if (relief.bounds() == bounds_ && step == step_) return spoil(bounds_.grown(2 * relief.horizon()));

    chunks_.clear();
    bounds_ = relief.bounds();
    step_ = step;
    top_level_ = 0;
    while (std::ldexp(step * plot_quads, top_level_) < relief.horizon()) ++top_level_;
    // Posts fall on the middles of the ground's cells, between which it is bilinear.
    origin_ = bounds_.low + relief.cell() / 2 + glm::round(bounds_.size() / 2.0 / step) * step;
}

void Land::spoil(const Box& box) {
    for (const auto& [key, chunk] : chunks_) {
        if (chunk->plot().box().grown(chunk->plot().step).meets(box)) chunk->stale = true;
    }
}

bool Land::has_time() {
    if (!deadline_ || std::chrono::steady_clock::now() < *deadline_) return true;
    ++due_;
    return false;
}

Chunk& Land::make(const Relief& relief, const Key& key) {
    const auto [level, column, row] = key;
    const double step = std::ldexp(step_, level);
    Chunk made(relief, origin_ + dvec2(column, row) * (step * plot_quads), step);
    made.last_used = frame_;
    std::unique_ptr<Chunk>& slot = chunks_[key];
    if (slot) return *slot = std::move(made);
    return *(slot = std::make_unique<Chunk>(std::move(made)));
}

bool Land::divide(const Relief& relief, const Key& key, std::vector<Key>& waiting) {
    const auto [level, column, row] = key;
    std::array<Key, 4> quarters;
    for (int quarter = 0; quarter < 4; ++quarter) {
        quarters[quarter] = {level - 1, 2 * column + quarter % 2, 2 * row + quarter / 2};
        if (chunks_.contains(quarters[quarter])) continue;
        if (level <= top_level_ && !has_time()) return false;
        make(relief, quarters[quarter]);
    }
    waiting.insert(waiting.end(), quarters.begin(), quarters.end());
    return true;
}

void Land::choose(const Relief& relief, const View& view, float detail, float margin, bool patient) {
    ++frame_;
    due_ = 0;
    deadline_.reset();
    // A new scene is made whole at once: a coarse one would bury the animals.
    if (!patient && !chunks_.empty()) deadline_ = std::chrono::steady_clock::now() + making_time;
    chosen_.clear();
    std::vector<Key> waiting;
    for (int quarter = 0; quarter < 4; ++quarter) {
        waiting.emplace_back(top_level_, quarter % 2 - 1, quarter / 2 - 1);
        if (!chunks_.contains(waiting.back())) make(relief, waiting.back());
    }
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        const Key key = waiting[next];
        Chunk& chunk = *chunks_.at(key);
        if (chunk.stale && patient) make(relief, key);
        chunk.last_used = frame_;
        const auto [middle, half] = chunk.extent(view);
        if (!view.sees(middle, half + margin)) continue;
        const vec3 gap = chunk.gap(view);
        const bool coarse =
            glm::length(gap) < chunk.plot().side() * dividing_distance(relief, chunk, gap, detail);
        if (std::get<0>(key) == 0 || !coarse || !divide(relief, key, waiting)) chosen_.push_back(&chunk);
    }
    // The finest are the nearest, and come last.
    for (std::size_t next = waiting.size(); next-- > 0;) {
        if (chunks_.at(waiting[next])->stale && has_time()) make(relief, waiting[next]);
    }
    std::ranges::sort(chosen_, {}, [&](const Chunk* chunk) { return glm::length(chunk->gap(view)); });
    in_view_ = chosen_;
    std::erase_if(in_view_, [&](const Chunk* chunk) {
        const auto [middle, half] = chunk->extent(view);
        return !view.sees(middle, half);
    });
    evict();
}

void Land::evict() {
    if (chunks_.size() <= most_chunks) return;
    std::vector<std::uint64_t> uses;
    uses.reserve(chunks_.size());
    for (const auto& [key, chunk] : chunks_) uses.push_back(chunk->last_used);
    std::ranges::sort(uses);
    const std::uint64_t oldest_kept = std::min(uses[uses.size() / 4] + 1, frame_);
    std::erase_if(chunks_, [&](const auto& entry) { return entry.second->last_used < oldest_kept; });
}

}  // namespace veld::render
