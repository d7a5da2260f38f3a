// Object schemas as JSON Schemas.
#include "veld/schema.h"

#include "authoring/object_schema.h"
#include "base/float_mode.h"

namespace veld {
namespace {

std::string schema_of(const SchemaKey& key) {
    JsonObject schema = key.takes.schema;
    // An editor shows no unit but the one in the description.
    const std::string unit = key.takes.unit.empty() ? "" : " (" + key.takes.unit + ")";
    if (!key.meaning.empty()) schema.add("description", json_text(key.meaning + unit));
    if (!key.fallback.empty()) schema.add("default", key.fallback);
    return schema.json() == "{}" ? "true" : schema.json();
}

std::string schema_of(const ObjectSchema& spec) {
    JsonObject properties;
    std::vector<std::string> needed;
    for (const SchemaKey& key : spec.keys) {
        properties.add(key.name, schema_of(key));
        if (key.needed) needed.push_back(key.name);
    }
    JsonObject schema;
    schema.add("description", json_text(spec.about))
        .add("type", R"("object")")
        .add("properties", properties.json());
    if (!needed.empty()) schema.add("required", json_texts(needed));
    return schema.add("additionalProperties", spec.other_keys).add_all(spec.rules).json();
}

/// The first of `schemas` is the root.
Result<std::string> schema_file(std::string_view title, const std::vector<ObjectSchema>& schemas) {
    JsonObject definitions;
    for (const ObjectSchema& spec : schemas) definitions.add(spec.name, schema_of(spec));
    return pretty_json(JsonObject()
                           .add("$schema", json_text("http://json-schema.org/draft-07/schema#"))
                           .add("title", json_text(title))
                           .add("allOf", json_list({accepts::object(schemas.front().name).schema.json()}))
                           .add("definitions", definitions.json())
                           .json());
}

/// With the object schemas of brains added.
Result<std::string> schema_with_brains(std::string_view title, std::vector<ObjectSchema> schemas,
                                       std::span<const CustomBehaviour> custom) {
    Memory memory;
    BehaviourRegistry registry(memory);
    if (const Status loaded = registry.load(custom); !loaded) return loaded.error();
    const ObjectSchema row = row_schema(registry);
    schemas.push_back(row);
    for (const std::string_view name : registry.names())
        schemas.push_back(behaviour_schema(*registry.find(name), row));
    return schema_file(title, schemas);
}

}  // namespace

Result<std::string> map_schema(std::span<const CustomBehaviour> behaviours) {
    const StandardFloats floats;
    std::vector<ObjectSchema> schemas = map_schemas();
    const std::vector<ObjectSchema> species = species_schemas();
    schemas.insert(schemas.end(), species.begin(), species.end());
    return schema_with_brains("Veld map", std::move(schemas), behaviours);
}

Result<std::string> species_schema(std::span<const CustomBehaviour> behaviours) {
    const StandardFloats floats;
    return schema_with_brains("Veld species", species_schemas(), behaviours);
}

Result<std::string> rig_map_schema() {
    const StandardFloats floats;
    return schema_file("Veld rig map", rig_map_schemas());
}

}  // namespace veld
