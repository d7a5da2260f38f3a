// The objects of a map or a species file, key by key. The schemas and the reference page are made from these.
#pragma once

#include "authoring/json.h"
#include "behaviour/registry.h"

// g++ 12 follows a settings table down the kinds of member that its struct does not have.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

namespace veld {

/// The values that a key takes.
struct ValueSchema {
    JsonObject schema;
    std::string words;  ///< The same in Markdown.
    std::string unit{};
};

namespace accepts {
ValueSchema number(Range range, std::string_view unit = {});
ValueSchema whole(Range range);
ValueSchema flag();
ValueSchema text();
ValueSchema word(std::span<const std::string_view> words);
/// Any text, with the built-in ids offered.
ValueSchema species_id();
ValueSchema tags(std::size_t most = 0);
/// A list of one number for each range. `written` names them, as in `[x, z]`.
ValueSchema numbers(std::string_view written, std::initializer_list<Range> ranges,
                    std::string_view unit = {});
ValueSchema band(Range range);
ValueSchema point(Range range = coordinate_range);
/// The object that the form of that name describes.
ValueSchema object(std::string_view name);
/// A `most` of 0 is no limit.
ValueSchema list(const ValueSchema& item, std::size_t least = 0, std::size_t most = 0);
ValueSchema either(const ValueSchema& one, const ValueSchema& other);
}  // namespace accepts

struct SchemaKey {
    std::string name;
    ValueSchema takes;
    std::string meaning;
    std::string fallback{};  ///< As JSON. Empty if it has no fixed default.
    bool needed = false;
    bool listed = true;  ///< False where the form's `about` covers it for the reference page.
};

struct ObjectSchema {
    std::string name;
    std::string about;
    std::vector<SchemaKey> keys{};
    std::string other_keys = "false";  ///< The schema of any key that is not among them.
    JsonObject rules{};                ///< What the schema asks of the keys together.

    SchemaKey& add(std::string_view key, ValueSchema takes, std::string_view meaning,
                   std::string fallback = {});
    void need(std::string_view key, ValueSchema takes, std::string_view meaning);
    SchemaKey& add(const Setting& setting, std::optional<float> fallback = {});
    /// `x` and `z`.
    void need_position(std::string_view of_what);

    /// With the values of `usual` as the defaults.
    template <class Owner>
    void add_fields(Table<Owner> table, const Owner& usual) {
        for (const Field<Owner>& field : table) {
            SchemaKey& key = add(field.setting, static_cast<float>(held_value(field, usual)));
            if (std::holds_alternative<float Owner::*>(field.member)) continue;
            const auto* word = std::get_if<WordMember<Owner>>(&field.member);
            const bool flag = std::holds_alternative<bool Owner::*>(field.member);
            key.takes = word != nullptr ? accepts::word(word->names)
                        : flag          ? accepts::flag()
                                        : accepts::whole(field.setting.range);
            key.fallback = json_field(field, usual);
        }
    }

    /// Keys of a species that this object may set again, so that their defaults are the species'.
    template <class Owner>
    void add_overrides(Table<Owner> table) {
        add_fields(table, Owner());
        for (SchemaKey& key : std::span(keys).last(table.size())) {
            key.fallback.clear();
            key.listed = false;
        }
    }

    /// Null if it has no such key.
    [[nodiscard]] SchemaKey* find(std::string_view key);
};

/// A schema that holds `then` for an object whose `key` is one of `words`.
[[nodiscard]] std::string rule_when(std::string_view key, std::initializer_list<std::string_view> words,
                                    std::string_view then);
/// A schema of an object that has all of these keys.
[[nodiscard]] std::string rule_having(std::initializer_list<std::string_view> keys);

// The first form of each is the file's root.
[[nodiscard]] std::vector<ObjectSchema> species_schemas();
[[nodiscard]] std::vector<ObjectSchema> map_schemas();
[[nodiscard]] std::vector<ObjectSchema> rig_map_schemas();

/// The keys that every row has.
[[nodiscard]] ObjectSchema row_schema(const BehaviourRegistry& registry);
/// A row that does `behaviour`. Only its own keys are `listed`.
[[nodiscard]] ObjectSchema behaviour_schema(const Behaviour& behaviour, const ObjectSchema& row);

// Parts of `map_forms`. Each adds its keys to the root, and returns the object schemas under them.
[[nodiscard]] std::vector<ObjectSchema> land_schemas(ObjectSchema& map);
[[nodiscard]] std::vector<ObjectSchema> staging_schemas(ObjectSchema& map);

}  // namespace veld
