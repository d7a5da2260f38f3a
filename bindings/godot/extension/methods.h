// The methods that scripts can call.
#pragma once

#include <functional>

#include "values.h"

namespace veld::godot {

struct Argument {
    std::string name;
    Type type = GDEXTENSION_VARIANT_TYPE_NIL;
    std::string class_name{};
    std::optional<Variant> fallback{};
};

/// Each has its argument's type, or for an object may be nil.
using Arguments = std::span<const Variant>;

struct Method {
    std::string owner;  ///< A class's name.
    std::string name;
    std::string help;
    bool is_static = false;
    std::vector<Argument> arguments{};
    Argument result{};
    /// It may return nil for a failure, which becomes the result's default.
    std::function<Variant(Instance* self, Arguments arguments)> run{};
};

// errors.cpp
/// Keeps a call's error for `Veld.last_error`, and prints it unless scripts have asked for quiet.
void report_error(const std::string& call, const std::string& message);
void clear_error();
/// Reports it if it is a failure.
[[nodiscard]] bool succeeded(const char* call, VeldStatus status, const VeldError& error);
void add_error_methods(std::vector<Method>& methods);

/// All the results of a call that lists them. They last until the next of that type on this thread.
template <class Item, class... Parameters, class... Given>
std::span<const Item> listed(const char* name, VeldStatus (*list)(Parameters...), Given... given) {
    thread_local std::vector<Item> items;
    VeldError error;
    std::uint32_t count = 0;
    do {
        items.resize(std::max<std::size_t>(items.size(), count));
        if (!succeeded(name,
                       list(given..., items.data(), sizeof(Item), static_cast<std::uint32_t>(items.size()),
                            &count, &error),
                       error))
            return {};
    } while (count > items.size());
    return std::span(items).first(count);
}

// api_methods.cpp
[[nodiscard]] Argument argument_for(const Slot& slot);
void add_api_methods(std::vector<Method>& methods);

// files.cpp
/// It reads through `FileAccess`.
[[nodiscard]] VeldFileSource godot_files();
void add_file_methods(std::vector<Method>& methods);

// drawing.cpp
void add_drawing_methods(std::vector<Method>& methods);

// signs.cpp
void add_sign_methods(std::vector<Method>& methods);

// help.cpp
void load_help(std::span<const Method> methods);

}  // namespace veld::godot
