// Reading and checking a species' look.
#pragma once

#include "document/reader.h"
#include "veld/look.h"

namespace veld {

/// Reads over `look`, which holds what the species extends.
void read_look(Reader& reader, Value object, Look& look);

/// `name` leads the key in the error.
[[nodiscard]] Status check_look(const Look& look, const std::string& name);

/// The plainest form that looks the same, so that forms which do not differ share a model.
[[nodiscard]] BodyForm distinct_form(const Look& look, BodyForm form);

/// From `#rrggbb`. Gives `colour` for a value that is absent.
std::uint32_t read_colour(Reader& reader, Value value, std::uint32_t colour);

}  // namespace veld
