// Wavefront OBJ: its vertices and faces. Everything else in one is passed over.
#include <algorithm>
#include <array>
#include <string_view>

#include "polygon.h"
#include "veld/text.h"

namespace veld {
namespace {

constexpr std::size_t longest_quote = 24;
constexpr std::size_t most_vertices = 2'000'000;
constexpr std::size_t most_triangles = 2'000'000;
constexpr std::size_t most_face_corners = 1024;

/// Goes through the text by statements and their words. A backslash joins a line to the next.
class Words {
public:
    explicit Words(std::string_view text) : text_(text) {}

    [[nodiscard]] bool done() const { return at_ >= text_.size(); }
    [[nodiscard]] std::uint32_t line() const { return line_; }

    /// Empty at the end of the statement.
    std::string_view take() {
        while (!done() && (text_[at_] == ' ' || text_[at_] == '\t' || joins())) {
            if (text_[at_++] == '\\') next_line();
        }
        const std::size_t begin = at_;
        while (!done() && static_cast<unsigned char>(text_[at_]) > ' ' && text_[at_] != '#' && !joins())
            ++at_;
        // A control character is a word, and no good one.
        if (at_ == begin && !done() && !ends_line(at_) && text_[at_] != '#') ++at_;
        return text_.substr(begin, at_ - begin);
    }

    void next_line() {
        while (!done() && !ends_line(at_)) ++at_;
        if (!done()) at_ += text_.substr(at_, 2) == "\r\n" ? 2 : 1;
        ++line_;
    }

private:
    [[nodiscard]] bool ends_line(std::size_t at) const { return text_[at] == '\n' || text_[at] == '\r'; }
    [[nodiscard]] bool joins() const {
        return text_[at_] == '\\' && at_ + 1 < text_.size() && ends_line(at_ + 1);
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::uint32_t line_ = 1;
};

template <class Number>
bool parse(std::string_view word, Number& number) {
    if (word.starts_with('+')) word.remove_prefix(1);
    const std::optional<Number> read = parse_number<Number>(word);
    number = read.value_or(0);
    return read.has_value();
}

/// Some exporters write the decimal comma of their locale.
bool parse_coordinate(std::string_view word, double& number) {
    const std::size_t comma = word.find(',');
    return comma == std::string_view::npos ? parse(word, number)
                                           : parse(std::string(word).replace(comma, 1, "."), number);
}

Error expected(const std::string& what, std::string_view word) {
    std::string found(word.substr(0, longest_quote));
    std::ranges::replace_if(found, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return {ErrorCode::bad_input,
            "expected " + what + ", but found " + (word.empty() ? "the end of the line" : '"' + found + '"')};
}

Error too_many(std::size_t most, const char* what) {
    return {ErrorCode::bad_input, "expected at most " + std::to_string(most) + " " + what};
}

Status read_vertex(Words& words, TriangleMesh& mesh) {
    if (mesh.vertices.size() == most_vertices) return too_many(most_vertices, "vertices");
    std::array<double, 3> parts{};
    for (double& part : parts) {
        const std::string_view word = words.take();
        if (!parse_coordinate(word, part)) return expected("three numbers for a vertex", word);
    }
    mesh.vertices.push_back({parts[0], parts[1], parts[2]});
    return {};
}

Status read_face(Words& words, std::vector<std::uint32_t>& corners, TriangleMesh& mesh) {
    const auto known = static_cast<std::int64_t>(mesh.vertices.size());
    for (std::string_view word = words.take(); !word.empty(); word = words.take()) {
        std::int64_t index = 0;
        if (!parse(word.substr(0, word.find('/')), index) || index == 0 || index > known || index < -known)
            return expected("one of the " + std::to_string(known) + " vertices so far", word);
        if (corners.size() == most_face_corners) return too_many(most_face_corners, "corners for a face");
        corners.push_back(static_cast<std::uint32_t>(index > 0 ? index - 1 : known + index));
    }
    if (corners.size() < 3) return expected("at least three corners for a face", {});
    if (mesh.indices.size() / 3 + corners.size() - 2 > most_triangles)
        return too_many(most_triangles, "triangles");
    files::add_polygon(corners, mesh);
    return {};
}

Result<TriangleMesh> read_statements(Words words) {
    TriangleMesh mesh;
    std::vector<std::uint32_t> corners;
    for (; !words.done(); words.next_line()) {
        const std::string_view kind = words.take();
        const bool vertex = kind == "v" || kind == "V";
        if (!vertex && kind != "f" && kind != "F") continue;
        if (const Status read = vertex ? read_vertex(words, mesh) : read_face(words, corners, mesh); !read)
            return Error{ErrorCode::bad_input, read.error().message, {{}, words.line()}};
    }
    if (mesh.indices.empty()) return Error{ErrorCode::bad_input, "expected an OBJ file, but found no faces"};
    return mesh;
}

}  // namespace

Result<TriangleMesh> decode_obj(std::span<const char> bytes) {
    const Result<std::string> text = to_utf8({bytes.data(), bytes.size()});
    if (!text) return text.error();
    return read_statements(Words(*text));
}

}  // namespace veld
