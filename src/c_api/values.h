// Converting numbers, text, structs of other sizes and arrays with strides. The generated code builds on
// these.
#pragma once

#include <cstring>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "c_api/checks.h"
#include "veld/authoring.h"
#include "veld/editing.h"
#include "veld/overrides.h"
#include "veld/placement.h"
#include "veld/schema.h"
#include "veld/settings_tables.h"
#include "veld/veld.hpp"

namespace veld::inline converting {

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

void to_c(Scalar auto& to, Scalar auto from) {
    to = static_cast<std::remove_reference_t<decltype(to)>>(from);
}

/// A struct that has no twin in C++.
template <class C>
    requires std::is_class_v<C>
void to_c(C& to, const C& from) {
    to = from;
}

inline void to_c(VeldText& to, std::string_view from) {
    to = {from.empty() ? "" : from.data(), static_cast<std::uint32_t>(from.size())};
}

/// Where C has no `has_` flag, -1 stands for none, or else zeros.
template <class C, class T>
void to_c(C& to, const std::optional<T>& from) {
    to = {};
    if constexpr (std::is_signed_v<C>) to = -1;
    if (from) to_c(to, *from);
}

inline VeldObjections bits_of(std::span<const Objection> objections) {
    static_assert(1U << static_cast<unsigned>(Objection::keep_out) == VELD_OBJECTIONS_KEEP_OUT);
    VeldObjections bits = VELD_OBJECTIONS_NONE;
    for (const Objection objection : objections) bits |= 1U << static_cast<unsigned>(objection);
    return bits;
}

void from_c(Checks& /*checks*/, const Key& /*key*/, Scalar auto& to, Scalar auto from) {
    to_c(to, from);
}

inline void from_c(Checks& checks, const Key& key, std::string& to, const char* from) {
    if (checks.require(key, from != nullptr)) to = from;
}

/// A negative number stands for none. NaN is passed on, to be refused with the other values out of range.
template <class T, class C>
void from_c(Checks& checks, const Key& key, std::optional<T>& to, const C& from) {
    if constexpr (std::is_signed_v<C>) {
        if (from < 0) return;
    }
    from_c(checks, key, to.emplace(), from);
}

template <class C>
C as_c(const auto& value) {
    C converted{};
    to_c(converted, value);
    return converted;
}

template <class T>
T read_value(Checks& checks, const Key& key, const auto& value) {
    T converted{};
    from_c(checks, key, converted, value);
    return converted;
}

/// For a value that has been checked, or whose faulty parts are to be left at their defaults.
template <class T>
T as_cpp(const auto& value) {
    Checks ignored;
    return read_value<T>(ignored, {}, value);
}

/// Structs with no twin specialise it.
template <class T>
T defaults_of() {
    return {};
}

template <class T, class C>
T read_pointer(Checks& checks, const Key& key, const C* value) {
    return checks.require(key, value != nullptr) ? read_value<T>(checks, key, *value) : T{};
}

/// Fields that the caller's older struct lacks keep their defaults.
template <class T, class C>
T read_older(Checks& checks, const Key& key, const C* value, std::size_t size) {
    C whole{};
    if constexpr (std::is_class_v<C>) {
        if (size < sizeof whole) to_c(whole, defaults_of<T>());
    }
    // NOLINTNEXTLINE(bugprone-sizeof-expression,bugprone-*-pointer-conversion,bugprone-bitwise-pointer-cast)
    std::memcpy(&whole, value, std::min(size, sizeof whole));
    return read_value<T>(checks, key, whole);
}

/// A struct that begins with its size.
template <class T, class C>
T read_settings(Checks& checks, const Key& key, const C* settings) {
    if (!checks.require(key, settings != nullptr)) return {};
    std::uint32_t size = 0;
    std::memcpy(&size, settings, sizeof size);
    if (size == 0 || size % sizeof size != 0) {
        checks.refuse(key, "the size that its defaults function sets, but found " + std::to_string(size));
    } else if (size > sizeof(C)) {
        checks.refuse(key,
                      "a size of at most " + std::to_string(sizeof(C)) + ", but found " +
                          std::to_string(size) +
                          ": it is from a later veld.h, or its defaults function was not called",
                      ErrorCode::too_new);
    }
    return checks ? read_older<T>(checks, key, settings, size) : T{};
}

template <class C>
C* element(C* array, std::size_t stride, std::size_t index) {
    using Byte = std::conditional_t<std::is_const_v<C>, const char, char>;
    return reinterpret_cast<C*>(reinterpret_cast<Byte*>(array) + index * stride);
}

/// `to` lends its memory.
template <class T, class C>
std::vector<T> read_array(Checks& checks, const Key& key, const C* array, std::size_t stride,
                          std::uint64_t count, std::vector<T> to = {}) {
    constexpr std::uint64_t most = std::is_same_v<T, CellClimate> ? max_climate_cells : INT32_MAX;
    to.clear();
    if (count > most) checks.refuse(key, "at most " + std::to_string(most) + " elements");
    checks.array(key, array, stride, count);
    for (std::size_t index = 0; checks && index < count; ++index)
        to.push_back(read_older<T>(checks, key, element(array, stride, index), stride));
    return to;
}

template <class Object>
std::span<Object* const> read_objects(Checks& checks, const Key& key, Object* const* objects,
                                      std::uint32_t count) {
    if (!checks.array(key, objects, sizeof(void*), count)) return {};
    const std::span all(objects, count);
    checks.require(key, std::ranges::find(all, nullptr) == all.end());
    return all;
}

/// The caller's array, for a call that reads each element when it comes to it.
template <class C>
struct Strided {
    const C* array;
    std::uint32_t stride;
    std::uint32_t count;
};

/// Points a C struct at an array whose elements are laid out as C's are.
template <class C, class Range>
void lend_array(const C*& array, std::uint32_t& count, const Range& range) {
    static_assert(sizeof(C) == sizeof(typename Range::value_type));  // NOLINT(bugprone-sizeof-expression)
    array = reinterpret_cast<const C*>(range.data());
    count = static_cast<std::uint32_t>(range.size());
}

/// For an array that has been checked.
template <class T, class C>
std::vector<T> vector_of(const C* array, std::uint32_t count) {
    Checks ignored;
    return read_array<T>(ignored, {}, array, sizeof(C), count);  // NOLINT(bugprone-sizeof-expression)
}

inline std::string_view read_bytes(Checks& checks, const Key& key, const void* data, std::size_t length) {
    if (length == 0 || !checks.require(key, data != nullptr)) return "";
    return {static_cast<const char*>(data), length};
}

inline const char* or_empty(const char* text) {
    return text == nullptr ? "" : text;
}

template <class C>
void clear(Checks& checks, const Key& key, C* result) {
    if (checks.require(key, result != nullptr)) *result = {};
}

/// Writes no more than the caller's struct holds.
template <class C>
void write_struct(C* to, std::size_t size, const auto& value) {
    C whole = as_c<C>(value);
    size = std::min(size, sizeof whole);
    if constexpr (requires { whole.size; }) whole.size = static_cast<std::uint32_t>(size);
    std::memcpy(to, &whole, size);
}

template <class C>
void write_defaults(C* to, std::uint32_t size, const auto& defaults) {
    if (to != nullptr && size >= sizeof size) write_struct(to, size, defaults);
}

/// Results that are made from a range's items as they are written, with no array in between.
template <class Range, class Make>
struct Mapped {
    Range range;
    Make make;
};
template <class Range, class Make>
Mapped(Range, Make) -> Mapped<Range, Make>;

/// Writes as many as fit, and returns how many there are.
template <class C, class Range, class Make>
std::uint32_t write_array(C* array, std::size_t stride, std::uint32_t capacity,
                          const Mapped<Range, Make>& results) {
    std::size_t index = 0;
    for (const auto& item : results.range) {
        if (index == capacity) break;
        write_struct(element(array, stride, index++), stride, results.make(item));
    }
    return static_cast<std::uint32_t>(results.range.size());
}

template <class C, class Range>
    requires requires(const Range& range) { range.size(); }
std::uint32_t write_array(C* array, std::size_t stride, std::uint32_t capacity, const Range& range) {
    return write_array(array, stride, capacity, Mapped<const Range&, std::identity>{range, {}});
}

}  // namespace veld::inline converting
