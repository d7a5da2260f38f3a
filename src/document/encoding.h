// The encodings that editors save text in, to and from UTF-8.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "veld/result.h"

namespace veld {

enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big, utf32_little, utf32_big };

struct DecodedText {
    std::string text;  ///< UTF-8, with no byte-order mark.
    Encoding encoding = Encoding::utf8;
    bool marked = false;  ///< Whether the file began with a byte-order mark.
};

[[nodiscard]] Result<DecodedText> decode_text(std::string_view bytes);

/// The inverse of `decode_text`.
[[nodiscard]] std::string encode_text(const DecodedText& decoded);

}  // namespace veld
