// Building an element from the values that give its geometry.
#pragma once

#include "editing/elements.h"

namespace veld::editing {

class Tracing {
public:
    /// `value` is what stands at `path`, and `unit` is the metres in one unit of its coordinates.
    Tracing(ElementKind kind, JsonPath path, JsonValue value, double unit);

    [[nodiscard]] const JsonValue& value() const { return value_; }
    Element element;

    // Each takes a path from the element.
    /// An object with `x` and `z`, or a list that begins with x and ends with z.
    void point(const JsonPath& at = {});
    /// Two numbers of a list, from `first` on.
    void pair(const JsonPath& at, std::size_t first);
    /// A list of points that can be added to.
    void vertices(const JsonPath& at, std::size_t least_points);
    /// Points that move with the whole, and have no handle.
    void followers(const JsonPath& at);
    /// The element's `toward`, if there is a point there. Call it after all the others.
    void arrow_head(const JsonPath& at);
    /// The next radius. `fallback` is in metres, and `measure.path` is from the element.
    void size(Measure measure, double fallback);

private:
    void add(const JsonPath& x, const JsonPath& z);

    JsonValue value_;
    double unit_;
};

/// Calls `trace` for each item of a list, and adds the element that it makes.
template <class Trace>
void trace_each(std::vector<Element>& all, ElementKind kind, const JsonPath& path, const JsonValue& list,
                double unit, const Trace& trace) {
    std::size_t index = 0;
    for (const JsonValue& item : list.children()) {
        Tracing tracing(kind, path / index++, item, unit);
        trace(tracing);
        if (!tracing.element.points.empty()) all.push_back(std::move(tracing.element));
    }
}

/// The land and the people of a Standard of Iron map.
void trace_iron(std::vector<Element>& all, const JsonValue& root, double unit);

}  // namespace veld::editing
