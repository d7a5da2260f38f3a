// The edits and the history that change a map's texts.
#include "editing/map_document.h"

#include <algorithm>
#include <atomic>
#include <tuple>
#include <utility>

#include "editing/map_ids.h"
#include "editing/paths.h"
#include "editing/reading.h"
#include "veld/authoring.h"

namespace veld::editing {
namespace {

bool same_but_for_species(const JsonFile& a, const JsonFile& b) {
    const auto others = [](const JsonFile& file) {
        std::string all;
        for (const JsonValue& member : file.root().children()) {
            if (JsonPath() / member.key() != "species") all += member.key() + member.json();
        }
        return all;
    };
    return others(a) == others(b);
}

/// Whether a species is stocked as it was. Only a new start shows another stocking.
bool stocked_alike(const Species& was, const Map& map) {
    const auto stocking = [](const Species& species) {
        const Stocking& own = species.stocking;
        const PlacementSettings& liking = species.placement;
        return std::tuple(species.ambient(), own.groups, own.group_size_min, own.group_size_max, own.respawn,
                          own.respawn_delay, liking.cover, liking.fringe, liking.relief, liking.room,
                          liking.shore);
    };
    const Species* now = map.find_species(was.id);
    return now != nullptr && stocking(*now) == stocking(was);
}

std::uint64_t next_revision() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

}  // namespace

MapDocument::MapDocument(State state)
    : now_(std::move(state)), saved_(now_.texts.version()), stamps_(stamps()), revision_(next_revision()) {}

Result<MapDocument::State> MapDocument::read(Texts texts) {
    Result<std::shared_ptr<const Map>> map = read_map(texts);
    if (!map) return map.error();
    return State{std::move(texts), *std::move(map)};
}

Result<MapDocument::State> MapDocument::read(const Version& version) const {
    Result<Texts> texts = Texts::of(version);
    if (!texts) return texts.error();
    // It may date from before a Save As.
    const std::string from = std::exchange(texts->home, now_.texts.home);
    if (const Status moved = rehome(texts->map, map_references(texts->map), from, texts->home); !moved)
        return moved.error();
    if (from != texts->home && now_.texts.map.at("id")) {
        if (const Status kept = set_map_id(texts->map, map().id); !kept) return kept.error();
    }
    return read(*std::move(texts));
}

void MapDocument::become(State state) {
    const State was = std::exchange(now_, std::move(state));
    const std::map<std::string, std::string> stamped = std::exchange(stamps_, stamps());
    const bool only_species = stamped == stamps_ && same_but_for_species(was.texts.map, now_.texts.map) &&
                              std::ranges::all_of(was.map->species, [&](const Species& each) {
                                  return stocked_alike(each, map());
                              });
    change_ = std::max(change_, only_species ? Change::species : Change::world);
    revision_ = next_revision();
    // A species' file that is new here has just been read from the disk.
    saved_.files.merge(now_.texts.version().files);
    compare_with_saved();
}

void MapDocument::compare_with_saved() {
    modified_ = std::ranges::any_of(now_.texts.version().files, [&](const auto& file) {
        return saved_.files[file.first] != file.second;
    });
}

void MapDocument::record(const std::string& label, const Texts& before) {
    Version version = before.version();
    if (version != now_.texts.version()) history_.record({label, std::move(version)});
}

Change MapDocument::take_change() {
    return gesture_ && change_ > Change::species ? Change::none : std::exchange(change_, Change::none);
}

Status MapDocument::edit(const std::string& label, const std::function<void(Draft&)>& change) {
    const State start = gesture_ ? gesture_->start : now_;
    Draft draft(start.texts, *start.map);
    change(draft);
    if (!draft.status()) return draft.status();
    if (draft.texts().version() == now_.texts.version()) return {};
    Result<State> edited = read(draft.texts());
    if (edited && edited->map->id != start.map->id && !start.texts.map.at("id") && !draft.at("id") &&
        !start.texts.iron()) {
        draft.set("id", to_json(start.map->id));
        draft.note(
            "Saved games knew this map by its name. That is now written as its id, so that they still load.");
        edited = read(draft.texts());
    }
    if (!edited) return edited.error();
    become(*std::move(edited));
    if (gesture_) {
        gesture_->label = label;
        gesture_->notes = draft.notes();
    } else {
        record(label, start.texts);
        notes_.insert(notes_.end(), draft.notes().begin(), draft.notes().end());
    }
    return {};
}

std::vector<std::string> MapDocument::take_notes() {
    return std::exchange(notes_, {});
}

void MapDocument::begin_gesture() {
    end_gesture();
    gesture_ = Gesture{now_};
}

void MapDocument::end_gesture() {
    const std::optional<Gesture> ended = std::exchange(gesture_, std::nullopt);
    if (!ended) return;
    record(ended->label, ended->start.texts);
    notes_.insert(notes_.end(), ended->notes.begin(), ended->notes.end());
}

void MapDocument::cancel_gesture() {
    const std::optional<Gesture> ended = std::exchange(gesture_, std::nullopt);
    if (ended && ended->start.map != now_.map) become(ended->start);
}

Status MapDocument::travel(bool back) {
    end_gesture();
    const History::Step* step = history_.next(back);
    if (step == nullptr) return {};
    Result<State> state = read(step->version);
    if (!state) return state.error();
    history_.travel(back, now_.texts.version());
    become(*std::move(state));
    return {};
}

Status MapDocument::undo() {
    return travel(true);
}

Status MapDocument::redo() {
    return travel(false);
}

}  // namespace veld::editing
