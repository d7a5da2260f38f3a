// An open map and the disk: opening, saving, and what other programs write meanwhile.
#include <algorithm>

#include "editing/map_document.h"
#include "editing/map_ids.h"
#include "editing/paths.h"
#include "scenario/builtin_maps.h"
#include "scenario/model_files.h"
#include "veld/authoring.h"
#include "veld/safe_writing.h"

namespace veld::editing {
namespace {

/// Besides the map and its species' files.
std::vector<std::string> assets_of(const Texts& texts) {
    std::vector<std::string> all;
    const auto add = [&](const JsonFile& file, const std::string& home, const std::vector<JsonPath>& places) {
        for (const JsonPath& place : places) {
            const std::string path = file_named(file.at(place), home);
            if (!path.empty() && !texts.species_files.contains(path)) all.push_back(path);
        }
    };
    add(texts.map, texts.home, map_references(texts.map));
    for (const auto& [path, file] : texts.species_files) add(file, path, species_references({}));
    return all;
}

}  // namespace

Result<MapDocument> MapDocument::untitled(std::string_view bytes, const std::string& home) {
    const std::string path = full_path(home);
    Result<Texts> texts = Texts::of({path, {{path, std::string(bytes)}}});
    if (!texts) return texts.error();
    Result<State> state = read(*std::move(texts));
    if (!state) return state.error();
    return MapDocument(*std::move(state));
}

Result<MapDocument> MapDocument::open(const std::string& name) {
    const Result<std::string> bytes = scenario::read_map_bytes(name);
    if (!bytes) return bytes.error();
    if (is_species_file(*bytes))
        return Error{ErrorCode::bad_input, "expected a map, but this is a species' file", {name}};
    Result<MapDocument> document = untitled(*bytes, name);
    if (document && is_file(name) && !scenario::names_model_file(name))
        document->path_ = document->texts().home;
    return document;
}

Result<MapDocument> MapDocument::recover(const Unsaved& unsaved) {
    Result<Texts> texts = Texts::of(unsaved.work);
    if (!texts) return texts.error();
    Result<State> state = read(*std::move(texts));
    if (!state) return state.error();
    MapDocument document(*std::move(state));
    document.path_ = unsaved.path;
    document.saved_ = unsaved.saved;
    document.history_.record({"Recover", unsaved.saved});
    document.compare_with_saved();
    return document;
}

std::string MapDocument::title() const {
    return path_.empty() ? map().name : file_name(path_);
}

std::map<std::string, std::string> MapDocument::stamps() const {
    std::map<std::string, std::string> all;
    for (const std::string& path : assets_of(now_.texts)) {
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(native_path(path), error);
        const auto time = std::filesystem::last_write_time(native_path(path), error).time_since_epoch();
        all[path] = error ? "" : std::to_string(size) + " " + std::to_string(std::int64_t{time.count()});
    }
    return all;
}

Version::Files MapDocument::written_by_others() const {
    Version::Files theirs;
    for (const auto& [path, saved] : saved_.files) {
        if (path != path_ && !now_.texts.species_files.contains(path)) continue;
        const Result<std::string> bytes = read_file(path);
        if (bytes && *bytes != saved) theirs.emplace(path, *bytes);
    }
    return theirs;
}

Status MapDocument::write(const Version& version) {
    const Version::Files theirs = written_by_others();
    std::vector<std::string> due;
    for (const auto& [path, bytes] : version.files) {
        const bool new_home = path == version.home && path != path_;
        if (!new_home && bytes == saved_.files[path] && is_file(path)) continue;
        if (const auto other = theirs.find(path); other != theirs.end() && other->second != bytes) {
            conflicts_ = {path};
            return Error{ErrorCode::mismatch, "another program has changed it since it was read", {path}};
        }
        // The map comes last, so that it never names a file that is not there yet.
        due.insert(path == version.home ? due.end() : due.begin(), path);
    }
    Status status;
    for (const std::string& path : due) {
        if (status) status = write_file(path, version.files.at(path));
        if (status) saved_.files[path] = version.files.at(path);
    }
    compare_with_saved();
    missing_ = missing_ && !status;
    return status;
}

Status MapDocument::save() {
    end_gesture();
    if (path_.empty()) return Error{ErrorCode::file, "this map has no file yet"};
    return write(now_.texts.version());
}

bool MapDocument::needs(const std::string& path) const {
    std::vector<std::string> needed = assets_of(now_.texts);
    for (const auto& [file, text] : now_.texts.species_files) needed.push_back(file);
    for (const Species& species : map().species) {
        if (!species.look.model.empty() && species.look.rig_map.empty())
            needed.push_back(utf8_path(native_path(species.look.model).replace_extension(".rig.json")));
    }
    return std::ranges::any_of(
        needed, [&](const std::string& file) { return file == path || is_same_file(file, path); });
}

std::string MapDocument::id_at(const std::string& path, SaveAs identity) const {
    const bool unchanged = path_.empty() ? static_cast<bool>(now_.texts.map.at("id"))
                                         : path == path_ || is_same_file(path, path_);
    return identity == SaveAs::same_map || unchanged ? map().id : fresh_map_id();
}

Status MapDocument::save_as(const std::string& path, SaveAs identity) {
    end_gesture();
    Texts moved = now_.texts;
    moved.home = full_path(path);
    if (needs(moved.home))
        return Error{ErrorCode::file, "cannot save over it: the map needs this file", {path}};
    if (Status named = rehome(moved.map, map_references(moved.map), now_.texts.home, moved.home); !named)
        return named;
    // With no `id` or `name`, a map is known by its file's name.
    const bool self_named = moved.map.at("id") || !moved.map.at("name").text().empty();
    const bool renamed = !self_named && native_path(moved.home).stem() != native_path(now_.texts.home).stem();
    if (const std::string id = id_at(moved.home, identity); renamed || id != map().id) {
        if (Status set = set_map_id(moved.map, id); !set) return set;
    }
    if (Status written = write(moved.version()); !written) return written;

    // The map is read again for its new path, in messages and as its default name. It need not start again.
    if (moved.home != now_.texts.home) saved_.files.erase(now_.texts.home);
    path_ = saved_.home = moved.home;
    now_.texts = moved;
    const Change pending = change_;
    if (Result<State> state = read(std::move(moved))) become(*std::move(state));
    change_ = pending;
    compare_with_saved();
    conflicts_.clear();
    return {};
}

Status MapDocument::take_up(const Version::Files& files) {
    Version version = now_.texts.version();
    for (const auto& [path, bytes] : files) version.files[path] = bytes;
    Result<State> state = read(version);
    if (!state) return state.error();
    for (const auto& [path, bytes] : files) saved_.files[path] = bytes;
    const Texts before = now_.texts;
    become(*std::move(state));
    record("Reload", before);
    return {};
}

bool MapDocument::look_at_disk() {
    if (gesture_) return false;
    Version mine = now_.texts.version();
    missing_ =
        !path_.empty() && !std::ranges::all_of(mine.files, is_file, &Version::Files::value_type::first);
    conflicts_.clear();
    mistake_.reset();
    Version::Files fresh;
    for (auto& [path, bytes] : written_by_others()) {
        if (bytes == mine.files[path]) {
            saved_.files[path] = bytes;
        } else if (mine.files[path] == saved_.files[path]) {
            fresh.emplace(path, std::move(bytes));
        } else {
            conflicts_.push_back(path);
        }
    }
    compare_with_saved();
    if (fresh.empty() && stamps() == stamps_) return false;
    if (const Status taken = take_up(fresh); !taken) mistake_ = taken.error();
    return !mistake_;
}

void MapDocument::keep_mine() {
    for (auto& [path, bytes] : written_by_others()) {
        if (std::ranges::count(conflicts_, path) > 0) saved_.files[path] = std::move(bytes);
    }
    conflicts_.clear();
    compare_with_saved();
}

Status MapDocument::take_theirs() {
    end_gesture();
    Status taken = take_up(written_by_others());
    if (taken) conflicts_.clear();
    return taken;
}

}  // namespace veld::editing
