// A map that is open for editing. Its bytes are the truth: the Map is read from them after every change.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editing/draft.h"
#include "editing/history.h"

namespace veld::editing {

/// What a running world has to do to follow the document. Each takes in those before it.
enum class Change : std::uint8_t {
    none,
    species,  ///< `World::reload_species` will do.
    world,    ///< Start again.
    map,      ///< It is another map, so the camera starts again too.
};

/// What a map that is saved under another name is to the saved games of the first.
enum class SaveAs : std::uint8_t {
    same_map,  ///< They load with it.
    new_map,   ///< It has an `id` of its own, so they do not.
};

/// What a crash must not lose.
struct Unsaved {
    std::string path;  ///< Empty if the map has never been saved.
    Version work;
    Version saved;
};

class MapDocument {
public:
    /// A file, or else the built-in map of that name.
    [[nodiscard]] static Result<MapDocument> open(const std::string& name);
    /// A map that has no file yet. The files that it names lie beside `home`.
    [[nodiscard]] static Result<MapDocument> untitled(std::string_view bytes, const std::string& home);
    [[nodiscard]] static Result<MapDocument> recover(const Unsaved& unsaved);

    /// The last version that had no mistake. The reference lasts until the next call that is not const.
    [[nodiscard]] const Map& map() const { return *now_.map; }
    [[nodiscard]] const Texts& texts() const { return now_.texts; }
    /// The most that has changed since this was last asked. During a gesture only `species` is told.
    [[nodiscard]] Change take_change();
    /// Differs after every change, also between documents.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// One step of the history. If `change` fails, or leaves a map that cannot be read, nothing happens.
    Status edit(const std::string& label, const std::function<void(Draft&)>& change);
    /// What the edits since this was last asked did besides what they were asked to.
    [[nodiscard]] std::vector<std::string> take_notes();
    /// Until it ends, each edit starts from the map as it is now and replaces the last. So a drag is one
    /// step.
    void begin_gesture();
    void end_gesture();
    void cancel_gesture();
    [[nodiscard]] bool in_gesture() const { return gesture_.has_value(); }

    [[nodiscard]] const History& history() const { return history_; }
    Status undo();
    Status redo();

    /// Empty until it has a file.
    [[nodiscard]] const std::string& path() const { return path_; }
    /// Its file's name, or else the map's.
    [[nodiscard]] std::string title() const;
    [[nodiscard]] bool modified() const { return modified_ || missing_; }
    [[nodiscard]] Unsaved unsaved() const { return {path_, now_.texts.version(), saved_}; }
    /// Writes the files that have changed. It fails with `ErrorCode::mismatch` if that would replace what
    /// another program has written since, until `keep_mine` is called.
    Status save();
    /// The files that the map names are still found from its new place. A map that is saved over its own
    /// file, or that was given its `id` when it was made and has no file yet, stays the same map.
    Status save_as(const std::string& path, SaveAs identity);

    /// Takes up what other programs have written, as a step of the history, unless that would replace unsaved
    /// work. Call it a few times a second. Returns whether the map changed.
    bool look_at_disk();
    /// Why what is on disk cannot be taken up.
    [[nodiscard]] const std::optional<Error>& mistake() const { return mistake_; }
    /// The files that have changed both here and on disk.
    [[nodiscard]] const std::vector<std::string>& conflicts() const { return conflicts_; }
    void keep_mine();
    /// Undo brings the work back.
    Status take_theirs();

private:
    struct State {
        Texts texts;
        std::shared_ptr<const Map> map;
    };
    struct Gesture {
        State start;
        std::string label{};
        std::vector<std::string> notes{};
    };

    explicit MapDocument(State state);
    [[nodiscard]] static Result<State> read(Texts texts);
    [[nodiscard]] Result<State> read(const Version& version) const;
    void become(State state);
    void record(const std::string& label, const Texts& before);
    Status travel(bool back);
    /// The files that another program has written since they were read or saved, with their bytes.
    [[nodiscard]] Version::Files written_by_others() const;
    Status take_up(const Version::Files& files);
    /// Writes those of `version`'s files that the disk lacks or that have been edited.
    Status write(const Version& version);
    /// Whether the file is one that the map needs, by any path.
    [[nodiscard]] bool needs(const std::string& path) const;
    /// The `id` that it is to have at a new path.
    [[nodiscard]] std::string id_at(const std::string& path, SaveAs identity) const;
    void compare_with_saved();
    /// The size and the time of each heightmap, mesh and the like.
    [[nodiscard]] std::map<std::string, std::string> stamps() const;

    State now_;
    std::optional<Gesture> gesture_;
    History history_;
    std::string path_;
    Version saved_;  ///< As the files were when they were last read or written.
    std::map<std::string, std::string> stamps_;
    std::vector<std::string> conflicts_;
    std::optional<Error> mistake_;
    std::vector<std::string> notes_;
    std::uint64_t revision_ = 0;
    Change change_ = Change::map;
    bool modified_ = false;
    bool missing_ = false;  ///< Whether one of its files has gone from the disk.
};

}  // namespace veld::editing
