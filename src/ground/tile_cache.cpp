// Making, sharing and dropping tiles.
#include "ground/tile_cache.h"

#include <algorithm>
#include <cstring>
#include <limits>

#include "base/float_mode.h"
#include "base/hasher.h"

namespace veld {
namespace {

/// Rounded up, so that shallow water and low walls never vanish.
template <class Whole>
Whole quantised(float metres, float unit) {
    constexpr float rounding_slack = 1e-3F;
    constexpr float most = std::numeric_limits<Whole>::max();
    return static_cast<Whole>(std::ceil(std::clamp(metres / unit - rounding_slack, 0.0F, most)));
}

}  // namespace

TileCache::~TileCache() {
    for (std::size_t index = 0; index < page_count_; ++index) {
        Page* page = pages_[index];
        if (page == nullptr) continue;
        for (const std::atomic<Tile*>& tile : page->tiles) release(tile);
        memory_->destroy(page);
    }
    memory_->give_back(pages_, page_count_ * sizeof(std::atomic<Page*>));
}

bool TileCache::open(Cell extent, double cell) {
    extent_ = extent;
    cell_ = cell;
    const Cell last = (extent - Cell{1, 1}).tile();
    page_columns_ = (last.x >> page_shift) + 1;
    const std::size_t count = static_cast<std::size_t>(page_columns_) * ((last.z >> page_shift) + 1);
    pages_ = static_cast<std::atomic<Page*>*>(memory_->take(count * sizeof(std::atomic<Page*>)));
    if (pages_ == nullptr) return false;
    page_count_ = count;
    std::uninitialized_value_construct_n(pages_, count);
    return true;
}

Tile* TileCache::load(Cell at) const {
    const StandardFloats floats;
    const std::scoped_lock lock(making_);
    std::atomic<Page*>& page = page_slot(at);
    if (page == nullptr) page = memory_->make<Page>();
    if (page == nullptr) return nullptr;
    std::atomic<Tile*>& slot = page.load()->tiles[page_index(at)];
    auto missing = page.load()->missing[page_index(at)];
    if (slot == nullptr && !missing) {
        missing = !draw(at, drawn_);
        if (!missing) slot = share(drawn_);
    }
    return slot;
}

bool TileCache::draw(Cell at, Land& land) const {
    const Cell first{at.x * tile_side - tile_apron, at.z * tile_side - tile_apron};
    if (!landscape_->rasterise(first.x, first.z, padded_side, samples_)) return false;
    for (std::int32_t index = 0; index < padded_cells; ++index) {
        const Sample& sample = samples_[index];
        const bool outside = !covers(first + Cell{index % padded_side, index / padded_side});
        land.plots[index] = {sample.height,
                             quantised<std::uint16_t>(sample.water - sample.height, Plot::depth_unit),
                             quantised<std::uint8_t>(sample.obstacle, Plot::obstacle_unit),
                             static_cast<std::uint8_t>(sample.marks | (outside ? mark::barred : 0))};
    }
    return true;
}

Tile* TileCache::share(const Land& land) const {
    static_assert(sizeof(Plot) == 8, "a plot has no padding, so tiles compare as bytes");
    const std::uint64_t hash = hash_bytes(&land, sizeof land);
    Tile*& shelf = shelves_[hash % shelf_count];
    Tile* tile = shelf;
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): equal bits are what is wanted
    while (tile != nullptr && (tile->hash != hash || std::memcmp(&tile->land, &land, sizeof land) != 0)) {
        tile = tile->next;
    }
    if (tile == nullptr) {
        tile = memory_->make<Tile>();
        if (tile == nullptr) return nullptr;
        tile->land = land;
        tile->flat =
            std::ranges::all_of(land.plots, [&](Plot plot) { return plot.height == land.plots[0].height; });
        tile->plain =
            tile->flat && std::ranges::none_of(land.plots, [](Plot plot) { return plot.obstacle > 0; });
        tile->hash = hash;
        tile->next = std::exchange(shelf, tile);
    }
    ++tile->uses;
    return tile;
}

std::uint32_t TileCache::add_class(const Passability& body) const {
    const std::scoped_lock lock(making_);
    std::uint32_t index = 0;
    while (index < class_count_ && !same_class(classes_[index], body)) ++index;
    if (index == class_count_ && index < max_classes) {
        classes_[index] = body;
        ++class_count_;
    }
    return index;
}

const Passage* TileCache::survey(Tile& tile, std::uint32_t body_class) const {
    const StandardFloats floats;
    const std::scoped_lock lock(making_);
    std::atomic<Passage*>& slot = tile.passages[body_class];
    if (slot != nullptr) return slot;
    auto* made = memory_->make<Passage>();
    if (made != nullptr) find_passage(tile.land, classes_[body_class], cell_, *made);
    slot = made;
    return made;
}

void TileCache::release(Tile* tile) {
    if (tile == nullptr || --tile->uses > 0) return;
    Tile** link = &shelves_[tile->hash % shelf_count];
    while (*link != tile) link = &(*link)->next;
    *link = tile->next;
    for (const std::atomic<Passage*>& found : tile->passages) memory_->destroy(found.load());
    memory_->destroy(tile);
}

void TileCache::forget(Cell low, Cell high) {
    const Cell first = Cell{std::max(low.x - tile_apron, 0), std::max(low.z - tile_apron, 0)}.tile();
    const Cell last =
        Cell{std::min(high.x + tile_apron, extent_.x - 1), std::min(high.z + tile_apron, extent_.z - 1)}
            .tile();
    for (std::int32_t z = first.z; z <= last.z; ++z) {
        for (std::int32_t x = first.x; x <= last.x; ++x) {
            Page* page = page_slot({x, z});
            if (page == nullptr) continue;
            release(page->tiles[page_index({x, z})].exchange(nullptr));
            page->missing[page_index({x, z})] = false;
        }
    }
}

}  // namespace veld
