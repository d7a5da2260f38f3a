// Checking what a C caller passes, and reporting a failure as a status.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "veld/result.h"
#include "veld/veld.h"

// `converting` is inline, so that templates find the generated overloads through their arguments.
namespace veld::inline converting {

/// Names an argument, or a field of one, in an error.
struct Key {
    const char* name = "";
    const Key* parent = nullptr;
};

inline Error expected(const Key& key, const std::string& what, ErrorCode code = ErrorCode::bad_input) {
    std::string path = key.name;
    for (const Key* outer = key.parent; outer != nullptr; outer = outer->parent)
        path.insert(0, std::string(outer->name) + '.');
    return {code, "expected " + what, {{}, 0, path}};
}

/// Keeps the first fault in a call's arguments. Each check returns whether it passed.
class Checks {
public:
    explicit operator bool() const { return !fault_; }
    [[nodiscard]] Error error() const { return fault_.value_or(Error()); }

    bool refuse(const Key& key, const std::string& what, ErrorCode code = ErrorCode::bad_input) {
        if (!fault_) fault_ = expected(key, what, code);
        return false;
    }
    bool require(const Key& key, bool present) { return present || refuse(key, "a pointer, but found null"); }
    bool choice(const Key& key, std::int32_t value, std::int32_t last) {
        return (value >= 0 && value <= last) || refuse(key, "a constant from 0 to " + std::to_string(last) +
                                                                ", but found " + std::to_string(value));
    }
    bool index(const Key& key, std::size_t index, std::size_t count) {
        return index < count || refuse(key, "an index below " + std::to_string(count) + ", but found " +
                                                std::to_string(index));
    }
    /// No struct that can grow is smaller than a handle.
    template <class T>
    bool array(const Key& key, const T* array, std::size_t stride, std::uint64_t length) {
        if (length == 0) return true;
        return require(key, array != nullptr) &&
               (stride >=
                    std::min(sizeof(T), sizeof(VeldAnimalHandle)) ||  // NOLINT(bugprone-sizeof-expression)
                refuse(key, "the sizeof its struct, but found " + std::to_string(stride)));
    }

private:
    std::optional<Error> fault_;
};

inline VeldStatus report(const Error& fault, VeldError* error) {
    static_assert(static_cast<int>(ErrorCode::mismatch) + 1 == VELD_STATUS_MISMATCH);
    const VeldStatus status = static_cast<VeldStatus>(fault.code) + 1;
    if (error == nullptr) return status;
    const std::string message = describe(fault);
    std::size_t length = std::min(message.size(), sizeof error->message - 1);
    // A long message is cut between two characters.
    while (length > 0 && (static_cast<unsigned char>(message[length]) & 0xC0U) == 0x80U) --length;
    error->status = status;
    error->message[message.copy(error->message, length)] = '\0';
    return status;
}

/// Makes a call, and passes its value to `write` unless it fails.
template <class Call, class Write>
VeldStatus finish(const Call& call, VeldError* error, const Write& write) {
    if constexpr (requires { call().error(); }) {
        auto result = call();
        if (!result) return report(result.error(), error);
        if constexpr (!std::is_same_v<decltype(result), Status>) write(std::move(*result));
    } else if constexpr (std::is_void_v<decltype(call())>) {
        call();
    } else {
        write(call());
    }
    return VELD_STATUS_OK;
}

template <class Call>
VeldStatus finish(const Call& call, VeldError* error) {
    return finish(call, error, [](const auto& /*unwanted*/) {});
}

}  // namespace veld::inline converting
