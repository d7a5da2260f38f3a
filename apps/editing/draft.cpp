// Sends each edit to the file that holds its value.
#include "editing/draft.h"

#include "editing/paths.h"
#include "editing/ranges.h"
#include "editing/reading.h"
#include "veld/authoring.h"

namespace veld::editing {
namespace {

/// The species' file that a path leads into. Empty if it stays in the map.
std::string file_on(const Texts& texts, const JsonPath& path) {
    if (path.steps().size() < 2 || !path.within("species")) return {};
    std::string file = file_named(texts.map.at(path.part(0, 2)), texts.home);
    return texts.species_files.contains(file) ? file : "";
}

}  // namespace

Result<Texts> Texts::of(const Version& version) {
    std::map<std::string, JsonFile> files;
    for (const auto& [path, bytes] : version.files) {
        Result<JsonFile> file = JsonFile::parse(bytes, path);
        if (!file) return file.error();
        files.emplace(path, *std::move(file));
    }
    auto map = files.extract(version.home);
    if (!map) return Error{ErrorCode::damaged, "the map itself is missing", {version.home}};
    return Texts{version.home, std::move(map.mapped()), std::move(files)};
}

Version Texts::version() const {
    Version version{home, {{home, map.bytes()}}};
    for (const auto& [path, file] : species_files) version.files.emplace(path, file.bytes());
    return version;
}

void Texts::gather() {
    std::map<std::string, JsonFile> named;
    for (const JsonValue& species : map.at("species").children()) {
        const std::string path = file_of(species.key());
        if (path.empty() || path == home || named.contains(path)) continue;
        if (auto held = species_files.extract(path)) {
            named.insert(std::move(held));
        } else if (const Result<std::string> bytes = read_file(path)) {
            // Reading the map will tell what is wrong with one that is left out here.
            if (const Result<JsonFile> file = JsonFile::parse(*bytes, path)) named.emplace(path, *file);
        }
    }
    species_files = std::move(named);
}

JsonValue Texts::at(const JsonPath& path) const {
    const std::string file = file_on(*this, path);
    return file.empty() ? map.at(path) : species_files.at(file).at(path.part(2));
}

std::string Texts::file_of(std::string_view species) const {
    return iron() ? "" : file_named(map.at("species")[species], home);
}

bool Texts::default_population() const {
    return !map.at("wildlife") && (iron() || (!map.at("animals") && !map.at("climate")));
}

template <class Edit>
void Draft::apply(const JsonPath& path, const Edit& edit) {
    if (path.within("wildlife") || path.within("animals")) keep_default_population();
    if (!status_) return;
    const std::string file = path.steps().size() > 2 ? file_on(texts_, path) : "";
    status_ = file.empty() ? edit(texts_.map, path) : edit(texts_.species_files.at(file), path.part(2));
}

void Draft::set(const JsonPath& path, std::string_view json) {
    apply(path, [&](JsonFile& file, const JsonPath& within) { return file.set(within, json); });
}

void Draft::set(std::span<const JsonSetting> settings) {
    if (settings.empty()) return;
    apply(settings.front().path, [&](JsonFile& file, const JsonPath&) { return file.set(settings); });
}

void Draft::insert(const JsonPath& list, std::size_t index, std::string_view json) {
    apply(list, [&](JsonFile& file, const JsonPath& within) { return file.insert(within, index, json); });
}

JsonPath Draft::append(const JsonPath& list, std::string_view json) {
    insert(list, SIZE_MAX, json);
    return list / (at(list).children().size() - 1);
}

void Draft::remove(const JsonPath& path) {
    if (at(path).kind() == JsonKind::absent) return;
    apply(path, [](JsonFile& file, const JsonPath& within) { return file.remove(within); });
}

void Draft::move(const JsonPath& list, std::size_t from, std::size_t to) {
    apply(list, [&](JsonFile& file, const JsonPath& within) { return file.move(within, from, to); });
}

void Draft::keep_default_population() {
    if (!status_ || !texts_.default_population()) return;
    const Result<JsonValue> block = with_derived_ranges(texts_, *map_);
    status_ = block ? texts_.map.set("wildlife", block->json()) : block.error();
    note("This map had the default wildlife. It is now written into the map, so that it stays.");
}

void Draft::reread() {
    if (!status_) return;
    Result<std::shared_ptr<const Map>> map = read_map(texts_);
    if (!map) {
        status_ = map.error();
        return;
    }
    reread_ = *std::move(map);
    map_ = reread_.get();
}

void Draft::fail(const std::string& why) {
    if (status_) status_ = Error{ErrorCode::bad_input, why};
}

}  // namespace veld::editing
