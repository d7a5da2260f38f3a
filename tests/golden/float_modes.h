// The floating-point modes that a host may have set when it calls Veld.
#pragma once

#include <array>
#include <cfenv>

namespace veld::golden {

struct FloatMode {
    const char* name;
    int rounding;
    bool flush_to_zero;
};

inline constexpr std::array float_modes{
    FloatMode{"default", FE_TONEAREST, false},
#ifndef __wasm__  // It has no other.
    FloatMode{"flush-to-zero", FE_TONEAREST, true}, FloatMode{"upward", FE_UPWARD, false},
    FloatMode{"downward", FE_DOWNWARD, false},      FloatMode{"toward-zero", FE_TOWARDZERO, false},
#endif
};

void set_mode(const FloatMode& mode);

/// Tells by doing arithmetic, so it also shows whether an emulator honours the mode.
[[nodiscard]] bool is_in_force(const FloatMode& mode);

}  // namespace veld::golden
