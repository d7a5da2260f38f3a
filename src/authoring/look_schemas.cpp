// The keys of a look, and a look as JSON.
#include "authoring/look_schemas.h"

#include <algorithm>

#include "authoring/hit_shape_schemas.h"
#include "document/files.h"
#include "species/look_tables.h"
#include "species/species_file.h"

namespace veld {
namespace {

ObjectSchema colours_schema() {
    ObjectSchema spec{"colours", "The colour of each role. One that is left out follows from another."};
    for (const HueSetting& hue : hue_settings) {
        const std::string from =
            "`" + std::string(hue_settings[static_cast<std::size_t>(hue.from)].key) + "`";
        SchemaKey& key = spec.add(hue.key, schema_of_colour(), hue.meaning);
        if (hue.share == 1) {
            key.fallback = json_text(colour_text(hue.toward));
        } else if (&hue == hue_settings.data()) {
            key.meaning += "; the species' `colour` by default";
        } else {
            key.meaning += (hue.share == 0 ? "; as " : "; a shade of ") + from + " by default";
        }
    }
    return spec;
}

template <class Owner>
std::string numbers_json(const std::vector<Parameter>& numbers, Table<Owner> table) {
    JsonObject object;
    for (const Field<Owner>& field : table) {
        const auto given = std::ranges::find(numbers, field.setting.key, &Parameter::key);
        if (given != numbers.end()) object.add(given->key, json_number(given->value, field.setting.scale()));
    }
    return object.json();
}

std::string tints_json(const std::vector<Tint>& tints) {
    JsonObject object;
    for (const HueSetting& hue : hue_settings) {
        const auto given = std::ranges::find(tints, hue.key, &Tint::role);
        if (given != tints.end()) object.add(hue.key, json_text(colour_text(given->colour)));
    }
    return object.json();
}

/// What a look and each of its forms have alike.
void add_shared(JsonObject& object, const auto& look) {
    std::vector<std::string> coats;
    coats.reserve(look.coats.size());
    for (const Coat& coat : look.coats) {
        coats.push_back(JsonObject()
                            .add("name", json_text(coat.name))
                            .add("weight", json_number(coat.weight))
                            .add("colours", tints_json(coat.colours))
                            .json());
    }
    object.add("proportions", numbers_json<Proportions>(look.proportions, proportion_fields))
        .add("parts", numbers_json<Parts>(look.parts, part_fields))
        .add("colours", tints_json(look.colours))
        .add("coats", json_list(coats));
    if (!look.model.empty()) object.add("model", json_text(absolute_path(look.model)));
    if (!look.rig_map.empty()) object.add("rig_map", json_text(absolute_path(look.rig_map)));
    if (!look.hit_shape.empty() && !look.hit_shape.front().fitted)
        object.add("hit_shape", hit_shape_json(look.hit_shape));
}

}  // namespace

ValueSchema schema_of_colour() {
    return {accepts::text().schema.add("pattern", R"("^#[0-9a-fA-F]{6}$")"), "`#rrggbb`"};
}

std::vector<ObjectSchema> look_schemas() {
    ObjectSchema look{"look", "How it is drawn. It changes no result."};
    look.add("plan", accepts::word(anatomy_names), "Its body plan; by default it follows from how it lives");
    look.add("proportions", accepts::object("proportions"), "Its build");
    look.add("parts", accepts::object("parts"), "What it has");
    look.add("colours", accepts::object("colours"), "What every coat starts from");
    look.add("coats", accepts::list(accepts::object("coat"), 0, most_coats), "Its breeds or pelts");
    look.add("gaits", accepts::object("gaits"), "How it covers ground");
    look.add("model", accepts::text(),
             "A glTF file that takes the generated body's place, from this file's folder; empty for none");
    look.add("rig_map", accepts::text(),
             "The file that ties roles to that model's joints, from this file's folder");
    look.add("hit_shape", schema_of_hit_shape(), "What rays hit, fitted to that model by `veld rig`");

    look.add("female", accepts::object("form"), "What differs in a female");
    look.add("male", accepts::object("form"), "What differs in a male");
    look.add("young", accepts::object("form"), "What differs from a female in the young of either sex");

    ObjectSchema form{"form", "One sex, or the young. It is laid over the look, key by key."};
    form.add("proportions", accepts::object("proportions"), "Its build");
    form.add("parts", accepts::object("parts"), "What it has");
    form.add("colours", accepts::object("colours"), "What every coat starts from");
    form.add("coats", accepts::list(accepts::object("coat"), 0, most_coats), "They replace the look's");
    form.add("model", accepts::text(), "A glTF file for this form alone");
    form.add("rig_map", accepts::text(), "That model's rig map");
    form.add("hit_shape", schema_of_hit_shape(), "What rays hit, fitted to that model");

    ObjectSchema proportions{
        "proportions",
        "Each is against what is usual for the plan, which ignores any that it has no use for."};
    proportions.add_fields(proportion_fields, Proportions());
    ObjectSchema parts{
        "parts",
        "The size of each part and marking; 0 leaves it off. A plan ignores any that it has no use for."};
    parts.add_fields(part_fields, Parts());

    ObjectSchema coat{"coat", "A breed or a pelt. An animal keeps the one that its id picks."};
    coat.need("name", accepts::text(), "A critter's variant of the same name wears it");
    coat.add(coat_weight_setting, Coat().weight);
    coat.add("colours", accepts::object("colours"), "What differs from the look's own");

    ObjectSchema gaits{"gaits", "What is left out follows from the length of its legs."};
    const Gaits usual;
    each_gait(usual, [&](const std::string& key, const Gait& /*gait*/) {
        gaits.add(key, accepts::object("gait"), "Its " + key);
    });
    ObjectSchema gait{"gait", "One way of covering ground."};
    gait.add(stride_setting);
    gait.add(stance_setting);
    return {look, form, proportions, parts, colours_schema(), coat, gaits, gait, hit_pose_schema()};
}

std::string look_json(const Look& look) {
    JsonObject gaits;
    each_gait(look.gaits, [&](std::string_view key, const Gait& gait) {
        JsonObject given;
        if (gait.stride) given.add(stride_setting.key, json_number(*gait.stride));
        if (gait.stance) given.add(stance_setting.key, json_number(*gait.stance));
        if (gait.stride || gait.stance) gaits.add(key, given.json());
    });
    JsonObject object;
    if (look.plan) object.add("plan", json_text(anatomy_names[static_cast<std::size_t>(*look.plan)]));
    add_shared(object, look);
    object.add("gaits", gaits.json());
    each_form(look, [&](std::string_view key, const FormLook& form) {
        JsonObject inner;
        add_shared(inner, form);
        if (!form.empty()) object.add(key, inner.json());
    });
    return object.json();
}

}  // namespace veld
