// Errors as values. No exception crosses the library's boundary.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace veld {

/// Where something was written. A part that is not known is empty or 0.
struct Place {
    std::string file{};
    std::uint32_t line = 0;  ///< The line's number, from 1; 0 if it is not known.
    std::string key{};       ///< Path to the value, such as `wildlife.sheep.spawn_areas[0].x`.
};

enum class ErrorCode : std::uint8_t {
    bad_input,      ///< A value is missing, malformed or out of range.
    file,           ///< A file could not be read or written.
    stale_handle,   ///< The animal or actor is gone.
    out_of_memory,  ///< The allocator refused. Nothing was changed.
    damaged,        ///< A save or an input log is cut short, altered or not one at all.
    too_new,        ///< It was written by a later version of Veld.
    mismatch,       ///< It belongs to another map, or needs a species that this map lacks.
};

struct Error {
    ErrorCode code = ErrorCode::bad_input;
    std::string message{};
    Place place{};
};

/// A likely mistake that did not stop the work.
struct Warning {
    std::string message{};
    Place place{};
};

/// `file:line: key: message`, leaving out the parts that are not known.
[[nodiscard]] std::string describe(const Error& error);
[[nodiscard]] std::string describe(const Warning& warning);

/// A value, or the reason that there is none. Test it before using `*` or `->`.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return value_.has_value(); }
    // NOLINTBEGIN(bugprone-unchecked-optional-access): the caller has tested the result
    T& operator*() & { return *value_; }
    const T& operator*() const& { return *value_; }
    T operator*() && { return std::move(*value_); }
    T* operator->() { return &*value_; }
    const T* operator->() const { return &*value_; }
    // NOLINTEND(bugprone-unchecked-optional-access)
    [[nodiscard]] const Error& error() const { return error_; }

private:
    std::optional<T> value_;
    Error error_;
};

/// Success, or the reason for failure. A call that fails changes nothing.
class Status {
public:
    Status() = default;
    Status(Error error) : error_(std::move(error)), failed_(true) {}
    /// For a caller that does not need the value.
    template <class T>
    Status(const Result<T>& result) : error_(result.error()), failed_(!result) {}

    explicit operator bool() const { return !failed_; }
    [[nodiscard]] const Error& error() const { return error_; }

private:
    Error error_;
    bool failed_ = false;
};

}  // namespace veld
