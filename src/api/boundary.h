// Crossing from C: checking arguments, structs of other sizes, arrays with strides, and errors as codes.
//
// Inside this folder a failure is thrown, and `guard`, which wraps every call, turns it into a status.
#pragma once

#include <algorithm>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "veld/result.h"
#include "veld/veld.h"

namespace veld::api {

[[noreturn]] void refuse(const char* key, const std::string& expected);
/// Only inside a `catch`.
VeldStatus report_exception(VeldError* error) noexcept;

template <class Call>
VeldStatus guard(VeldError* error, const Call& call) noexcept {
    try {
        call();
        return VELD_STATUS_OK;
    } catch (...) {
        return report_exception(error);
    }
}

void must(const Status& status);

template <class T>
T must(Result<T> result) {
    if (!result) must(Status(result.error()));
    return *std::move(result);
}

void check_pointer(const void* pointer, const char* key);

template <class T>
T& need(T* pointer, const char* key) {
    if (pointer == nullptr) refuse(key, "a pointer, but found null");
    return *pointer;
}

/// A place for a result. It is cleared, so that a call that fails leaves nothing to destroy.
template <class T>
T& output(T* pointer, const char* key) {
    return need(pointer, key) = T{};
}

std::string_view required_text(const char* text, const char* key);
std::string_view optional_text(const char* text);
std::string_view bytes_at(const void* data, std::size_t length, const char* key);
std::vector<std::string> read_words(const char* const* words, std::uint32_t count, const char* key);
VeldText text_of(std::string_view text);
std::string lines_of(const std::vector<Warning>& warnings);

constexpr VeldBool flag(bool value) {
    return value ? 1 : 0;
}

void check_choice(std::int32_t value, std::int32_t last, const char* key);

void check_index(std::uint32_t index, std::size_t count, const char* key);

/// The C constants have the values of the C++ enumerators.
template <class Enum>
Enum choice(std::int32_t value, Enum last, const char* key) {
    check_choice(value, static_cast<std::int32_t>(last), key);
    return static_cast<Enum>(value);
}

template <class Enum>
constexpr std::int32_t constant(Enum value) {
    return static_cast<std::int32_t>(value);
}

template <class T>
void write_defaults(T* settings, std::uint32_t size, T defaults) {
    if (settings == nullptr || size < sizeof defaults.size) return;
    defaults.size = size;
    std::memcpy(settings, &defaults, std::min<std::size_t>(size, sizeof defaults));
}

/// The `size` with which a settings struct begins, if this library can read that much.
std::uint32_t checked_size(const void* settings, std::size_t most, const char* key);

/// Fields that the caller's older struct lacks keep their defaults.
template <class T>
T read_settings(const T* settings, void (*defaults)(T*, std::uint32_t), const char* key) {
    T whole{};
    defaults(&whole, sizeof whole);
    const std::uint32_t size = checked_size(settings, sizeof whole, key);
    std::memcpy(&whole, settings, size);
    return whole;
}

void check_array(const void* array, std::uint32_t stride, std::uint32_t length, const char* key);

/// Writes no more than the caller's struct holds.
template <class T>
void write_struct(T* to, std::uint32_t size, const T& value, const char* key) {
    check_array(to, size, 1, key);
    std::memcpy(to, &value, std::min<std::size_t>(size, sizeof value));
}

/// The caller's array of results.
template <class T>
struct Results {
    T* array;
    std::uint32_t stride;
    std::uint32_t capacity;
    std::uint32_t* count;

    template <class Range, class Convert>
    void fill(const Range& range, const Convert& convert, const char* key) const {
        std::uint32_t& total = output(count, "count");
        check_array(array, stride, capacity, key);
        std::size_t index = 0;
        for (const auto& item : range) {
            if (index == capacity) break;
            const T value = convert(item);
            std::memcpy(reinterpret_cast<char*>(array) + index++ * stride, &value,
                        std::min<std::size_t>(stride, sizeof value));
        }
        total = static_cast<std::uint32_t>(range.size());
    }
};

template <class T>
Results<T> results(T* array, std::uint32_t stride, std::uint32_t capacity, std::uint32_t* count) {
    return {array, stride, capacity, count};
}

/// Replaces what is in `to`, whose memory is used again.
template <class T, class Converted, class Convert>
void read_array(const T* array, std::uint32_t stride, std::uint32_t count, const char* key,
                std::vector<Converted>& to, const Convert& convert) {
    check_array(array, stride, count, key);
    to.clear();
    for (std::size_t index = 0; index < count; ++index) {
        T value{};
        std::memcpy(&value, reinterpret_cast<const char*>(array) + index * stride,
                    std::min<std::size_t>(stride, sizeof value));
        to.push_back(convert(value));
    }
}

}  // namespace veld::api
