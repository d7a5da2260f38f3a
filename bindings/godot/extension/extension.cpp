// The extension's entry: it registers the classes, and takes Godot's calls to their methods.
#include <algorithm>
#include <list>

#include "generated/tables.h"
#include "methods.h"

namespace veld::godot {
namespace {

constexpr Class library_class{"Veld"};
/// `PROPERTY_USAGE_SCRIPT_VARIABLE`: for scripts, and neither stored nor edited.
constexpr std::uint32_t usual_usage = 4096;

/// Godot holds their addresses for as long as the classes are registered.
std::vector<Method>& all_methods() {
    static std::vector<Method> methods;
    return methods;
}

Variant run_method(const Method& method, void* self, Arguments given) {
    Variant result = method.run(method.is_static ? nullptr : static_cast<Instance*>(self), given);
    return result.type() == GDEXTENSION_VARIANT_TYPE_NIL ? Variant::empty(method.result.type) : result;
}

/// From a script that does not know the types.
void call_method(void* data, GDExtensionClassInstancePtr self, const GDExtensionConstVariantPtr* given,
                 GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError* error) {
    const Method& method = *static_cast<const Method*>(data);
    const auto wanted = static_cast<std::int32_t>(method.arguments.size());
    if (count > wanted) {
        *error = {GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS, 0, wanted};
        return;
    }
    std::vector<Variant> arguments;
    arguments.reserve(method.arguments.size());
    for (const Argument& argument : method.arguments) {
        const auto index = static_cast<std::int32_t>(arguments.size());
        if (index >= count && !argument.fallback) {
            *error = {GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS, 0, index + 1};
            return;
        }
        const Variant& value =
            index < count ? *static_cast<const Variant*>(given[index]) : *argument.fallback;
        const bool null =
            argument.type == GDEXTENSION_VARIANT_TYPE_OBJECT && value.type() == GDEXTENSION_VARIANT_TYPE_NIL;
        if (arguments.emplace_back(value.converted(argument.type)).type() != argument.type && !null) {
            *error = {GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, index, argument.type};
            return;
        }
    }
    *static_cast<Variant*>(result) = run_method(method, self, arguments);
}

/// From one that does.
void call_typed_method(void* data, GDExtensionClassInstancePtr self, const GDExtensionConstTypePtr* given,
                       GDExtensionTypePtr result) {
    const Method& method = *static_cast<const Method*>(data);
    std::vector<Variant> arguments;
    arguments.reserve(method.arguments.size());
    for (const Argument& argument : method.arguments) {
        const void* value = given[arguments.size()];
        arguments.push_back(value == nullptr ? Variant() : Variant::from(argument.type, value));
    }
    Variant value = run_method(method, self, arguments);
    const Type type = method.result.type;
    if (result == nullptr || type == GDEXTENSION_VARIANT_TYPE_NIL) return;
    if (type == GDEXTENSION_VARIANT_TYPE_OBJECT) return engine().ref_set_object(result, value.as_object());
    // The place already holds the type's default.
    if (const GDExtensionPtrDestructor destroy = engine().variant_get_ptr_destructor(type)) destroy(result);
    engine().get_variant_to_type_constructor(type)(result, &value);
}

/// An argument, a result or a property, as Godot takes one.
class Described {
public:
    explicit Described(const Argument& argument)
        : type_(argument.type), name_(argument.name.c_str()), class_name_(argument.class_name.c_str()) {}

    [[nodiscard]] GDExtensionPropertyInfo info() const {
        return {type_, name_.get(), class_name_.get(), 0, hint_.inside(), usual_usage};
    }

private:
    Type type_;
    Name name_;
    Name class_name_;
    Variant hint_ = Variant::text("");
};

void register_method(Method& method) {
    std::list<Described> described;
    std::vector<GDExtensionPropertyInfo> arguments;
    std::vector<GDExtensionVariantPtr> fallbacks;
    arguments.reserve(method.arguments.size());
    for (Argument& argument : method.arguments) {
        arguments.push_back(described.emplace_back(argument).info());
        if (argument.fallback) fallbacks.push_back(&*argument.fallback);
    }
    std::vector metadata(arguments.size(), GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE);
    GDExtensionPropertyInfo result = described.emplace_back(method.result).info();
    const Name name(method.name.c_str());
    const GDExtensionClassMethodInfo info{
        name.get(),
        &method,
        call_method,
        call_typed_method,
        static_cast<std::uint32_t>(GDEXTENSION_METHOD_FLAG_NORMAL |
                                   (method.is_static ? GDEXTENSION_METHOD_FLAG_STATIC : 0)),
        static_cast<GDExtensionBool>(method.result.type != GDEXTENSION_VARIANT_TYPE_NIL),
        &result,
        GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE,
        static_cast<std::uint32_t>(arguments.size()),
        arguments.data(),
        metadata.data(),
        static_cast<std::uint32_t>(fallbacks.size()),
        fallbacks.data()};
    engine().classdb_register_extension_class_method(engine().library, Name(method.owner.c_str()).get(),
                                                     &info);
}

/// Scripts make a struct with `new`, and an object with a static method.
void register_class(const Class& type) {
    GDExtensionClassCreationInfo5 info{};
    info.is_exposed = 1;
    info.is_abstract = type.fields.empty() ? 1 : 0;
    info.class_userdata = const_cast<Class*>(&type);  // NOLINT(*-const-cast): it comes back only to be read
    if (!type.fields.empty())
        info.create_instance_func = [](void* data, GDExtensionBool /*notify*/) {
            return new_record(*static_cast<const Class*>(data));
        };
    info.free_instance_func = [](void* /*data*/, GDExtensionClassInstancePtr self) {
        free_instance(static_cast<Instance*>(self));
    };
    engine().classdb_register_extension_class5(engine().library, Name(type.name).get(),
                                               Name("RefCounted").get(), &info);
}

void add_accessors(const Class& type, std::vector<Method>& methods) {
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        if (!is_shown(type.fields[index])) continue;
        Argument value = argument_for(type.fields[index]);
        value.fallback.reset();
        methods.push_back({type.name,
                           "get_" + value.name,
                           "",
                           false,
                           {},
                           value,
                           [index](Instance* self, Arguments /*none*/) { return self->field(index); }});
        methods.push_back({type.name,
                           "set_" + value.name,
                           "",
                           false,
                           {value},
                           {},
                           [index](Instance* self, Arguments given) {
                               self->set_field(index, given[0]);
                               return Variant();
                           }});
    }
}

void register_properties(const Class& type) {
    for (const Slot& field : type.fields) {
        if (!is_shown(field)) continue;
        const Described described(argument_for(field));
        const GDExtensionPropertyInfo info = described.info();
        const std::string name = field.name;
        engine().classdb_register_extension_class_property(engine().library, Name(type.name).get(), &info,
                                                           Name(("set_" + name).c_str()).get(),
                                                           Name(("get_" + name).c_str()).get());
    }
}

void start(void* /*data*/, GDExtensionInitializationLevel level) {
    std::vector<Method>& methods = all_methods();
    if (level == GDEXTENSION_INITIALIZATION_EDITOR) load_help(methods);
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    register_class(library_class);
    for (const Class& type : api::classes) {
        register_class(type);
        add_accessors(type, methods);
    }
    for (const auto add :
         {add_api_methods, add_error_methods, add_file_methods, add_drawing_methods, add_sign_methods})
        add(methods);
    std::ranges::for_each(methods, register_method);
    std::ranges::for_each(api::classes, register_properties);
    for (const Constant& constant : api::constants) {
        engine().classdb_register_extension_class_integer_constant(
            engine().library, Name(library_class.name).get(), Name(constant.list).get(),
            Name(constant.name).get(), constant.value, 0);
    }
}

void stop(void* /*data*/, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    for (const Class& type : api::classes)
        engine().classdb_unregister_extension_class(engine().library, Name(type.name).get());
    engine().classdb_unregister_extension_class(engine().library, Name(library_class.name).get());
    all_methods().clear();
}

}  // namespace
}  // namespace veld::godot

#ifdef _WIN32
#define VELD_EXPORTED __declspec(dllexport)
#else
#define VELD_EXPORTED __attribute__((visibility("default")))
#endif

extern "C" VELD_EXPORTED GDExtensionBool veld_godot_init(GDExtensionInterfaceGetProcAddress find,
                                                         GDExtensionClassLibraryPtr library,
                                                         GDExtensionInitialization* initialization) {
    *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, veld::godot::start, veld::godot::stop};
    return veld::godot::connect_to_engine(find, library) ? 1 : 0;
}
