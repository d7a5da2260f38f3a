// The text is JSON: for each element its list, its value, and where in that its points are written.
#include "editing/clipboard.h"

#include <algorithm>
#include <optional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "editing/arranging.h"
#include "editing/placing.h"
#include "editing/ranges.h"
#include "editing/shaping.h"
#include "scenario/geometry.h"

namespace veld::editing {
namespace {

std::string item_for(const Draft& draft, const Element& element) {
    const std::size_t depth = element.path.steps().size();
    std::vector<std::string> spots;
    spots.reserve(element.spots.size());
    for (const Spot& spot : element.spots) {
        spots.push_back(fmt::format("[{}, {}]", to_json(JsonPath("value").then(spot.x.part(depth)).written()),
                                    to_json(JsonPath("value").then(spot.z.part(depth)).written())));
    }
    const std::string list =
        element.kind == ElementKind::circuit ? "circuit" : element.path.part(depth - 2, depth - 1).written();
    return fmt::format(R"({{"list": {}, "species": {}, "value": {}, "points": [{}]}})", to_json(list),
                       to_json(element.species), draft.at(element.path).json(), fmt::join(spots, ", "));
}

/// A group's circuit is written inside it, and goes where it goes.
Element with_circuit(Element element, std::span<const Element> all) {
    if (const auto circuit = std::ranges::find(all, element.path / "circuit", &Element::path);
        circuit != all.end())
        element.spots.insert(element.spots.end(), circuit->spots.begin(), circuit->spots.end());
    return element;
}

/// `gate` for `gate_3`.
std::string stem_of(const std::string& name) {
    const std::size_t last = name.find_last_not_of("0123456789");
    return last != std::string::npos && last + 1 < name.size() && name[last] == '_' ? name.substr(0, last)
                                                                                    : name;
}

/// The item's value, moved and with a name of its own.
Result<std::string> fresh_value(const Draft& draft, const JsonValue& item, Vec2 by) {
    Result<JsonFile> file = JsonFile::parse(item.json());
    if (!file) return file.error();
    std::vector<JsonSetting> settings;
    for (const JsonValue& point : item["points"].children()) {
        for (const std::size_t axis : {0U, 1U}) {
            const JsonPath path(point[axis].text());
            settings.push_back(
                {path, shifted(item.at(path).number(), axis == 0 ? by.x : by.z, draft.map().unit)});
        }
    }
    const JsonValue list = draft.at(JsonPath() / item["list"].text());
    if (const std::string name = item["value"]["name"].text(); !name.empty() && has_name(list, name))
        settings.push_back({"value.name", unused_name(list, stem_of(name))});
    Status status = file->set(settings);
    if (status && item["value"]["id"]) status = file->remove("value.id");
    if (!status) return status.error();
    return file->at("value").json();
}

/// Nothing if the population has one already.
std::optional<JsonPath> paste_circuit(Draft& draft, const std::string& species, const std::string& value) {
    JsonPath path = open_population(draft, species) / "circuit";
    if (draft.at(path)[std::size_t{0}]) {
        draft.note("A population has one circuit, so the " + in_words(species) + " circuit stays as it was.");
        return std::nullopt;
    }
    draft.set(path, value);
    return path;
}

std::optional<JsonPath> paste_item(Draft& draft, const JsonValue& item, Vec2 by) {
    const std::string list = item["list"].text();
    const std::string species = item["species"].text();
    const Result<std::string> value = fresh_value(draft, item, by);
    if (!value) draft.fail(value.error().message);
    if (!species.empty() && draft.map().find_species(species) == nullptr)
        draft.fail("This map has no species " + to_json(species) + ".");
    if (!draft.status()) return {};
    if (list == "circuit") return paste_circuit(draft, species, *value);
    if (list == "waves") return draft.append(open_population(draft, species) / "waves", *value);
    if (list != "spawn_areas") return draft.append(JsonPath() / list, *value);
    JsonPath path = add_range(draft, species, *value);
    draft.reread();
    return path;
}

}  // namespace

Result<std::string> copy_elements(const Texts& texts, const Map& map, std::span<const Element> elements) {
    Draft aside(texts, map);
    std::vector<std::string> items;
    const std::vector<Element> all = elements_of(texts, map);
    for (const Element& element : elements) {
        write_out(aside, element);
        if (element.kind != ElementKind::circuit || element.path.within("wildlife"))
            items.push_back(item_for(aside, with_circuit(element, all)));
        else if (std::ranges::count(elements, element.path.part(0, 2), &Element::path) == 0)
            aside.fail("A group's circuit is copied with its group, so select that too.");
    }
    if (!aside.status()) return aside.status().error();
    const Vec2 middle = middle_of(elements);
    return fmt::format(R"({{"veld_elements": [{}], "middle": [{}, {}], "iron": {}}})",
                       fmt::join(items, ",\n"), to_json(middle.x / map.unit), to_json(middle.z / map.unit),
                       texts.iron());
}

std::vector<JsonPath> paste_elements(Draft& draft, std::string_view copied, Vec2 at) {
    const Result<JsonFile> file = JsonFile::parse(copied);
    const JsonValue root = file ? file->root() : JsonValue();
    if (!root["veld_elements"][std::size_t{0}])
        draft.fail("The clipboard holds nothing that was copied from a map.");
    if (root["iron"].flag() != draft.texts().iron())
        draft.fail("Things cannot be pasted between a Veld map and a Standard of Iron map.");
    const double unit = draft.map().unit;
    const Vec2 by = scenario::between(
        {root["middle"][std::size_t{0}].number() * unit, root["middle"][1].number() * unit}, at);
    std::vector<JsonPath> paths;
    for (const JsonValue& item : root["veld_elements"].children()) {
        if (std::optional<JsonPath> path = paste_item(draft, item, by)) paths.push_back(*std::move(path));
    }
    return paths;
}

std::vector<JsonPath> duplicate_elements(Draft& draft, std::span<const Element> elements) {
    const Result<std::string> copied = copy_elements(draft.texts(), draft.map(), elements);
    if (!copied) {
        draft.fail(copied.error().message);
        return {};
    }
    const double step = std::clamp(std::ranges::max(elements, {}, &Element::extent).extent(), 2.0, 20.0);
    return paste_elements(draft, *copied, scenario::along(middle_of(elements), {1, 1}, step));
}

}  // namespace veld::editing
