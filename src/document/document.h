// JSON that remembers where each value lies, for line-exact errors and byte-exact edits.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "document/encoding.h"
#include "veld/result.h"

namespace veld {

inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20U;
inline constexpr std::size_t max_nesting = 64;
inline constexpr std::size_t max_values = 4'000'000;

enum class ValueKind : std::uint8_t { absent, null, flag, number, text, list, object };

class Document;

/// A value in a document, or its absence.
class Value {
public:
    Value() = default;

    /// `null` counts as left out.
    explicit operator bool() const { return kind() > ValueKind::null; }
    [[nodiscard]] ValueKind kind() const;
    /// A string's content, or any other scalar's spelling.
    [[nodiscard]] std::string_view text() const;
    /// The key under which it stands in an object.
    [[nodiscard]] std::string_view key() const;
    /// A list's items or an object's members.
    [[nodiscard]] std::vector<Value> children() const;
    /// Whatever the letter case.
    [[nodiscard]] Value member(std::string_view name) const;
    [[nodiscard]] Place place() const;

    /// Byte offsets in the document's text.
    [[nodiscard]] std::uint32_t begin() const;
    [[nodiscard]] std::uint32_t end() const;

private:
    friend class Document;
    Value(const Document* document, std::uint32_t index) : document_(document), index_(index) {}

    const Document* document_ = nullptr;
    std::uint32_t index_ = 0;
};

/// Takes comments, trailing commas, a byte-order mark and UTF-16. A key given twice is an error.
class Document {
public:
    /// Nodes lie in the order in which they begin, so a container's first child follows it.
    struct Node {
        ValueKind kind = ValueKind::absent;
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        std::uint32_t parent = 0;
        std::uint32_t after = 0;     ///< The first node that is not inside this one.
        std::uint32_t position = 0;  ///< Among its parent's children.
        std::uint32_t key = 0;       ///< Offset in `strings_`, where the key and then the text lie.
        std::uint32_t key_size = 0;
        std::uint32_t text_size = 0;
    };

    [[nodiscard]] static Result<Document> parse(std::string_view bytes, const std::string& file);

    /// Values point at the document, so take them once it has stopped moving.
    [[nodiscard]] Value root() const { return {this, 0}; }
    [[nodiscard]] const DecodedText& source() const { return source_; }

private:
    friend class Value;
    class Builder;

    [[nodiscard]] std::uint32_t line_at(std::size_t offset) const;

    std::string file_;
    DecodedText source_;
    std::vector<std::uint32_t> line_starts_;
    std::vector<Node> nodes_;
    std::string strings_;
};

}  // namespace veld
