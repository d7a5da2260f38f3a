// What the user can click on and the camera can follow, and finding a good view of it.
#pragma once

#include <functional>

#include "scenario/stage.h"
#include "studio/logic/cameras.h"

namespace veld::studio {

struct Subject {
    enum class Kind : std::uint8_t { nothing, animal, creature, person, herd, flock };

    Kind kind = Kind::nothing;
    std::uint64_t id = 0;  ///< An animal's or a creature's id, or a group's number.
    std::string name{};    ///< A person's.

    explicit operator bool() const { return kind != Kind::nothing; }
    bool operator==(const Subject&) const = default;
};

/// A ball around a subject.
struct SubjectBounds {
    Vec3 centre{};
    double radius = 0;
};

/// Nothing for one that is dead or gone.
[[nodiscard]] std::optional<SubjectBounds> locate(const scenario::Stage& stage, const Subject& subject);

/// The body at a pixel, or else the nearest within `slack` pixels. `shows` leaves out those under fog.
[[nodiscard]] Subject pick(const scenario::Stage& stage, const Lens& lens, Pixel pixel, float slack,
                           const std::function<bool(Vec3)>& shows = {});

/// The herds, the flocks and the lone critters, of one species or of all, with the best to watch first.
[[nodiscard]] std::vector<Subject> sights(const scenario::Stage& stage,
                                          std::optional<std::uint16_t> species = {});

/// From a side where nothing is in the way, with the most of the map behind.
[[nodiscard]] Viewpoint view_of(const SubjectBounds& subject, const Ground& ground);

}  // namespace veld::studio
