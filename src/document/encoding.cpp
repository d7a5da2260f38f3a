// RapidJSON's encoded streams tell the encoding, and convert it.
#include "document/encoding.h"

#include <algorithm>

#include <rapidjson/encodedstream.h>
#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

#include "veld/text.h"

namespace veld {
namespace {

static_assert(static_cast<int>(Encoding::utf32_big) == rapidjson::kUTF32BE);

using AnyUtf = rapidjson::AutoUTF<unsigned>;

struct StringSink {
    using Ch = char;
    std::string* text;

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON's stream concept
    void Put(char byte) const { text->push_back(byte); }
    void Flush() const {}
    // NOLINTEND(readability-identifier-naming)
};

}  // namespace

Result<DecodedText> decode_text(std::string_view bytes) {
    rapidjson::MemoryStream source(bytes.data(), bytes.size());
    rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> input(source);
    DecodedText decoded{{}, static_cast<Encoding>(input.GetType()), input.HasBOM()};
    if (decoded.encoding == Encoding::utf8) {
        decoded.text = bytes.substr(decoded.marked ? 3 : 0);
        return decoded;
    }
    StringSink sink{&decoded.text};
    bool valid = bytes.size() % 2 == 0;
    while (valid && input.Peek() != 0)
        valid = rapidjson::Transcoder<AnyUtf, rapidjson::UTF8<>>::Transcode(input, sink);
    if (valid && source.Tell() == bytes.size()) return decoded;
    const auto line = static_cast<std::uint32_t>(std::ranges::count(decoded.text, '\n')) + 1;
    return Error{ErrorCode::bad_input, "expected UTF-8 or UTF-16 text; save the file as UTF-8", {{}, line}};
}

std::string encode_text(const DecodedText& decoded) {
    std::string bytes;
    StringSink sink{&bytes};
    rapidjson::AutoUTFOutputStream<unsigned, StringSink> output(
        sink, static_cast<rapidjson::UTFType>(decoded.encoding), decoded.marked);
    if (decoded.encoding == Encoding::utf8) return bytes + decoded.text;
    rapidjson::MemoryStream input(decoded.text.data(), decoded.text.size());
    while (input.Tell() < decoded.text.size())
        rapidjson::Transcoder<rapidjson::UTF8<>, AnyUtf>::Transcode(input, output);
    return bytes;
}

Result<std::string> to_utf8(std::string_view bytes) {
    Result<DecodedText> decoded = decode_text(bytes);
    if (!decoded) return decoded.error();
    return std::move(decoded->text);
}

}  // namespace veld
