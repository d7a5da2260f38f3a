// State is listed once.
//
// A type with saved state has `static void list(auto& self, auto& visit)`, which calls `visit(name, field)`
// for each field. Whatever saves, loads, copies or hashes the type walks that list. A public type, which has
// no such member, gets a specialisation of `Reflect` instead.
#pragma once

#include <bit>
#include <optional>
#include <ranges>
#include <type_traits>

#include "veld/vector.h"

namespace veld {

static_assert(std::endian::native == std::endian::little,
              "numbers are hashed and saved as they lie in memory");

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <class T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;

template <class T>
struct Reflect {
    static void list(auto& self, auto& visit) { T::list(self, visit); }
};

template <class T>
void list_fields(T& value, auto& visit) {
    Reflect<std::remove_const_t<T>>::list(value, visit);
}

template <>
struct Reflect<Vec2> {
    static void list(auto& self, auto& visit) {
        visit("x", self.x);
        visit("z", self.z);
    }
};

template <>
struct Reflect<Vec3> {
    static void list(auto& self, auto& visit) {
        visit("x", self.x);
        visit("y", self.y);
        visit("z", self.z);
    }
};

}  // namespace veld
