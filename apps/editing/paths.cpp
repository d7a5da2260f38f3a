// Finding the files that a map names, and naming them again from another folder.
#include "editing/paths.h"

#include <algorithm>

namespace veld::editing {
namespace {

std::string in_lower_case(std::string text) {
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return text;
}

}  // namespace

std::filesystem::path native_path(const std::string& path) {
    return std::u8string(path.begin(), path.end());
}

std::string utf8_path(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string full_path(const std::string& path) {
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(native_path(path), error);
    const std::filesystem::path folder = std::filesystem::weakly_canonical(absolute.parent_path(), error);
    return utf8_path(error ? absolute : folder / absolute.filename());
}

std::string file_name(const std::string& path) {
    return utf8_path(native_path(path).filename());
}

bool has_extension(const std::string& path, std::string_view extension) {
    return in_lower_case(path).ends_with(extension);
}

std::string path_from(const std::string& home, const std::string& target) {
    const std::string way =
        utf8_path(native_path(target).lexically_relative(native_path(home).parent_path()));
    // No relative path leads to another drive.
    return way.empty() ? target : way;
}

bool is_file(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(native_path(path), ignored);
}

bool is_folder(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(native_path(path), ignored);
}

std::vector<std::string> files_in(const std::string& folder, std::string* problem) {
    std::vector<std::string> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(native_path(folder), error), end; !error && entry != end;
         entry.increment(error))
        paths.push_back(utf8_path(entry->path()));
    if (problem != nullptr) *problem = error ? error.message() : "";
    std::ranges::sort(paths, {}, in_lower_case);
    return paths;
}

std::vector<JsonPath> species_references(const JsonPath& at) {
    const JsonPath look = at / "look";
    std::vector<JsonPath> all{at / "$schema"};
    for (const JsonPath& form : {look, look / "female", look / "male", look / "young"})
        all.insert(all.end(), {form / "model", form / "rig_map"});
    return all;
}

std::vector<JsonPath> map_references(const JsonFile& map) {
    std::vector<JsonPath> all{"$schema"};
    if (map.at("grid")) return all;
    all.insert(all.end(), {"heightmap.file", "navmesh.file", "climate", "climate.file"});
    for (const JsonValue& species : map.at("species").children()) {
        const JsonPath at = JsonPath("species") / species.key();
        all.push_back(at);
        for (JsonPath& inside : species_references(at)) all.push_back(std::move(inside));
    }
    return all;
}

std::string file_named(const JsonValue& value, const std::string& home) {
    const std::string name = value.text();
    if (value.kind() != JsonKind::text || name.empty() || name.find("://") != std::string::npos) return {};
    return full_path(path_beside(home, name));
}

Status rehome(JsonFile& file, const std::vector<JsonPath>& references, const std::string& from,
              const std::string& to) {
    std::vector<JsonSetting> settings;
    for (const JsonPath& reference : references) {
        const std::string target = file_named(file.at(reference), from);
        if (target == file_named(file.at(reference), to)) continue;
        settings.push_back({reference, to_json(path_from(to, target))});
    }
    return file.set(settings);
}

}  // namespace veld::editing
