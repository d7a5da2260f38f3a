// The editor's help for each class, as the XML that Godot's own classes have.
#include "generated/tables.h"
#include "methods.h"

namespace veld::godot {
namespace {

std::string type_in_help(const Argument& argument) {
    return argument.class_name.empty() ? type_name(argument.type) : argument.class_name;
}

std::string method_help(const Method& method) {
    std::string xml = "<method name=\"" + method.name + (method.is_static ? "\" qualifiers=\"static" : "") +
                      "\"><return type=\"" + type_in_help(method.result) + "\"/>";
    for (std::size_t index = 0; index < method.arguments.size(); ++index) {
        const Argument& argument = method.arguments[index];
        xml += "<param index=\"" + std::to_string(index) + "\" name=\"" + argument.name + "\" type=\"" +
               type_in_help(argument) + "\"/>";
    }
    return xml + "<description>" + method.help + "</description></method>";
}

std::string class_help(const Class& type, std::span<const Method> methods, const std::string& more) {
    std::string xml = std::string(R"(<?xml version="1.0" encoding="UTF-8" ?><class name=")") + type.name +
                      R"(" inherits="RefCounted"><brief_description>)" + type.help +
                      "</brief_description><description>" + type.help + "</description><methods>";
    for (const Method& method : methods) {
        if (method.owner == type.name && type.fields.empty()) xml += method_help(method);
    }
    xml += "</methods><members>";
    for (const Slot& field : type.fields) {
        if (!is_shown(field)) continue;
        xml += std::string("<member name=\"") + field.name + "\" type=\"" +
               type_in_help(argument_for(field)) + "\">" + field.help + "</member>";
    }
    return xml + "</members>" + more + "</class>";
}

}  // namespace

void load_help(std::span<const Method> methods) {
    const auto load_xml = std::bit_cast<GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars>(
        engine().find("editor_help_load_xml_from_utf8_chars"));
    if (load_xml == nullptr) return;
    std::string constants = "<constants>";
    for (const Constant& constant : api::constants) {
        constants += std::string("<constant name=\"") + constant.name + "\" value=\"" +
                     std::to_string(constant.value) + "\" enum=\"" + constant.list + "\">" + constant.help +
                     "</constant>";
    }
    load_xml(class_help({"Veld",
                         "The constants of Veld's C API, and its functions that belong to no object. Start "
                         "from [VeldWorld3D]."},
                        methods, constants + "</constants>")
                 .c_str());
    for (const Class& type : api::classes) load_xml(class_help(type, methods, "").c_str());
}

}  // namespace veld::godot
