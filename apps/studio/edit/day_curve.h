// A plot of when a species is up and about, with a handle for each time of day.
#pragma once

#include "studio/edit/fields.h"

namespace veld::studio::edit {

/// `day` is a species' block of that name.
void day_curve(EditorState& editor, const Scope& day);

}  // namespace veld::studio::edit
