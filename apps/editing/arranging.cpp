// Each of these maps every point of an element to a new place.
#include "editing/arranging.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "editing/handles.h"
#include "editing/shaping.h"
#include "scenario/geometry.h"

namespace veld::editing {
namespace {

using Mapping = std::function<Vec2(Vec2)>;

/// To a centimetre, so that a gate stays on its wall and a house stays square.
std::string exact_length(double metres, double unit) {
    constexpr double steps = 100;
    return to_json(std::round(metres / unit * steps) / steps + 0.0);
}

void map_spots(Draft& draft, const Element& element, const Mapping& mapping) {
    const double unit = draft.map().unit;
    std::vector<JsonSetting> settings;
    for (const Spot& spot : element.spots) {
        const Vec2 to = mapping({draft.at(spot.x).number() * unit, draft.at(spot.z).number() * unit});
        settings.push_back({spot.x, exact_length(to.x, unit)});
        settings.push_back({spot.z, exact_length(to.z, unit)});
    }
    draft.set(settings);
}

void rect_to_polygon(Draft& draft, const Element& element, const Mapping& mapping) {
    std::vector<Vec2> corners = outline_of(element);
    corners.pop_back();
    std::string json;
    for (const Vec2 corner : corners) {
        const Vec2 to = mapping(corner);
        json += (json.empty() ? "[[" : ", [") + exact_length(to.x, 1) + ", " + exact_length(to.z, 1) + "]";
    }
    draft.set(element.path / "polygon", json + "]");
    draft.remove(element.path / "rect");
}

void add_rotation(Draft& draft, const Element& element, double degrees) {
    const JsonPath path = element.path / "rotation";
    const double sum = std::fmod(std::fmod(draft.at(path).number() + degrees, 360) + 360, 360);
    draft.set(path, exact_length(sum, 1));
}

bool is_stretchy(const Draft& draft, const Element& element) {
    const std::string kind = draft.at(element.path / "kind").text();
    const auto kinds = {"forest", "water", "raise", "level", "hill", "keep_out", "block"};
    return element.kind == ElementKind::feature && std::ranges::find(kinds, kind) != kinds.end();
}

void stretch(Draft& draft, const Element& element, const Mapping& mapping, Vec2 times) {
    const bool stretchy = is_stretchy(draft, element);
    const bool building = draft.at(element.path / "kind").text() == "structure";
    const Vec2 shift = scenario::between(element.centre(), mapping(element.centre()));
    map_spots(draft, element, building ? [&](Vec2 at) { return scenario::along(at, shift, 1); } : mapping);
    if (!stretchy) return;
    // A river must not outgrow its bridges.
    const double mean =
        element.figure == Figure::line ? std::min(times.x, times.z) : std::sqrt(times.x * times.z);
    const bool upright = element.figure == Figure::ellipse && element.rotation == 0;
    if (!upright) times = {mean, mean};
    for (std::size_t axis = 0; axis < element.measures.size(); ++axis)
        resize_element(draft, element, axis,
                       axis == 0 ? element.radii.x * times.x : element.radii.z * times.z);
    const JsonPath crown = element.path / "crown";
    for (std::size_t axis = 0; axis < draft.at(crown).children().size(); ++axis)
        draft.set(crown / axis,
                  exact_length(draft.at(crown / axis).number() * (axis == 0 ? times.x : times.z), 1));
}

}  // namespace

Vec2 middle_of(std::span<const Element> elements) {
    if (elements.empty()) return {};
    scenario::Centroid middle;
    for (const Element& element : elements) middle.add({element.centre().x, 0, element.centre().z});
    return scenario::flat(middle.mean());
}

double extent_of(std::span<const Element> elements) {
    const Vec2 middle = middle_of(elements);
    double most = 0;
    for (const Element& element : elements)
        most = std::max(most, scenario::distance(middle, element.centre()) + element.extent());
    return most;
}

bool can_rotate(std::span<const Element> elements) {
    return elements.size() > 1 ||
           (elements.size() == 1 &&
            (elements[0].points.size() > 1 || elements[0].toward || elements[0].figure == Figure::ellipse));
}

bool stays_square(std::span<const Element> elements) {
    return std::ranges::any_of(elements, [](const Element& each) { return each.path.within("structures"); });
}

void move_elements(Draft& draft, std::span<const Element> elements, Vec2 by) {
    for (const Element& element : elements) move_element(draft, element, by);
}

void rotate_elements(Draft& draft, std::span<const Element> elements, double degrees) {
    if (std::fmod(degrees, 360) == 0) return;
    const Vec2 pivot = middle_of(elements);
    const Vec2 axis{std::cos(degrees * std::numbers::pi / 180), std::sin(degrees * std::numbers::pi / 180)};
    const Mapping turned = [&](Vec2 at) {
        const Vec2 off = scenario::between(pivot, at);
        return scenario::along(scenario::along(pivot, axis, off.x), {-axis.z, axis.x}, off.z);
    };
    const bool square = std::fmod(degrees, 90) == 0;
    if (stays_square(elements) && !square)
        return draft.fail("The walls and buildings of a Standard of Iron map turn only by right angles.");
    for (const Element& element : elements) {
        write_out(draft, element);
        const bool aslant = element.figure == Figure::rect && !square;
        aslant ? rect_to_polygon(draft, element, turned) : map_spots(draft, element, turned);
        if (element.figure == Figure::ellipse || (stays_square({&element, 1}) && element.points.size() == 1))
            add_rotation(draft, element, degrees);
    }
}

void erase_elements(Draft& draft, std::span<const Element> elements) {
    // Inner ones first, and each list from its end, so that the paths of the rest still hold.
    std::vector<const Element*> order;
    for (const Element& element : elements) order.push_back(&element);
    std::ranges::sort(order, std::greater(), [](const Element* each) {
        return std::pair(each->path.steps().size(), each->index());
    });
    for (const Element* element : order) {
        erase_element(draft, *element);
        if (element->kind == ElementKind::range && element != order.back()) draft.reread();
    }
}

void follow_stretched_land(Draft& draft) {
    const Terrain& land = draft.map().terrain;
    if (land.heightmap.heights.empty()) return;
    const auto pair_at = [&](const char* key, Vec2 fallback) {
        const JsonValue value = draft.at(key);
        if (value.kind() == JsonKind::object) return Vec2{value["x"].number(), value["z"].number()};
        const std::vector<JsonValue> numbers = value.children();
        return numbers.size() < 2 ? fallback : Vec2{numbers.front().number(), numbers.back().number()};
    };
    const Vec2 origin = pair_at("origin", {});
    const Vec2 size = pair_at("size", Terrain().size);
    const Vec2 times{size.x / land.size.x, size.z / land.size.z};
    const Mapping stretched = [&](Vec2 at) {
        return Vec2{origin.x + (at.x - land.origin.x) * times.x, origin.z + (at.z - land.origin.z) * times.z};
    };
    std::vector<Element> all = elements_of(draft.texts(), draft.map());
    std::ranges::move(script_elements(draft.texts()), std::back_inserter(all));
    for (const Element& element : all) stretch(draft, element, stretched, times);
    if (!all.empty()) draft.note("All that is placed has moved with the land.");
}

}  // namespace veld::editing
