// Reading species, and checking ones that a program made.
#pragma once

#include <span>
#include <string_view>

#include "species/brain_file.h"
#include "veld/species.h"

namespace veld {

/// That a map file may define. The built-in ones come on top, so that adding to those shuts no map out.
inline constexpr std::size_t max_own_species = 1024;
inline constexpr std::size_t max_species = 1088;

struct EmbeddedFile {
    std::string_view name;
    std::string_view text;
};

/// The files of data/species, built in.
[[nodiscard]] std::span<const EmbeddedFile> embedded_species();
/// What `builtin_species` gives a copy of.
[[nodiscard]] const std::vector<Species>& shared_builtin_species();

/// Reads a species' keys over `species`, which holds what it extends. `extends` is the caller's to resolve.
void read_species(Reader& reader, Value object, const BehaviourRegistry& registry, Species& species);

/// `#rrggbb`.
[[nodiscard]] std::string colour_text(std::uint32_t colour);

/// The keys that a map may set for each population. Values out of range are clamped, with a warning.
void read_traits(Members& members, Traits& traits);
void read_stocking(Members& members, Stocking& stocking);

[[nodiscard]] Status check_all_but_brain(const Species& species);
[[nodiscard]] Status check_species(const Species& species, const BehaviourRegistry& registry);

}  // namespace veld
