// The objects of a map or a species file, key by key. The schemas and the reference page are made from these.
#pragma once

#include "authoring/json.h"
#include "behaviour/repertoire.h"

// g++ 12 follows a settings table down the kinds of member that its struct does not have.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

namespace veld {

/// The values that a key takes.
struct Takes {
    JsonObject schema;
    std::string words;  ///< The same in Markdown.
    std::string unit{};
};

namespace takes {
Takes number(Range range, std::string_view unit = {});
Takes whole(Range range);
Takes flag();
Takes text();
Takes word(std::span<const std::string_view> words);
/// Any text, with the built-in ids offered.
Takes species_id();
Takes tags(std::size_t most = 0);
/// A list of one number for each range. `written` names them, as in `[x, z]`.
Takes numbers(std::string_view written, std::initializer_list<Range> ranges, std::string_view unit = {});
Takes band(Range range);
Takes point(Range range = coordinate_range);
/// The object that the form of that name describes.
Takes form(std::string_view name);
/// A `most` of 0 is no limit.
Takes list(const Takes& item, std::size_t least = 0, std::size_t most = 0);
Takes either(const Takes& one, const Takes& other);
}  // namespace takes

struct FormKey {
    std::string name;
    Takes takes;
    std::string meaning;
    std::string fallback{};  ///< As JSON. Empty if it has no fixed default.
    bool needed = false;
    bool listed = true;  ///< False where the form's `about` covers it for the reference page.
};

struct Form {
    std::string name;
    std::string about;
    std::vector<FormKey> keys{};
    std::string other_keys = "false";  ///< The schema of any key that is not among them.
    JsonObject rules{};                ///< What the schema asks of the keys together.

    FormKey& add(std::string_view key, Takes takes, std::string_view meaning, std::string fallback = {});
    void need(std::string_view key, Takes takes, std::string_view meaning);
    FormKey& add(const Setting& setting, std::optional<float> fallback = {});
    /// `x` and `z`.
    void need_position(std::string_view of_what);

    /// With the values of `usual` as the defaults.
    template <class Owner>
    void add_fields(Table<Owner> table, const Owner& usual) {
        for (const Field<Owner>& field : table) {
            FormKey& key = add(field.setting, static_cast<float>(held_value(field, usual)));
            if (std::holds_alternative<float Owner::*>(field.member)) continue;
            key.takes = std::holds_alternative<bool Owner::*>(field.member)
                            ? takes::flag()
                            : takes::whole(field.setting.range);
            key.fallback = json_field(field, usual);
        }
    }

    /// Keys of a species that this object may set again, so that their defaults are the species'.
    template <class Owner>
    void add_overrides(Table<Owner> table) {
        add_fields(table, Owner());
        for (FormKey& key : std::span(keys).last(table.size())) {
            key.fallback.clear();
            key.listed = false;
        }
    }

    /// Null if it has no such key.
    [[nodiscard]] FormKey* find(std::string_view key);
};

/// A schema that holds `then` for an object whose `key` is one of `words`.
[[nodiscard]] std::string rule_when(std::string_view key, std::initializer_list<std::string_view> words,
                                    std::string_view then);
/// A schema of an object that has all of these keys.
[[nodiscard]] std::string rule_having(std::initializer_list<std::string_view> keys);

// The first form of each is the file's root.
[[nodiscard]] std::vector<Form> species_forms();
[[nodiscard]] std::vector<Form> map_forms();
[[nodiscard]] std::vector<Form> rig_map_forms();

/// The keys that every row has.
[[nodiscard]] Form row_form(const Repertoire& repertoire);
/// A row that does `behaviour`. Only its own keys are `listed`.
[[nodiscard]] Form behaviour_form(const Behaviour& behaviour, const Form& row);

// Parts of `map_forms`. Each adds its keys to the root, and returns the forms under them.
[[nodiscard]] std::vector<Form> land_forms(Form& map);
[[nodiscard]] std::vector<Form> staging_forms(Form& map);

}  // namespace veld
