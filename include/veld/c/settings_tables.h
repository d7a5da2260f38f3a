// For editors: every key of a map or a species, as data for widgets and as JSON Schemas.
#pragma once

#include "veld/c/basics.h"

/// The texts that it gives last as long as it does.
typedef struct VeldSettingsTables VeldSettingsTables;

typedef int32_t VeldSettingKind;
enum {
    VELD_SETTING_KIND_NUMBER,
    VELD_SETTING_KIND_WHOLE,
    VELD_SETTING_KIND_FLAG,
    VELD_SETTING_KIND_TEXT,
    VELD_SETTING_KIND_WORD,     ///< One of its choices.
    VELD_SETTING_KIND_SPECIES,  ///< A species' id.
    VELD_SETTING_KIND_COLOUR,   ///< `#rrggbb`.
    VELD_SETTING_KIND_TAGS,     ///< A text, or a list of them.
    VELD_SETTING_KIND_NUMBERS,  ///< A list of `count` numbers.
    VELD_SETTING_KIND_OBJECT,   ///< With the keys of `table`.
    VELD_SETTING_KIND_OTHER     ///< What `takes` describes.
};

/// The keys of one sort of object.
typedef struct VeldSettingsTable {
    VeldText name;  ///< As in docs/reference/files.md: `map`, `species`, `row`, `do_graze` and so on.
    VeldText about;
} VeldSettingsTable;

/// One key. Where a file may give it in several ways, this is the first.
typedef struct VeldSettingInfo {
    VeldText key;
    VeldSettingKind kind;
    VeldBool list;  ///< Whether it is a list of values of that kind.
    VeldText meaning;
    VeldText takes;     ///< Its values in words, such as `0 to 120 m`.
    VeldText unit;      ///< As files have it, so angles are in degrees. Empty for a plain number.
    VeldText fallback;  ///< Its default as JSON. Empty if that follows from something else.
    double low;         ///< The least that a number may be, or any of the numbers in a list.
    double high;
    VeldText table;
    uint32_t count;
    VeldBool needed;
} VeldSettingInfo;

typedef struct VeldSettingChoice {
    VeldText word;
    VeldText meaning;  ///< May be empty.
} VeldSettingChoice;

typedef int32_t VeldSchemaKind;
enum { VELD_SCHEMA_KIND_MAP, VELD_SCHEMA_KIND_SPECIES, VELD_SCHEMA_KIND_RIG_MAP };

/// `behaviours` get tables too.
VELD_API VeldStatus veld_settings_tables_create(VELD_NULLABLE const VeldBehaviours* behaviours,
                                                VeldSettingsTables** tables, VeldError* error);
VELD_API void veld_settings_tables_destroy(VeldSettingsTables* tables);
VELD_API VeldStatus veld_settings_tables_list(const VeldSettingsTables* tables, VeldSettingsTable* list,
                                              uint32_t stride, uint32_t capacity, uint32_t* count,
                                              VeldError* error);
/// The settings of the table with this name.
VELD_API VeldStatus veld_settings_tables_settings(const VeldSettingsTables* tables, const char* table,
                                                  VeldSettingInfo* settings, uint32_t stride,
                                                  uint32_t capacity, uint32_t* count, VeldError* error);
VELD_API VeldStatus veld_settings_tables_choices(const VeldSettingsTables* tables, const char* table,
                                                 const char* key, VeldSettingChoice* choices, uint32_t stride,
                                                 uint32_t capacity, uint32_t* count, VeldError* error);

/// The key for a species in `wildlife`: its id, but for the two that Standard of Iron has in the plural.
VELD_API VeldStatus veld_population_key(const char* species, VELD_TEXT VeldBytes** key, VeldError* error);
/// Draft 7. Brains may name `behaviours` as well as the built-in ones.
VELD_API VeldStatus veld_schema(VeldSchemaKind kind, VELD_NULLABLE const VeldBehaviours* behaviours,
                                VELD_TEXT VeldBytes** schema, VeldError* error);
/// Every key, every built-in behaviour and every built-in species, in Markdown.
VELD_API VeldStatus veld_reference_page(VELD_TEXT VeldBytes** page, VeldError* error);
