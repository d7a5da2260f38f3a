// The `look` block, and the same checks for a look that a program filled in.
#include "species/look_file.h"

#include <algorithm>
#include <charconv>

#include "document/files.h"
#include "species/hit_shape_file.h"
#include "species/look_tables.h"

namespace veld {
namespace {

/// The item that has this key, which is added if there is none.
template <class Item>
Item& entry_for(std::vector<Item>& items, std::string Item::* member, std::string_view key) {
    const auto found = std::ranges::find(items, key, member);
    return found != items.end() ? *found : items.emplace_back(Item{std::string(key)});
}

template <class Owner>
void read_numbers(Reader& reader, Value object, Table<Owner> table, std::vector<Parameter>& numbers) {
    Members members(reader, object);
    for (const Field<Owner>& field : table) {
        const Setting& setting = field.setting;
        if (const Value value = members[setting.key]) {
            entry_for(numbers, &Parameter::key, setting.key).value =
                static_cast<float>(reader.number(value, setting.range, setting.range.low) * setting.scale());
        }
    }
    members.warn_of_unread();
}

void read_tints(Reader& reader, Value object, std::vector<Tint>& tints) {
    Members members(reader, object);
    for (const HueSetting& hue : hue_settings) {
        if (const Value value = members[hue.key])
            entry_for(tints, &Tint::role, hue.key).colour = read_colour(reader, value, 0);
    }
    members.warn_of_unread();
}

/// Empty if nothing is wrong between the coats.
std::string clash_among(const std::vector<Coat>& coats) {
    if (coats.size() > most_coats) return "expected at most " + std::to_string(most_coats) + " coats";
    for (auto coat = coats.begin(); coat != coats.end(); ++coat) {
        if (std::any_of(coats.begin(), coat,
                        [&](const Coat& other) { return same_word(other.name, coat->name); }))
            return "expected each coat to have its own name, but found " + in_quotes(coat->name) + " twice";
    }
    const bool worn = std::ranges::any_of(coats, [](const Coat& coat) { return coat.weight > 0; });
    return coats.empty() || worn ? "" : "expected at least one weight above 0";
}

std::vector<Coat> read_coats(Reader& reader, Value list) {
    std::vector<Coat> coats;
    for (const Value item : reader.list(list)) {
        Members members(reader, item);
        Coat& coat = coats.emplace_back(Coat{reader.text(members.need("name", "the coat's name"))});
        coat.weight = static_cast<float>(
            reader.number(members[coat_weight_setting.key], coat_weight_setting.range, coat.weight));
        read_tints(reader, members["colours"], coat.colours);
        members.warn_of_unread();
    }
    if (const std::string clash = clash_among(coats); !clash.empty()) reader.fail(list.place(), clash);
    return coats;
}

void read_gaits(Reader& reader, Value object, Gaits& gaits) {
    Members members(reader, object);
    each_gait(gaits, [&](std::string_view key, Gait& gait) {
        Members inner(reader, members[key]);
        if (const Value stride = inner[stride_setting.key])
            gait.stride = static_cast<float>(reader.number(stride, stride_setting.range));
        if (const Value stance = inner[stance_setting.key])
            gait.stance = static_cast<float>(reader.number(stance, stance_setting.range));
        inner.warn_of_unread();
    });
    members.warn_of_unread();
}

/// An empty one takes back what was inherited.
void read_path(Reader& reader, Value value, std::string& path) {
    if (!value) return;
    const std::string name = reader.text(value);
    path = name.empty() ? name : path_beside(value.place().file, name);
}

/// What a look and each of its forms have alike.
void read_shared(Reader& reader, Members& members, auto& look) {
    read_numbers<Proportions>(reader, members["proportions"], proportion_fields, look.proportions);
    read_numbers<Parts>(reader, members["parts"], part_fields, look.parts);
    read_tints(reader, members["colours"], look.colours);
    if (const Value coats = members["coats"]) look.coats = read_coats(reader, coats);
    read_path(reader, members["model"], look.model);
    read_path(reader, members["rig_map"], look.rig_map);
    // An inherited shape fits only the model that came with it.
    if (members["model"] || members["rig_map"]) look.hit_shape.clear();
    if (const Value shape = members["hit_shape"]) look.hit_shape = read_hit_shape(reader, shape);
}

bool same_tints(const std::vector<Tint>& one, const std::vector<Tint>& other) {
    return std::ranges::is_permutation(
        one, other, [](const Tint& a, const Tint& b) { return a.role == b.role && a.colour == b.colour; });
}

/// What a definition changes in the look that it inherits holds for every form, unless it says otherwise
/// there.
template <class Item, class Value>
void drop_changed(std::vector<Item>& form, const std::vector<Item>& before, const std::vector<Item>& after,
                  std::string Item::* key, Value Item::* value) {
    for (const Item& item : after) {
        const auto old = std::ranges::find(before, item.*key, key);
        if (old == before.end() || (*old).*value != item.*value)
            std::erase_if(form, [&](const Item& own) { return own.*key == item.*key; });
    }
}

/// One that takes a part away is another animal, and does not get what only its parent's males grow.
void drop_ornaments(const std::vector<Parameter>& before, Look& look) {
    const auto had = [&](const Parameter& part) {
        const auto old = std::ranges::find(before, part.key, &Parameter::key);
        return old != before.end() && old->value > 0;
    };
    if (std::ranges::any_of(look.parts, [&](const Parameter& part) { return part.value == 0 && had(part); }))
        std::erase_if(look.male.parts, [&](const Parameter& part) { return !had(part); });
}

Error unknown_key(std::string_view key, std::span<const std::string_view> known, const std::string& name) {
    return {ErrorCode::bad_input,
            "expected a known key, but found " + in_quotes(key) + suggestion(key, known),
            {{}, 0, name}};
}

template <class Item>
Status check_once_each(const std::vector<Item>& items, std::string Item::* member, const std::string& name) {
    for (const Item& item : items) {
        if (std::ranges::count(items, item.*member, member) > 1)
            return Error{ErrorCode::bad_input, in_quotes(item.*member) + " is given twice", {{}, 0, name}};
    }
    return {};
}

template <class Owner>
Status check_numbers(const std::vector<Parameter>& numbers, Table<Owner> table, const std::string& name) {
    std::vector<std::string_view> keys;
    for (const Field<Owner>& field : table) keys.push_back(field.setting.key);
    for (const Parameter& number : numbers) {
        const auto key = std::ranges::find(keys, number.key);
        if (key == keys.end()) return unknown_key(number.key, keys, name);
        const Setting& setting = table[static_cast<std::size_t>(key - keys.begin())].setting;
        if (!setting.allows(number.value)) return setting.refusal(number.value, name);
    }
    return check_once_each(numbers, &Parameter::key, name);
}

Status check_tints(const std::vector<Tint>& tints, const std::string& name) {
    std::array<std::string_view, hue_settings.size()> keys;
    std::ranges::transform(hue_settings, keys.begin(), &HueSetting::key);
    for (const Tint& tint : tints) {
        if (std::ranges::find(keys, tint.role) == keys.end()) return unknown_key(tint.role, keys, name);
        if (tint.colour > 0xFFFFFF)
            return Error{
                ErrorCode::bad_input, "expected a colour as 0xRRGGBB", {{}, 0, name + "." + tint.role}};
    }
    return check_once_each(tints, &Tint::role, name);
}

Status check_coats(const std::vector<Coat>& coats, const std::string& name) {
    for (std::size_t index = 0; index < coats.size(); ++index) {
        const Coat& coat = coats[index];
        const std::string item = name + "[" + std::to_string(index) + "]";
        if (!coat_weight_setting.allows(coat.weight)) return coat_weight_setting.refusal(coat.weight, item);
        if (Status status = check_tints(coat.colours, item + ".colours"); !status) return status;
    }
    const std::string clash = clash_among(coats);
    return clash.empty() ? Status() : Error{ErrorCode::bad_input, clash, {{}, 0, name}};
}

Status check_shared(const auto& look, const std::string& name) {
    for (const Status& status :
         {check_numbers<Proportions>(look.proportions, proportion_fields, name + ".proportions"),
          check_numbers<Parts>(look.parts, part_fields, name + ".parts"),
          check_tints(look.colours, name + ".colours"), check_coats(look.coats, name + ".coats"),
          check_hit_shape(look.hit_shape, name + ".hit_shape")}) {
        if (!status) return status;
    }
    return {};
}

Status check_gaits(const Gaits& gaits, const std::string& name) {
    Status status;
    each_gait(gaits, [&](const char* key, const Gait& gait) {
        if (gait.stride && !stride_setting.allows(*gait.stride))
            status = stride_setting.refusal(*gait.stride, name + "." + key);
        if (gait.stance && !stance_setting.allows(*gait.stance))
            status = stance_setting.refusal(*gait.stance, name + "." + key);
    });
    return status;
}

}  // namespace

std::uint32_t read_colour(Reader& reader, Value value, std::uint32_t colour) {
    if (!value) return colour;
    const std::string_view text = value.text();
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, colour, 16).ptr != end) {
        reader.expected(value, "a colour such as \"#c8b48c\"");
    }
    return colour;
}

void read_look(Reader& reader, Value object, Look& look) {
    Members members(reader, object);
    if (const Value plan = members["plan"])
        look.plan = static_cast<Anatomy>(reader.choice(plan, anatomy_names));
    const FormLook inherited{look.proportions, look.parts, look.colours, look.coats, look.model};
    read_shared(reader, members, look);
    const bool recoloured =
        !same_tints(inherited.colours, look.colours) ||
        !std::ranges::equal(inherited.coats, look.coats, same_tints, &Coat::colours, &Coat::colours);
    each_form(look, [&](std::string_view /*key*/, FormLook& form) {
        drop_changed(form.proportions, inherited.proportions, look.proportions, &Parameter::key,
                     &Parameter::value);
        drop_changed(form.parts, inherited.parts, look.parts, &Parameter::key, &Parameter::value);
        drop_changed(form.colours, inherited.colours, look.colours, &Tint::role, &Tint::colour);
        if (recoloured) form.coats.clear();
        if (look.model != inherited.model) form = {};
    });
    drop_ornaments(inherited.parts, look);
    read_gaits(reader, members["gaits"], look.gaits);
    each_form(look, [&](std::string_view key, FormLook& form) {
        Members inner(reader, members[key]);
        read_shared(reader, inner, form);
        inner.warn_of_unread();
    });
    members.warn_of_unread();
}

Status check_look(const Look& look, const std::string& name) {
    if (look.plan && !is_known(*look.plan))
        return Error{ErrorCode::bad_input, "expected " + listed(anatomy_names), {{}, 0, name + ".plan"}};
    Status status = check_shared(look, name);
    if (status) status = check_gaits(look.gaits, name + ".gaits");
    each_form(look, [&](const char* key, const FormLook& form) {
        if (status) status = check_shared(form, name + "." + key);
    });
    return status;
}

}  // namespace veld
