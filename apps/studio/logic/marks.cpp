// From each animal's insight to lines and discs.
#include "studio/logic/marks.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include "scenario/geometry.h"
#include "studio/logic/projection.h"
#include "studio/logic/timeline.h"
#include "veld/insight.h"

namespace veld::studio {
namespace {

class Marker {
public:
    explicit Marker(const scenario::Stage& stage) : stage_(&stage), world_(&stage.world()) {}

    void mark(const Animal& animal, const MarkLayers& layers, float opacity) {
        const Result<Insight> insight = look_into(*world_, animal.handle);
        if (!insight) return;
        const Species& species = stage_->map().species[animal.species];
        if (layers.senses) senses(animal, *insight, species.senses, opacity);
        if (layers.paths) path(animal);
        if (layers.rings) ring(animal, *insight);
        if (layers.tiers) {
            disc(animal.position, 1.6 * species.passability.radius,
                 mark_colour::tiers[static_cast<std::size_t>(animal.tier)], 0.45F);
        }
        if (layers.fear) fear(animal, species);
        if (marked_groups_.insert(animal.group).second) group(animal, *insight, layers);
        if (layers.labels) {
            marks_.captions.push_back(
                {lifted(animal.position, species.passability.height), std::string(animal.behaviour)});
        }
    }

    void anchors() {
        constexpr std::size_t most_anchors = 24;
        const Wildlife& wildlife = stage_->map().wildlife;
        std::size_t drawn = 0;
        for (const scenario::Person& person : stage_->cast().people()) {
            if (!person.alive() || person.role.kind == ActorKind::campfire || ++drawn > most_anchors)
                continue;
            disc(person.position, wildlife.near_simulation_radius, mark_colour::tiers[0], 0);
            disc(person.position, wildlife.far_simulation_radius, mark_colour::tiers[1], 0);
        }
    }

    /// Those that the map marks.
    void places() {
        constexpr std::array names{"Bed", "Den", "Burrow", "Perch", "Water hole"};
        for (const Feature& feature : stage_->map().terrain.features) {
            if (feature.kind < FeatureKind::bed) continue;
            const Vec3 at = top_at(world_->ground(), feature.shape.points.front());
            const std::uint32_t colour =
                feature.kind == FeatureKind::water_hole ? mark_colour::water : mark_colour::bed;
            disc(at, std::max(feature.shape.radii.x, 1.0), colour, 0.3F);
            marks_.captions.push_back(
                {at,
                 names[static_cast<std::size_t>(feature.kind) - static_cast<std::size_t>(FeatureKind::bed)],
                 colour});
        }
    }

    Marks finish() && { return std::move(marks_); }

private:
    void disc(Vec3 centre, double radius, std::uint32_t colour, float fill) {
        marks_.overlay.discs.push_back({centre, radius, colour, fill});
    }

    void fear(const Animal& animal, const Species& species) {
        constexpr float least_shown = 0.02F;
        constexpr float most_shown = 2;
        const bool running = animal.fear >= 1 || animal.mood == Mood::frightened;
        if (animal.fear < least_shown && !running) return;
        disc(animal.position,
             species.passability.radius + std::clamp(animal.fear, running ? 1.0F : 0.0F, most_shown),
             running ? mark_colour::danger : mark_colour::uneasy, 0.45F);
    }

    void group(const Animal& member, const Insight& insight, const MarkLayers& layers) {
        constexpr double place_radius = 2;
        const GroupInsight& own = insight.group;
        const std::string species = spoken(stage_->map().species[member.species].id, true);
        const auto place = [&](bool wanted, const std::optional<Vec2>& where, const char* name,
                               std::uint32_t colour) {
            if (!wanted || !where) return;
            const Vec3 at = top_at(world_->ground(), *where);
            disc(at, place_radius, colour, 0.35F);
            marks_.overlay.lines.push_back(
                {top_at(world_->ground(), own.centre), at, colour, 0.8F, 1.5F, true});
            marks_.captions.push_back({at, species + ": " + name, colour});
        };
        if (layers.ranges) disc(own.home, insight.traits.roam_radius, mark_colour::range, 0);
        place(layers.fear, own.alarm, "alarm", mark_colour::danger);
        place(layers.memories, own.danger, "danger", mark_colour::danger);
        place(layers.memories, own.kill, "kill", mark_colour::kill);
        place(layers.memories, own.cover, "cover", mark_colour::cover);
        place(layers.needs, own.shelter, "bed", mark_colour::bed);
        place(layers.needs, own.water, "water", mark_colour::water);
    }

    /// A slice of a disc, `angle` either side of `yaw`.
    void fan(Vec3 apex, double yaw, double angle, double radius, std::uint32_t colour, float opacity) {
        constexpr double step = 0.16;
        const bool whole = angle > std::numbers::pi - step;
        const auto rim = [&](double share) {
            const Vec2 at = toward(scenario::flat(apex), yaw + angle * (2 * share - 1), radius);
            return Vec3{at.x, apex.y, at.z};
        };
        const auto line = [&](Vec3 from, Vec3 to) {
            marks_.overlay.lines.push_back({from, to, colour, opacity, 1 + opacity, true});
        };
        const int pieces = std::max(2, static_cast<int>(2 * angle / step));
        for (int piece = 0; piece < pieces; ++piece)
            line(rim(1.0 * piece / pieces), rim((piece + 1.0) / pieces));
        if (whole) return;
        line(apex, rim(0));
        line(apex, rim(1));
    }

    void senses(const Animal& animal, const Insight& insight, const SensesSettings& senses, float opacity) {
        /// Radians either side of upwind from which a scent arrives.
        constexpr double plume = 0.555;
        fan(animal.position, animal.yaw, senses.angle, insight.sight, mark_colour::sight, opacity);
        const Vec2 wind = world_->weather().wind;
        if (insight.smell > 0) {
            fan(animal.position, std::atan2(-wind.x, -wind.z),
                scenario::size_of(wind) > 0 ? plume : std::numbers::pi, insight.smell, mark_colour::smell,
                opacity);
        }
    }

    /// The world draws by place, so it may add the way of a neighbour whose body overlaps this one's middle.
    void path(const Animal& animal) {
        world_->draw({.bodies = false, .labels = false}, scenario::flat(animal.position), 0, drawing_);
        for (const DebugLine& line : drawing_.lines) {
            const bool walked = line.colour == mark_colour::path && !animal.airborne;
            marks_.overlay.lines.push_back({line.from, line.to, line.colour, 1, 2, walked});
        }
    }

    void ring(const Animal& animal, const Insight& insight) {
        constexpr double slot_radius = 0.22;
        if (!insight.ring_slot) return;
        const Vec3 slot{insight.ring_slot->x, animal.position.y, insight.ring_slot->z};
        const scenario::Person* person = stage_->cast().find(animal.target.actor);
        const Vec3 quarry = person != nullptr
                                ? person->position
                                : world_->animal(animal.target.animal).value_or(animal).position;
        disc(quarry, insight.ring_radius, mark_colour::ring, 0);
        disc(slot, slot_radius, mark_colour::ring, 0.9F);
        marks_.overlay.lines.push_back({animal.position, slot, mark_colour::ring, 0.8F, 1.5F, true});
    }

    const scenario::Stage* stage_;
    const World* world_;
    Marks marks_;
    DebugDrawing drawing_;
    std::set<std::uint32_t> marked_groups_;
};

}  // namespace

Marks mark_animals(const scenario::Stage& stage, const MarkLayers& layers, Vec2 centre, AnimalHandle selected,
                   const render::FogOfWar* fog) {
    constexpr double everywhere = 1e6;
    constexpr float crowd_opacity = 0.5F;
    Marker marker(stage);
    const auto mark = [&](AnimalHandle handle, const MarkLayers& wanted, float opacity) {
        const std::optional<Animal> animal = stage.world().animal(handle);
        if (animal && (fog == nullptr || fog->shows(animal->position))) marker.mark(*animal, wanted, opacity);
    };
    mark(selected,
         {true, true, true, layers.tiers, true, layers.labels, layers.fear, layers.memories, layers.needs},
         1);
    if (layers != MarkLayers()) {
        std::vector<AnimalHandle> nearest(most_marked);
        nearest.resize(std::min(most_marked, stage.world().find_in_radius(centre, everywhere, nearest)));
        for (const AnimalHandle handle : nearest) {
            if (handle != selected) mark(handle, layers, crowd_opacity);
        }
    }
    if (layers.tiers) marker.anchors();
    if (layers.needs) marker.places();
    return std::move(marker).finish();
}

}  // namespace veld::studio
