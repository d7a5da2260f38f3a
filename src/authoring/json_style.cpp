// Follows a new value's neighbour, or else what most of the file does.
#include "authoring/json_style.h"

#include <algorithm>

#include "authoring/json.h"

namespace veld {
namespace {

constexpr std::size_t longest_one_liner = 160;

/// `value` and everything in it.
std::vector<Value> all_within(Value value) {
    std::vector<Value> all{value};
    for (std::size_t i = 0; i < all.size(); ++i) {
        const std::vector<Value> children = all[i].children();
        all.insert(all.end(), children.begin(), children.end());
    }
    return all;
}

/// Above 0 if most of the containers of that kind that hold only scalars give each a line, and 0 with none.
int spread_among(const TextLayout& layout, Value within, ValueKind kind) {
    int votes = 0;
    for (const Value value : all_within(within)) {
        // A block of settings may well have a line for each where a list's objects do not.
        if (value.kind() != kind || (kind == ValueKind::object && !value.key().empty())) continue;
        const std::vector<Value> children = value.children();
        if (children.size() < 2 || std::ranges::any_of(children, is_container)) continue;
        votes += layout.spans_lines(children[0].end(), children[1].begin()) ? 1 : -1;
    }
    return votes;
}

}  // namespace

JsonStyle::JsonStyle(const Document& document, Value neighbour)
    : step_(TextLayout(document).indent_step()), tight_(TextLayout(document).tight()) {
    const TextLayout layout(document);
    const auto spreads = [&](ValueKind kind) {
        const int near = spread_among(layout, neighbour, kind);
        return (near != 0 ? near : spread_among(layout, document.root(), kind)) > 0;
    };
    spread_objects_ = spreads(ValueKind::object);
    spread_lists_ = spreads(ValueKind::list);
}

std::string JsonStyle::spell(const Document& value, bool on_lines) const {
    if (!on_lines) return on_one_line(value.root(), tight_);
    std::string out;
    write(TextLayout(value), value.root(), "\n", out);
    return out;
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by max_nesting
void JsonStyle::write(const TextLayout& given, Value value, const std::string& indent,
                      std::string& out) const {
    const std::string whole = on_one_line(value, tight_);
    const std::vector<Value> children = value.children();
    const std::vector<Value> all = all_within(value);
    const bool holds_object =
        std::any_of(all.begin() + 1, all.end(), [](Value each) { return each.kind() == ValueKind::object; });
    const bool spread = value.kind() == ValueKind::object ? spread_objects_ : spread_lists_;
    if (children.empty() || (!spread && !holds_object && whole.size() <= longest_one_liner &&
                             !given.spans_lines(value.begin(), value.end()))) {
        out += whole;
        return;
    }
    out += whole.front();
    for (const Value& child : children) {
        out += (&child == children.data() ? "" : ",") + indent + step_ + label_in(value, child, tight_);
        write(given, child, indent + step_, out);
    }
    out += indent + whole.back();
}

}  // namespace veld
