// Tables of named columns, as spreadsheets save them. The first error sticks, as a `Reader`'s does.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "document/reader.h"

namespace veld {

inline constexpr std::size_t max_csv_bytes = std::size_t{100} << 20U;
inline constexpr std::size_t max_csv_lines = 5'000'000;
inline constexpr std::size_t max_csv_columns = 16384;
inline constexpr std::uint32_t max_csv_title_lines = 100;

/// Lower-case letters, digits and `%`, and nothing else: `°C` is `c`, and `mm/yr` is `mmyr`.
[[nodiscard]] std::string folded(std::string_view text);

/// A number in this unit is read as `(number + offset) * scale`.
struct CsvUnit {
    std::string_view spellings;  ///< Folded, with spaces between them.
    double scale = 1;
    double offset = 0;
};

struct CsvColumn {
    std::string_view names;      ///< In lower case, with spaces between them. Messages use the first.
    std::vector<CsvUnit> units;  ///< That a header or a value may end in. Empty for a column of text.
};

/// Splits text into rows of trimmed fields.
struct CsvScanner {
    std::size_t at = 0;
    char delimiter = ',';
    bool reads_comments = false;  ///< As rows, without their `#`.
    std::uint32_t line = 0;       ///< On which the last row began.
    std::uint32_t next_line = 1;
    std::vector<std::string> fields{};
    std::string_view fault{};  ///< Why the last row is malformed, if it is.

    /// Passes over blank rows and those that begin with `#`. False at the end of the text.
    bool next(std::string_view text);

private:
    void read_row(std::string_view text);
    void read_quoted(std::string_view text, std::string& field);
};

/// Columns are known by their index in the list that was asked for.
class Csv {
public:
    /// Finds the header, and with it the delimiter. Warns of the columns that were not asked for.
    Csv(std::string_view bytes, std::string file, std::vector<CsvColumn> columns,
        std::vector<Warning>& warnings);

    [[nodiscard]] const Status& status() const { return status_; }
    [[nodiscard]] bool has(std::size_t column) const { return found_[column].field != absent; }
    /// Fails unless the header has one of these.
    void need(std::initializer_list<std::size_t> any_of);

    /// Moves to the next row. False at the end, and after an error.
    bool next();
    [[nodiscard]] std::uint32_t line() const { return scanner_.line; }
    [[nodiscard]] Place place(std::size_t column) const;
    /// Empty if the row or the table lacks the column.
    [[nodiscard]] std::string_view text(std::size_t column) const;
    /// Converted from its unit. Fails, and gives 0, unless it is then in range.
    double number(std::size_t column, Range range);
    void fail(std::size_t column, std::string message);

private:
    static constexpr std::size_t absent = SIZE_MAX;

    struct Found {
        std::size_t field = absent;
        CsvUnit unit{};
    };

    void fail_row(std::string message);
    void find_header(bool in_comments);
    void refuse_headless();
    void read_row_of_units();
    void match_columns(std::vector<Warning>& warnings);
    [[nodiscard]] std::string_view name(std::size_t column) const;
    /// The marks that the table's numbers show to be decimal.
    const std::string& decimal_marks();

    std::string file_;
    std::string text_;
    std::vector<CsvColumn> columns_;
    std::vector<Found> found_;
    CsvScanner header_;
    CsvScanner scanner_;
    std::optional<std::string> decimal_marks_;
    Status status_;
};

/// The unit that is spelled so, if there is one.
[[nodiscard]] std::optional<CsvUnit> find_unit(const CsvColumn& column, std::string_view spelling);

}  // namespace veld
