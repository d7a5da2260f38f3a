// Changes that keep a file's structure. Changed bytes alone seldom get past a parser or a checksum.
#pragma once

#include "fuzz/targets.h"

namespace veld::fuzz {

/// Changes, adds, repeats or removes a value, with keys and values from the schemas and the seeds.
[[nodiscard]] std::string mutate_json(std::string bytes, GridRandom& dice);
/// Changes one value of one field.
[[nodiscard]] std::string mutate_save(std::string bytes, GridRandom& dice);
/// Replaces a word, or repeats a line.
[[nodiscard]] std::string mutate_words(std::string bytes, GridRandom& dice);

/// A save with its size and its checksum made right again.
[[nodiscard]] std::string resealed(std::string save);

}  // namespace veld::fuzz
