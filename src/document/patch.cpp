// Edits that follow the indentation and line ends around them.
#include "document/patch.h"

#include <algorithm>

namespace veld {
namespace {

/// What begins a new line beside `member`: a line end and an indent, or a space in a one-line object.
std::string break_beside(std::string_view text, Value object, Value member) {
    const std::size_t line_end = text.rfind('\n', member.begin());
    if (line_end == std::string_view::npos || line_end < object.begin()) return " ";
    const std::size_t from = text[line_end - 1] == '\r' ? line_end - 1 : line_end;
    return std::string(text.substr(from, text.find_first_not_of(" \t", line_end + 1) - from));
}

std::string laid_out(std::string_view json, const std::string& line_break) {
    std::string text;
    bool indenting = false;
    for (const char letter : json) {
        indenting = letter == '\n' || (indenting && letter == ' ');
        if (letter == '\n') {
            text += line_break;
        } else if (!indenting || line_break != " ") {
            text += letter;
        }
    }
    return text;
}

}  // namespace

void Patch::set(Value object, std::string_view key, std::string_view json) {
    const std::string_view text = document_->source().text;
    if (const Value old = object.member(key); old.kind() != ValueKind::absent) {
        edits_.push_back({old.begin(), old.end(), laid_out(json, break_beside(text, object, old))});
        return;
    }
    const std::string member = '"' + std::string(key) + "\": " + std::string(json);
    const std::vector<Value> members = object.children();
    if (members.empty()) {
        const std::uint32_t at = object.begin() + 1;
        const bool first = std::ranges::find(edits_, at, &Edit::begin) == edits_.end();
        edits_.push_back({at, at, (first ? "" : ", ") + laid_out(member, " ")});
        return;
    }
    const std::string line_break = break_beside(text, object, members.back());
    const std::uint32_t at = members.back().end();
    edits_.push_back({at, at, "," + line_break + laid_out(member, line_break)});
}

std::string Patch::bytes() const {
    std::vector<Edit> edits = edits_;
    std::ranges::stable_sort(edits, {}, &Edit::begin);
    std::ranges::reverse(edits);
    DecodedText edited = document_->source();
    for (const Edit& edit : edits) {
        edited.text.replace(edit.begin, edit.end - edit.begin, edit.text);
    }
    return encode_text(edited);
}

}  // namespace veld
