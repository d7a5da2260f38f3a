// xxHash, compiled in so that a game links nothing more for it.
#include "base/hasher.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace veld {

std::uint64_t hash_bytes(const void* bytes, std::size_t size, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes, size, seed);
}

}  // namespace veld
