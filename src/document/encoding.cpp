// Detects and converts UTF-16 with RapidJSON's transcoders.
#include "document/encoding.h"

#include <algorithm>

#include <rapidjson/encodedstream.h>
#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

namespace veld {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

struct StringSink {
    using Ch = char;
    std::string* text;

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON's stream concept
    void Put(char byte) const { text->push_back(byte); }
    void Flush() const {}
    // NOLINTEND(readability-identifier-naming)
};

template <class Utf16>
Result<DecodedText> from_utf16(std::string_view bytes, DecodedText decoded) {
    rapidjson::MemoryStream source(bytes.data(), bytes.size());
    rapidjson::EncodedInputStream<Utf16, rapidjson::MemoryStream> input(source);
    StringSink sink{&decoded.text};
    bool valid = bytes.size() % 2 == 0;
    while (valid && input.Peek() != 0) {
        valid = rapidjson::Transcoder<Utf16, rapidjson::UTF8<>>::Transcode(input, sink);
    }
    if (valid && source.Tell() == bytes.size()) return decoded;
    const auto line = static_cast<std::uint32_t>(std::ranges::count(decoded.text, '\n')) + 1;
    return Error{ErrorCode::bad_input, "expected UTF-8 or UTF-16 text; save the file as UTF-8", {{}, line}};
}

template <class Utf16>
std::string to_utf16(const DecodedText& decoded) {
    std::string bytes;
    StringSink sink{&bytes};
    rapidjson::EncodedOutputStream<Utf16, StringSink> output(sink, decoded.marked);
    rapidjson::MemoryStream input(decoded.text.data(), decoded.text.size());
    while (input.Tell() < decoded.text.size()) {
        rapidjson::Transcoder<rapidjson::UTF8<>, Utf16>::Transcode(input, output);
    }
    return bytes;
}

}  // namespace

Result<DecodedText> decode_text(std::string_view bytes) {
    // JSON begins with an ASCII character, so a zero byte gives unmarked UTF-16 away.
    const bool wide = bytes.size() >= 2;
    if (const bool marked = bytes.starts_with("\xFF\xFE");
        marked || (wide && bytes[0] != 0 && bytes[1] == 0)) {
        return from_utf16<rapidjson::UTF16LE<char16_t>>(bytes, {{}, Encoding::utf16_little, marked});
    }
    if (const bool marked = bytes.starts_with("\xFE\xFF");
        marked || (wide && bytes[0] == 0 && bytes[1] != 0)) {
        return from_utf16<rapidjson::UTF16BE<char16_t>>(bytes, {{}, Encoding::utf16_big, marked});
    }
    const bool marked = bytes.starts_with(utf8_mark);
    return DecodedText{std::string(bytes.substr(marked ? utf8_mark.size() : 0)), Encoding::utf8, marked};
}

std::string encode_text(const DecodedText& decoded) {
    if (decoded.encoding == Encoding::utf16_little) return to_utf16<rapidjson::UTF16LE<char16_t>>(decoded);
    if (decoded.encoding == Encoding::utf16_big) return to_utf16<rapidjson::UTF16BE<char16_t>>(decoded);
    return std::string(decoded.marked ? utf8_mark : "") + decoded.text;
}

}  // namespace veld
