// Writing JSON. A value is its text, so values nest by being passed to each other.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/settings.h"

namespace veld {

[[nodiscard]] std::string json_text(std::string_view text);
[[nodiscard]] std::string json_flag(bool flag);
/// The shortest number, in the setting's unit, that a reader turns back into `held`.
[[nodiscard]] std::string json_number(float held, double scale = 1);
[[nodiscard]] std::string json_list(const std::vector<std::string>& items);

[[nodiscard]] std::string json_texts(const auto& texts) {
    std::vector<std::string> items;
    items.reserve(std::size(texts));
    for (const auto& text : texts) items.push_back(json_text(text));
    return json_list(items);
}

template <class Owner>
[[nodiscard]] std::string json_field(const Field<Owner>& field, const Owner& owner) {
    const double held = held_value(field, owner);
    if (std::holds_alternative<bool Owner::*>(field.member)) return json_flag(held != 0);
    if (const auto* word = std::get_if<WordMember<Owner>>(&field.member))
        return json_text(word->names[word->get(owner)]);
    if (std::holds_alternative<std::uint32_t Owner::*>(field.member)) return spelled(held);
    return json_number(static_cast<float>(held), field.setting.scale());
}

/// Keeps its members in the order in which they were added.
class JsonObject {
public:
    JsonObject& add(std::string_view key, std::string_view json);
    JsonObject& add_all(const JsonObject& other);
    [[nodiscard]] std::string json() const { return "{" + members_ + "}"; }

private:
    std::string members_;
};

[[nodiscard]] bool is_container(Value value);
/// A member's key and colon, or nothing for a list's item. `tight` leaves out the spaces.
[[nodiscard]] std::string label_in(Value container, Value child, bool tight = false);
[[nodiscard]] std::string on_one_line(Value value, bool tight = false);

/// Indented and ending in a line feed, with whatever fits on one line kept to one.
[[nodiscard]] Result<std::string> pretty_json(std::string_view json);

}  // namespace veld
