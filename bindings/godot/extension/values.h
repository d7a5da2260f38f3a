// Between the C API's values and Godot's.
#pragma once

#include <deque>
#include <vector>

#include "description.h"
#include "engine.h"

namespace veld::godot {

[[nodiscard]] const Class& class_at(int index);
/// There must be one of that name.
[[nodiscard]] const Class& class_named(std::string_view name);

/// What lies behind one of Godot's objects: an object of the C API, or a struct.
struct Instance {
    const Class* type = nullptr;
    void* object = nullptr;
    std::vector<std::uint64_t> record{};  ///< The struct. Its pointers are not to be followed.
    /// The fields that have been read or set, by their indices. These take the place of the struct's own.
    std::vector<std::pair<std::size_t, Variant>> fields{};

    [[nodiscard]] Variant field(std::size_t index);
    void set_field(std::size_t index, Variant value);
};

/// A struct with its defaults. Nothing holds a reference to it yet.
[[nodiscard]] GDExtensionObjectPtr new_record(const Class& type);
void free_instance(Instance* instance);
/// It takes the object over.
[[nodiscard]] Variant wrap_object(const Class& type, void* object);
[[nodiscard]] Variant wrap_record(const Class& type, const void* record);
/// Null unless it is of that class.
[[nodiscard]] Instance* instance_of(const Variant& value, const Class& type);

/// Whether scripts see it as a field, an argument or a result.
[[nodiscard]] bool is_shown(const Slot& slot);
[[nodiscard]] Type type_of(const Slot& slot);
/// Of one value, or of one element of an array.
[[nodiscard]] std::size_t size_of(const Slot& slot);

[[nodiscard]] Variant read_value(const Slot& slot, const void* from);
[[nodiscard]] Variant read_array(const Slot& slot, const void* first, std::size_t count);

/// Writes Godot's values for C, and holds what they point at. The first fault sticks.
class Writer {
public:
    /// Zeros that last as long as the writer.
    [[nodiscard]] void* room(std::size_t bytes);
    /// A value, or by the slot's role a pointer to one. It returns an array's length.
    std::size_t write(const Slot& slot, const Variant& value, void* to);
    void write_whole(const Slot& slot, std::int64_t value, void* to);

    void refuse(const Slot& slot, const std::string& expected);
    [[nodiscard]] const std::string& fault() const { return fault_; }

private:
    void write_value(const Slot& slot, const Variant& given, void* to);
    void write_record(const Instance& instance, void* to);
    std::size_t write_array(const Slot& slot, const Variant& value, void* to);

    std::deque<std::vector<std::uint64_t>> rooms_;
    std::string fault_;
};

template <class T>
[[nodiscard]] T load(const void* from) {
    T value;
    std::memcpy(static_cast<void*>(&value), from, sizeof value);  // NOLINT(bugprone-sizeof-expression)
    return value;
}

template <class T>
void store(void* to, const T& value) {
    std::memcpy(to, static_cast<const void*>(&value), sizeof value);  // NOLINT(bugprone-sizeof-expression)
}

[[nodiscard]] inline void* advanced(void* from, std::size_t bytes) {
    return static_cast<char*>(from) + bytes;
}
[[nodiscard]] inline const void* advanced(const void* from, std::size_t bytes) {
    return static_cast<const char*>(from) + bytes;
}

}  // namespace veld::godot
