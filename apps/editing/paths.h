// Paths, which are UTF-8 on every system, and the ones that a map has to other files.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "veld/editing.h"

namespace veld::editing {

[[nodiscard]] std::filesystem::path native_path(const std::string& path);
/// With forward slashes.
[[nodiscard]] std::string utf8_path(const std::filesystem::path& path);
/// Absolute, and the same by whatever way its folder was reached.
[[nodiscard]] std::string full_path(const std::string& path);
[[nodiscard]] std::string file_name(const std::string& path);
/// Whatever its letter case. `extension` is in lower case, with its dot.
[[nodiscard]] bool has_extension(const std::string& path, std::string_view extension);
/// How the file `home` would name `target`. Both are full paths.
[[nodiscard]] std::string path_from(const std::string& home, const std::string& target);

[[nodiscard]] bool is_file(const std::string& path);
[[nodiscard]] bool is_folder(const std::string& path);
/// The paths of all that is in a folder, by name. `problem` is told why there may be more.
[[nodiscard]] std::vector<std::string> files_in(const std::string& folder, std::string* problem = nullptr);

/// Where a species, which stands at `at`, may name a file.
[[nodiscard]] std::vector<JsonPath> species_references(const JsonPath& at);
/// Where a map does.
[[nodiscard]] std::vector<JsonPath> map_references(const JsonFile& map);
/// The full path of the file that a value in `home` names. Empty if it names none.
[[nodiscard]] std::string file_named(const JsonValue& value, const std::string& home);

/// Rewrites the relative paths at `references`, for a file that moves from one path to another.
[[nodiscard]] Status rehome(JsonFile& file, const std::vector<JsonPath>& references, const std::string& from,
                            const std::string& to);

}  // namespace veld::editing
