// A species' look, for the schemas, the reference page and the writer.
#pragma once

#include "authoring/object_schema.h"
#include "veld/look.h"

namespace veld {

/// `#rrggbb`.
[[nodiscard]] ValueSchema schema_of_colour();

/// The first is the `look` block, and the rest lie under it.
[[nodiscard]] std::vector<ObjectSchema> look_schemas();

/// A look that has been checked. Its paths are made absolute, so that the text can be saved in any folder.
[[nodiscard]] std::string look_json(const Look& look);

}  // namespace veld
