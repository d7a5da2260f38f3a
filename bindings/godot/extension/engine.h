// The few of Godot's own functions and types that the extension needs.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include <gdextension_interface.h>

namespace veld::godot {

#define VELD_ENGINE_FUNCTIONS(EACH)                                                                        \
    EACH(GDExtensionInterfacePrintErrorWithMessage, print_error_with_message)                              \
    EACH(GDExtensionInterfaceVariantNewCopy, variant_new_copy)                                             \
    EACH(GDExtensionInterfaceVariantDestroy, variant_destroy)                                              \
    EACH(GDExtensionInterfaceVariantCall, variant_call)                                                    \
    EACH(GDExtensionInterfaceVariantConstruct, variant_construct)                                          \
    EACH(GDExtensionInterfaceVariantGetType, variant_get_type)                                             \
    EACH(GDExtensionInterfaceVariantGetTypeName, variant_get_type_name)                                    \
    EACH(GDExtensionInterfaceVariantCanConvertStrict, variant_can_convert_strict)                          \
    EACH(GDExtensionInterfaceVariantGetIndexed, variant_get_indexed)                                       \
    EACH(GDExtensionInterfaceVariantSetIndexed, variant_set_indexed)                                       \
    EACH(GDExtensionInterfaceVariantSetKeyed, variant_set_keyed)                                           \
    EACH(GDExtensionInterfaceVariantGetObjectInstanceId, variant_get_object_instance_id)                   \
    EACH(GDExtensionInterfaceGetVariantFromTypeConstructor, get_variant_from_type_constructor)             \
    EACH(GDExtensionInterfaceGetVariantToTypeConstructor, get_variant_to_type_constructor)                 \
    EACH(GDExtensionInterfaceVariantGetPtrDestructor, variant_get_ptr_destructor)                          \
    EACH(GDExtensionInterfaceStringNewWithUtf8CharsAndLen2, string_new_with_utf8_chars_and_len2)           \
    EACH(GDExtensionInterfaceStringToUtf8Chars, string_to_utf8_chars)                                      \
    EACH(GDExtensionInterfaceStringNameNewWithUtf8Chars, string_name_new_with_utf8_chars)                  \
    EACH(GDExtensionInterfacePackedByteArrayOperatorIndex, packed_byte_array_operator_index)               \
    EACH(GDExtensionInterfacePackedByteArrayOperatorIndexConst, packed_byte_array_operator_index_const)    \
    EACH(GDExtensionInterfacePackedFloat32ArrayOperatorIndex, packed_float32_array_operator_index)         \
    EACH(GDExtensionInterfacePackedFloat32ArrayOperatorIndexConst,                                         \
         packed_float32_array_operator_index_const)                                                        \
    EACH(GDExtensionInterfaceGlobalGetSingleton, global_get_singleton)                                     \
    EACH(GDExtensionInterfaceObjectGetInstanceFromId, object_get_instance_from_id)                         \
    EACH(GDExtensionInterfaceObjectGetInstanceBinding, object_get_instance_binding)                        \
    EACH(GDExtensionInterfaceObjectSetInstanceBinding, object_set_instance_binding)                        \
    EACH(GDExtensionInterfaceObjectSetInstance, object_set_instance)                                       \
    EACH(GDExtensionInterfaceRefSetObject, ref_set_object)                                                 \
    EACH(GDExtensionInterfaceClassdbConstructObject2, classdb_construct_object2)                           \
    EACH(GDExtensionInterfaceClassdbRegisterExtensionClass5, classdb_register_extension_class5)            \
    EACH(GDExtensionInterfaceClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method) \
    EACH(GDExtensionInterfaceClassdbRegisterExtensionClassProperty,                                        \
         classdb_register_extension_class_property)                                                        \
    EACH(GDExtensionInterfaceClassdbRegisterExtensionClassIntegerConstant,                                 \
         classdb_register_extension_class_integer_constant)                                                \
    EACH(GDExtensionInterfaceClassdbUnregisterExtensionClass, classdb_unregister_extension_class)          \
    EACH(GDExtensionInterfaceGetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter)

struct EngineFunctions {
#define VELD_DECLARE(type, name) type name = nullptr;
    VELD_ENGINE_FUNCTIONS(VELD_DECLARE)
#undef VELD_DECLARE
    GDExtensionInterfaceGetProcAddress find = nullptr;
    GDExtensionClassLibraryPtr library = nullptr;
};

/// Returns false if this Godot lacks one of them.
[[nodiscard]] bool connect_to_engine(GDExtensionInterfaceGetProcAddress find,
                                     GDExtensionClassLibraryPtr library);
[[nodiscard]] const EngineFunctions& engine();

using Type = GDExtensionVariantType;

/// A `StringName`.
class Name {
public:
    explicit Name(const char* text) {
        engine().string_name_new_with_utf8_chars(static_cast<void*>(&data_), text);
    }
    Name(const Name&) = delete;
    Name& operator=(const Name&) = delete;
    ~Name() { engine().variant_get_ptr_destructor(GDEXTENSION_VARIANT_TYPE_STRING_NAME)(get()); }

    [[nodiscard]] void* get() const { return static_cast<void*>(&data_); }

private:
    mutable void* data_ = nullptr;
};

/// It has the layout of Godot's, in a build with single precision.
class Variant {
public:
    Variant() = default;
    Variant(const Variant& other) { engine().variant_new_copy(this, &other); }
    Variant(Variant&& other) noexcept { std::swap(bytes_, other.bytes_); }
    Variant& operator=(Variant other) noexcept {
        std::swap(bytes_, other.bytes_);
        return *this;
    }
    ~Variant() { engine().variant_destroy(this); }

    /// From a value as Godot lays it out: integers are `int64_t`, floats `double`, and vectors arrays of
    /// `float`.
    [[nodiscard]] static Variant from(Type type, const void* value);
    [[nodiscard]] static Variant flag(bool value) { return from(GDEXTENSION_VARIANT_TYPE_BOOL, &value); }
    [[nodiscard]] static Variant whole(std::int64_t value) {
        return from(GDEXTENSION_VARIANT_TYPE_INT, &value);
    }
    [[nodiscard]] static Variant number(double value) { return from(GDEXTENSION_VARIANT_TYPE_FLOAT, &value); }
    [[nodiscard]] static Variant text(std::string_view value);
    [[nodiscard]] static Variant bytes(std::string_view value);
    [[nodiscard]] static Variant object(GDExtensionObjectPtr value) {
        return from(GDEXTENSION_VARIANT_TYPE_OBJECT, static_cast<const void*>(&value));
    }
    /// The type's default.
    [[nodiscard]] static Variant empty(Type type);
    /// An array of any type, of zeros.
    [[nodiscard]] static Variant list(Type type, std::size_t size);

    [[nodiscard]] Type type() const { return engine().variant_get_type(this); }
    /// Nil if it cannot be made into that type.
    [[nodiscard]] Variant converted(Type type) const;
    /// The value within. It must have a type other than nil.
    [[nodiscard]] void* inside() const;

    // It must have the type that each of these reads.
    template <class T>
    [[nodiscard]] T as() const {
        return *static_cast<const T*>(inside());
    }
    [[nodiscard]] std::string as_text() const;
    [[nodiscard]] std::string_view as_bytes() const;
    /// Null for nil, and for an object that has been freed.
    [[nodiscard]] GDExtensionObjectPtr as_object() const;

    [[nodiscard]] std::size_t size() const {
        return static_cast<std::size_t>(call(Name("size")).as<std::int64_t>());
    }
    [[nodiscard]] Variant at(std::size_t index) const;
    void set(std::size_t index, const Variant& value);
    void set(std::string_view key, const Variant& value);

    template <class... Variants>
    Variant call(const Name& method, const Variants&... arguments) const {  // NOLINT(modernize-use-nodiscard)
        return call_with(method, std::array<const void*, sizeof...(Variants)>{&arguments...});
    }

private:
    [[nodiscard]] Variant call_with(const Name& method, std::span<const void* const> arguments) const;

    std::array<std::uint64_t, 3> bytes_{};
};

[[nodiscard]] std::string type_name(Type type);

}  // namespace veld::godot
