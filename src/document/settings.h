// Each setting is declared once, in a table. Reading, clamping and checking all come from that table, and
// its default is the member's own initialiser.
#pragma once

#include <span>
#include <string_view>
#include <type_traits>
#include <variant>

#include "base/maths.h"
#include "base/text.h"
#include "document/reader.h"

namespace veld {

struct Setting {
    std::string_view key;
    std::string_view unit;  ///< As files have it. Degrees are held as radians.
    Range range;            ///< In that unit.
    std::string_view meaning;

    [[nodiscard]] constexpr double scale() const { return unit.starts_with("°") ? degree : 1; }

    /// Whether a held value is in range, allowing for its rounding to a float.
    [[nodiscard]] constexpr bool allows(double held) const {
        return held >= static_cast<float>(range.low * scale()) &&
               held <= static_cast<float>(range.high * scale());
    }

    /// The error for a held value that is out of range.
    [[nodiscard]] Error refusal(double held, std::string_view owner) const {
        return {ErrorCode::bad_input,
                "expected " + range.words() + ", but found " + spelled(static_cast<float>(held / scale())),
                {{}, 0, std::string(owner) + "." + std::string(key)}};
    }
};

/// A member that is an enum, which files give as a word.
template <class Owner>
struct WordMember {
    std::span<const std::string_view> names;  ///< In the order of the enumerators.
    std::uint8_t (*get)(const Owner& owner);
    void (*set)(Owner& owner, std::uint8_t value);
};

template <class Owner>
struct Field {
    std::variant<float Owner::*, std::uint32_t Owner::*, bool Owner::*, WordMember<Owner>> member;
    Setting setting;
};

template <class Owner, auto Member>
constexpr Field<Owner> word_field(std::string_view key, std::span<const std::string_view> names,
                                  std::string_view meaning) {
    using Enum = std::remove_reference_t<decltype(std::declval<Owner&>().*Member)>;
    return {
        WordMember<Owner>{names, [](const Owner& owner) { return static_cast<std::uint8_t>(owner.*Member); },
                          [](Owner& owner, std::uint8_t value) { owner.*Member = static_cast<Enum>(value); }},
        {key, "", {0, static_cast<double>(names.size() - 1)}, meaning}};
}

/// Calls `visit(value)` with a field's member of `owner`. A word is given as its number.
template <class Owner, class Held, class Visit>
void visit_member(const Field<Owner>& field, Held& owner, const Visit& visit) {
    std::visit(
        [&]<class Member>(const Member& member) {
            if constexpr (std::is_member_pointer_v<Member>) {
                visit(owner.*member);
            } else {
                std::uint8_t value = member.get(owner);
                visit(value);
                if constexpr (!std::is_const_v<Held>) member.set(owner, value);
            }
        },
        field.member);
}

template <class Owner>
using Table = std::type_identity_t<std::span<const Field<Owner>>>;

/// Sets the members whose keys are present.
template <class Owner>
void read_fields(Members& members, Table<Owner> table, Owner& owner, Excess excess = Excess::refuse) {
    Reader& reader = members.reader();
    for (const auto& [member, setting] : table) {
        const Value value = members[setting.key];
        if (!value) continue;
        if (const auto* real = std::get_if<float Owner::*>(&member)) {
            owner.** real = static_cast<float>(
                reader.number(value, setting.range, setting.range.low, excess) * setting.scale());
        } else if (const auto* whole = std::get_if<std::uint32_t Owner::*>(&member)) {
            owner.** whole = reader.whole(value, setting.range, owner.**whole, excess);
        } else if (const auto* flag = std::get_if<bool Owner::*>(&member)) {
            owner.** flag = reader.flag(value, owner.**flag);
        } else if (const auto* word = std::get_if<WordMember<Owner>>(&member)) {
            word->set(owner, static_cast<std::uint8_t>(reader.choice(value, word->names, word->get(owner))));
        }
    }
}

template <class Owner>
double held_value(const Field<Owner>& field, const Owner& owner) {
    double held = 0;
    visit_member(field, owner, [&](auto value) { held = static_cast<double>(value); });
    return held;
}

/// For values that a program filled in. `name` leads the key in the error.
template <class Owner>
Status check_fields(Table<Owner> table, const Owner& owner, std::string_view name) {
    for (const Field<Owner>& field : table) {
        const double value = held_value(field, owner);
        if (!field.setting.allows(value)) return field.setting.refusal(value, name);
    }
    return {};
}

}  // namespace veld
