// The kinds of value, each as a schema and in words.
#include "authoring/forms.h"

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

Takes bounded(std::string_view type, Range range, std::string_view unit) {
    return {typed(type).add("minimum", spelled(range.low)).add("maximum", spelled(range.high)),
            bound_in_words(range.low) + " to " + bound_in_words(range.high) + (unit.empty() ? "" : " ") +
                std::string(unit),
            std::string(unit)};
}

}  // namespace

Takes takes::number(Range range, std::string_view unit) {
    return bounded("number", range, unit);
}

Takes takes::whole(Range range) {
    Takes result = bounded("integer", range, {});
    result.words += ", whole";
    return result;
}

Takes takes::flag() {
    return {typed("boolean"), "true or false"};
}

Takes takes::text() {
    return {typed("string"), "text"};
}

Takes takes::word(std::span<const std::string_view> words) {
    std::string text;
    for (const std::string_view each : words) text += (text.empty() ? "`" : ", `") + std::string(each) + "`";
    return {JsonObject().add("enum", json_texts(words)), text};
}

Takes takes::species_id() {
    std::vector<std::string_view> ids;
    for (const EmbeddedFile& file : embedded_species()) ids.push_back(file.name);
    return {typed("string").add("examples", json_texts(ids)), "a species' id"};
}

Takes takes::tags(std::size_t most) {
    Takes result = either(text(), list(text(), 0, most));
    result.words = most == 0 ? "tags" : "up to " + std::to_string(most) + " tags";
    return result;
}

Takes takes::numbers(std::string_view written, std::initializer_list<Range> ranges, std::string_view unit) {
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

Takes takes::band(Range range) {
    Takes result = numbers("[low, high]", {range, range});
    result.words += ", " + number(range).words;
    return result;
}

Takes takes::point(Range range) {
    const std::string part = number(range).schema.json();
    const JsonObject named = typed("object")
                                 .add("properties", JsonObject().add("x", part).add("z", part).json())
                                 .add("required", R"(["x", "z"])")
                                 .add("additionalProperties", "false");
    return {either(numbers("[x, z]", {range, range}), {named, {}}).schema, "`[x, z]`"};
}

Takes takes::form(std::string_view name) {
    const std::string anchor(name);
    return {JsonObject().add("$ref", json_text("#/definitions/" + anchor)),
            "[" + anchor + "](#" + anchor + ")"};
}

Takes takes::list(const Takes& item, std::size_t least, std::size_t most) {
    Takes result{typed("array").add("items", item.schema.json()), "list of " + item.words};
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

Takes takes::either(const Takes& one, const Takes& other) {
    return {JsonObject().add("anyOf", json_list({one.schema.json(), other.schema.json()})),
            one.words + " or " + other.words, one.unit};
}

FormKey& Form::add(std::string_view key, Takes takes, std::string_view meaning, std::string fallback) {
    return keys.emplace_back(
        FormKey{std::string(key), std::move(takes), std::string(meaning), std::move(fallback)});
}

void Form::need(std::string_view key, Takes takes, std::string_view meaning) {
    add(key, std::move(takes), meaning).needed = true;
}

FormKey& Form::add(const Setting& setting, std::optional<float> fallback) {
    // An angle that is round in radians is not so in degrees.
    const double steps = setting.scale() == 1 ? 1e6 : 10;
    return add(
        setting.key, takes::number(setting.range, setting.unit), setting.meaning,
        fallback ? spelled(static_cast<float>(std::floor(*fallback / setting.scale() * steps + 0.5) / steps))
                 : "");
}

void Form::need_position(std::string_view of_what) {
    for (const char* axis : {"x", "z"}) {
        Takes coordinate = takes::number(coordinate_range, "m");
        coordinate.words = "m";
        need(axis, coordinate, of_what);
    }
}

FormKey* Form::find(std::string_view key) {
    const auto found =
        std::ranges::find_if(keys, [&](const FormKey& each) { return same_word(each.name, key); });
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
