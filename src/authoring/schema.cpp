// Forms as JSON Schemas.
#include "veld/schema.h"

#include "authoring/forms.h"
#include "base/float_mode.h"

namespace veld {
namespace {

std::string schema_of(const FormKey& key) {
    JsonObject schema = key.takes.schema;
    // An editor shows no unit but the one in the description.
    const std::string unit = key.takes.unit.empty() ? "" : " (" + key.takes.unit + ")";
    if (!key.meaning.empty()) schema.add("description", json_text(key.meaning + unit));
    if (!key.fallback.empty()) schema.add("default", key.fallback);
    return schema.json() == "{}" ? "true" : schema.json();
}

std::string schema_of(const Form& form) {
    JsonObject properties;
    std::vector<std::string> needed;
    for (const FormKey& key : form.keys) {
        properties.add(key.name, schema_of(key));
        if (key.needed) needed.push_back(key.name);
    }
    JsonObject schema;
    schema.add("description", json_text(form.about))
        .add("type", R"("object")")
        .add("properties", properties.json());
    if (!needed.empty()) schema.add("required", json_texts(needed));
    return schema.add("additionalProperties", form.other_keys).add_all(form.rules).json();
}

/// The first of `forms` is the root.
Result<std::string> schema_file(std::string_view title, const std::vector<Form>& forms) {
    JsonObject definitions;
    for (const Form& form : forms) definitions.add(form.name, schema_of(form));
    return pretty_json(JsonObject()
                           .add("$schema", json_text("http://json-schema.org/draft-07/schema#"))
                           .add("title", json_text(title))
                           .add("allOf", json_list({takes::form(forms.front().name).schema.json()}))
                           .add("definitions", definitions.json())
                           .json());
}

/// With the forms of brains added.
Result<std::string> schema_with_brains(std::string_view title, std::vector<Form> forms,
                                       std::span<const CustomBehaviour> custom) {
    Memory memory;
    Repertoire repertoire(memory);
    if (const Status loaded = repertoire.load(custom); !loaded) return loaded.error();
    const Form row = row_form(repertoire);
    forms.push_back(row);
    for (const std::string_view name : repertoire.names())
        forms.push_back(behaviour_form(*repertoire.find(name), row));
    return schema_file(title, forms);
}

}  // namespace

Result<std::string> map_schema(std::span<const CustomBehaviour> behaviours) {
    const StandardFloats floats;
    std::vector<Form> forms = map_forms();
    const std::vector<Form> species = species_forms();
    forms.insert(forms.end(), species.begin(), species.end());
    return schema_with_brains("Veld map", std::move(forms), behaviours);
}

Result<std::string> species_schema(std::span<const CustomBehaviour> behaviours) {
    const StandardFloats floats;
    return schema_with_brains("Veld species", species_forms(), behaviours);
}

Result<std::string> rig_map_schema() {
    const StandardFloats floats;
    return schema_file("Veld rig map", rig_map_forms());
}

}  // namespace veld
