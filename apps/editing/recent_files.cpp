// A JSON list of paths, read again before each change, since another studio may be running.
#include "editing/recent_files.h"

#include "editing/paths.h"
#include "veld/authoring.h"

namespace veld::editing {
namespace {

std::string recent_list(const std::string& folder) {
    return folder + "/recent.json";
}

}  // namespace

std::vector<std::string> recent_files(const std::string& folder) {
    std::vector<std::string> paths;
    const Result<std::string> bytes = read_file(recent_list(folder));
    const Result<JsonFile> list = JsonFile::parse(bytes ? *bytes : "");
    if (!list) return paths;
    for (const JsonValue& path : list->root().children()) {
        if (is_file(path.text())) paths.push_back(path.text());
    }
    return paths;
}

Status note_recent_file(const std::string& folder, const std::string& path) {
    constexpr std::size_t most_others = 9;
    std::vector<std::string> others = recent_files(folder);
    std::erase(others, full_path(path));
    if (others.size() > most_others) others.resize(most_others);
    std::string text = "[\n  " + to_json(full_path(path));
    for (const std::string& other : others) text += ",\n  " + to_json(other);
    return write_file(recent_list(folder), text + "\n]\n");
}

}  // namespace veld::editing
