// For editors: changing values in a JSON file while every other byte stays. docs/guides/editing.md is the
// manual.
//
// A path is written as errors give one, such as `wildlife.sheep.spawn_areas[0]`, and the root's is empty. A
// key with a dot or a bracket in it goes in quotes: `species["wolf.old"].body`.
#pragma once

#include "veld/c/basics.h"

typedef struct VeldJsonFile VeldJsonFile;

typedef int32_t VeldJsonKind;
enum {
    VELD_JSON_KIND_ABSENT,
    VELD_JSON_KIND_NULL,
    VELD_JSON_KIND_FLAG,
    VELD_JSON_KIND_NUMBER,
    VELD_JSON_KIND_TEXT,
    VELD_JSON_KIND_LIST,
    VELD_JSON_KIND_OBJECT
};

/// A value in a JSON file. Its texts last until the next call with the same file.
typedef struct VeldJsonValue {
    VeldJsonKind kind;
    VeldBool flag;  ///< The value as a map's reader would take a flag; false if it is none.
    double number;  ///< As a map's reader takes it, so "12" is 12; NaN for what is no number.
    VeldText key;   ///< Its key, if it is a member of an object.
    VeldText text;  ///< A string's content, or any other scalar's spelling.
    VeldText json;  ///< The value as JSON, on one line and with no comments. Empty if it is absent.
} VeldJsonValue;

typedef struct VeldJsonSetting {
    const char* path;
    const char* json;
} VeldJsonSetting;

/// Takes what a map may have: comments, trailing commas, a byte-order mark and UTF-16. `name` is for errors.
VELD_API VeldStatus veld_json_file_parse(const void* data, size_t length, VELD_NULLABLE const char* name,
                                         VeldJsonFile** file, VeldError* error);
/// Makes a cheap copy. Later edits to either leave the other alone.
VELD_API VeldStatus veld_json_file_copy(const VeldJsonFile* file, VeldJsonFile** copy, VeldError* error);
VELD_API void veld_json_file_destroy(VeldJsonFile* file);
VELD_API VeldStatus veld_json_file_bytes(const VeldJsonFile* file, VeldBytes** bytes, VeldError* error);

/// A value that is not there is absent, which is no error.
VELD_API VeldStatus veld_json_file_at(VeldJsonFile* file, const char* path, VeldJsonValue* value,
                                      uint32_t size, VeldError* error);
/// A list's items or an object's members.
VELD_API VeldStatus veld_json_file_children(VeldJsonFile* file, const char* path, VeldJsonValue* values,
                                            uint32_t stride, uint32_t capacity, uint32_t* count,
                                            VeldError* error);

// An edit that fails changes nothing.

/// Replaces a value, or adds it with any objects on the way. A value that is equal already keeps its bytes.
VELD_API VeldStatus veld_json_file_set(VeldJsonFile* file, const char* path, const char* json,
                                       VeldError* error);
/// Sets several values at once, none of them inside another.
VELD_API VeldStatus veld_json_file_set_all(VeldJsonFile* file,
                                           VELD_ARRAY(count) const VeldJsonSetting* settings, uint32_t stride,
                                           uint32_t count, VeldError* error);
/// Adds an item before the one at `index`, or with a greater index at the end. A missing list is made.
VELD_API VeldStatus veld_json_file_insert(VeldJsonFile* file, const char* list, uint32_t index,
                                          const char* json, VeldError* error);
/// Takes out a member or an item, if it is there. Comments beside it stay.
VELD_API VeldStatus veld_json_file_remove(VeldJsonFile* file, const char* path, VeldError* error);
/// Moves an item to the index `to`. A comment that ends its line goes with it.
VELD_API VeldStatus veld_json_file_move(VeldJsonFile* file, const char* list, uint32_t from, uint32_t to,
                                        VeldError* error);

/// Text as a JSON string: in double quotes, with escapes.
VELD_API VeldStatus veld_text_to_json(const char* text, VELD_TEXT VeldBytes** json, VeldError* error);
/// The shortest spelling that reads back as `number`, in any locale.
VELD_API VeldStatus veld_number_to_json(double number, VELD_TEXT VeldBytes** json, VeldError* error);
/// Where a file that `file` names is looked for: in the same folder, unless `name` is absolute.
VELD_API VeldStatus veld_path_beside(const char* file, const char* name, VELD_TEXT VeldBytes** path,
                                     VeldError* error);
