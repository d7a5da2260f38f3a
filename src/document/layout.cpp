// Scans the text between a document's values, which is known to be well formed.
#include "document/layout.h"

#include <algorithm>

namespace veld {
namespace {

constexpr std::string_view line_ends = "\r\n";

}  // namespace

std::vector<TextSlot> TextLayout::slots(Value container) const {
    std::vector<TextSlot> found;
    std::size_t at = container.begin() + 1;
    for (const Value child : container.children()) {
        TextSlot& slot = found.emplace_back(TextSlot{next_token(at), child.end()});
        if (const std::size_t next = next_token(slot.end); text_[next] == ',') slot.comma = next;
        at = slot.past();
    }
    return found;
}

std::string_view TextLayout::line_end() const {
    const std::size_t at = text_.find_first_of(line_ends);
    if (at == std::string_view::npos) return "\n";
    return text_.substr(at, text_.substr(at).starts_with(line_ends) ? 2 : 1);
}

std::string_view TextLayout::indent_step() const {
    const Value root = document_->root();
    if (root.children().empty()) return "  ";
    const std::size_t first = next_token(root.begin() + 1);
    return starts_line(first) ? indent_at(first) : "  ";
}

bool TextLayout::tight() const {
    const std::vector<Value> members = document_->root().children();
    return !members.empty() && text_[members.front().begin() - 1] == ':';
}

std::string_view TextLayout::indent_at(std::size_t at) const {
    // With no line end before it, npos + 1 is 0.
    const std::size_t start = text_.substr(0, at).find_last_of(line_ends) + 1;
    return text_.substr(start, past_spaces(start) - start);
}

bool TextLayout::starts_line(std::size_t at) const {
    const std::size_t start = before_spaces(at);
    return start > 0 && spans_lines(start - 1, start);
}

bool TextLayout::ends_line(std::size_t at) const {
    const std::size_t end = past_spaces(at);
    return spans_lines(end, end + 1);
}

bool TextLayout::spans_lines(std::size_t begin, std::size_t end) const {
    return text_.substr(begin, end - begin).find_first_of(line_ends) != std::string_view::npos;
}

std::size_t TextLayout::past_remarks(std::size_t at) const {
    while (text_.substr(past_spaces(at)).starts_with('/')) at = past_comment(past_spaces(at));
    return at;
}

std::size_t TextLayout::past_spaces(std::size_t at) const {
    return std::min(text_.find_first_not_of(" \t", at), text_.size());
}

std::size_t TextLayout::before_spaces(std::size_t at) const {
    return text_.substr(0, at).find_last_not_of(" \t") + 1;
}

std::size_t TextLayout::past_comment(std::size_t at) const {
    if (text_[at + 1] == '*') return text_.find("*/", at + 2) + 2;
    return std::min(text_.find_first_of(line_ends, at), text_.size());
}

std::size_t TextLayout::next_token(std::size_t at) const {
    constexpr std::string_view blank = " \t\r\n";
    at = text_.find_first_not_of(blank, at);
    while (text_[at] == '/') at = text_.find_first_not_of(blank, past_comment(at));
    return at;
}

}  // namespace veld
