// Which sex or age of a species a command is to show.
#pragma once

#include <string>

#include "veld/look.h"

namespace veld::cli {

struct FormOptions {
    std::string sex;  ///< `female`, `male` or empty.
    bool young = false;

    [[nodiscard]] BodyForm chosen() const {
        if (young) return BodyForm::young;
        if (sex.empty()) return BodyForm::common;
        return sex == "female" ? BodyForm::female : BodyForm::male;
    }
};

}  // namespace veld::cli
