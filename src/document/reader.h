// Takes typed values from a document. The first error sticks, so reading code need not test each step.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "document/document.h"
#include "veld/vector.h"

namespace veld {

/// The numbers that a setting takes.
struct Range {
    double low = 0;
    double high = 0;

    /// False for NaN.
    [[nodiscard]] constexpr bool holds(double value) const { return value >= low && value <= high; }
    /// `a number from 0 to 1`.
    [[nodiscard]] std::string words() const;
};

/// Any x or z, in metres.
inline constexpr Range coordinate_range{-1e9, 1e9};

constexpr bool is_coordinate(Vec2 point) {
    return coordinate_range.holds(point.x) && coordinate_range.holds(point.z);
}

/// What to do with a number that is out of range.
enum class Excess : std::uint8_t { refuse, clamp };

class Reader {
public:
    explicit Reader(std::vector<Warning>& warnings) : warnings_(&warnings) {}

    [[nodiscard]] const Status& status() const { return status_; }
    void fail(Error error);
    void fail(Place place, std::string message);
    /// Fails with `expected <what>, but found <the value>`.
    void expected(Value value, const std::string& what);
    void warn(Place place, std::string message);

    // Each of these gives its fallback, or an empty result, for a value that is absent or wrong.
    double number(Value value, Range range, double fallback = 0, Excess excess = Excess::refuse);
    std::uint32_t whole(Value value, Range range, std::uint32_t fallback = 0, Excess excess = Excess::refuse);
    std::uint64_t seed(Value value, std::uint64_t fallback);
    bool flag(Value value, bool fallback);
    std::string text(Value value);
    std::vector<Value> list(Value value);
    /// One word or a list of words.
    std::vector<std::string> words(Value value);
    /// The index of the value among `choices`.
    std::size_t choice(Value value, std::span<const std::string_view> choices, std::size_t fallback = 0);
    /// A list of exactly as many numbers as `form`, such as `[x, z]`, has names.
    std::vector<double> numbers(Value value, std::string_view form, Range range = coordinate_range);
    /// `[x, z]` or `{"x": …, "z": …}`.
    Vec2 point(Value value);
    std::vector<Vec2> points(Value value);

private:
    Status status_;
    std::vector<Warning>* warnings_;
};

/// An object being read. It notes which keys were asked for, so that the rest can be reported.
class Members {
public:
    /// An absent value reads as an empty object.
    Members(Reader& reader, Value object);

    [[nodiscard]] Reader& reader() const { return *reader_; }
    [[nodiscard]] Place place() const { return object_.place(); }

    Value operator[](std::string_view key);
    /// Fails, saying `what` was expected, if the key is missing.
    Value need(std::string_view key, const std::string& what);
    /// From the keys `x` and `z`, both needed.
    Vec2 position();
    void warn_of_unread();

private:
    Reader* reader_;
    Value object_;
    std::vector<std::string_view> asked_;
};

}  // namespace veld
