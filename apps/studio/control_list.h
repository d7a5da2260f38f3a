// A list of the controls and the words in each frame, for scripts that drive the window: `--print-controls`.
#pragma once

#include <string>
#include <string_view>

#include "studio/widgets.h"

namespace veld::studio {

/// Until this is called, the others do nothing.
void start_listing_controls();
/// The last item. `on` is whether it is lit, ticked or unfolded.
void list_control(std::string_view kind, std::string_view label, bool on = false,
                  std::string_view value = {});
void list_area(std::string_view kind, std::string_view label, const Box& box);
void list_text(std::string_view words);
/// All since the last call, as two members of a JSON object: `controls` and `texts`.
[[nodiscard]] std::string take_control_list();

}  // namespace veld::studio
