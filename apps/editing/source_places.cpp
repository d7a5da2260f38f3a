// Reads points and sizes, and notes where each is written.
#include "editing/source_places.h"

#include <algorithm>

namespace veld::editing {

Tracing::Tracing(ElementKind kind, JsonPath path, JsonValue value, double unit)
    : element{.kind = kind, .path = std::move(path)}, value_(std::move(value)), unit_(unit) {}

void Tracing::add(const JsonPath& x, const JsonPath& z) {
    element.points.push_back({value_.at(x).number() * unit_, value_.at(z).number() * unit_});
    element.spots.push_back({element.path.then(x), element.path.then(z)});
}

void Tracing::point(const JsonPath& at) {
    const JsonValue found = value_.at(at);
    if (found.kind() == JsonKind::object) add(at / "x", at / "z");
    if (found.kind() == JsonKind::list) add(at / std::size_t{0}, at / (found.children().size() - 1));
}

void Tracing::pair(const JsonPath& at, std::size_t first) {
    add(at / first, at / (first + 1));
}

void Tracing::vertices(const JsonPath& at, std::size_t least_points) {
    element.vertices = element.path.then(at);
    element.first_vertex = element.points.size();
    element.least_points = least_points;
    const std::vector<JsonValue> items = value_.at(at).children();
    element.named_vertices = !items.empty() && items.front().kind() == JsonKind::object;
    for (std::size_t i = 0; i < items.size(); ++i) point(at / i);
}

void Tracing::followers(const JsonPath& at) {
    const std::size_t own = element.points.size();
    for (std::size_t i = 0; i < value_.at(at).children().size(); ++i) point(at / i);
    element.points.resize(own);
}

void Tracing::arrow_head(const JsonPath& at) {
    const std::size_t own = element.points.size();
    point(at);
    if (element.points.size() > own) element.toward = element.points.back();
    element.points.resize(own);
}

void Tracing::size(Measure measure, double fallback) {
    const double written = value_.at(measure.path).number(-1);
    const double metres = std::min(written >= 0 ? written * measure.scale : fallback, measure.high);
    if (element.measures.empty()) element.radii.x = metres;
    element.radii.z = metres;
    if (element.figure == Figure::point) element.figure = Figure::disc;
    measure.path = element.path.then(measure.path);
    element.measures.push_back(std::move(measure));
}

}  // namespace veld::editing
