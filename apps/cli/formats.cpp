// `veld species`, `veld schema`, and `veld check` for a species file.
#include "cli/formats.h"

#include <algorithm>
#include <cstdio>
#include <filesystem>

#include <fmt/format.h>

#include "cli/atomic_files.h"
#include "cli/commands.h"
#include "cli/models.h"
#include "scenario/builtin_maps.h"
#include "scenario/model_files.h"
#include "veld/authoring.h"
#include "veld/schema.h"

namespace veld::cli {
namespace {

/// The output is usually redirected to a file, so a failure to write it is an error.
int print_document(const Result<std::string>& text) {
    if (!text) return refuse(text.error());
    if (std::fwrite(text->data(), 1, text->size(), stdout) == text->size() && std::fflush(stdout) == 0)
        return exit_done;
    return refuse({ErrorCode::file, "cannot write to standard output"});
}

void list_species(std::vector<Species> all) {
    std::ranges::sort(all, {}, &Species::id);
    std::size_t id_width = 0;
    std::size_t home_width = 0;
    for (const Species& each : all) {
        id_width = std::max(id_width, each.id.size());
        home_width = std::max(home_width, where_it_lives(each).size());
    }
    for (const Species& each : all)
        print_line(fmt::format("{:{}}  {:{}}  {}", each.id, id_width, where_it_lives(each), home_width,
                               each.description));
}

/// A species' own file, or a model's.
Result<Species> read_species_file(const std::string& path, const Map& map, std::vector<Warning>& warnings) {
    if (scenario::names_model_file(path)) return scenario::species_of_model(path, map, &warnings);
    const Result<std::string> bytes = read_file(path);
    return bytes ? parse_species(*bytes, path, map, &warnings) : bytes.error();
}

}  // namespace

int species(const std::string& id, const std::string& map_name) {
    const Result<Map> map = map_name.empty() ? Map() : scenario::open_map(map_name);
    if (!map) return refuse(map.error());
    warn(map->warnings);
    if (id.empty()) {
        list_species(map->species);
        return exit_done;
    }
    const Result<Species> found = look_up_species(*map, id);
    if (found) return print_document(write_species(*found));
    Error error = found.error();
    if (!error.message.ends_with('?')) error.message += "; `veld species` lists them";
    return refuse(error, map_name);
}

int schema(const std::string& what) {
    if (what == "map") return print_document(map_schema());
    if (what == "species") return print_document(species_schema());
    if (what == "rig_map") return print_document(rig_map_schema());
    if (what == "reference") return print_document(reference_page());
    return refuse(
        {ErrorCode::bad_input, "expected map, species, rig_map or reference, but found \"" + what + "\""});
}

Result<Species> species_named(const std::string& name, const Map& map) {
    Result<Species> known = look_up_species(map, name);
    if (known || name.find_first_of("./\\") == std::string::npos) return known;
    std::vector<Warning> warnings;
    Result<Species> read = read_species_file(name, map, warnings);
    warn(warnings);
    return read;
}

bool names_species_file(const std::string& path) {
    if (scenario::names_model_file(path)) return true;
    // Asking would use up a pipe, which the check has yet to read.
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(native_path(path), unknown)) return false;
    const Result<std::string> bytes = read_file(path);
    return bytes && is_species_file(*bytes);
}

int check_species_file(const std::string& path) {
    std::vector<Warning> warnings;
    const Result<Species> read = read_species_file(path, Map(), warnings);
    if (!read) return refuse(read.error(), path);
    if (const Status sound = check_models({&*read, 1}, warnings); !sound) return refuse(sound.error(), path);
    warn(warnings);
    print_line(fmt::format("{}: a valid {}, with {} warning{}", path,
                           scenario::names_model_file(path) ? "model" : "species", warnings.size(),
                           warnings.size() == 1 ? "" : "s"));
    return exit_done;
}

}  // namespace veld::cli
