// Hashes whatever lists its state.
#pragma once

#include <array>
#include <utility>

#include "base/packing.h"

namespace veld {

[[nodiscard]] std::uint64_t hash_bytes(const void* bytes, std::size_t size, std::uint64_t seed = 0);

template <class... Values>
[[nodiscard]] std::uint64_t hash_of(const Values&... values) {
    std::array<char, 4096> block;
    std::size_t filled = 0;
    std::uint64_t hash = 0;
    Packer([&](std::string_view bytes) {
        if (filled + bytes.size() > block.size())
            hash = hash_bytes(block.data(), std::exchange(filled, 0), hash);
        if (bytes.size() > block.size()) {
            hash = hash_bytes(bytes.data(), bytes.size(), hash);
        } else {
            std::memcpy(block.data() + filled, bytes.data(), bytes.size());
            filled += bytes.size();
        }
    }).pack(values...);
    return hash_bytes(block.data(), filled, hash);
}

}  // namespace veld
