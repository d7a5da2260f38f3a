// Tiles, rasterised when first asked for. Equal tiles are stored once, so open country costs no memory.
// Lookups are safe from any thread; `forget` is not.
#pragma once

#include <atomic>
#include <bitset>
#include <mutex>

#include "ground/landscape.h"
#include "ground/tile.h"

namespace veld {

/// Distinct kinds of passability that one heightfield serves.
inline constexpr std::uint32_t max_classes = 64;

struct Tile {
    Land land;
    bool flat = false;   ///< Whether all of it is at one height.
    bool plain = false;  ///< Whether it is flat and has nothing solid.
    std::uint32_t uses = 0;
    std::uint64_t hash = 0;
    Tile* next = nullptr;  ///< With the same low bits of hash.
    std::array<std::atomic<Passage*>, max_classes> passages{};
};

class TileCache {
public:
    TileCache(Memory& memory, const Landscape& landscape) : memory_(&memory), landscape_(&landscape) {}
    TileCache(const TileCache&) = delete;
    TileCache& operator=(const TileCache&) = delete;
    ~TileCache();

    [[nodiscard]] bool open(Cell extent, double cell);

    /// Columns and rows.
    [[nodiscard]] Cell extent() const { return extent_; }
    [[nodiscard]] double cell() const { return cell_; }

    [[nodiscard]] bool covers(Cell cell) const {
        return cell.x >= 0 && cell.x < extent_.x && cell.z >= 0 && cell.z < extent_.z;
    }

    /// The tile at these tile coordinates, which must be in the terrain. Null when memory runs out, or the
    /// host's land is not loaded there.
    [[nodiscard]] Tile* tile(Cell at) const {
        const Page* page = page_slot(at).load(std::memory_order_acquire);
        Tile* found = page == nullptr ? nullptr : page->tiles[page_index(at)].load(std::memory_order_acquire);
        return found != nullptr ? found : load(at);
    }

    /// `max_classes` when there are too many.
    [[nodiscard]] std::uint32_t class_of(const Passability& body) const {
        const std::uint32_t known = class_count_.load(std::memory_order_acquire);
        for (std::uint32_t index = 0; index < known; ++index) {
            if (same_class(classes_[index], body)) return index;
        }
        return add_class(body);
    }

    [[nodiscard]] const Passage* passage(Tile& tile, std::uint32_t body_class) const {
        if (body_class == max_classes) return nullptr;
        const Passage* found = tile.passages[body_class].load(std::memory_order_acquire);
        return found != nullptr ? found : survey(tile, body_class);
    }

    /// Drops every tile that shows any of the cells from `low` to `high`.
    void forget(Cell low, Cell high);

private:
    static constexpr std::int32_t page_shift = 5;
    static constexpr std::int32_t page_side = 1 << page_shift;
    static constexpr std::size_t shelf_count = 2048;

    struct Page {
        std::array<std::atomic<Tile*>, std::size_t{page_side} * page_side> tiles{};
        std::bitset<std::size_t{page_side} * page_side> missing;  ///< The host has said "not loaded".
    };

    [[nodiscard]] std::atomic<Page*>& page_slot(Cell at) const {
        return pages_[(at.z >> page_shift) * page_columns_ + (at.x >> page_shift)];
    }

    static std::size_t page_index(Cell at) {
        return (at.z & (page_side - 1)) * page_side + (at.x & (page_side - 1));
    }

    Tile* load(Cell at) const;
    bool draw(Cell at, Land& land) const;
    Tile* share(const Land& land) const;
    std::uint32_t add_class(const Passability& body) const;
    const Passage* survey(Tile& tile, std::uint32_t body_class) const;
    void release(Tile* tile);

    Memory* memory_;
    const Landscape* landscape_;
    Cell extent_;
    double cell_ = 1;
    std::int32_t page_columns_ = 0;
    std::size_t page_count_ = 0;
    std::atomic<Page*>* pages_ = nullptr;

    mutable std::mutex making_;
    mutable std::array<Tile*, shelf_count> shelves_{};
    mutable std::array<Passability, max_classes> classes_{};
    mutable std::atomic<std::uint32_t> class_count_ = 0;
    mutable std::array<Sample, padded_cells> samples_{};
    mutable Land drawn_;
};

/// One class of body's view of the cells. It remembers the last tile, so nearby lookups are cheap.
class Walker {
public:
    Walker(const TileCache& tiles, const Passability& body) : tiles_(&tiles), class_(tiles.class_of(body)) {}

    /// Closed outside the terrain, and where the tile could not be made.
    Footing at(Cell cell) {
        const Passage* found = passage(cell);
        return found == nullptr ? Footing{} : found->at(cell.within_tile());
    }

    const Passage* passage(Cell cell) {
        if (!tiles_->covers(cell)) return nullptr;
        if (cell.tile() != tile_) {
            tile_ = cell.tile();
            Tile* tile = tiles_->tile(tile_);
            passage_ = tile == nullptr ? nullptr : tiles_->passage(*tile, class_);
            loaded_ = loaded_ && passage_ != nullptr;
        }
        return passage_;
    }

    /// Whether every tile that was asked for could be made.
    [[nodiscard]] bool loaded() const { return loaded_; }

private:
    const TileCache* tiles_;
    std::uint32_t class_;
    Cell tile_{-1, -1};
    const Passage* passage_ = nullptr;
    bool loaded_ = true;
};

}  // namespace veld
