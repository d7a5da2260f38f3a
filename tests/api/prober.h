// Makes a call of the C API with one argument at a time made null, stale or not finite, and then as it is.
#pragma once

#include <cstring>
#include <deque>
#include <functional>
#include <set>

#include "api/fixture.h"
#include "misuse/farm.h"

namespace veld::test {

/// An argument, and the bytes of each wrong value for it.
struct Spoilable {
    void* place = nullptr;
    std::vector<std::string> wrong{};
    bool is_pointer = false;
};

template <class T>
std::string raw_bytes(const T& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};  // NOLINT(bugprone-sizeof-expression)
}

/// A struct of numbers is spoilt in its first.
template <class T>
Spoilable spoilable(T& argument) {
    const auto among = []<class... Types>() { return (std::is_same_v<T, Types> || ...); };
    if constexpr (std::is_pointer_v<T>) {
        return argument == nullptr ? Spoilable()
                                   : Spoilable{static_cast<void*>(&argument), {raw_bytes(T{})}, true};
    } else if constexpr (among.template operator()<double, VeldVec2, VeldVec3, VeldBounds>()) {
        return {&argument, {raw_bytes(not_a_number), raw_bytes(endless), raw_bytes(-endless)}};
    } else if constexpr (among.template operator()<float, VeldClock, VeldWeather>()) {
        return {&argument,
                {raw_bytes(static_cast<float>(not_a_number)), raw_bytes(static_cast<float>(endless))}};
    } else if constexpr (among.template operator()<VeldAnimalHandle, VeldActorHandle>()) {
        return {&argument,
                {raw_bytes(T{argument.index, argument.generation + 2}), raw_bytes(T{UINT32_MAX, 1})}};
    } else if constexpr (std::is_same_v<T, VeldFeatureHandle>) {
        return {&argument, {raw_bytes(T{0}), raw_bytes(T{UINT64_MAX})}};
    } else {
        return {};
    }
}

/// Room for any result that needs no destroying.
struct AnyResult {
    template <class T>
    operator T*() const {
        alignas(16) static std::array<char, 1024> room{};
        return reinterpret_cast<T*>(room.data());
    }
};

class Prober : public CApi {
protected:
    static constexpr std::uint32_t room = 1024;
    static constexpr AnyResult out{};

    void TearDown() override {
        for (const auto& destroy : leftovers_) destroy();
        CApi::TearDown();
    }

    /// A place for an object, which is destroyed at the end.
    template <class T>
    T** made(void (*destroy)(T*)) {
        const auto place = std::make_shared<T*>();
        leftovers_.emplace_back([=] { destroy(*place); });
        return place.get();
    }

    /// The last argument is the error, which may be null.
    template <class... Types>
    void probe(const char* name, bool lenient, VeldStatus (*function)(Types...),
               std::type_identity_t<Types>... arguments) {
        spoil_each(name, lenient, {spoilable(arguments)...}, [&] { return function(arguments...); });
    }

    void spoil_each(const char* name, bool lenient, const std::vector<Spoilable>& arguments,
                    const std::function<VeldStatus()>& call) {
        probed.insert(name);
        const std::string before = state();
        for (const Spoilable& argument : arguments) {
            for (const std::string& wrong : argument.wrong) {
                const std::string right(static_cast<const char*>(argument.place), wrong.size());
                std::memcpy(argument.place, wrong.data(), wrong.size());
                const bool refused = call() != VELD_STATUS_OK;
                std::memcpy(argument.place, right.data(), right.size());
                EXPECT_TRUE((refused || (lenient && !argument.is_pointer)) && state() == before)
                    << name << ", argument " << &argument - arguments.data();
            }
        }
        ASSERT_EQ(call(), VELD_STATUS_OK) << name;
    }

    std::string state() {
        VeldBytes* save = nullptr;
        std::uint64_t content = 0;
        ok(veld_save_game(world, ambience, nullptr, 0, &save, &error));
        ok(veld_map_content_hash(map, &content, &error));
        return take(save) + std::to_string(content);
    }

    std::set<std::string> probed;
    VeldAmbience* ambience = nullptr;  ///< Joins the state that a refused call must leave alone.

private:
    std::deque<std::function<void()>> leftovers_;
};

}  // namespace veld::test
