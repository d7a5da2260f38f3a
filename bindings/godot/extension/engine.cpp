// Finding Godot's functions, and making and reading its variants.
#include "engine.h"

#include <cstring>

namespace veld::godot {
namespace {

EngineFunctions& functions() {
    static EngineFunctions all;
    return all;
}

/// `make` fills in a `String`.
Variant made_string(const auto& make) {
    void* string = nullptr;
    make(static_cast<void*>(&string));
    Variant made = Variant::from(GDEXTENSION_VARIANT_TYPE_STRING, static_cast<const void*>(&string));
    engine().variant_get_ptr_destructor(GDEXTENSION_VARIANT_TYPE_STRING)(static_cast<void*>(&string));
    return made;
}

}  // namespace

bool connect_to_engine(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library) {
    EngineFunctions& all = functions();
    bool whole = true;
    const auto look_up = [&]<class Pointer>(Pointer& pointer, const char* name) {
        pointer = std::bit_cast<Pointer>(find(name));
        whole = whole && pointer != nullptr;
    };
#define VELD_FIND(type, name) look_up(all.name, #name);
    VELD_ENGINE_FUNCTIONS(VELD_FIND)
#undef VELD_FIND
    all.library = library;
    all.find = find;
    return whole;
}

const EngineFunctions& engine() {
    return functions();
}

Variant Variant::from(Type type, const void* value) {
    Variant made;
    engine().get_variant_from_type_constructor(type)(
        &made, const_cast<void*>(value));  // NOLINT(*-const-cast): it only reads
    return made;
}

Variant Variant::text(std::string_view value) {
    return made_string([&](void* string) {
        engine().string_new_with_utf8_chars_and_len2(string, value.empty() ? "" : value.data(),
                                                     std::ssize(value));
    });
}

Variant Variant::bytes(std::string_view value) {
    Variant made = list(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, value.size());
    if (!value.empty())
        std::memcpy(engine().packed_byte_array_operator_index(made.inside(), 0), value.data(), value.size());
    return made;
}

Variant Variant::empty(Type type) {
    Variant made;
    GDExtensionCallError error{};
    if (type != GDEXTENSION_VARIANT_TYPE_OBJECT) engine().variant_construct(type, &made, nullptr, 0, &error);
    return made;
}

Variant Variant::list(Type type, std::size_t size) {
    Variant made = empty(type);
    if (size > 0) made.call(Name("resize"), whole(static_cast<std::int64_t>(size)));
    return made;
}

Variant Variant::converted(Type type) const {
    if (type == this->type()) return *this;
    Variant made;
    GDExtensionCallError error{};
    const void* self = this;
    if (type != GDEXTENSION_VARIANT_TYPE_OBJECT &&
        engine().variant_can_convert_strict(this->type(), type) != 0)
        engine().variant_construct(type, &made, &self, 1, &error);
    return made;
}

void* Variant::inside() const {
    return engine().variant_get_ptr_internal_getter(type())(
        const_cast<Variant*>(this));  // NOLINT(*-const-cast)
}

std::string Variant::as_text() const {
    std::string utf8(static_cast<std::size_t>(engine().string_to_utf8_chars(inside(), nullptr, 0)), '\0');
    engine().string_to_utf8_chars(inside(), utf8.data(), std::ssize(utf8));
    return utf8;
}

std::string_view Variant::as_bytes() const {
    const std::size_t length = size();
    if (length == 0) return "";
    return {reinterpret_cast<const char*>(engine().packed_byte_array_operator_index_const(inside(), 0)),
            length};
}

GDExtensionObjectPtr Variant::as_object() const {
    if (type() != GDEXTENSION_VARIANT_TYPE_OBJECT) return nullptr;
    return engine().object_get_instance_from_id(engine().variant_get_object_instance_id(this));
}

Variant Variant::at(std::size_t index) const {
    Variant item;
    GDExtensionBool valid = 0;
    GDExtensionBool beyond = 0;
    engine().variant_get_indexed(this, static_cast<GDExtensionInt>(index), &item, &valid, &beyond);
    return item;
}

void Variant::set(std::size_t index, const Variant& value) {
    GDExtensionBool valid = 0;
    GDExtensionBool beyond = 0;
    engine().variant_set_indexed(this, static_cast<GDExtensionInt>(index), &value, &valid, &beyond);
}

void Variant::set(std::string_view key, const Variant& value) {
    const Variant name = text(key);
    GDExtensionBool valid = 0;
    engine().variant_set_keyed(this, &name, &value, &valid);
}

Variant Variant::call_with(const Name& method, std::span<const void* const> arguments) const {
    Variant result;
    GDExtensionCallError error{};
    // NOLINTNEXTLINE(*-const-cast): arrays and objects are shared, so a call changes no variant
    engine().variant_call(const_cast<Variant*>(this), method.get(), arguments.data(), std::ssize(arguments),
                          &result, &error);
    return result;
}

std::string type_name(Type type) {
    return made_string([&](void* string) { engine().variant_get_type_name(type, string); }).as_text();
}

}  // namespace veld::godot
