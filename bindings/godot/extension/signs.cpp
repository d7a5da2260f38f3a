// Lays the signs near a camera on the ground as instances of a quad, which would be slow in a script.
#include <algorithm>
#include <cmath>

#include "methods.h"

namespace veld::godot {
namespace {

/// What a script says of each species, in this order.
struct Foot {
    float shape = 0;
    float length = 0;   ///< Metres.
    float spacing = 0;  ///< Metres between its signs.
    float radius = 0;   ///< Metres, of its body.
};

/// A square on the ground, in metres from its sign.
struct Mark {
    float shape = 0;  ///< As in `marks.gdshader`.
    float side = 0;
    float left = 0;
    float ahead = 0;
};

/// Three rows of a transform, and then its custom data.
using MarkEntry = std::array<float, 16>;

class MarkList {
public:
    MarkList(const VeldWorld* world, VeldFloat3 origin, float scale, std::uint64_t highlighted)
        : world_(world), origin_(origin), scale_(scale), highlighted_(highlighted) {}

    void add(const VeldSign& sign, const Foot& foot) {
        constexpr float last_foot_shape = 3;
        constexpr float blood_side = 0.3F;  // Metres.
        const float length = foot.length * sign.scale * scale_;
        const float shape = last_foot_shape + static_cast<float>(sign.kind);
        if (sign.kind == VELD_SIGN_KIND_DROPPINGS) return lay(sign, {shape, 1.5F * length});
        if (sign.kind == VELD_SIGN_KIND_BED) return lay(sign, {shape, 3 * foot.radius * sign.scale});
        if (sign.kind == VELD_SIGN_KIND_BLOOD) return lay(sign, {shape, blood_side * scale_});
        // Feet fall evenly in a walk, close together in a run, and unevenly in a limp.
        const bool runs = sign.gait == VELD_SIGN_GAIT_RUN;
        const bool limps = sign.gait == VELD_SIGN_GAIT_LIMP;
        const float straddle = std::max(0.25F * foot.radius * sign.scale, 0.45F * length);
        const float step = runs ? 0.6F * length : foot.spacing * (limps ? 0.15F : 0.25F);
        lay(sign, {foot.shape, length, straddle, step});
        lay(sign, {foot.shape, length * (limps ? 0.75F : 1), -straddle, -step});
    }

    [[nodiscard]] std::span<const MarkEntry> entries() const { return entries_; }

private:
    /// Metres above the sign. A ledge or a wall is not a slope, and counts as level.
    [[nodiscard]] float rise(const VeldSign& sign, float x, float z) const {
        constexpr float steepest = 1.5F;
        VeldSurface surface{};
        const VeldVec3 at{sign.position.x + static_cast<double>(x), sign.position.y,
                          sign.position.z + static_cast<double>(z)};
        if (veld_world_surface(world_, at, &surface, sizeof surface, nullptr) != VELD_STATUS_OK ||
            surface.loaded == 0)
            return 0;
        const auto height = static_cast<float>(surface.height - sign.position.y);
        return square_of(height) < square_of(steepest) * (x * x + z * z) ? height : 0;
    }

    static float square_of(float value) { return value * value; }

    void lay(const VeldSign& sign, const Mark& mark) {
        const float sine = std::sin(sign.yaw);
        const float cosine = std::cos(sign.yaw);
        const float x = cosine * mark.left + sine * mark.ahead;
        const float z = cosine * mark.ahead - sine * mark.left;
        const float y = rise(sign, x, z);
        const float across = mark.side * cosine;
        const float along = mark.side * sine;
        const auto chance =
            static_cast<float>(std::fmod(std::abs(sign.position.x + sign.position.z) * 37, 1));
        const float left_rise = rise(sign, x + across, z - along) - y;
        const float ahead_rise = rise(sign, x + along, z + across) - y;
        entries_.push_back({across, 0, along, static_cast<float>(sign.position.x) - origin_.x + x,  //
                            left_rise, mark.side, ahead_rise,
                            static_cast<float>(sign.position.y) - origin_.y + y,                     //
                            -along, 0, across, static_cast<float>(sign.position.z) - origin_.z + z,  //
                            mark.shape, sign.freshness, chance, sign.id == highlighted_ ? 1.0F : 0.0F});
    }

    const VeldWorld* world_;
    VeldFloat3 origin_;
    float scale_;
    std::uint64_t highlighted_;
    std::vector<MarkEntry> entries_;
};

std::vector<Foot> feet_in(const Variant& numbers) {
    std::vector<Foot> feet;
    const auto number = [&](std::size_t at) { return static_cast<float>(numbers.at(at).as<double>()); };
    for (std::size_t at = 0; at + 4 <= numbers.size(); at += 4)
        feet.push_back({number(at), number(at + 1), number(at + 2), number(at + 3)});
    return feet;
}

Variant sign_marks(Instance* self, Arguments given) {
    const auto* world = static_cast<const VeldWorld*>(self->object);
    const auto centre = given[0].as<VeldFloat3>();
    const std::vector<Foot> feet = feet_in(given[2]);
    MarkList marks(world, centre, static_cast<float>(given[3].as<double>()), given[4].as<std::uint64_t>());
    const VeldVec2 from_above{static_cast<double>(centre.x), static_cast<double>(centre.z)};
    const std::span<const VeldSign> signs = listed<VeldSign>("VeldWorld.sign_marks", veld_world_find_signs,
                                                             world, from_above, given[1].as<double>());
    // The newest is drawn last, and so on top.
    for (std::size_t index = signs.size(); index-- > 0;) {
        if (signs[index].species < feet.size()) marks.add(signs[index], feet[signs[index].species]);
    }
    constexpr std::size_t floats = std::tuple_size_v<MarkEntry>;
    const std::span<const MarkEntry> entries = marks.entries();
    Variant buffer = Variant::list(GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY, entries.size() * floats);
    if (entries.empty()) return buffer;
    const std::span target(engine().packed_float32_array_operator_index(buffer.inside(), 0),
                           entries.size() * floats);
    for (std::size_t index = 0; index < entries.size(); ++index)
        store(&target[index * floats], entries[index]);
    return buffer;
}

}  // namespace

void add_sign_methods(std::vector<Method>& methods) {
    methods.push_back(
        {.owner = "VeldWorld",
         .name = "sign_marks",
         .help = "The signs within a radius, from its centre, for a [MultiMesh] with custom data, as "
                 "[VeldSigns3D] draws them. For each species, feet has the shape and the length of its "
                 "foot, the spacing of its signs, and its radius.",
         .arguments = {{"centre", GDEXTENSION_VARIANT_TYPE_VECTOR3},
                       {"radius", GDEXTENSION_VARIANT_TYPE_FLOAT},
                       {"feet", GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY},
                       {"scale", GDEXTENSION_VARIANT_TYPE_FLOAT},
                       {"highlighted", GDEXTENSION_VARIANT_TYPE_INT}},
         .result = {"", GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY},
         .run = sign_marks});
}

}  // namespace veld::godot
