// Builds a Document from RapidJSON's stream of tokens, and walks it.
#include "document/document.h"

#include <algorithm>

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include "base/text.h"

namespace veld {
namespace {

const char* expected_at(rapidjson::ParseErrorCode code) {
    switch (code) {
        case rapidjson::kParseErrorDocumentEmpty: return "expected a JSON object, but the file is empty";
        case rapidjson::kParseErrorDocumentRootNotSingular: return "expected the end of the file";
        case rapidjson::kParseErrorObjectMissName: return "expected a key in double quotes";
        case rapidjson::kParseErrorObjectMissColon: return "expected a colon after the key";
        case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket: return "expected a comma or }";
        case rapidjson::kParseErrorArrayMissCommaOrSquareBracket: return "expected a comma or ]";
        case rapidjson::kParseErrorStringUnicodeEscapeInvalidHex:
        case rapidjson::kParseErrorStringUnicodeSurrogateInvalid: return "expected a valid \\u escape";
        case rapidjson::kParseErrorStringEscapeInvalid:
            return "expected a closing quote or a valid escape (write a backslash as \\\\)";
        case rapidjson::kParseErrorStringMissQuotationMark: return "expected a closing quote";
        case rapidjson::kParseErrorStringInvalidEncoding:
            return "expected UTF-8 text; save the file as UTF-8";
        case rapidjson::kParseErrorNumberTooBig: return "expected a smaller number";
        case rapidjson::kParseErrorNumberMissFraction: return "expected digits after the decimal point";
        case rapidjson::kParseErrorNumberMissExponent: return "expected digits in the exponent";
        case rapidjson::kParseErrorValueInvalid:
            return "expected a number, text in double quotes, true, false, a list or an object";
        default: return "expected valid JSON";
    }
}

bool ends_line(std::string_view text, std::size_t at) {
    return text[at] == '\n' || (text[at] == '\r' && !text.substr(at + 1).starts_with('\n'));
}

constexpr unsigned parse_flags = rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag |
                                 rapidjson::kParseNumbersAsStringsFlag |
                                 rapidjson::kParseValidateEncodingFlag;

Error excess(std::size_t most, const char* what, const Place& place) {
    return {ErrorCode::bad_input, "expected at most " + std::to_string(most) + " " + what, place};
}

/// Counts values without keeping them, so that too many are refused before they take memory.
struct ValueCounter : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, ValueCounter> {
    std::size_t values = 0;
    std::size_t depth = 0;

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON's handler concept
    bool Default() { return ++values <= max_values; }
    bool StartObject() { return ++depth <= max_nesting && Default(); }
    bool StartArray() { return StartObject(); }
    bool EndObject(unsigned /*count*/) { return depth-- > 0; }
    bool EndArray(unsigned count) { return EndObject(count); }
    static bool Key(const char* /*text*/, unsigned /*size*/, bool /*copy*/) { return true; }
    // NOLINTEND(readability-identifier-naming)
};

/// The likely cause of a syntax error at `offset`.
const char* hint_at(std::string_view text, std::size_t offset) {
    const auto is_digit = [&](std::size_t at) { return text[at] >= '0' && text[at] <= '9'; };
    const std::string_view rest = text.substr(offset);
    if (offset >= 2 && is_digit(offset - 2) && text[offset - 1] == ',' && is_digit(offset))
        return "; write a decimal with a point";
    if (rest.starts_with('#')) return "; begin a comment with //";
    if (rest.starts_with("\xE2\x80\x9C") || rest.starts_with("\xE2\x80\x9D") ||
        rest.starts_with("\xE2\x80\x9E"))
        return "; this is a curly quote, as a word processor makes";
    if (rest.starts_with("\xC2\xA0")) return "; this is a no-break space, as text from a web page has";
    return "";
}

}  // namespace

class Document::Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
public:
    /// `text` is a copy of the document's. No change that is made to it moves an offset.
    Builder(Document& document, std::string text)
        : document_(&document), text_(std::move(text)), stream_(text_.data(), text_.size()) {}

    Status run() {
        lower_next_literal();
        const rapidjson::ParseResult result = rapidjson::Reader().Parse<parse_flags>(stream_, *this);
        if (!refusal_) return refusal_;
        if (result.IsError())
            return error_at(result.Offset(), expected_at(result.Code()) + found_at(result.Offset()));
        if (stream_.Tell() < text_.size())
            return error_at(stream_.Tell(), "expected text, but found a zero byte");
        return {};
    }

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON's handler concept
    bool Null() { return add(ValueKind::null, "null"); }
    bool Bool(bool value) { return add(ValueKind::flag, value ? "true" : "false"); }
    bool RawNumber(const char* text, unsigned size, bool /*copy*/) {
        return add(ValueKind::number, {text, size});
    }
    bool String(const char* text, unsigned size, bool /*copy*/) { return add(ValueKind::text, {text, size}); }
    bool StartObject() { return open(ValueKind::object); }
    bool StartArray() { return open(ValueKind::list); }
    bool EndObject(unsigned /*count*/) { return close() && keys_are_unique(); }
    bool EndArray(unsigned /*count*/) { return close(); }

    bool Key(const char* text, unsigned size, bool /*copy*/) {
        key_.assign(text, size);
        consumed_ = stream_.Tell();
        lower_next_literal();
        return true;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    struct Open {
        std::uint32_t node;
        std::uint32_t children;
    };

    /// RapidJSON tells only where a token ends. It begins after the separators that follow the last one.
    [[nodiscard]] std::size_t token_start() const {
        std::size_t at = text_.find_first_not_of(" \t\r\n,:", consumed_);
        while (at < text_.size() && text_[at] == '/') {
            const bool block = text_.compare(at, 2, "/*") == 0;
            at = text_.find(block ? "*/" : "\n", at + 2);
            if (at < text_.size()) at = text_.find_first_not_of(" \t\r\n,:", at + (block ? 2 : 1));
        }
        return std::min(at, text_.size());
    }

    /// So that RapidJSON takes `True` or `NULL`.
    void lower_next_literal() {
        const std::size_t at = token_start();
        for (const std::string_view literal : {"true", "false", "null"}) {
            if (same_word(std::string_view(text_).substr(at, literal.size()), literal))
                literal.copy(&text_[at], literal.size());
        }
    }

    bool exceed(std::size_t most, const char* what) {
        refusal_ = excess(most, what, {document_->file_, document_->line_at(token_start())});
        return false;
    }

    bool add(ValueKind kind, std::string_view text) {
        std::vector<Node>& nodes = document_->nodes_;
        if (nodes.size() == max_values) return exceed(max_values, "values");
        nodes.push_back({.kind = kind,
                         .begin = static_cast<std::uint32_t>(token_start()),
                         .end = static_cast<std::uint32_t>(stream_.Tell()),
                         .parent = open_.empty() ? 0 : open_.back().node,
                         .after = static_cast<std::uint32_t>(nodes.size() + 1),
                         .position = open_.empty() ? 0 : open_.back().children++,
                         .key = static_cast<std::uint32_t>(document_->strings_.size()),
                         .key_size = static_cast<std::uint32_t>(key_.size()),
                         .text_size = static_cast<std::uint32_t>(text.size())});
        document_->strings_.append(key_).append(text);
        key_.clear();
        consumed_ = stream_.Tell();
        lower_next_literal();
        return true;
    }

    bool open(ValueKind kind) {
        if (open_.size() == max_nesting) return exceed(max_nesting, "levels of nesting");
        if (!add(kind, {})) return false;
        open_.push_back({static_cast<std::uint32_t>(document_->nodes_.size() - 1), 0});
        return true;
    }

    bool close() {
        closed_ = open_.back().node;
        open_.pop_back();
        // After a trailing comma, RapidJSON reports the end before it has taken the bracket.
        consumed_ = token_start() + 1;
        document_->nodes_[closed_].end = static_cast<std::uint32_t>(consumed_);
        document_->nodes_[closed_].after = static_cast<std::uint32_t>(document_->nodes_.size());
        lower_next_literal();
        return true;
    }

    bool keys_are_unique() {
        std::vector<Value> members = Value(document_, closed_).children();
        const auto folded = [](unsigned char letter) {
            return letter >= 'A' && letter <= 'Z' ? letter + 32 : letter;
        };
        std::ranges::stable_sort(members, [&](const Value& a, const Value& b) {
            return std::ranges::lexicographical_compare(a.key(), b.key(), {}, folded, folded);
        });
        const auto twice = std::ranges::adjacent_find(members, same_word, &Value::key);
        if (twice == members.end()) return true;
        refusal_ = Error{
            ErrorCode::bad_input,
            "expected each key once, but this one is also on line " + std::to_string(twice->place().line),
            (twice + 1)->place()};
        return false;
    }

    [[nodiscard]] std::string found_at(std::size_t offset) const {
        if (offset >= text_.size()) return open_.empty() ? "" : ", but the file ends here";
        std::string rest(text_.substr(offset, 20));
        rest.erase(std::ranges::find_if(rest, [](unsigned char byte) { return byte < ' ' || byte > '~'; }),
                   rest.end());
        return (rest.empty() ? "" : ", but found " + in_quotes(rest)) + hint_at(text_, offset);
    }

    /// Names the key that was being read, or else the last one that was.
    [[nodiscard]] Error error_at(std::size_t offset, const std::string& message) const {
        std::string key;
        if (!key_.empty() && !open_.empty()) {
            key = Value(document_, open_.back().node).place().key;
            key += (key.empty() ? "" : ".") + key_;
        } else if (!open_.empty()) {
            auto last = static_cast<std::uint32_t>(document_->nodes_.size() - 1);
            while (last != open_.back().node && document_->nodes_[last].parent != open_.back().node) {
                last = document_->nodes_[last].parent;
            }
            key = Value(document_, last).place().key;
        }
        return {ErrorCode::bad_input, message, {document_->file_, document_->line_at(offset), key}};
    }

    Document* document_;
    std::string text_;
    rapidjson::MemoryStream stream_;
    std::vector<Open> open_;
    std::string key_;
    std::size_t consumed_ = 0;
    std::uint32_t closed_ = 0;
    Status refusal_;
};

Result<Document> Document::parse(std::string_view bytes, const std::string& file) {
    if (bytes.size() > max_file_bytes) {
        return Error{ErrorCode::bad_input, "expected a file of at most 64 MiB", {file}};
    }
    auto decoded = decode_text(bytes);
    if (!decoded)
        return Error{ErrorCode::bad_input, decoded.error().message, {file, decoded.error().place.line}};

    Document document;
    document.file_ = file;
    document.source_ = *std::move(decoded);
    const std::string& text = document.source_.text;
    // RapidJSON ends a `//` comment only at a line feed.
    std::string copy = text;
    std::ranges::replace(copy, '\r', '\n');
    ValueCounter counter;
    rapidjson::MemoryStream stream(copy.data(), copy.size());
    rapidjson::Reader().Parse<parse_flags>(stream, counter);
    if (counter.values > max_values) {
        std::uint32_t line = 1;
        for (std::size_t at = 0; at < stream.Tell(); ++at) line += ends_line(text, at) ? 1 : 0;
        return excess(max_values, "values", {file, line});
    }

    document.nodes_.reserve(counter.values);
    document.line_starts_.push_back(0);
    for (std::uint32_t at = 0; at < text.size(); ++at) {
        if (ends_line(text, at)) document.line_starts_.push_back(at + 1);
    }
    if (const Status built = Builder(document, std::move(copy)).run(); !built) return built.error();
    return document;
}

std::uint32_t Document::line_at(std::size_t offset) const {
    return static_cast<std::uint32_t>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

ValueKind Value::kind() const {
    return document_ == nullptr ? ValueKind::absent : document_->nodes_[index_].kind;
}

std::string_view Value::text() const {
    const Document::Node& node = document_->nodes_[index_];
    return std::string_view(document_->strings_).substr(node.key + node.key_size, node.text_size);
}

std::string_view Value::key() const {
    const Document::Node& node = document_->nodes_[index_];
    return std::string_view(document_->strings_).substr(node.key, node.key_size);
}

std::vector<Value> Value::children() const {
    std::vector<Value> found;
    if (document_ == nullptr) return found;
    const auto& nodes = document_->nodes_;
    for (std::uint32_t at = index_ + 1; at < nodes[index_].after; at = nodes[at].after) {
        found.push_back({document_, at});
    }
    return found;
}

Value Value::member(std::string_view name) const {
    if (kind() != ValueKind::object) return {};
    const auto& nodes = document_->nodes_;
    for (std::uint32_t at = index_ + 1; at < nodes[index_].after; at = nodes[at].after) {
        if (const Value child(document_, at); same_word(child.key(), name)) return child;
    }
    return {};
}

Place Value::place() const {
    if (document_ == nullptr) return {};
    const auto& nodes = document_->nodes_;
    std::string path;
    for (std::uint32_t at = index_; at != 0; at = nodes[at].parent) {
        if (nodes[nodes[at].parent].kind == ValueKind::list) {
            path.insert(0, "[" + std::to_string(nodes[at].position) + "]");
        } else {
            path.insert(0, Value(document_, at).key());
            if (nodes[at].parent != 0) path.insert(path.begin(), '.');
        }
    }
    return {document_->file_, document_->line_at(begin()), path};
}

std::uint32_t Value::begin() const {
    return document_->nodes_[index_].begin;
}

std::uint32_t Value::end() const {
    return document_->nodes_[index_].end;
}

}  // namespace veld
