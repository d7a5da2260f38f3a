// Where the commas, comments and line ends lie around a document's values.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "document/document.h"

namespace veld {

/// A list's item, or an object's member with its key, as offsets in the text.
struct TextSlot {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::optional<std::size_t> comma{};

    [[nodiscard]] std::size_t past() const { return comma ? *comma + 1 : end; }
};

class TextLayout {
public:
    explicit TextLayout(const Document& document) : document_(&document), text_(document.source().text) {}

    [[nodiscard]] std::vector<TextSlot> slots(Value container) const;

    /// The first that the file has.
    [[nodiscard]] std::string_view line_end() const;
    /// One level of indentation: that of the root's first member, or else two spaces.
    [[nodiscard]] std::string_view indent_step() const;
    /// Whether the file has no space after its colons.
    [[nodiscard]] bool tight() const;

    /// The indentation of the line that `at` lies on.
    [[nodiscard]] std::string_view indent_at(std::size_t at) const;
    [[nodiscard]] bool starts_line(std::size_t at) const;
    [[nodiscard]] bool ends_line(std::size_t at) const;
    [[nodiscard]] bool spans_lines(std::size_t begin, std::size_t end) const;
    /// The end of the comments that follow `at` on its line, or with none `at`.
    [[nodiscard]] std::size_t past_remarks(std::size_t at) const;
    [[nodiscard]] std::size_t past_spaces(std::size_t at) const;
    [[nodiscard]] std::size_t before_spaces(std::size_t at) const;

private:
    [[nodiscard]] std::size_t past_comment(std::size_t at) const;
    [[nodiscard]] std::size_t next_token(std::size_t at) const;

    const Document* document_;
    std::string_view text_;
};

}  // namespace veld
