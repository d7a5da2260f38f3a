// Hosts change the rounding and flush-to-zero modes. Every way into the simulation puts them right.
#pragma once

#include <cstdint>

namespace veld {

/// Sets IEEE 754's defaults on this thread, and restores the host's modes when it ends.
class StandardFloats {
public:
    StandardFloats();
    StandardFloats(const StandardFloats&) = delete;
    StandardFloats& operator=(const StandardFloats&) = delete;
    ~StandardFloats();

private:
    std::uint64_t host_mode_;
};

}  // namespace veld
