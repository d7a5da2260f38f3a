// Follows each warning's key to an element or a species.
#include "editing/findings.h"

#include <algorithm>

#include "editing/paths.h"
#include "editing/ranges.h"
#include "editing/species_edits.h"
#include "veld/authoring.h"

namespace veld::editing {
namespace {

Finding located(const Warning& warning, const Texts& texts, const Map& map,
                const std::vector<Element>& elements) {
    Finding finding{warning};
    const std::string file = warning.place.file.empty() ? texts.home : full_path(warning.place.file);
    const bool in_map = file == texts.home;
    const JsonPath key(warning.place.key);
    for (const Species& species : map.species) {
        const bool about = in_map ? key.within(species_path(species.id)) ||
                                        key.within(population_path(texts.at("wildlife"), species.id))
                                  : texts.file_of(species.id) == file;
        if (about) finding.species = species.id;
    }
    if (!in_map) return finding;
    for (const Element& element : elements) {
        if (key.within(element.path)) finding.element = element;
    }
    if (finding.element || finding.species.empty() || !key.within("wildlife")) return finding;
    // A population's own keys are shown with its ranges.
    const auto range = std::ranges::find_if(
        elements, [&](const Element& element) { return element.path.within(key.part(0, 2)); });
    if (range != elements.end()) finding.element = *range;
    return finding;
}

}  // namespace

std::vector<Finding> findings_of(const Texts& texts, const Map& map, const std::vector<Element>& elements) {
    const Result<std::vector<Warning>> warnings = check_map(map);
    if (!warnings) return {{{warnings.error().message, warnings.error().place}}};
    std::vector<Finding> findings;
    for (const Warning& warning : *warnings) findings.push_back(located(warning, texts, map, elements));
    return findings;
}

}  // namespace veld::editing
