// The C API as data. generated/tables.h fills it in.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

#include "veld/veld.h"

namespace veld::godot {

/// As in tools/bindgen/api.js.
enum class Role : std::uint8_t {
    value,
    text,
    bytes,
    object,
    in,
    array,
    hook,
    opaque,
    out,
    inout,
    made,
    results,
    length,
    stride,
    size,
    capacity,
    count,
    error
};

enum class Kind : std::uint8_t {
    hidden,  ///< Scripts do not see it.
    flag,
    u8,
    i32,
    u32,
    u64,
    size,
    f32,
    f64,
    text,  ///< A `const char*`.
    view,  ///< A `VeldText`.
    vec2,
    vec3,
    float3,
    rotation,
    bounds,
    bytes,
    bytes_text,
    bytes_lines,
    files,   ///< A `VeldFileSource`, which is always Godot's.
    record,  ///< A struct that has a class.
    object,
};

/// A parameter or a field.
struct Slot {
    const char* name = "";
    Role role = Role::value;
    Kind kind = Kind::hidden;
    int type = -1;  ///< An index into the classes.
    std::size_t offset = 0;
    int length = -1;  ///< The index of the slot that has its length,
    int rows = -1;    ///< and of one that multiplies that.
    bool nullable = false;
    std::optional<std::int64_t> fallback{};
    const char* help = "";
};

/// Calls a C function with what each of `arguments` points at.
using Invoker = void (*)(void* const* arguments, void* result);

template <auto Call>
void invoke(void* const* arguments, void* result) {
    [&]<class Result, class... Parameters>(Result (*call)(Parameters...)) {
        [&]<std::size_t... Index>(std::index_sequence<Index...> /*each*/) {
            if constexpr (std::is_void_v<Result>) {
                call(*static_cast<Parameters*>(arguments[Index])...);
            } else {
                *static_cast<Result*>(result) = call(*static_cast<Parameters*>(arguments[Index])...);
            }
        }(std::index_sequence_for<Parameters...>());
    }(Call);
}

/// An object of the C API has a `destroy`, and a struct has fields.
struct Class {
    const char* name = "";
    const char* help = "";
    std::span<const Slot> fields{};
    std::size_t size = 0;
    Invoker defaults = nullptr;
    Invoker destroy = nullptr;
};

struct Function {
    const char* name = "";
    int owner = -1;  ///< An index into the classes. With none it belongs to `Veld`.
    std::span<const Slot> params{};
    Kind returns = Kind::hidden;  ///< Unless it returns a status.
    Invoker call = nullptr;
    const char* help = "";
};

struct Constant {
    const char* list = "";
    const char* name = "";
    std::int64_t value = 0;
    const char* help = "";
};

}  // namespace veld::godot
