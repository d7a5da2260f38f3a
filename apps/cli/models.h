// `veld bake`, and what `veld check` asks of a studio's own models.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/form_options.h"
#include "veld/result.h"
#include "veld/species.h"

namespace veld::cli {

struct BakeOptions {
    std::vector<std::string> species;  ///< Ids or files.
    bool all = false;
    std::string map;
    std::string out = "out";
    std::string show = "full";
    std::string coat;
    FormOptions form;
    bool godot = false;
};

int bake(const BakeOptions& options);

/// Loads each model that these species name, and sees that it can be animated.
[[nodiscard]] Status check_models(std::span<const Species> species, std::vector<Warning>& warnings);

}  // namespace veld::cli
