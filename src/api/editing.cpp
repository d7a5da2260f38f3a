// Editing a JSON file by paths.
#include "veld/editing.h"

#include <cmath>
#include <deque>
#include <limits>

#include "convert.h"

using namespace veld;
using namespace veld::api;

struct VeldJsonFile {
    JsonFile file;
    std::deque<std::string> texts{};  ///< Of the values that were last read.
};

namespace {

static_assert(constant(JsonKind::object) == VELD_JSON_KIND_OBJECT);

JsonFile& file_of(VeldJsonFile* file) {
    return need(file, "file").file;
}

/// Forgets the texts of the last read only once `path`, which may be one of them, has been taken.
JsonValue begin_reading(VeldJsonFile* file, const char* path) {
    JsonValue value = file_of(file).at(required_text(path, "path"));
    file->texts.clear();
    return value;
}

VeldJsonValue value_of(VeldJsonFile& file, const JsonValue& value) {
    const auto keep = [&](std::string text) { return text_of(file.texts.emplace_back(std::move(text))); };
    return {.kind = constant(value.kind()),
            .flag = flag(value.flag()),
            .number = value.number(std::numeric_limits<double>::quiet_NaN()),
            .key = keep(value.key()),
            .text = keep(value.text()),
            .json = keep(value.json())};
}

}  // namespace

VeldStatus veld_json_file_parse(const void* data, size_t length, const char* name, VeldJsonFile** file,
                                VeldError* error) {
    return guard(error, [&] {
        VeldJsonFile*& result = output(file, "file");
        result = new VeldJsonFile{
            must(JsonFile::parse(bytes_at(data, length, "data"), std::string(optional_text(name))))};
    });
}

VeldStatus veld_json_file_copy(const VeldJsonFile* file, VeldJsonFile** copy, VeldError* error) {
    return guard(error, [&] {
        VeldJsonFile*& result = output(copy, "copy");
        result = new VeldJsonFile{need(file, "file").file};
    });
}

void veld_json_file_destroy(VeldJsonFile* file) {
    delete file;
}

VeldStatus veld_json_file_bytes(const VeldJsonFile* file, VeldBytes** bytes, VeldError* error) {
    return give_bytes(bytes, "bytes", error, [&] { return need(file, "file").file.bytes(); });
}

VeldStatus veld_json_file_at(VeldJsonFile* file, const char* path, VeldJsonValue* value, uint32_t size,
                             VeldError* error) {
    return guard(error, [&] {
        const JsonValue found = begin_reading(file, path);
        write_struct(value, size, value_of(*file, found), "value");
    });
}

VeldStatus veld_json_file_children(VeldJsonFile* file, const char* path, VeldJsonValue* values,
                                   uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(values, stride, capacity, count)
            .fill(
                begin_reading(file, path).children(),
                [&](const JsonValue& child) { return value_of(*file, child); }, "values");
    });
}

VeldStatus veld_json_file_set(VeldJsonFile* file, const char* path, const char* json, VeldError* error) {
    return guard(error,
                 [&] { must(file_of(file).set(required_text(path, "path"), required_text(json, "json"))); });
}

VeldStatus veld_json_file_set_all(VeldJsonFile* file, const VeldJsonSetting* settings, uint32_t stride,
                                  uint32_t count, VeldError* error) {
    return guard(error, [&] {
        std::vector<JsonSetting> all;
        read_array(settings, stride, count, "settings", all, [](const VeldJsonSetting& given) {
            return JsonSetting{required_text(given.path, "settings.path"),
                               std::string(required_text(given.json, "settings.json"))};
        });
        must(file_of(file).set(all));
    });
}

VeldStatus veld_json_file_insert(VeldJsonFile* file, const char* list, uint32_t index, const char* json,
                                 VeldError* error) {
    return guard(error, [&] {
        must(file_of(file).insert(required_text(list, "list"), index, required_text(json, "json")));
    });
}

VeldStatus veld_json_file_remove(VeldJsonFile* file, const char* path, VeldError* error) {
    return guard(error, [&] { must(file_of(file).remove(required_text(path, "path"))); });
}

VeldStatus veld_json_file_move(VeldJsonFile* file, const char* list, uint32_t from, uint32_t to,
                               VeldError* error) {
    return guard(error, [&] { must(file_of(file).move(required_text(list, "list"), from, to)); });
}

VeldStatus veld_text_to_json(const char* text, VeldBytes** json, VeldError* error) {
    return give_bytes(json, "json", error, [&] { return to_json(required_text(text, "text")); });
}

VeldStatus veld_number_to_json(double number, VeldBytes** json, VeldError* error) {
    return give_bytes(json, "json", error, [&] {
        if (!std::isfinite(number)) refuse("number", "a finite number");
        return to_json(number);
    });
}

VeldStatus veld_path_beside(const char* file, const char* name, VeldBytes** path, VeldError* error) {
    return give_bytes(path, "path", error, [&] {
        return path_beside(std::string(required_text(file, "file")),
                           std::string(required_text(name, "name")));
    });
}
