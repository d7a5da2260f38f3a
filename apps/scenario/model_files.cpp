// Rigging a model as it is opened, and making a map for it.
#include "scenario/model_files.h"

#include <fmt/format.h>

#include "veld/authoring.h"
#include "veld/editing.h"
#ifdef VELD_HAS_GLTF
#include "veld/rigging.h"
#endif

namespace veld::scenario {
namespace {

Result<std::string> species_text_of(const std::string& path, [[maybe_unused]] const Map& among,
                                    [[maybe_unused]] std::vector<Warning>* warnings) {
#ifdef VELD_HAS_GLTF
    return species_file_for(path, path.substr(path.find_last_of("/\\") + 1), among, warnings);
#else
    return Error{ErrorCode::bad_input, "this build of Veld cannot read glTF", {path}};
#endif
}

}  // namespace

bool names_model_file(const std::string& path) {
    std::string lower = path;
    for (char& letter : lower)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return lower.ends_with(".glb") || lower.ends_with(".gltf");
}

Result<Species> species_of_model(const std::string& path, const Map& among, std::vector<Warning>* warnings) {
    const Result<std::string> text = species_text_of(path, among, warnings);
    return text ? parse_species(*text, path, among, warnings) : text.error();
}

Result<std::string> paddock_for(const std::string& path) {
    const Result<std::string> text = species_text_of(path, Map(), nullptr);
    const Result<Species> species = text ? parse_species(*text, path) : text.error();
    if (!species) return species.error();
    const char* land = species->habitat() == Habitat::water
                           ? R"({"kind": "water", "circle": [50, 50, 42], "depth": 9, "edge": 14})"
                           : R"({"kind": "raise", "circle": [66, 38, 26], "height": 3, "edge": 24},
    {"kind": "water", "circle": [28, 66, 8], "depth": 1.2, "edge": 5})";
    return fmt::format(R"({{
  "veld": 1,
  "name": {0},
  "size": [100, 100],
  "features": [
    {1}
  ],
  "species": {{{0}: {2}}},
  "animals": [{{"species": {0}, "x": 50, "z": 50, "count": 5}}],
  "expect": [{{"kind": "population_held", "species": {0}}}]
}}
)",
                       to_json(species->id), land, *text);
}

}  // namespace veld::scenario
