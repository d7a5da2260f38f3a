// Writes a species' `look`.
#include "editing/look_edits.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include <fmt/format.h>

#include "editing/paths.h"
#include "editing/species_edits.h"
#ifdef VELD_HAS_GLTF
#include "veld/rigging.h"
#endif

namespace veld::editing {
namespace {

constexpr auto coat_roles = std::to_array<std::string_view>(
    {"coat", "belly", "saddle", "marking", "face", "muzzle", "legs", "feet", "mane", "tail", "tip", "wing"});

double channel(std::uint32_t colour, unsigned shift) {
    return (colour >> shift & 0xFFU) / 255.0;
}

double lightness(std::uint32_t colour) {
    return 0.3 * channel(colour, 16) + 0.59 * channel(colour, 8) + 0.11 * channel(colour, 0);
}

/// `coat`, made as much paler or darker as `tint` was than `old_coat`.
std::uint32_t shaded_like(std::uint32_t tint, std::uint32_t old_coat, std::uint32_t coat) {
    const double was = lightness(old_coat);
    const double own = lightness(tint);
    if (own == was) return coat;
    std::uint32_t colour = 0;
    for (const unsigned shift : {16U, 8U, 0U}) {
        const double value = own < was ? channel(coat, shift) * own / was
                                       : std::lerp(channel(coat, shift), 1.0, (own - was) / (1 - was));
        colour |= static_cast<std::uint32_t>(std::lround(255 * value)) << shift;
    }
    return colour;
}

/// The species as it is, and then each that it derives from, the first of them last.
std::vector<Species> lineage_of(const Draft& draft, const Species& species) {
    std::vector<Species> lineage{species};
    while (const Species* parent =
               draft.map().find_species(draft.at(species_path(lineage.back().id) / "extends").text())) {
        if (std::ranges::count(lineage, parent->id, &Species::id) > 0) break;
        lineage.push_back(*parent);
    }
    const std::vector<Species> built_in = builtin_species();
    if (const auto first = std::ranges::find(built_in, lineage.back().id, &Species::id);
        first != built_in.end())
        lineage.push_back(*first);
    return lineage;
}

/// For a new `coat`. Black or white keeps no shades, so a tint that was shaded from an ancestor's goes by
/// that again. `tints_of` gives the list that it is in.
template <class TintsOf>
std::uint32_t reshaded(const Tint& tint, std::span<const Species> lineage, TintsOf tints_of,
                       std::uint32_t coat) {
    std::uint32_t colour = tint.colour;
    for (const Species& ancestor : lineage) {
        const auto& tints = tints_of(ancestor.look);
        const auto own = std::ranges::find(tints, tint.role, &Tint::role);
        if (own == tints.end()) continue;
        const auto shaded = [&](std::uint32_t to) {
            return shaded_like(own->colour, coat_colour(ancestor), to);
        };
        if (&ancestor == &lineage.front() || shaded(coat_colour(lineage.front())) == tint.colour)
            colour = shaded(coat);
    }
    return colour;
}

}  // namespace

std::uint32_t coat_colour(const Species& species) {
    const auto coat = std::ranges::find(species.look.colours, "coat", &Tint::role);
    return coat != species.look.colours.end() ? coat->colour : species.colour;
}

void recolour_species(Draft& draft, const std::string& id, std::uint32_t colour) {
    const Species* species = editable_species(draft, id);
    if (species == nullptr) return;
    const std::vector<Species> lineage = lineage_of(draft, *species);
    const auto recolour = [&](const JsonPath& path, auto form_of) {
        const auto& form = std::invoke(form_of, species->look);
        const auto tints_of = [&](const auto& look) -> const auto& {
            return std::invoke(form_of, look).colours;
        };
        for (const Tint& tint : form.colours) {
            if (std::ranges::count(coat_roles, tint.role) > 0)
                draft.set(path / "colours" / tint.role,
                          written_colour(reshaded(tint, lineage, tints_of, colour)));
        }
        if (!form.coats.empty()) draft.set(path / "coats", "[]");
    };
    const JsonPath look = species_path(id) / "look";
    draft.set(species_path(id) / "colour", written_colour(colour));
    recolour(look, std::identity());
    recolour(look / "female", &Look::female);
    recolour(look / "male", &Look::male);
    recolour(look / "young", &Look::young);
}

bool is_model_file(const std::string& path) {
    return has_extension(path, ".glb") || has_extension(path, ".gltf");
}

#ifdef VELD_HAS_GLTF

RiggedSpecies add_model(Draft& draft, const std::string& path) {
    if (const std::string refusal = why_not_edit_species(draft.texts()); !refusal.empty())
        draft.fail(refusal);
    if (!draft.status()) return {};
    const Result<Rigging> rigging = rig_model(path, {}, draft.map());
    const Result<std::string> json =
        rigging ? write_rigged_species(*rigging, path_from(draft.texts().home, full_path(path)))
                : rigging.error();
    if (!json) {
        draft.fail(file_name(path) + " cannot be rigged: " + json.error().message);
        return {};
    }
    const std::string stem = species_id_from(utf8_path(native_path(path).stem()));
    RiggedSpecies rigged{unused_species_id(draft.map(), stem.empty() ? "model" : stem)};
    draft.set(species_path(rigged.id), *json);
    for (const RigFinding& finding : rigging->findings) {
        rigged.findings.push_back(fmt::format("{}: {} ({}), {}", finding.topic, finding.verdict,
                                              name_of(finding.certainty), finding.reason));
    }
    for (const Warning& warning : rigging->warnings) rigged.findings.push_back(warning.message);
    return rigged;
}

#else

RiggedSpecies add_model(Draft& draft, const std::string& /*path*/) {
    draft.fail("This build has no glTF.");
    return {};
}

#endif

}  // namespace veld::editing
