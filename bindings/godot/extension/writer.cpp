// Writing variants as C values.
#include <limits>

#include "values.h"

namespace veld::godot {

void* Writer::room(std::size_t bytes) {
    return rooms_.emplace_back(bytes / 8 + 1).data();
}

void Writer::refuse(const Slot& slot, const std::string& expected) {
    if (fault_.empty()) fault_ = std::string(slot.name) + ": expected " + expected;
}

void Writer::write_whole(const Slot& slot, std::int64_t value, void* to) {
    const auto within = [&]<class Whole>(Whole /*type*/) {
        if (!std::in_range<Whole>(value)) {
            refuse(slot, "a whole number from " + std::to_string(std::numeric_limits<Whole>::min()) + " to " +
                             std::to_string(std::numeric_limits<Whole>::max()) + ", but found " +
                             std::to_string(value));
        }
        store(to, static_cast<Whole>(value));
    };
    switch (slot.kind) {
        case Kind::u8: return within(std::uint8_t());
        case Kind::i32: return within(std::int32_t());
        case Kind::u32: return within(std::uint32_t());
        case Kind::size: return within(std::size_t());
        default: return store(to, value);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): structs do not nest in themselves
void Writer::write_value(const Slot& slot, const Variant& given, void* to) {
    if (slot.kind == Kind::record || slot.kind == Kind::object) {
        const Instance* instance = instance_of(given, class_at(slot.type));
        if (instance == nullptr) return refuse(slot, std::string("a ") + class_at(slot.type).name);
        return slot.kind == Kind::record ? write_record(*instance, to) : store(to, instance->object);
    }
    const Type type = type_of({.kind = slot.kind});
    const Variant value = given.converted(type);
    if (value.type() != type) return refuse(slot, type_name(type) + ", but found " + type_name(given.type()));
    const auto part = [&](std::size_t index) -> double {
        return load<float>(advanced(value.inside(), index * sizeof(float)));
    };
    switch (slot.kind) {
        case Kind::flag: return store(to, VeldBool{value.as<bool>() ? 1 : 0});
        case Kind::f32: return store(to, static_cast<float>(value.as<double>()));
        case Kind::f64: return store(to, value.as<double>());
        case Kind::vec2: return store(to, VeldVec2{part(0), part(1)});
        case Kind::vec3: return store(to, VeldVec3{part(0), part(1), part(2)});
        case Kind::bounds:
            return store(to, VeldBounds{{part(0), part(1)}, {part(0) + part(2), part(1) + part(3)}});
        case Kind::float3: return store(to, value.as<VeldFloat3>());
        case Kind::rotation: return store(to, value.as<VeldRotation>());
        case Kind::text:
        case Kind::view: {
            const std::string text = value.as_text();
            auto* kept = static_cast<char*>(room(text.size()));
            text.copy(kept, text.size());
            return slot.kind == Kind::text
                       ? store(to, kept)
                       : store(to, VeldText{kept, static_cast<std::uint32_t>(text.size())});
        }
        default: return write_whole(slot, value.as<std::int64_t>(), to);
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
void Writer::write_record(const Instance& instance, void* to) {
    const std::span<const Slot> fields = instance.type->fields;
    std::memcpy(to, instance.record.data(), instance.type->size);
    for (const auto& [index, value] : instance.fields) {
        const Slot& field = fields[index];
        const std::size_t length = write(field, value, advanced(to, field.offset));
        if (field.length >= 0)
            write_whole(fields[field.length], static_cast<std::int64_t>(length),
                        advanced(to, fields[field.length].offset));
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
std::size_t Writer::write_array(const Slot& slot, const Variant& value, void* to) {
    const std::size_t count = value.size();
    // A heightmap may have millions.
    if (count > 0 && slot.kind == Kind::f32) {
        store(to, engine().packed_float32_array_operator_index_const(value.inside(), 0));
        return count;
    }
    void* first = room(count * size_of(slot));
    for (std::size_t index = 0; index < count && fault_.empty(); ++index)
        write_value(slot, value.at(index), advanced(first, index * size_of(slot)));
    store(to, first);
    return count;
}

// NOLINTNEXTLINE(misc-no-recursion)
std::size_t Writer::write(const Slot& slot, const Variant& value, void* to) {
    const bool absent = slot.kind == Kind::text ? slot.role == Role::text && value.as_text().empty()
                                                : type_of(slot) == GDEXTENSION_VARIANT_TYPE_OBJECT &&
                                                      value.as_object() == nullptr;
    if (slot.nullable && absent) {
        store(to, nullptr);
    } else if (slot.role == Role::array) {
        return write_array(slot, value, to);
    } else if (slot.role == Role::bytes) {
        store(to, value.as_bytes().data());
        return value.size();
    } else if (slot.role == Role::in || slot.role == Role::inout) {
        void* pointed = room(size_of(slot));
        write_value(slot, value, pointed);
        store(to, pointed);
    } else {
        write_value(slot, value, to);
    }
    return 0;
}

}  // namespace veld::godot
