// Wavefront OBJ: its vertices and faces. Everything else in one is passed over.
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string_view>

#include "veld/files.h"

namespace veld {
namespace {

constexpr std::string_view blanks = " \t\r";
constexpr std::size_t longest_quote = 24;

/// Takes the first word off `line`.
std::string_view take_word(std::string_view& line) {
    line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(blanks));
    line.remove_prefix(word.size());
    return word;
}

template <class Number>
bool parse(std::string_view word, Number& number) {
    if (word.starts_with('+')) word.remove_prefix(1);
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && end == word.data() + word.size();
}

Error expected(const std::string& what, std::string_view word) {
    std::string found(word.substr(0, longest_quote));
    std::ranges::replace_if(found, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return {ErrorCode::bad_input,
            "expected " + what + ", but found " + (word.empty() ? "the end of the line" : '"' + found + '"')};
}

Status read_vertex(std::string_view line, TriangleMesh& mesh) {
    std::array<double, 3> parts{};
    for (double& part : parts) {
        const std::string_view word = take_word(line);
        if (!parse(word, part) || !std::isfinite(part)) return expected("three numbers for a vertex", word);
    }
    mesh.vertices.push_back({parts[0], parts[1], parts[2]});
    return {};
}

/// A polygon becomes a fan about its first corner.
Status read_face(std::string_view line, TriangleMesh& mesh) {
    const auto known = static_cast<std::int64_t>(mesh.vertices.size());
    std::array<std::uint32_t, 3> triangle{};
    std::size_t corners = 0;
    for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
        std::int64_t index = 0;
        if (!parse(word.substr(0, word.find('/')), index) || index == 0 || index > known || index < -known)
            return expected("one of the " + std::to_string(known) + " vertices so far", word);
        triangle[std::min<std::size_t>(corners, 2)] =
            static_cast<std::uint32_t>(index > 0 ? index - 1 : known + index);
        if (++corners < 3) continue;
        mesh.indices.insert(mesh.indices.end(), triangle.begin(), triangle.end());
        triangle[1] = triangle[2];
    }
    if (corners < 3) return expected("at least three corners for a face", {});
    return {};
}

}  // namespace

Result<TriangleMesh> decode_obj(std::span<const char> bytes) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string_view text(bytes.data(), bytes.size());
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    TriangleMesh mesh;
    for (std::uint32_t number = 1; !text.empty(); ++number) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line = line.substr(0, line.find('#'));
        const std::string_view kind = take_word(line);
        if (kind != "v" && kind != "f") continue;
        if (const Status read = kind == "v" ? read_vertex(line, mesh) : read_face(line, mesh); !read)
            return Error{ErrorCode::bad_input, read.error().message, {{}, number}};
    }
    if (mesh.indices.empty()) return Error{ErrorCode::bad_input, "expected an OBJ file, but found no faces"};
    return mesh;
}

}  // namespace veld
