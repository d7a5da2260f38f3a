// Numbers as people write them: either decimal mark, grouped thousands, and a unit behind.
#include <algorithm>
#include <array>

#include "base/text.h"
#include "document/csv.h"
#include "veld/text.h"

namespace veld {
namespace {

/// Between thousands: spaces of four widths, and the Swiss apostrophes.
constexpr std::array<std::string_view, 6> digit_gaps{" ", "\xC2\xA0",    "\xE2\x80\xAF", "\xE2\x80\x89",
                                                     "'", "\xE2\x80\x99"};
constexpr std::string_view typeset_minus = "\xE2\x88\x92";

bool begins_with_digit(std::string_view text) {
    return !text.empty() && text[0] >= '0' && text[0] <= '9';
}

struct Numeral {
    bool negative = false;
    std::string digits;  ///< With their marks, and a space for each gap.
    std::string_view exponent;
    std::string_view unit;
};

Numeral split_numeral(std::string_view text) {
    Numeral numeral;
    numeral.negative = text.starts_with('-') || text.starts_with(typeset_minus);
    if (numeral.negative || text.starts_with('+'))
        text.remove_prefix(text.starts_with(typeset_minus) ? typeset_minus.size() : 1);
    while (!text.empty()) {
        if (begins_with_digit(text) || text[0] == '.' || text[0] == ',') {
            numeral.digits += text[0];
            text.remove_prefix(1);
            continue;
        }
        const auto gap = std::ranges::find_if(digit_gaps,
                                              [&](std::string_view each) {
                                                  return text.starts_with(each) &&
                                                         begins_with_digit(text.substr(each.size()));
                                              }) -
                         digit_gaps.begin();
        if (gap == std::ssize(digit_gaps)) break;
        numeral.digits += ' ';
        text.remove_prefix(digit_gaps[gap].size());
    }
    const bool scaled = text.starts_with('e') || text.starts_with('E');
    numeral.exponent = text.substr(0, scaled ? text.find_first_not_of("+-0123456789", 1) : 0);
    numeral.unit = text.substr(numeral.exponent.size());
    return numeral;
}

/// Plain digits, or threes with one and the same mark between them.
bool is_whole_part(std::string_view digits) {
    const std::size_t first = digits.find_first_of("., ");
    if (first == std::string_view::npos) return true;
    if (first == 0 || first > 3 || digits[0] == '0' || (digits.size() - first) % 4 != 0) return false;
    for (std::size_t i = first; i < digits.size(); ++i) {
        if ((i - first) % 4 == 0 ? digits[i] != digits[first] : !begins_with_digit(digits.substr(i)))
            return false;
    }
    return true;
}

/// Its value if `mark` is the decimal mark, or nothing if it cannot be.
std::optional<double> numeral_value(const Numeral& numeral, char mark) {
    const std::string_view digits = numeral.digits;
    const std::string_view whole = digits.substr(0, digits.find(mark));
    if (!is_whole_part(whole) ||
        (!numeral.exponent.empty() && whole.find_first_of("., ") != std::string_view::npos))
        return std::nullopt;
    std::string plain;
    for (const char letter : whole) {
        if (letter >= '0') plain += letter;
    }
    if (whole.size() < digits.size()) (plain += '.') += digits.substr(whole.size() + 1);
    plain += numeral.exponent;
    return parse_decimal((numeral.negative ? "-" : "") + plain);
}

}  // namespace

const std::string& Csv::decimal_marks() {
    if (decimal_marks_) return *decimal_marks_;
    std::string& marks = decimal_marks_.emplace();
    for (CsvScanner rows = header_; marks.size() < 2 && rows.next(text_);) {
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            if (columns_[column].units.empty() || found_[column].field >= rows.fields.size()) continue;
            const Numeral numeral = split_numeral(rows.fields[found_[column].field]);
            const bool point = numeral_value(numeral, '.').has_value();
            if (point == numeral_value(numeral, ',').has_value()) continue;
            if (const char mark = point ? '.' : ','; marks.find(mark) == std::string::npos) marks += mark;
        }
    }
    // Between commas, a point is decimal unless the numbers say otherwise.
    if (marks.empty() && header_.delimiter == ',' && text_.find('"') == std::string::npos) marks = ".";
    return marks;
}

double Csv::number(std::size_t column, Range range) {
    const std::string_view typed = text(column);
    const Numeral numeral = split_numeral(typed);
    std::optional<CsvUnit> unit = found_[column].unit;
    if (!numeral.unit.empty() && numeral.unit != "\xC2\xB0") unit = find_unit(columns_[column], numeral.unit);
    const auto reading = [&](char mark) -> std::optional<double> {
        const std::optional<double> value = numeral_value(numeral, mark);
        if (!value || !unit) return std::nullopt;
        return (*value + unit->offset) * unit->scale;
    };
    std::optional<double> value = reading('.');
    const std::optional<double> by_comma = reading(',');
    if (!value) value = by_comma;
    if (value && by_comma && *value != *by_comma) {
        // Such as 1,234. The table's other numbers decide, or else the range.
        const std::string& marks = decimal_marks();
        if (marks == "," || (marks != "." && !range.holds(*value))) {
            value = by_comma;
        } else if (marks != "." && range.holds(*by_comma)) {
            fail(column, in_quotes(typed) + " is ambiguous: it could be " + spelled(*value) + " or " +
                             spelled(*by_comma) +
                             "; save the numbers with no thousands separator, and with one decimal mark");
        }
    }
    if (value && range.holds(*value)) return *value;
    const bool converted = value && unit && (unit->scale != 1 || unit->offset != 0);
    fail(column, "expected " + range.words() + ", but found " +
                     (typed.empty() ? "nothing" : in_quotes(typed)) +
                     (converted ? ", which makes " + spelled(static_cast<float>(*value)) : ""));
    return 0;
}

}  // namespace veld
