// Reading C values into variants, and the objects that hold structs.
#include "values.h"

#include <algorithm>

#include "generated/tables.h"

namespace veld::godot {
namespace {

struct KindInfo {
    std::size_t size;
    Type alone;
    Type in_array;
};

KindInfo info_of(Kind kind) {
    const auto whole = [](std::size_t size, Type array) {
        return KindInfo{size, GDEXTENSION_VARIANT_TYPE_INT, array};
    };
    const auto plain = [](std::size_t size, Type type) {
        return KindInfo{size, type, GDEXTENSION_VARIANT_TYPE_ARRAY};
    };
    switch (kind) {
        case Kind::flag: return plain(sizeof(VeldBool), GDEXTENSION_VARIANT_TYPE_BOOL);
        case Kind::u8: return whole(1, GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY);
        case Kind::i32:
        case Kind::u32: return whole(4, GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY);
        case Kind::u64: return whole(8, GDEXTENSION_VARIANT_TYPE_PACKED_INT64_ARRAY);
        case Kind::size: return whole(sizeof(std::size_t), GDEXTENSION_VARIANT_TYPE_PACKED_INT64_ARRAY);
        case Kind::f32:
            return {4, GDEXTENSION_VARIANT_TYPE_FLOAT, GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY};
        case Kind::f64:
            return {8, GDEXTENSION_VARIANT_TYPE_FLOAT, GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT64_ARRAY};
        case Kind::text:
        case Kind::bytes_text:
            return {sizeof(char*), GDEXTENSION_VARIANT_TYPE_STRING,
                    GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY};
        case Kind::view:
            return {sizeof(VeldText), GDEXTENSION_VARIANT_TYPE_STRING,
                    GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY};
        case Kind::vec2:
            return {sizeof(VeldVec2), GDEXTENSION_VARIANT_TYPE_VECTOR2,
                    GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY};
        case Kind::vec3:
            return {sizeof(VeldVec3), GDEXTENSION_VARIANT_TYPE_VECTOR3,
                    GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY};
        case Kind::float3: return plain(sizeof(VeldFloat3), GDEXTENSION_VARIANT_TYPE_VECTOR3);
        case Kind::rotation: return plain(sizeof(VeldRotation), GDEXTENSION_VARIANT_TYPE_QUATERNION);
        case Kind::bounds: return plain(sizeof(VeldBounds), GDEXTENSION_VARIANT_TYPE_RECT2);
        case Kind::bytes: return plain(sizeof(char*), GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY);
        case Kind::bytes_lines: return plain(sizeof(char*), GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY);
        default: return plain(sizeof(char*), GDEXTENSION_VARIANT_TYPE_OBJECT);
    }
}

template <class... Numbers>
Variant vector_of(Type type, Numbers... parts) {
    return Variant::from(type, std::array{static_cast<float>(parts)...}.data());
}

// NOLINTNEXTLINE(misc-no-recursion): structs do not nest in themselves
bool has_pointers(const Slot& slot) {
    if (slot.role != Role::value) return true;
    return slot.kind == Kind::view ||
           (slot.kind == Kind::record && std::ranges::any_of(class_at(slot.type).fields, has_pointers));
}

std::pair<GDExtensionObjectPtr, Instance*> new_instance(const Class& type) {
    static constexpr GDExtensionInstanceBindingCallbacks no_callbacks{};
    auto* instance = new Instance{.type = &type, .record = std::vector<std::uint64_t>((type.size + 7) / 8)};
    GDExtensionObjectPtr object = engine().classdb_construct_object2(Name("RefCounted").get());
    engine().object_set_instance(object, Name(type.name).get(), instance);
    engine().object_set_instance_binding(object, engine().library, instance, &no_callbacks);
    return {object, instance};
}

// NOLINTNEXTLINE(misc-no-recursion)
Variant read_field(const Class& type, const Slot& field, const void* record) {
    const void* place = advanced(record, field.offset);
    if (field.role == Role::array) {
        const void* first = load<const void*>(place);
        return read_array(
            field, first,
            first == nullptr ? 0 : load<std::uint32_t>(advanced(record, type.fields[field.length].offset)));
    }
    if (field.role != Role::in) return read_value(field, place);
    return load<const void*>(place) == nullptr ? Variant() : read_value(field, load<const void*>(place));
}

}  // namespace

const Class& class_at(int index) {
    return api::classes[static_cast<std::size_t>(index)];
}

const Class& class_named(std::string_view name) {
    return *std::ranges::find(api::classes, name, &Class::name);
}

Variant Instance::field(std::size_t index) {
    const auto known = std::ranges::find(fields, index, &std::pair<std::size_t, Variant>::first);
    if (known != fields.end()) return known->second;
    Variant value = read_field(*type, type->fields[index], record.data());
    // A script may change what is in a struct or an array that it has been given.
    if (value.type() >= GDEXTENSION_VARIANT_TYPE_OBJECT) fields.emplace_back(index, value);
    return value;
}

void Instance::set_field(std::size_t index, Variant value) {
    std::erase_if(fields, [&](const auto& known) { return known.first == index; });
    fields.emplace_back(index, std::move(value));
    const std::string flag = std::string("has_") + type->fields[index].name;
    if (const auto has = std::ranges::find(type->fields, flag, &Slot::name); has != type->fields.end()) {
        std::erase_if(fields, [&](const auto& known) { return &type->fields[known.first] == &*has; });
        store(advanced(record.data(), has->offset), VeldBool{1});
    }
}

GDExtensionObjectPtr new_record(const Class& type) {
    const auto [object, instance] = new_instance(type);
    void* record = instance->record.data();
    auto size = static_cast<std::uint32_t>(type.size);
    if (type.defaults != nullptr)
        type.defaults(std::array<void*, 2>{static_cast<void*>(&record), &size}.data(), nullptr);
    return object;
}

void free_instance(Instance* instance) {
    if (instance->object != nullptr)
        instance->type->destroy(std::array{static_cast<void*>(&instance->object)}.data(), nullptr);
    delete instance;
}

Variant wrap_object(const Class& type, void* object) {
    if (object == nullptr) return {};
    const auto [wrapper, instance] = new_instance(type);
    instance->object = object;
    return Variant::object(wrapper);
}

// NOLINTNEXTLINE(misc-no-recursion)
Variant wrap_record(const Class& type, const void* record) {
    const auto [wrapper, instance] = new_instance(type);
    std::memcpy(instance->record.data(), record, type.size);
    // What it points at will not last. The other fields are read when they are asked for.
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        const Slot& field = type.fields[index];
        if (is_shown(field) && has_pointers(field))
            instance->fields.emplace_back(index, read_field(type, field, record));
    }
    return Variant::object(wrapper);
}

Instance* instance_of(const Variant& value, const Class& type) {
    GDExtensionObjectPtr object = value.as_object();
    if (object == nullptr) return nullptr;
    auto* instance =
        static_cast<Instance*>(engine().object_get_instance_binding(object, engine().library, nullptr));
    return instance != nullptr && instance->type == &type ? instance : nullptr;
}

bool is_shown(const Slot& slot) {
    return slot.kind != Kind::hidden && slot.kind != Kind::files && slot.role < Role::length;
}

Type type_of(const Slot& slot) {
    return slot.role == Role::array || slot.role == Role::results ? info_of(slot.kind).in_array
                                                                  : info_of(slot.kind).alone;
}

std::size_t size_of(const Slot& slot) {
    return slot.kind == Kind::record ? class_at(slot.type).size : info_of(slot.kind).size;
}

// NOLINTNEXTLINE(misc-no-recursion)
Variant read_value(const Slot& slot, const void* from) {
    const Type type = info_of(slot.kind).alone;
    const auto part = [&](std::size_t index) { return load<double>(advanced(from, index * sizeof(double))); };
    switch (slot.kind) {
        case Kind::flag: return Variant::flag(load<VeldBool>(from) != 0);
        case Kind::u8: return Variant::whole(load<std::uint8_t>(from));
        case Kind::i32: return Variant::whole(load<std::int32_t>(from));
        case Kind::u32: return Variant::whole(load<std::uint32_t>(from));
        case Kind::u64: return Variant::whole(load<std::int64_t>(from));
        case Kind::f32: return Variant::number(load<float>(from));
        case Kind::f64: return Variant::number(part(0));
        case Kind::text:
            return Variant::text(load<const char*>(from) == nullptr ? "" : load<const char*>(from));
        case Kind::view: return Variant::text({load<VeldText>(from).data, load<VeldText>(from).length});
        case Kind::vec2: return vector_of(type, part(0), part(1));
        case Kind::vec3: return vector_of(type, part(0), part(1), part(2));
        case Kind::bounds: return vector_of(type, part(0), part(1), part(2) - part(0), part(3) - part(1));
        case Kind::float3:
        case Kind::rotation: return Variant::from(type, from);
        case Kind::record: return wrap_record(class_at(slot.type), from);
        default: return {};
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
Variant read_array(const Slot& slot, const void* first, std::size_t count) {
    Variant list = Variant::list(type_of(slot), count);
    for (std::size_t index = 0; index < count; ++index)
        list.set(index, read_value(slot, advanced(first, index * size_of(slot))));
    return list;
}

}  // namespace veld::godot
