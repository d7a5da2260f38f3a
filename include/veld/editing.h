// For editors: changing values in a JSON file while every other byte stays. docs/guides/editing.md is the
// manual.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "veld/result.h"

namespace veld {

/// The way from a file's root to one value. Keys match whatever their letter case, as in every Veld file.
class JsonPath {
public:
    using Step = std::variant<std::string, std::size_t>;  ///< An object's key, or an index into a list.

    JsonPath() = default;
    /// From the way that errors give one, such as `wildlife.sheep.spawn_areas[0]`. A key with a dot or a
    /// bracket in it goes in quotes, as in `species["wolf.old"]`, or is added with `/`.
    JsonPath(std::string_view written);
    JsonPath(const char* written) : JsonPath(std::string_view(written)) {}

    [[nodiscard]] JsonPath operator/(std::string_view key) const;
    [[nodiscard]] JsonPath operator/(std::size_t index) const;
    [[nodiscard]] JsonPath then(const JsonPath& rest) const;
    [[nodiscard]] bool operator==(const JsonPath& other) const;

    [[nodiscard]] std::span<const Step> steps() const { return steps_; }
    /// Its steps from `first` up to `last`.
    [[nodiscard]] JsonPath part(std::size_t first, std::size_t last = SIZE_MAX) const;
    [[nodiscard]] JsonPath parent() const { return part(0, steps_.size() - 1); }
    /// Whether it is `other`, or leads into it.
    [[nodiscard]] bool within(const JsonPath& other) const;
    [[nodiscard]] std::string written() const;

private:
    std::vector<Step> steps_;
};

enum class JsonKind : std::uint8_t { absent, null, flag, number, text, list, object };

/// A value as a file had it when it was asked for, or the absence of one. Later edits do not change it.
class JsonValue {
public:
    /// `null` counts as left out.
    explicit operator bool() const { return kind() > JsonKind::null; }
    [[nodiscard]] JsonKind kind() const;
    [[nodiscard]] JsonValue operator[](std::string_view key) const;
    [[nodiscard]] JsonValue operator[](std::size_t index) const;
    [[nodiscard]] JsonValue at(const JsonPath& path) const;
    /// A list's items or an object's members.
    [[nodiscard]] std::vector<JsonValue> children() const;
    /// The key under which it stands in an object.
    [[nodiscard]] std::string key() const;

    /// A string's content, or any other scalar's spelling.
    [[nodiscard]] std::string text() const;
    // As a map's reader takes them, so "12" is a number too.
    [[nodiscard]] double number(double fallback = 0) const;
    [[nodiscard]] bool flag(bool fallback = false) const;
    /// The value as JSON, on one line and with no comments. Empty if it is absent.
    [[nodiscard]] std::string json() const;

private:
    friend class JsonFile;
    struct Found;
    std::shared_ptr<const Found> found_;
};

struct JsonSetting {
    JsonPath path{};
    std::string json{};
};

/// A file's bytes, and edits to them. Other keys, their order, comments, the spelling of numbers, line ends
/// and the encoding all stay, and what is added is laid out like its neighbours. A copy is cheap. An edit
/// that fails changes nothing.
class JsonFile {
public:
    /// Takes what a map may have: comments, trailing commas, a byte-order mark and UTF-16. `name` is for
    /// errors.
    [[nodiscard]] static Result<JsonFile> parse(std::string_view bytes, const std::string& name = {});

    [[nodiscard]] std::string bytes() const;
    [[nodiscard]] JsonValue root() const { return root_; }
    [[nodiscard]] JsonValue at(const JsonPath& path) const { return root().at(path); }

    /// Replaces a value, or adds it with any objects on the way. A value that is equal already keeps its
    /// bytes.
    [[nodiscard]] Status set(const JsonPath& path, std::string_view json);
    /// Sets several values at once, none of them inside another.
    [[nodiscard]] Status set(std::span<const JsonSetting> settings);
    /// Adds an item before the one at `index`, or with a greater index at the end. A missing list is made.
    [[nodiscard]] Status insert(const JsonPath& list, std::size_t index, std::string_view json);
    /// Takes out a member or an item, if it is there. Comments beside it stay.
    [[nodiscard]] Status remove(const JsonPath& path);
    /// Moves an item to the index `to`. A comment that ends its line goes with it.
    [[nodiscard]] Status move(const JsonPath& list, std::size_t from, std::size_t to);

private:
    JsonFile() = default;
    [[nodiscard]] Status become(std::string_view bytes);
    [[nodiscard]] Status add(const JsonPath& path, std::string json);
    /// The list at `path`, or why there is none.
    [[nodiscard]] Result<JsonValue> list_at(const JsonPath& path) const;

    JsonValue root_;
    std::string name_;
};

/// Text as a JSON string: in double quotes, with escapes.
[[nodiscard]] std::string to_json(std::string_view text);
/// The shortest spelling that reads back as `number`.
[[nodiscard]] std::string to_json(double number);

/// Where a file that `file` names is looked for: in the same folder, unless `name` is absolute. It may use
/// either kind of slash.
[[nodiscard]] std::string path_beside(const std::string& file, std::string name);

}  // namespace veld
