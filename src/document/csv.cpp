// Rows, quotes, and finding the header.
#include "document/csv.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "document/encoding.h"

namespace veld {
namespace {

constexpr std::string_view csv_delimiters = ",;\t|";
/// Spaces, a no-break space, a zero-width space, a stray byte-order mark and DOS's end of file.
constexpr std::array<std::string_view, 6> csv_blanks{" ",   "\t", "\xC2\xA0", "\xE2\x80\x8B", "\xEF\xBB\xBF",
                                                     "\x1A"};

constexpr std::array<std::string_view, 6> sheet_errors{"#N/A",  "#DIV/0!", "#VALUE!",
                                                       "#REF!", "#NAME?",  "#NUM!"};

void strip_blanks(std::string& field) {
    const auto plain = [](char letter) { return letter > ' ' && letter <= '~'; };
    if (field.empty() || (plain(field.front()) && plain(field.back()))) return;
    std::string_view left = field;
    for (std::size_t before = 0; before != left.size();) {
        before = left.size();
        for (const std::string_view blank : csv_blanks) {
            if (left.starts_with(blank)) left.remove_prefix(blank.size());
            if (left.ends_with(blank)) left.remove_suffix(blank.size());
        }
    }
    field = std::string(left);
}

std::vector<std::string_view> spaced_words(std::string_view text) {
    std::vector<std::string_view> words;
    while (!text.empty()) {
        words.push_back(text.substr(0, text.find(' ')));
        text.remove_prefix(std::min(text.size(), words.back().size() + 1));
    }
    return words;
}

/// The whole lines in which the header is looked for.
std::string_view opening_of(std::string_view text) {
    constexpr std::size_t longest = std::size_t{1} << 20U;
    return text.size() <= longest ? text : text.substr(0, text.find_last_of("\r\n", longest) + 1);
}

/// What follows the column's name in a heading that begins with it as a whole word.
std::optional<std::string_view> after_name(const CsvColumn& column, std::string_view heading) {
    for (const std::string_view name : spaced_words(column.names)) {
        if (!same_word(heading.substr(0, name.size()), name)) continue;
        const std::string_view rest = heading.substr(name.size());
        if (rest.starts_with('%') || folded(rest.substr(0, 1)).empty()) return rest;
    }
    return std::nullopt;
}

}  // namespace

std::string folded(std::string_view text) {
    std::string word;
    for (const char c : text) {
        if (c >= 'A' && c <= 'Z') word += static_cast<char>(c - 'A' + 'a');
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '%') word += c;
    }
    return word;
}

std::optional<CsvUnit> find_unit(const CsvColumn& column, std::string_view spelling) {
    const std::string word = folded(spelling);
    for (const CsvUnit& unit : column.units) {
        if (std::ranges::count(spaced_words(unit.spellings), word) > 0) return unit;
    }
    return std::nullopt;
}

void CsvScanner::read_quoted(std::string_view text, std::string& field) {
    for (++at; at < text.size(); ++at) {
        if (text[at] == '"') {
            ++at;
            if (!text.substr(at).starts_with('"')) return;
        }
        if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n"))) ++next_line;
        field += text[at];
    }
    fault = "a quote opens here and is never closed";
}

void CsvScanner::read_row(std::string_view text) {
    line = next_line;
    fault = {};
    fields.assign(1, {});
    // A spreadsheet's errors, such as #N/A, are values.
    const bool marked = text[at] == '#' && std::ranges::none_of(sheet_errors, [&](std::string_view error) {
                            return text.substr(at).starts_with(error);
                        });
    const bool comment = marked && !reads_comments;
    if (marked) ++at;
    while (at < text.size() && text[at] != '\n' && text[at] != '\r') {
        const char letter = text[at];
        if (letter == '"' && !comment && fields.back().empty()) {
            read_quoted(text, fields.back());
            continue;
        }
        ++at;
        if (letter == delimiter && fields.size() == max_csv_columns) {
            fault = "expected at most 16384 columns";
        } else if (letter == delimiter) {
            fields.emplace_back();
        } else if (letter != ' ' || !fields.back().empty()) {
            fields.back() += letter;
        }
    }
    if (at < text.size()) at += text.substr(at).starts_with("\r\n") ? 2 : 1;
    ++next_line;
    if (comment) fields.clear();
    std::ranges::for_each(fields, strip_blanks);
}

bool CsvScanner::next(std::string_view text) {
    while (at < text.size()) {
        read_row(text);
        while (!fields.empty() && fields.back().empty()) fields.pop_back();
        if (!fields.empty() || !fault.empty()) return true;
    }
    return false;
}

Csv::Csv(std::string_view bytes, std::string file, std::vector<CsvColumn> columns,
         std::vector<Warning>& warnings)
    : file_(std::move(file)), columns_(std::move(columns)), found_(columns_.size()) {
    if (bytes.size() > max_csv_bytes)
        fail_row("expected at most " + std::to_string(max_csv_bytes >> 20U) + " MiB");
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
        fail_row("expected CSV, but this is a workbook or an archive; save the sheet as CSV");
    const auto lines =
        static_cast<std::size_t>(std::ranges::count(bytes, bytes.find('\n') < bytes.size() ? '\n' : '\r'));
    if (lines > max_csv_lines) fail_row("expected at most " + std::to_string(max_csv_lines) + " lines");
    if (!status_) return;
    Result<DecodedText> decoded = decode_text(bytes);
    if (!decoded) {
        status_ = Error{ErrorCode::bad_input, decoded.error().message, {file_, decoded.error().place.line}};
        return;
    }
    text_ = std::move(decoded->text);
    find_header(false);
    if (header_.line == 0) find_header(true);  // NumPy writes it as a comment.
    scanner_ = header_;
    if (header_.line == 0) {
        refuse_headless();
        return;
    }
    match_columns(warnings);
    read_row_of_units();
}

/// The header is the row, split by whichever delimiter, that names the most columns.
void Csv::find_header(bool in_comments) {
    const std::string_view opening = opening_of(text_);
    std::ptrdiff_t most = 1;
    for (const char delimiter : csv_delimiters) {
        CsvScanner trial{.delimiter = delimiter, .reads_comments = in_comments};
        while (trial.next(opening) && trial.line <= max_csv_title_lines + 1) {
            const std::ptrdiff_t named = std::ranges::count_if(columns_, [&](const CsvColumn& column) {
                return std::ranges::any_of(trial.fields, [&](const std::string& heading) {
                    return after_name(column, heading).has_value();
                });
            });
            if (named <= most) continue;
            most = named;
            header_ = trial;
        }
    }
    header_.reads_comments = false;
}

void Csv::refuse_headless() {
    std::string names;
    for (std::size_t column = 0; column < columns_.size(); ++column)
        (names += column > 0 ? ", " : "") += name(column);
    const std::string_view opening = opening_of(text_);
    const bool any = scanner_.next(opening) || opening.size() < text_.size();
    fail_row("expected a header that names the columns (" + names +
             "), split by commas, semicolons or tabs, but " +
             (any ? "found none in the first " + std::to_string(max_csv_title_lines) + " lines"
                  : "the file is empty"));
}

void Csv::match_columns(std::vector<Warning>& warnings) {
    std::vector<std::string_view> names(columns_.size());
    for (std::size_t column = 0; column < columns_.size(); ++column) names[column] = name(column);
    for (std::size_t field = 0; field < header_.fields.size(); ++field) {
        const std::string& heading = header_.fields[field];
        bool known = heading.empty();
        for (std::size_t column = 0; column < columns_.size() && !known; ++column) {
            const std::optional<std::string_view> rest = after_name(columns_[column], heading);
            if (!rest) continue;
            const std::optional<CsvUnit> unit =
                folded(*rest).empty() ? CsvUnit() : find_unit(columns_[column], *rest);
            // Without brackets it is another column, such as `temperature_max`.
            if (!unit && rest->find_first_of("([") != std::string_view::npos)
                fail(column, "the unit in " + in_quotes(heading) + " is not known");
            if (!unit) continue;
            if (has(column)) {
                fail(column, "expected one such column, but found it in columns " +
                                 std::to_string(found_[column].field + 1) + " and " +
                                 std::to_string(field + 1));
            }
            found_[column] = {field, *unit};
            known = true;
        }
        if (!known) {
            warnings.push_back({"the column " + in_quotes(heading) + " is not known and is ignored" +
                                    suggestion(heading, names),
                                {file_, header_.line}});
        }
    }
}

/// Takes the row under the header if it names a unit, and has nothing else in the columns of numbers. It
/// also takes a rule of dashes.
void Csv::read_row_of_units() {
    CsvScanner row = scanner_;
    if (!row.next(text_) || !row.fault.empty()) return;
    std::vector<Found> with_units = found_;
    bool any = std::ranges::all_of(row.fields, [](const std::string& field) {
        return field.find_first_not_of("-=:") == std::string::npos;
    });
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        const std::size_t field = found_[column].field;
        if (columns_[column].units.empty() || field >= row.fields.size() || folded(row.fields[field]).empty())
            continue;
        const std::string& spelling = row.fields[field];
        const std::optional<CsvUnit> unit = find_unit(columns_[column], spelling);
        if (!unit) return;
        with_units[column].unit = *unit;
        any = any || spelling.find_first_of("0123456789") == std::string::npos;
    }
    if (!any) return;
    found_ = with_units;
    scanner_ = row;
}

void Csv::need(std::initializer_list<std::size_t> any_of) {
    if (!status_ || std::ranges::any_of(any_of, [&](std::size_t column) { return has(column); })) return;
    std::vector<std::string_view> names;
    for (const std::size_t column : any_of) names.push_back(name(column));
    constexpr std::size_t most_shown = 12;
    std::string headings;
    for (std::size_t i = 0; i < std::min(most_shown, header_.fields.size()); ++i)
        (headings += i > 0 ? ", " : "") += in_quotes(header_.fields[i]);
    fail_row("expected a column named " + listed(names) + ", but the header has " + headings);
}

bool Csv::next() {
    if (!status_ || !scanner_.next(text_)) return false;
    if (!scanner_.fault.empty()) fail_row(std::string(scanner_.fault));
    if (scanner_.fields.size() > header_.fields.size()) {
        fail_row("expected at most " + std::to_string(header_.fields.size()) +
                 " values, as in the header, but found " + std::to_string(scanner_.fields.size()) +
                 (scanner_.delimiter == ',' ? "; a number with a comma in it needs quotes" : ""));
    }
    return static_cast<bool>(status_);
}

std::string_view Csv::name(std::size_t column) const {
    return columns_[column].names.substr(0, columns_[column].names.find(' '));
}

Place Csv::place(std::size_t column) const {
    return {file_, scanner_.line, std::string(name(column))};
}

std::string_view Csv::text(std::size_t column) const {
    const std::size_t field = found_[column].field;
    return field < scanner_.fields.size() ? scanner_.fields[field] : std::string_view();
}

void Csv::fail(std::size_t column, std::string message) {
    if (status_) status_ = Error{ErrorCode::bad_input, std::move(message), place(column)};
}

void Csv::fail_row(std::string message) {
    if (status_) status_ = Error{ErrorCode::bad_input, std::move(message), {file_, scanner_.line}};
}

}  // namespace veld
