// What the parts of the Standard of Iron importer share.
#pragma once

#include "map/limits.h"
#include "map/sections.h"
#include "map/tables.h"

namespace veld::iron {

/// Wide enough for any real map, and narrow enough that nothing made from such a number is out of range.
inline constexpr Range span_range{0.01, 50000};
inline constexpr Range height_range{-5000, 5000};

struct Import {
    Reader& reader;
    Members& root;
    Map& map;
    bool large;  ///< The game makes the hills and mountains of its larger maps taller.

    /// In metres.
    [[nodiscard]] Vec2 position(Members& members) const { return members.position() * map.unit; }
    /// The game's points have keys that mean nothing here.
    [[nodiscard]] Vec2 point(Value value) const {
        return (value.kind() == ValueKind::object ? Members(reader, value).position() : reader.point(value)) *
               map.unit;
    }

    /// A size. The game takes one of 0 or less as not given.
    [[nodiscard]] double span(Value value, double fallback) const {
        const double found = reader.number(value, {-span_range.high, span_range.high}, fallback);
        return found > 0 ? std::max(found, span_range.low) : fallback;
    }

    /// In radians.
    [[nodiscard]] double rotation(Members& members) const {
        const double degrees = reader.number(members["rotation"], {-1e6, 1e6});
        return (degrees - 360 * std::floor(degrees / 360)) * degree;
    }

    /// Calls `read` with the members of each object in a top-level list.
    template <class Read>
    void each(std::string_view key, std::size_t most, const Read& read) const {
        for (const Value item : list_within(reader, root[key], most)) {
            Members members(reader, item);
            read(members);
        }
    }

    void add(Feature feature) const { map.terrain.features.push_back(std::move(feature)); }
};

void import_relief(const Import& import);
/// Lakes, rivers, bridges and roads.
void import_ways(const Import& import);
/// Structures, props, zones and people.
void import_settlements(const Import& import);

void warn_of_slips(Reader& reader, Value root);

/// Still water that nothing wades.
void add_lake(const Import& import, const Shape& shape, std::optional<double> height);

}  // namespace veld::iron
