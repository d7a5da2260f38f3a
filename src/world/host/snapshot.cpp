// Rollback: the listed state, copied block by block.
#include "base/float_mode.h"
#include "base/reflect.h"
#include "world/host/derived.h"
#include "world/host/ground.h"
#include "world/ops/capacity.h"
#include "world/store/state.h"

namespace veld {

struct SnapshotState {
    explicit SnapshotState(const Allocator& allocator) : memory(allocator) {}

    Memory memory;
    std::uint64_t rules = 0;
    std::uint64_t edits = 0;  ///< Hashes.
    std::uint64_t overrides = 0;
    std::uint32_t tick_rate = 0;
    std::uint32_t animals = 0;
    std::uint32_t groups = 0;
    std::uint32_t actors = 0;
    std::uint32_t hosted = 0;
    std::uint32_t recording = 0;  ///< Which of the world's recordings was running, and how long it was.
    std::uint32_t recorded = 0;
    Buffer<char> bytes{memory};
};

namespace {

template <class T>
concept Resizable = requires(T& buffer) { buffer.reserve_more(1); };

/// Calls `block(data, bytes)` for each run of plain memory in a listed value. Before the items of a buffer it
/// calls `resize(buffer)`.
template <class Block, class Resize>
struct Blocks {
    Block block;
    Resize resize;

    template <class T>
    void operator()(std::string_view /*name*/, T&& value) {
        using Plain = std::remove_cvref_t<T>;
        if constexpr (std::ranges::range<Plain>) {
            const std::size_t count = [&] {
                if constexpr (Resizable<Plain>)
                    return resize(value);
                else
                    return value.size();
            }();
            if (count > 0) block(value.data(), count * sizeof *value.data());
        } else if constexpr (std::is_trivially_copyable_v<Plain>) {
            block(&value, sizeof value);
        } else {
            list_fields(value, *this);
        }
    }
};

template <class State, class Block, class Resize>
void each_block(State& state, Block block, Resize resize) {
    Blocks<Block, Resize>{block, resize}("", state);
}

/// Each of the listed state's buffers, and no more than this.
constexpr std::size_t most_buffers = 128;
using BufferSizes = std::array<std::uint32_t, most_buffers>;

BufferSizes sizes_in(const SnapshotState& copy) {
    BufferSizes sizes{};
    std::memcpy(sizes.data(), copy.bytes.data(), sizeof sizes);
    return sizes;
}

bool make_room_for_copy(WorldState& state, const SnapshotState& copy) {
    const auto more = [](std::uint32_t wanted, std::uint32_t present) {
        return wanted - std::min(wanted, present);
    };
    bool room = make_room(state, more(copy.animals, state.animals.size()),
                          more(copy.groups, state.groups.size()), more(copy.actors, state.actors.size())) &&
                state.proposals.reserve(copy.hosted);
    const BufferSizes sizes = sizes_in(copy);
    std::size_t buffers = 0;
    each_block(
        state, [](void* /*data*/, std::size_t /*bytes*/) {},
        [&](auto& buffer) {
            room = buffer.reserve(sizes[buffers++]) && room;
            return buffer.size();
        });
    return room;
}

/// There must be room. If there is none for its edits or its rows, another must be put in its place.
bool put_in_place(WorldState& state, const SnapshotState& copy) {
    const bool same_edits = copy.edits == state.edits.hash();
    forget_lookups(state);
    const bool same_fittings = copy.overrides == hash_of(state.overrides);
    const BufferSizes sizes = sizes_in(copy);
    const char* next = copy.bytes.data() + sizeof sizes;
    std::size_t buffers = 0;
    each_block(
        state,
        [&](void* data, std::size_t bytes) {
            std::memcpy(data, next, bytes);
            next += bytes;
        },
        [&](auto& buffer) {
            static_cast<void>(buffer.resize(sizes[buffers++]));
            return buffer.size();
        });
    state.animals.recount_slots();
    state.sleepers.clear();
    if ((!same_edits && !redo_edits(state)) ||
        (!same_fittings && !state.overrides.compile(state.species_table, state.registry))) {
        return false;
    }
    derive(state);
    return true;
}

}  // namespace

Snapshot::Snapshot(Snapshot&& other) noexcept : state_(std::exchange(other.state_, nullptr)) {}

Snapshot& Snapshot::operator=(Snapshot&& other) noexcept {
    std::swap(state_, other.state_);
    return *this;
}

Snapshot::~Snapshot() {
    destroy_owner(state_);
}

Status World::take_snapshot(Snapshot& snapshot) const {
    const WorldState& state = *state_;
    const Allocator& allocator = state.memory.allocator();
    if (snapshot.state_ == nullptr) snapshot.state_ = Memory(allocator).make<SnapshotState>(allocator);
    if (snapshot.state_ == nullptr) return out_of_memory();
    SnapshotState& copy = *snapshot.state_;

    // The sizes of the buffers come first, so that a restore can reserve before it changes anything.
    BufferSizes sizes{};
    std::size_t buffers = 0;
    std::size_t total = sizeof sizes;
    each_block(
        state, [&](const void* /*data*/, std::size_t bytes) { total += bytes; },
        [&](const auto& buffer) { return sizes[buffers++] = buffer.size(); });
    if (copy.bytes.size() / 4 > total) copy.bytes.cut_to(total);
    if (total > copy.bytes.size() && !copy.bytes.resize(total + total / 16)) return out_of_memory();

    char* next = copy.bytes.data();
    const auto write = [&](const void* data, std::size_t bytes) {
        std::memcpy(next, data, bytes);
        next += bytes;
    };
    write(sizes.data(), sizeof sizes);
    each_block(state, write, [](const auto& buffer) { return buffer.size(); });
    copy.rules = state.rules();
    copy.edits = state.edits.hash();
    copy.overrides = hash_of(state.overrides);
    copy.tick_rate = state.tick_rate;
    copy.animals = state.animals.slots().size();
    copy.groups = state.groups.size();
    copy.actors = state.actors.slots.size();
    copy.hosted = state.hosted;
    copy.recording = state.recording.hash_interval > 0 ? state.recording.number : 0;
    copy.recorded = state.recording.inputs.size();
    return {};
}

Status World::restore(const Snapshot& snapshot) {
    const StandardFloats floats;
    WorldState& state = *state_;
    if (snapshot.state_ == nullptr || snapshot.state_->tick_rate == 0)
        return Error{ErrorCode::bad_input, "the snapshot is empty"};
    const SnapshotState& copy = *snapshot.state_;
    if (copy.rules != state.rules() || copy.tick_rate != state.tick_rate) {
        return Error{ErrorCode::mismatch,
                     "the snapshot is of a world with other content or another tick rate"};
    }
    Recording& recording = state.recording;
    if (recording.hash_interval > 0 &&
        (copy.recording != recording.number || copy.recorded > recording.inputs.size())) {
        return Error{ErrorCode::mismatch,
                     "while recording, only a snapshot from earlier in the same recording can be restored"};
    }

    // Edits and rows that it lacks take memory as they are made again, so it keeps a way back.
    const bool alike = copy.edits == state.edits.hash() && copy.overrides == hash_of(state.overrides);
    Snapshot way_back;
    if (!make_room_for_copy(state, copy) || (!alike && !take_snapshot(way_back))) return out_of_memory();
    if (!put_in_place(state, copy)) {
        static_cast<void>(put_in_place(state, *way_back.state_));  // It has the room for what it had.
        return out_of_memory();
    }
    recording.inputs.truncate(copy.recorded);
    state.events.clear();
    state.published_events = 0;
    state.new_signs.clear();
    state.published_signs = 0;
    return {};
}

}  // namespace veld
