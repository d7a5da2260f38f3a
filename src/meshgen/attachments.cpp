// Tubes, leaves and vanes as triangles.
#include "meshgen/attachments.h"

#include <algorithm>

#include "anatomy/armature.h"

namespace veld::skin {
namespace {

/// Keeps the two sides of a plate apart, for a renderer that draws back faces.
constexpr float plate_gap = 0.0008F;

using Row = std::vector<std::uint32_t>;

/// Leaves out a half that has no area.
void add_quad(Shell& shell, std::array<std::uint32_t, 4> corners, Hue hue, bool reversed = false) {
    if (reversed) std::swap(corners[1], corners[3]);
    for (const Face face :
         {Face{{corners[0], corners[1], corners[2]}, hue}, Face{{corners[0], corners[2], corners[3]}, hue}}) {
        if (length(shell.facing(face)) > 1e-10F) shell.faces.push_back(face);
    }
}

void join_loops(Shell& shell, const Row& from, const Row& to, Hue hue, bool reversed = false) {
    for (std::size_t at = 0; at < from.size(); ++at) {
        const std::size_t next = (at + 1) % from.size();
        add_quad(shell, {from[at], from[next], to[next], to[at]}, hue, reversed);
    }
}

Shell smoothed(Shell shell) {
    shell.compact();
    shell.smooth();
    return shell;
}

}  // namespace

Shell shell_of(const Tube& tube, unsigned sides) {
    Shell shell;
    Row last;
    Float3 across = tube.across;
    for (std::size_t index = 0; index < tube.rings.size(); ++index) {
        const Ring& ring = tube.rings[index];
        const Ring& before = tube.rings[index > 0 ? index - 1 : 0];
        const Ring& after = tube.rings[std::min(index + 1, tube.rings.size() - 1)];
        const Float3 along =
            unit(tube.axis, unit(unit(ring.at - before.at, {}) + unit(after.at - ring.at, {})));
        across = unit(across - along * dot(across, along), unit(cross(along, {0, 0.6F, 0.8F})));
        Row row;
        for (unsigned side = 0; side < sides; ++side) {
            const Float3 turn = lifted(2 * pi * side / sides);
            const Float3 out = across * (turn.z * tube.width) + cross(along, across) * turn.y;
            const bool shared = ring.radius == 0 && side > 0;
            row.push_back(
                shared ? row[0] : shell.add(bound_to(ring.at + out * ring.radius, ring.joint, before.joint)));
        }
        if (index > 0) join_loops(shell, last, row, before.hue);
        last = row;
    }
    return smoothed(shell);
}

Shell shell_of(const Leaf& leaf) {
    Float3 normal;
    for (std::size_t at = 0; at < leaf.outline.size(); ++at)
        normal = normal + cross(leaf.outline[at] - leaf.middle,
                                leaf.outline[(at + 1) % leaf.outline.size()] - leaf.middle);
    normal = unit(normal);
    Shell shell;
    for (const bool front : {true, false}) {
        const auto point_at = [&](Float3 edge, float reach) {
            const float out =
                (front ? leaf.front : leaf.back) * (1 - square(square(reach))) + plate_gap * (1 - reach);
            return shell.add(
                bound_to(mix(leaf.middle, edge, reach) + normal * (front ? out : -out), leaf.joint));
        };
        Row last(leaf.outline.size(), point_at(leaf.middle, 0));
        for (const Zone& zone : leaf.zones) {
            Row row;
            for (const Float3 edge : leaf.outline) row.push_back(point_at(edge, zone.reach));
            join_loops(shell, last, row, front ? zone.front : zone.back, front);
            last = row;
        }
    }
    return smoothed(shell);
}

Leaf plainer(const Leaf& leaf, std::size_t step) {
    Leaf plain{leaf.middle, {}, leaf.joint, {}, leaf.front, leaf.back};
    for (std::size_t at = 0; at < leaf.outline.size(); at += step) plain.outline.push_back(leaf.outline[at]);
    float within = 0;
    float largest = 0;
    for (const Zone& zone : leaf.zones) {
        const float area = square(zone.reach) - within;
        within += area;
        if (area > largest) plain.zones = {{1, zone.front, zone.back}};
        largest = std::max(largest, area);
    }
    return plain;
}

Shell shell_of(const Vane& vane) {
    const Rib& root = vane.ribs.front();
    const Rib& tip = vane.ribs.back();
    const Float3 up =
        unit(cross(root.leading - root.trailing, tip.leading + tip.trailing - root.leading - root.trailing));
    Shell shell;
    for (const float side : {1.0F, -1.0F}) {
        Row last;
        for (std::size_t index = 0; index < vane.ribs.size(); ++index) {
            const Rib& rib = vane.ribs[index];
            Row row;
            for (const float cut : vane.cuts) {
                // Thickest a third of the way back.
                const float out = rib.thickness * 6.75F * cut * square(1 - cut) + plate_gap;
                row.push_back(shell.add(
                    bound_to(mix(rib.leading, rib.trailing, cut) + up * (side * out), rib.joint, rib.other)));
            }
            for (std::size_t cut = 1; cut < last.size(); ++cut)
                add_quad(shell, {last[cut - 1], row[cut - 1], row[cut], last[cut]},
                         vane.hue(index - 1, cut - 1, side > 0), side < 0);
            last = row;
        }
    }
    return smoothed(shell);
}

}  // namespace veld::skin
