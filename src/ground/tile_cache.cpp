// Making and dropping tiles.
#include "ground/tile_cache.h"

#include <algorithm>

#include "base/float_mode.h"

namespace veld {
namespace {

/// Classes of body for one tile. With more, as when species are edited again and again, it starts afresh.
constexpr std::uint32_t most_surveys = 1024;

}  // namespace

TileCache::~TileCache() {
    while (ring_ != nullptr) drop(ring_);
    blocks_.release(blank_land_);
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

std::uint32_t TileCache::add_class(const Passability& body) const {
    const std::scoped_lock lock(making_);
    std::uint32_t number = 0;
    while (number < class_count_ && !same_class(classes_[number], body)) ++number;
    if (number < class_count_ || number == numbered_classes) return number;
    classes_[number] = body;
    std::uint32_t place = class_place(body);
    while (class_table_[place] != 0) place = (place + 1) % class_places;
    class_table_[place] = static_cast<std::uint8_t>(number + 1);
    ++class_count_;
    return number;
}

const void* TileCache::make_land(Cell at, bool& loaded) const {
    const Cell low{at.x * tile_side - tile_apron, at.z * tile_side - tile_apron};
    const bool blank =
        covers(low) && covers(low + Cell{padded_side, padded_side}) && landscape_->is_blank(low, padded_side);
    if (blank && blank_land_ != nullptr) return SharedBlocks::share_again(blank_land_);
    const LandMaker::Outcome outcome = lands_.make(at, extent_, cell_);
    loaded = outcome != LandMaker::Outcome::not_loaded;
    const void* land = outcome == LandMaker::Outcome::made ? blocks_.share(lands_.bytes()) : nullptr;
    if (blank && land != nullptr) blank_land_ = SharedBlocks::share_again(land);
    return land;
}

TileCache::Tile* TileCache::find_tile(Cell at, Use use) const {
    Tile* found = held(at);
    if (found == nullptr) found = make_tile(at);
    if (found != nullptr) keep(*page_slot(at), at, use);
    return found;
}

const Land* TileCache::find_land(Cell at) const {
    const Tile* found = find_tile(at, Use::lasting);
    return found != nullptr ? found->land : nullptr;
}

const Passage* TileCache::find_passage(Cell at, const Passability& body, std::uint32_t number,
                                       Use use) const {
    Tile* found = find_tile(at, use);
    if (found == nullptr || found->land == nullptr) return nullptr;
    const Passage* known = held_passage(*found, body, number);
    return known != nullptr ? known : make_passage(*found, body, number);
}

const Passage* TileCache::held_passage(const Tile& tile, const Passability& body,
                                       std::uint32_t number) const {
    if (number < numbered_classes) return page_slot(tile.at).load()->passage(number, tile.at);
    const Survey* survey = tile.surveys;
    while (survey != nullptr && !same_class(survey->body, filed_as(body))) survey = survey->next;
    return survey != nullptr ? survey->passage : nullptr;
}

TileCache::Tile* TileCache::make_tile(Cell at) const {
    const StandardFloats floats;
    const std::scoped_lock lock(making_);
    if (Tile* known = held(at)) return known;
    bool loaded = true;
    const void* land = make_land(at, loaded);
    if (land == nullptr && loaded) return nullptr;
    auto* tile = memory_->make<Tile>();
    std::atomic<Page*>& page = page_slot(at);
    if (tile != nullptr && page == nullptr) page = memory_->make<Page>();
    if (tile == nullptr || page == nullptr) {
        memory_->destroy(tile);
        blocks_.release(land);
        return nullptr;
    }
    tile->land = static_cast<const Land*>(land);
    tile->at = at;
    if (ring_ == nullptr) ring_ = tile->previous = tile;
    tile->next = ring_;
    tile->previous = std::exchange(ring_->previous, tile);
    tile->previous->next = tile;
    ++count_;
    ++page.load()->count;
    page.load()->kept_until[page_index(at)] = 0;
    page.load()->lands[page_index(at)] = tile->land;
    page.load()->tiles[page_index(at)] = tile;
    return tile;
}

const Passage* TileCache::make_passage(Tile& tile, const Passability& body, std::uint32_t number) const {
    const StandardFloats floats;
    const std::scoped_lock lock(making_);
    if (const Passage* known = held_passage(tile, body, number)) return known;
    using Column = Page::Column<const Passage*>;
    std::atomic<Column*>* column =
        number < numbered_classes ? &page_slot(tile.at).load()->passages[number] : nullptr;
    if (column != nullptr && *column == nullptr) *column = memory_->make<Column>();
    if (column != nullptr && *column == nullptr) return nullptr;
    const std::span<const std::byte> bytes = passages_.make(tile.at, *tile.land, body, cell_);
    const auto* passage = static_cast<const Passage*>(bytes.empty() ? nullptr : blocks_.share(bytes));
    if (passage == nullptr) return nullptr;
    ++made_;
    widest_clearance_ = std::max(widest_clearance_, clearance_of(body));
    if (column != nullptr) return (*column->load())[page_index(tile.at)] = passage;
    auto* survey = memory_->make<Survey>(Survey{filed_as(body), passage, tile.surveys});
    if (survey == nullptr) {
        blocks_.release(passage);
        return nullptr;
    }
    tile.surveys = survey;
    return passage;
}

void TileCache::drop_surveys(Tile& tile) {
    for (Survey* survey = tile.surveys.exchange(nullptr); survey != nullptr;) {
        blocks_.release(survey->passage);
        memory_->destroy(std::exchange(survey, survey->next));
    }
}

void TileCache::drop(Tile* tile) {
    drop_surveys(*tile);
    std::atomic<Page*>& page = page_slot(tile->at);
    const std::size_t index = page_index(tile->at);
    for (const auto& column : page.load()->passages) {
        if (column != nullptr) blocks_.release((*column.load())[index].exchange(nullptr));
    }
    blocks_.release(tile->land);
    tile->next->previous = tile->previous;
    tile->previous->next = tile->next;
    if (ring_ == tile) ring_ = tile->next == tile ? nullptr : tile->next;
    --count_;
    page.load()->lands[index] = nullptr;
    page.load()->tiles[index] = nullptr;
    memory_->destroy(tile);
    if (--page.load()->count > 0) return;
    for (const auto& column : page.load()->passages) memory_->destroy(column.load());
    memory_->destroy(page.exchange(nullptr));
}

void TileCache::forget(Cell low, Cell high) {
    const std::int32_t reach = tile_apron + 1 + floor_of(widest_clearance_ / cell_);
    const Cell first = Cell{std::max(low.x - reach, 0), std::max(low.z - reach, 0)}.tile();
    const Cell last =
        Cell{std::min(high.x + reach, extent_.x - 1), std::min(high.z + reach, extent_.z - 1)}.tile();
    const Cell size = last - first + Cell{1, 1};
    if (size.x <= 0 || size.z <= 0) return;
    if (static_cast<std::size_t>(size.x) * size.z > count_) {
        for (std::size_t left = count_; left > 0; --left) {
            Tile* tile = std::exchange(ring_, ring_->next);
            const Cell at = tile->at - first;
            if (std::min(at.x, at.z) >= 0 && at.x < size.x && at.z < size.z) drop(tile);
        }
        return;
    }
    for (std::int32_t z = first.z; z <= last.z; ++z) {
        for (std::int32_t x = first.x; x <= last.x; ++x) {
            if (Tile* tile = held({x, z})) drop(tile);
        }
    }
}

void TileCache::drop_unused(double seconds) {
    constexpr std::size_t most_at_once = 512;
    time_ += seconds;
    second_ = static_cast<std::uint32_t>(time_);
    if (ring_ == nullptr) return;
    if (is_small()) {
        Tile& tile = *std::exchange(ring_, ring_->next);
        std::uint32_t surveys = 0;
        for (const Survey* survey = tile.surveys; survey != nullptr; survey = survey->next) ++surveys;
        if (surveys > most_surveys) drop_surveys(tile);
        return;
    }
    // Each is looked at about once in three seconds.
    const auto share = static_cast<std::size_t>(static_cast<double>(count_) * seconds / 3) + 1;
    for (std::size_t left = std::min({share, most_at_once, count_}); left > 0; --left) {
        Tile* tile = std::exchange(ring_, ring_->next);
        if (page_slot(tile->at).load()->kept_until[page_index(tile->at)] < second_) drop(tile);
    }
}

void Walker::enter(Cell tile) {
    tile_ = tile;
    passage_ = tiles_->passage(tile_, *body_, class_, use_);
    loaded_ = loaded_ && passage_ != nullptr;
}

}  // namespace veld
