// Splits text into tokens, and checks nothing about them.
#include "document/outlook.h"

#include <algorithm>

#include "base/text.h"
#include "document/document.h"

namespace veld {
namespace {

bool is_separator(char letter) {
    return static_cast<unsigned char>(letter) <= ' ' || letter == ',';
}

bool ends_bare_word(char letter) {
    return is_separator(letter) || letter == ']' || letter == '}' || letter == '/' || letter == ':';
}

std::size_t token_end(std::string_view text, std::size_t at) {
    const char first = text[at++];
    if (first == '"') {
        while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
        ++at;
    } else if (first == '/' && text.substr(at).starts_with('*')) {
        at = std::min(text.find("*/", at + 1), text.size()) + 2;
    } else if (first == '/') {
        while (at < text.size() && text[at] != '\n' && text[at] != '\r') ++at;
    } else if (first != '[' && first != '{' && !ends_bare_word(first)) {
        while (at < text.size() && !ends_bare_word(text[at])) ++at;
    }
    return std::min(at, text.size());
}

/// Calls `visit` with where each token begins and the token, until it returns false.
template <class Visit>
void each_token(std::string_view text, const Visit& visit) {
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t begin = at;
        at = is_separator(text[at]) ? at + 1 : token_end(text, at);
        if (!is_separator(text[begin]) && !visit(begin, text.substr(begin, at - begin))) return;
    }
}

/// The literal that a token is but for its letter case, if it is not that already.
std::string_view literal_meant(std::string_view token) {
    if (token.front() < 'A') return {};
    for (const std::string_view literal : {"true", "false", "null"}) {
        if (token != literal && same_word(token, literal)) return literal;
    }
    return {};
}

}  // namespace

Outlook look_over(std::string_view text) {
    Outlook outlook;
    std::size_t depth = 0;
    bool after_colon = false;
    each_token(text, [&](std::size_t at, std::string_view token) {
        const char first = token.front();
        if (first == '/') return true;
        if (first == ']' || first == '}') {
            depth -= depth > 0 ? 1 : 0;
        } else if (first != ':' && !after_colon) {
            ++outlook.values;  // A key stands for its value.
        }
        after_colon = first == ':';
        depth += first == '[' || first == '{' ? 1 : 0;
        outlook.has_capitals = outlook.has_capitals || !literal_meant(token).empty();
        if (outlook.values > max_values || depth > max_nesting) outlook.excess = at;
        return outlook.excess == std::string_view::npos;
    });
    return outlook;
}

std::string standardised(std::string text) {
    std::ranges::replace(text, '\r', '\n');
    each_token(text, [&](std::size_t at, std::string_view token) {
        std::ranges::copy(literal_meant(token), text.begin() + static_cast<std::ptrdiff_t>(at));
        return true;
    });
    return text;
}

}  // namespace veld
