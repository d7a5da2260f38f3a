// The kinds of value, each as a schema and in words.
#include "authoring/object_schema.h"

#include <algorithm>
#include <cmath>

#include "species/species_file.h"

namespace veld {
namespace {

/// Long runs of zeros are hard to count.
std::string bound_in_words(double bound) {
    std::string text = spelled(bound);
    const std::size_t zeros = text.size() - 1 - text.find_last_not_of('0');
    if (std::abs(bound) < 1e6 || zeros < 5) return text;
    return text.substr(0, text.size() - zeros) + "e" + std::to_string(zeros);
}

JsonObject typed(std::string_view type) {
    return JsonObject().add("type", json_text(type));
}

ValueSchema bounded(std::string_view type, Range range, std::string_view unit) {
    return {typed(type).add("minimum", spelled(range.low)).add("maximum", spelled(range.high)),
            bound_in_words(range.low) + " to " + bound_in_words(range.high) + (unit.empty() ? "" : " ") +
                std::string(unit),
            std::string(unit)};
}

}  // namespace

ValueSchema accepts::number(Range range, std::string_view unit) {
    return bounded("number", range, unit);
}

ValueSchema accepts::whole(Range range) {
    ValueSchema result = bounded("integer", range, {});
    result.words += ", whole";
    return result;
}

ValueSchema accepts::flag() {
    return {typed("boolean"), "true or false"};
}

ValueSchema accepts::text() {
    return {typed("string"), "text"};
}

ValueSchema accepts::word(std::span<const std::string_view> words) {
    std::string text;
    for (const std::string_view each : words) text += (text.empty() ? "`" : ", `") + std::string(each) + "`";
    return {JsonObject().add("enum", json_texts(words)), text};
}

ValueSchema accepts::species_id() {
    std::vector<std::string_view> ids;
    for (const EmbeddedFile& file : embedded_species()) ids.push_back(file.name);
    return {typed("string").add("examples", json_texts(ids)), "a species' id"};
}

ValueSchema accepts::tags(std::size_t most) {
    ValueSchema result = either(text(), list(text(), 0, most));
    result.words = most == 0 ? "tags" : "up to " + std::to_string(most) + " tags";
    return result;
}

ValueSchema accepts::numbers(std::string_view written, std::initializer_list<Range> ranges,
                             std::string_view unit) {
    std::vector<std::string> items;
    for (const Range range : ranges) items.push_back(number(range).schema.json());
    const bool alike = std::ranges::count(items, items.front()) == std::ssize(items);
    const std::string count = std::to_string(items.size());
    return {typed("array")
                .add("items", alike ? items.front() : json_list(items))
                .add("minItems", count)
                .add("maxItems", count),
            "`" + std::string(written) + "`" + (unit.empty() ? "" : " in " + std::string(unit)),
            std::string(unit)};
}

ValueSchema accepts::band(Range range) {
    ValueSchema result = numbers("[low, high]", {range, range});
    result.words += ", " + number(range).words;
    return result;
}

ValueSchema accepts::point(Range range) {
    const std::string part = number(range).schema.json();
    const JsonObject named = typed("object")
                                 .add("properties", JsonObject().add("x", part).add("z", part).json())
                                 .add("required", R"(["x", "z"])")
                                 .add("additionalProperties", "false");
    return {either(numbers("[x, z]", {range, range}), {named, {}}).schema, "`[x, z]`"};
}

ValueSchema accepts::object(std::string_view name) {
    const std::string anchor(name);
    return {JsonObject().add("$ref", json_text("#/definitions/" + anchor)),
            "[" + anchor + "](#" + anchor + ")"};
}

ValueSchema accepts::list(const ValueSchema& item, std::size_t least, std::size_t most) {
    ValueSchema result{typed("array").add("items", item.schema.json()), "list of " + item.words};
    if (least > 0) {
        result.schema.add("minItems", std::to_string(least));
        result.words += ", at least " + std::to_string(least);
    }
    if (most > 0) {
        result.schema.add("maxItems", std::to_string(most));
        result.words += ", at most " + std::to_string(most);
    }
    return result;
}

ValueSchema accepts::either(const ValueSchema& one, const ValueSchema& other) {
    return {JsonObject().add("anyOf", json_list({one.schema.json(), other.schema.json()})),
            one.words + " or " + other.words, one.unit};
}

SchemaKey& ObjectSchema::add(std::string_view key, ValueSchema takes, std::string_view meaning,
                             std::string fallback) {
    return keys.emplace_back(
        SchemaKey{std::string(key), std::move(takes), std::string(meaning), std::move(fallback)});
}

void ObjectSchema::need(std::string_view key, ValueSchema takes, std::string_view meaning) {
    add(key, std::move(takes), meaning).needed = true;
}

SchemaKey& ObjectSchema::add(const Setting& setting, std::optional<float> fallback) {
    // An angle that is round in radians is not so in degrees.
    const double steps = setting.scale() == 1 ? 1e6 : 10;
    return add(
        setting.key, accepts::number(setting.range, setting.unit), setting.meaning,
        fallback ? spelled(static_cast<float>(std::floor(*fallback / setting.scale() * steps + 0.5) / steps))
                 : "");
}

void ObjectSchema::need_position(std::string_view of_what) {
    for (const char* axis : {"x", "z"}) {
        ValueSchema coordinate = accepts::number(coordinate_range, "m");
        coordinate.words = "m";
        need(axis, coordinate, of_what);
    }
}

SchemaKey* ObjectSchema::find(std::string_view key) {
    const auto found =
        std::ranges::find_if(keys, [&](const SchemaKey& each) { return same_word(each.name, key); });
    return found == keys.end() ? nullptr : &*found;
}

std::string rule_when(std::string_view key, std::initializer_list<std::string_view> words,
                      std::string_view then) {
    const JsonObject test =
        JsonObject()
            .add("properties",
                 JsonObject().add(key, JsonObject().add("enum", json_texts(words)).json()).json())
            .add("required", json_list({json_text(key)}));
    return JsonObject().add("if", test.json()).add("then", then).json();
}

std::string rule_having(std::initializer_list<std::string_view> keys) {
    return JsonObject().add("required", json_texts(keys)).json();
}

}  // namespace veld
