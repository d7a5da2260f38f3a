// Laying out a new value in the way that a file lays out its own.
#pragma once

#include <string>

#include "document/layout.h"

namespace veld {

class JsonStyle {
public:
    /// `neighbour` is the value that the new one replaces or comes beside. It may be absent.
    JsonStyle(const Document& document, Value neighbour);

    /// The root of `value`, indented from 0. A container that has several lines there keeps to that.
    [[nodiscard]] std::string spell(const Document& value, bool on_lines) const;

private:
    void write(const TextLayout& given, Value value, const std::string& indent, std::string& out) const;

    std::string step_;
    bool tight_;
    // Whether even one that holds only scalars has a line for each.
    bool spread_objects_ = false;
    bool spread_lists_ = false;
};

}  // namespace veld
