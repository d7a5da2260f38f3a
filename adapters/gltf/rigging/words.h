// The words in a name, however its maker joined them: `mixamorig:LeftUpLeg`, `Bip01 L Thigh`, `thigh.L`.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace veld::gltf {

/// In lower case, without digits or marks.
using Words = std::vector<std::string>;

[[nodiscard]] Words words_of(std::string_view name);
/// Of each name, without any word that nearly all of them have, such as the animal's.
[[nodiscard]] std::vector<Words> telling_words(std::span<const std::string> names);

/// `wanted` has spaces between its words. One that ends in `*` may be the start of a word, or follow a side
/// or a place in it, as in `lwing` and `hindleg`.
[[nodiscard]] bool says(const Words& words, std::string_view wanted);

}  // namespace veld::gltf
