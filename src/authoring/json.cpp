// Spelling JSON values, and laying them out.
#include "authoring/json.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <limits>

#include "veld/text.h"

namespace veld {
namespace {

constexpr std::size_t line_width = 120;
constexpr std::size_t indent_width = 2;

// NOLINTNEXTLINE(misc-no-recursion): bounded by max_nesting
void lay_out(Value value, std::size_t indent, std::string& out) {
    const auto column = [&] { return out.size() - (out.rfind('\n') + 1); };
    const std::string whole = on_one_line(value);
    if (!is_container(value) || value.children().empty() || column() + whole.size() < line_width) {
        out += whole;
        return;
    }
    out += whole.front();
    const std::vector<Value> children = value.children();
    // Plain values share lines, unless they are the root's.
    const bool flows = indent > 0 && std::ranges::none_of(children, is_container);
    for (const Value& child : children) {
        const bool first = &child == children.data();
        const std::string label = label_in(value, child);
        if (!first) out += ',';
        const bool fits =
            flows && !first && column() + label.size() + on_one_line(child).size() + 1 < line_width;
        out += fits ? " " : "\n" + std::string(indent + indent_width, ' ');
        out += label;
        lay_out(child, indent + indent_width, out);
    }
    out += "\n" + std::string(indent, ' ') + whole.back();
}

}  // namespace

bool is_container(Value value) {
    return value.kind() == ValueKind::list || value.kind() == ValueKind::object;
}

std::string label_in(Value container, Value child, bool tight) {
    return container.kind() == ValueKind::object ? json_text(child.key()) + (tight ? ":" : ": ") : "";
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by max_nesting
std::string on_one_line(Value value, bool tight) {
    if (value.kind() == ValueKind::text) return json_text(value.text());
    if (!is_container(value)) return std::string(value.text());
    std::string inside;
    for (const Value child : value.children()) {
        if (!inside.empty()) inside += tight ? "," : ", ";
        inside += label_in(value, child, tight) + on_one_line(child, tight);
    }
    return value.kind() == ValueKind::list ? "[" + inside + "]" : "{" + inside + "}";
}

std::string json_text(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string out = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < ' ' || code == 0x7F) {
            out += {'\\', 'u', '0', '0', hex[code / 16], hex[code % 16]};
            continue;
        }
        if (letter == '"' || letter == '\\') out += '\\';
        out += letter;
    }
    return out + '"';
}

std::string json_flag(bool flag) {
    return flag ? "true" : "false";
}

namespace {

/// Rounded to this many significant digits. With `to_chars` that would bring in 100 KB of tables.
double to_digits(double number, int digits) {
    std::array<char, 40> buffer{};
    std::snprintf(buffer.data(), buffer.size(), "%.*e", digits - 1, number);
    return std::strtod(buffer.data(), nullptr);  // In the locale that wrote it.
}

}  // namespace

std::string json_number(float held, double scale) {
    const double exact = held / scale;
    for (int digits = 1; digits < std::numeric_limits<double>::max_digits10; ++digits) {
        const double rounded = to_digits(exact, digits);
        if (static_cast<float>(rounded * scale) == held) return spelled(rounded);
    }
    return spelled(exact);
}

std::string json_list(const std::vector<std::string>& items) {
    std::string inside;
    for (const std::string& item : items) inside += (inside.empty() ? "" : ", ") + item;
    return "[" + inside + "]";
}

JsonObject& JsonObject::add(std::string_view key, std::string_view json) {
    if (!members_.empty()) members_ += ", ";
    members_.append(json_text(key)).append(": ").append(json);
    return *this;
}

JsonObject& JsonObject::add_all(const JsonObject& other) {
    if (!members_.empty() && !other.members_.empty()) members_ += ", ";
    members_ += other.members_;
    return *this;
}

Result<std::string> pretty_json(std::string_view json) {
    const Result<Document> document = Document::parse(json, {});
    if (!document) return document.error();
    std::string out;
    lay_out(document->root(), 0, out);
    return out + "\n";
}

}  // namespace veld
