// Listed values as a plain run of bytes, with no names: for hashes, logs and the frames of files.
#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "base/reflect.h"

namespace veld {

/// Writes field by field, so that neither padding nor layout counts. `Sink` takes a string view of bytes.
template <class Sink>
class Packer {
public:
    explicit Packer(Sink sink) : sink_(std::move(sink)) {}

    template <class T>
    void operator()(std::string_view name, const T& value) {
        if constexpr (Scalar<T>) {
            write(&value, 1);
        } else if constexpr (Optional<T>) {
            (*this)(name, value.has_value());
            if (value) (*this)(name, *value);
        } else if constexpr (std::ranges::range<const T>) {
            (*this)(name, static_cast<std::uint32_t>(std::ranges::size(value)));
            if constexpr (Scalar<std::ranges::range_value_t<const T>>) {
                write(std::ranges::data(value), std::ranges::size(value));
            } else {
                for (const auto& item : value) (*this)(name, item);
            }
        } else {
            list_fields(value, *this);
        }
    }

    template <class... Values>
    void pack(const Values&... values) {
        ((*this)("", values), ...);
    }

private:
    template <class T>
    void write(const T* items, std::size_t count) {
        if (count > 0) sink_(std::string_view(reinterpret_cast<const char*>(items), count * sizeof(T)));
    }

    Sink sink_;
};

template <class... Values>
[[nodiscard]] std::string packed(const Values&... values) {
    std::string all;
    Packer([&](std::string_view bytes) { all += bytes; }).pack(values...);
    return all;
}

/// Reads what a Packer wrote. Once it runs out of bytes it reads zeros, and is no longer `sound`.
class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) : left_(bytes) {}

    template <class T>
    void operator()(std::string_view name, T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            value = next<std::uint8_t>() != 0;
        } else if constexpr (Scalar<T>) {
            const std::string_view bytes = take(sizeof(T));
            value = {};
            if (!bytes.empty()) std::memcpy(&value, bytes.data(), bytes.size());
        } else if constexpr (Optional<T>) {
            value.reset();
            if (next<bool>()) (*this)(name, value.emplace());
        } else if constexpr (std::is_assignable_v<T&, std::string_view>) {
            value = take(next<std::uint32_t>());
        } else if constexpr (std::ranges::range<T>) {
            value.clear();
            for (auto count = next<std::uint32_t>(); count > 0 && sound_; --count)
                (*this)(name, value.emplace_back());
        } else {
            list_fields(value, *this);
        }
    }

    template <class T>
    T next() {
        T value{};
        (*this)("", value);
        return value;
    }

    [[nodiscard]] bool sound() const { return sound_; }
    [[nodiscard]] std::size_t left() const { return left_.size(); }

private:
    std::string_view take(std::size_t count) {
        sound_ = sound_ && count <= left_.size();
        const std::string_view taken = left_.substr(0, sound_ ? count : 0);
        left_.remove_prefix(sound_ ? count : left_.size());
        return taken;
    }

    std::string_view left_;
    bool sound_ = true;
};

}  // namespace veld
