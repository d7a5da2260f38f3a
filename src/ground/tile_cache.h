// Tiles, rasterised when first asked for and dropped when long unused. No answer depends on which are held.
// Equal tiles are stored once, so open country costs little memory. Lookups are safe from any thread;
// `forget` and `drop_unused` are not.
#pragma once

#include <atomic>
#include <bit>
#include <mutex>

#include "ground/passage_maker.h"
#include "ground/shared_blocks.h"

namespace veld {

/// A search that only passes over a tile does not keep it.
enum class Use : std::uint8_t { lasting, passing };

class TileCache {
public:
    TileCache(Memory& memory, const Landscape& landscape)
        : memory_(&memory),
          landscape_(&landscape),
          blocks_(memory),
          lands_(memory, landscape),
          passages_(memory, landscape.stamps()) {}
    TileCache(const TileCache&) = delete;
    TileCache& operator=(const TileCache&) = delete;
    ~TileCache();

    [[nodiscard]] bool open(Cell extent, double cell);

    /// Columns and rows.
    [[nodiscard]] Cell extent() const { return extent_; }
    [[nodiscard]] double cell() const { return cell_; }
    /// A small terrain is rasterised whole, and keeps its tiles.
    [[nodiscard]] bool is_small() const { return std::int64_t{extent_.x} * extent_.z <= 768 * 768; }
    /// How many tiles have been rasterised so far, counting each class of body apart.
    [[nodiscard]] std::uint64_t tiles_made() const { return made_; }

    [[nodiscard]] bool covers(Cell cell) const {
        return cell.x >= 0 && cell.x < extent_.x && cell.z >= 0 && cell.z < extent_.z;
    }

    /// Each takes tile coordinates, which must be in the terrain. Null when memory runs out, or the host's
    /// land is not loaded there.
    [[nodiscard]] const Land* land(Cell at) const {
        Page* page = page_slot(at).load(std::memory_order_acquire);
        const Land* known =
            page != nullptr ? page->lands[page_index(at)].load(std::memory_order_acquire) : nullptr;
        if (known == nullptr) return find_land(at);
        keep(*page, at, Use::lasting);
        return known;
    }

    /// `number` is the body's `class_number`.
    [[nodiscard]] const Passage* passage(Cell at, const Passability& body, std::uint32_t number,
                                         Use use) const {
        Page* page = page_slot(at).load(std::memory_order_acquire);
        const Passage* known =
            page != nullptr && number < numbered_classes ? page->passage(number, at) : nullptr;
        if (known == nullptr) return find_passage(at, body, number, use);
        keep(*page, at, use);
        return known;
    }

    /// The first classes of body to be asked about have numbers, which make their lookups quicker. The rest
    /// have `numbered_classes`.
    [[nodiscard]] std::uint32_t class_number(const Passability& body) const {
        const Passability filed = filed_as(body);
        const bool full = class_count_.load(std::memory_order_acquire) == numbered_classes;
        for (std::uint32_t place = class_place(filed);; place = (place + 1) % class_places) {
            const std::uint32_t known = class_table_[place].load(std::memory_order_acquire);
            if (known == 0) return full ? numbered_classes : add_class(filed);
            if (same_class(classes_[known - 1], filed)) return known - 1;
        }
    }

    /// Drops every tile that anything in the cells from `low` to `high` can bear on.
    void forget(Cell low, Cell high);
    /// Lets time pass, and looks over its share of the tiles.
    void drop_unused(double seconds);

private:
    static constexpr std::uint32_t numbered_classes = 96;
    static constexpr std::uint32_t class_places = 256;
    static constexpr std::int32_t page_shift = 5;
    static constexpr std::int32_t page_side = 1 << page_shift;
    /// Seconds for which a tile is kept after its last use.
    static constexpr std::uint32_t lasting_life = 20;
    static constexpr std::uint32_t passing_life = 1;

    struct Survey {
        Passability body;
        const Passage* passage = nullptr;
        Survey* next = nullptr;
    };

    struct Tile {
        const Land* land = nullptr;              ///< Null if the host has said "not loaded".
        std::atomic<Survey*> surveys = nullptr;  ///< For the classes that have no number, newest first.
        Cell at;
        Tile* next = nullptr;  ///< All the tiles make a ring.
        Tile* previous = nullptr;
    };

    /// What the usual lookup needs lies in columns here, so that it touches no `Tile`.
    struct Page {
        template <class T>
        using Column = std::array<std::atomic<T>, std::size_t{page_side} * page_side>;

        Column<Tile*> tiles{};
        Column<const Land*> lands{};
        Column<std::uint32_t> kept_until{};
        /// By class. Each is made when it is first needed.
        std::array<std::atomic<Column<const Passage*>*>, numbered_classes> passages{};
        std::uint32_t count = 0;

        [[nodiscard]] const Passage* passage(std::uint32_t number, Cell at) const {
            const Column<const Passage*>* column = passages[number].load(std::memory_order_acquire);
            return column != nullptr ? (*column)[page_index(at)].load(std::memory_order_acquire) : nullptr;
        }
    };

    [[nodiscard]] std::atomic<Page*>& page_slot(Cell at) const {
        return pages_[(at.z >> page_shift) * page_columns_ + (at.x >> page_shift)];
    }
    static std::size_t page_index(Cell at) {
        return (at.z & (page_side - 1)) * page_side + (at.x & (page_side - 1));
    }

    static std::uint32_t class_place(const Passability& body) {
        const float mixed = body.radius + 0.37F * body.slope + 0.013F * body.wading_depth +
                            1.7F * body.draught + 0.59F * body.jump;
        return std::bit_cast<std::uint32_t>(mixed) * 2654435761U >> 24U;
    }

    /// With nothing low enough to jump, a jumper shares the tiles of one that cannot.
    [[nodiscard]] Passability filed_as(Passability body) const {
        if (body.jump < landscape_->stamps().lowest_solid()) body.jump = 0;
        return body;
    }

    [[nodiscard]] Tile* held(Cell at) const {
        const Page* page = page_slot(at).load(std::memory_order_acquire);
        return page == nullptr ? nullptr : page->tiles[page_index(at)].load(std::memory_order_acquire);
    }

    void keep(Page& page, Cell at, Use use) const {
        const std::uint32_t until = second_ + (use == Use::lasting ? lasting_life : passing_life);
        std::atomic<std::uint32_t>& kept_until = page.kept_until[page_index(at)];
        if (kept_until.load(std::memory_order_relaxed) < until)
            kept_until.store(until, std::memory_order_relaxed);
    }

    Tile* find_tile(Cell at, Use use) const;
    const Land* find_land(Cell at) const;
    const Passage* find_passage(Cell at, const Passability& body, std::uint32_t number, Use use) const;
    [[nodiscard]] const Passage* held_passage(const Tile& tile, const Passability& body,
                                              std::uint32_t number) const;
    Tile* make_tile(Cell at) const;
    std::uint32_t add_class(const Passability& body) const;
    const void* make_land(Cell at, bool& loaded) const;
    const Passage* make_passage(Tile& tile, const Passability& body, std::uint32_t number) const;
    void drop_surveys(Tile& tile);
    void drop(Tile* tile);

    Memory* memory_;
    const Landscape* landscape_;
    Cell extent_;
    double cell_ = 1;
    std::int32_t page_columns_ = 0;
    std::size_t page_count_ = 0;
    std::atomic<Page*>* pages_ = nullptr;
    double time_ = 0;
    std::uint32_t second_ = 0;

    mutable std::mutex making_;
    mutable Tile* ring_ = nullptr;  ///< The next to be looked over.
    mutable std::size_t count_ = 0;
    mutable std::uint64_t made_ = 0;
    mutable double widest_clearance_ = 0;  ///< Metres, of any body that a tile has been surveyed for.
    mutable std::array<Passability, numbered_classes> classes_{};
    mutable std::atomic<std::uint32_t> class_count_ = 0;
    /// A hash table of one more than each class's number.
    mutable std::array<std::atomic<std::uint8_t>, class_places> class_table_{};
    mutable const void* blank_land_ = nullptr;  ///< Of every tile on flat land that has nothing on it.
    mutable SharedBlocks blocks_;
    mutable LandMaker lands_;
    mutable PassageMaker passages_;
};

/// One class of body's view of the cells. It remembers the last tile, so nearby lookups are cheap.
class Walker {
public:
    /// `body` must outlive it.
    Walker(const TileCache& tiles, const Passability& body, Use use = Use::lasting)
        : tiles_(&tiles), body_(&body), class_(tiles.class_number(body)), use_(use) {}

    /// Closed outside the terrain, and where the tile could not be made.
    Footing at(Cell cell) {
        const Passage* found = passage(cell);
        return found == nullptr ? Footing{} : found->at(cell.within_tile());
    }

    std::uint16_t region(NavNode node) {
        const Passage* found = passage(node.cell());
        return found == nullptr ? 0 : found->region(node);
    }

    const Passage* passage(Cell cell) {
        if (!tiles_->covers(cell)) return nullptr;
        if (cell.tile() != tile_) enter(cell.tile());
        return passage_;
    }

    /// Cells that the body keeps from solids.
    [[nodiscard]] double clearance() const { return clearance_of(*body_) / tiles_->cell(); }
    /// Cells that it keeps from closed cells. It fits through a gap of one.
    [[nodiscard]] double margin() const {
        constexpr double widest = 0.45;
        // Toward a steep bank the bed rises out of the water before the edge of the last deep cell.
        return body_->least_depth > 0 ? widest : std::min(body_->radius / tiles_->cell(), widest);
    }
    /// Metres.
    [[nodiscard]] double cell() const { return tiles_->cell(); }
    /// Whether the terrain is rasterised whole, so that a tile costs nothing to enter.
    [[nodiscard]] bool has_every_tile() const { return tiles_->is_small(); }
    /// Whether every tile that was asked for could be made.
    [[nodiscard]] bool loaded() const { return loaded_; }

private:
    /// Apart from `passage`, so that the lookups within a tile are small enough to be inlined.
    void enter(Cell tile);

    const TileCache* tiles_;
    const Passability* body_;
    std::uint32_t class_;
    Cell tile_{-1, -1};
    const Passage* passage_ = nullptr;
    Use use_;
    bool loaded_ = true;
};

}  // namespace veld
