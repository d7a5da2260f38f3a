// Whether a C# type, as Mirror.cs spells it, can stand for a C type.
#pragma once

#include <cstddef>
#include <type_traits>

#include "veld/veld.h"

struct Pointer;  ///< IntPtr.
struct Bytes;    ///< byte[].
template <class T>
struct PointerTo;  ///< ref, out or an array.

template <class Managed, class C>
constexpr bool matches = std::is_same_v<Managed, C>;

template <class C>
constexpr bool matches<Pointer, C*> = true;

template <class C>
constexpr bool matches<Bytes, C*> =
    std::is_same_v<C, const char> || std::is_same_v<C, const void> || std::is_same_v<C, VeldError>;

template <std::size_t length>
constexpr bool matches<Bytes, char[length]> = true;

template <class Managed, class C>
constexpr bool matches<PointerTo<Managed>, C*> = matches<Managed, std::remove_const_t<C>>;

template <class ManagedResult, class... Managed, class Result, class... C>
constexpr bool matches<ManagedResult (*)(Managed...), Result (*)(C...)> =
    matches<ManagedResult, Result> && (matches<Managed, C> && ...);
