// Events in words. Each gives nothing for one that is too slight or too frequent to tell of.
#pragma once

#include "scenario/stage.h"

namespace veld::studio {

/// For the list of events that can be gone back to.
[[nodiscard]] std::string moment_words(const Event& event, const scenario::Stage& stage);
/// For a message over the view, as it happens.
[[nodiscard]] std::string news_of(const Event& event, const scenario::Stage& stage);

}  // namespace veld::studio
