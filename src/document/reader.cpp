// Typed reading, and the wording of what was expected.
#include "document/reader.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "veld/text.h"

namespace veld {
namespace {

std::string described(Value value) {
    switch (value.kind()) {
        case ValueKind::text: return in_quotes(value.text());
        case ValueKind::list: return "a list of " + std::to_string(value.children().size());
        case ValueKind::object: return "an object";
        default: return std::string(value.text().substr(0, 40));
    }
}

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(" \t") - first + 1);
}

/// As in 1,250, where the comma may be decimal or may mark thousands.
bool is_ambiguous(std::string_view text) {
    if (text.starts_with('-')) text.remove_prefix(1);
    const std::size_t comma = text.find(',');
    return comma <= 3 && comma + 4 == text.size() && text.front() > '0' &&
           text.find_first_not_of("0123456789,") == std::string_view::npos;
}

bool has_decimal_comma(std::string_view text) {
    return text.find(',') != std::string_view::npos && !is_ambiguous(text);
}

/// From a number, or from one in quotes.
template <class Number>
std::optional<Number> parsed(Value value) {
    if (value.kind() != ValueKind::number && value.kind() != ValueKind::text) return std::nullopt;
    std::string_view text = trimmed(value.text());
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    const std::string pointed =
        has_decimal_comma(text) ? std::string(text).replace(text.find(','), 1, ".") : "";
    if (!pointed.empty()) text = pointed;
    return parse_number<Number>(text);
}

}  // namespace

std::string Range::words() const {
    return "a number from " + spelled(low) + " to " + spelled(high);
}

void Reader::fail(Error error) {
    if (status_) status_ = std::move(error);
}

void Reader::fail(Place place, std::string message) {
    fail({ErrorCode::bad_input, std::move(message), std::move(place)});
}

void Reader::expected(Value value, const std::string& what) {
    if (status_) fail(value.place(), "expected " + what + ", but found " + described(value));
}

void Reader::warn(Place place, std::string message) {
    warnings_->push_back({std::move(message), std::move(place)});
}

double Reader::number(Value value, Range range, double fallback, Excess excess) {
    if (!value) return fallback;
    const std::optional<double> number = parsed<double>(value);
    if (number && range.holds(*number)) return *number;
    if (!number && is_ambiguous(trimmed(value.text()))) {
        fail(value.place(), "expected a number, but " + described(value) +
                                " is ambiguous; write it with a decimal point, or with no comma");
        return fallback;
    }
    if (!number || !std::isfinite(*number) || excess == Excess::refuse) {
        expected(value, range.words());
        return fallback;
    }
    const double clamped = std::clamp(*number, range.low, range.high);
    warn(value.place(), "expected " + range.words() + ", but found " + described(value) + "; clamped to " +
                            spelled(clamped));
    return clamped;
}

std::uint32_t Reader::whole(Value value, Range range, std::uint32_t fallback, Excess excess) {
    const double found = number(value, range, fallback, excess);
    if (found != std::floor(found)) expected(value, "a whole number");
    return static_cast<std::uint32_t>(found);
}

std::uint64_t Reader::seed(Value value, std::uint64_t fallback) {
    if (!value) return fallback;
    if (const auto exact = parsed<std::uint64_t>(value)) return *exact;
    constexpr double largest_exact = 0x1p53;
    const std::optional<double> number = parsed<double>(value);
    if (number && std::abs(*number) <= largest_exact && *number == std::floor(*number)) {
        return static_cast<std::uint64_t>(static_cast<std::int64_t>(*number));
    }
    expected(value, "a whole number of at most 64 bits");
    return fallback;
}

bool Reader::flag(Value value, bool fallback) {
    if (!value) return fallback;
    if (same_word(trimmed(value.text()), "true")) return true;
    if (same_word(trimmed(value.text()), "false")) return false;
    expected(value, "true or false");
    return fallback;
}

std::string Reader::text(Value value) {
    if (value.kind() == ValueKind::text || value.kind() == ValueKind::number)
        return std::string(value.text());
    if (value) expected(value, "text in double quotes");
    return {};
}

std::vector<Value> Reader::list(Value value) {
    if (value.kind() == ValueKind::list) return value.children();
    if (value) expected(value, "a list in [ ]");
    return {};
}

std::vector<std::string> Reader::words(Value value) {
    if (value.kind() == ValueKind::text) return {text(value)};
    std::vector<std::string> found;
    for (const Value item : list(value)) found.push_back(text(item));
    return found;
}

std::size_t Reader::choice(Value value, std::span<const std::string_view> choices, std::size_t fallback) {
    if (!value) return fallback;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (same_word(trimmed(value.text()), choices[index])) return index;
    }
    fail(value.place(), "expected " + listed(choices) + ", but found " + described(value) +
                            suggestion(value.text(), choices));
    return fallback;
}

std::vector<double> Reader::numbers(Value value, std::string_view form, Range range) {
    std::vector<double> found(static_cast<std::size_t>(std::ranges::count(form, ',')) + 1,
                              std::max(range.low, 0.0));
    if (value.kind() == ValueKind::absent) return found;
    const std::vector<Value> items = value.children();
    if (value.kind() != ValueKind::list || items.size() != found.size()) {
        expected(value, std::string(form));
        return found;
    }
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (!items[i]) expected(items[i], range.words());
        found[i] = number(items[i], range, found[i]);
    }
    return found;
}

Vec2 Reader::point(Value value) {
    if (value.kind() == ValueKind::object) {
        Members members(*this, value);
        const Vec2 position = members.position();
        members.warn_of_unread();
        return position;
    }
    const std::vector<double> pair = numbers(value, "[x, z]");
    return {pair[0], pair[1]};
}

std::vector<Vec2> Reader::points(Value value) {
    std::vector<Vec2> found;
    for (const Value item : list(value)) found.push_back(point(item));
    return found;
}

Members::Members(Reader& reader, Value object) : reader_(&reader), object_(object) {
    if (object && object.kind() != ValueKind::object) reader.expected(object, "an object in { }");
}

Value Members::operator[](std::string_view key) {
    asked_.push_back(key);
    return object_.member(key);
}

Value Members::need(std::string_view key, const std::string& what) {
    const Value value = (*this)[key];
    if (value || !reader_->status()) return value;
    Place missing = place();
    missing.key += (missing.key.empty() ? "" : ".") + std::string(key);
    std::string message = "expected " + what + ", but the key is missing";
    for (const Value member : object_.children()) {
        if (key.size() > 2 && !same_word(member.key(), key) && !suggestion(member.key(), {&key, 1}).empty()) {
            message += "; is " + in_quotes(member.key()) + " meant to be it?";
            break;
        }
    }
    reader_->fail(missing, message);
    return value;
}

Vec2 Members::position() {
    const double x = reader_->number(need("x", "a number"), coordinate_range);
    return {x, reader_->number(need("z", "a number"), coordinate_range)};
}

void Members::warn_of_unread() {
    if (object_.kind() != ValueKind::object) return;
    for (const Value member : object_.children()) {
        const auto is_it = [&](std::string_view key) { return same_word(key, member.key()); };
        if (std::ranges::none_of(asked_, is_it) && member.key() != "$schema") {
            reader_->warn(member.place(),
                          "this key is not known and is ignored" + suggestion(member.key(), asked_));
        }
    }
}

}  // namespace veld
