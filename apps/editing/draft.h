// The texts of a map and of its species' files, and an edit of them that is under way.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "editing/history.h"
#include "veld/editing.h"
#include "veld/map.h"

namespace veld::editing {

/// A path that leads into a species with a file of its own goes on into that file.
struct Texts {
    std::string home;
    JsonFile map;
    std::map<std::string, JsonFile> species_files{};  ///< By path.

    [[nodiscard]] static Result<Texts> of(const Version& version);
    [[nodiscard]] Version version() const;
    /// Reads the species' files that it lacks, and drops those that the map no longer names.
    void gather();

    [[nodiscard]] JsonValue at(const JsonPath& path) const;
    /// The path of the file that a species is written in. Empty if it is in the map, or built in.
    [[nodiscard]] std::string file_of(std::string_view species) const;
    /// Whether it is a Standard of Iron map.
    [[nodiscard]] bool iron() const { return static_cast<bool>(map.at("grid")); }
    /// Whether the map says nothing of wildlife, and so gets some by its area.
    [[nodiscard]] bool default_population() const;
};

/// After its first failure it does nothing more, so that an edit can be written straight through.
class Draft {
public:
    Draft(Texts texts, const Map& map) : texts_(std::move(texts)), map_(&map) {}

    [[nodiscard]] const Texts& texts() const { return texts_; }
    /// As it was before this edit, or at the last `reread`.
    [[nodiscard]] const Map& map() const { return *map_; }
    /// Brings `map` up to date, for a step that depends on what an earlier one did.
    void reread();
    [[nodiscard]] JsonValue at(const JsonPath& path) const { return texts_.at(path); }

    void set(const JsonPath& path, std::string_view json);
    /// All in the map's own file.
    void set(std::span<const JsonSetting> settings);
    void insert(const JsonPath& list, std::size_t index, std::string_view json);
    /// Returns the new item's path.
    JsonPath append(const JsonPath& list, std::string_view json);
    void remove(const JsonPath& path);
    void move(const JsonPath& list, std::size_t from, std::size_t to);

    /// Writes a default population out, since any `wildlife` or `animals` would turn it off. The calls above
    /// do so when they need to.
    void keep_default_population();

    void fail(const std::string& why);
    [[nodiscard]] const Status& status() const { return status_; }
    /// Tells the designer of something that the edit had to do as well.
    void note(std::string text) { notes_.push_back(std::move(text)); }
    [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

private:
    template <class Edit>
    void apply(const JsonPath& path, const Edit& edit);

    Texts texts_;
    const Map* map_;
    std::shared_ptr<const Map> reread_;
    Status status_;
    std::vector<std::string> notes_;
};

}  // namespace veld::editing
