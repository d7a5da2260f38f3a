// The senses of one animal for one think. They change nothing in the world.
#pragma once

#include "behaviour/orders.h"
#include "world/store/bodies.h"
#include "world/store/state.h"

namespace veld {

/// The share of `step` that an animal can go in a straight line.
[[nodiscard]] float open_share(const WorldState& state, std::uint32_t index, Vec2f step);
/// Mean seconds between an animal's thinks, in its present tier.
[[nodiscard]] float interval_of(const WorldState& state, std::uint32_t index);

class Perception final : public Senses {
public:
    /// Between ticks it searches the world's lookups, which must be up to date, in place of the grid.
    Perception(const WorldState& state, std::uint32_t index, std::span<BehaviourState> behaviour_memory,
               bool between_ticks)
        : state_(&state),
          index_(index),
          record_(&state.animals.records[index]),
          group_(&state.groups[record_->group]),
          spec_(&state.species_of(index)),
          spot_(state.animals.spot(index)),
          position_(state.position(index)),
          memory_(behaviour_memory),
          between_ticks_(between_ticks) {}

    // looking.cpp
    std::span<Body> look(const ViewCone& cone, const Targets& targets, float least_strength) override;
    std::span<Body> look_nearest(ViewCone& cone, const Targets& targets, std::uint32_t most) override;
    [[nodiscard]] float strength_near(Vec2f centre, float range) const override;

    // sensing.cpp
    [[nodiscard]] bool notices(const ViewCone& cone, const Body& body) const override;
    [[nodiscard]] std::optional<Body> target() const override { return locate(record_->target); }
    [[nodiscard]] std::optional<Body> attacker() const override;
    [[nodiscard]] std::optional<Body> foe() const override;
    [[nodiscard]] std::optional<Body> owner() const override { return holder_of(role::owner); }
    [[nodiscard]] Vec3f velocity(const Body& body) const override {
        return velocity3_of(*state_, body.index);
    }
    std::span<const Mate> mates() override;
    [[nodiscard]] GroupInfo group_info(const Body& body) const override;
    [[nodiscard]] std::optional<Body> locate(Ref ref) const;
    [[nodiscard]] Body body(std::uint32_t index) const override {
        return describe(index, point_of(*state_, index).spot());
    }
    [[nodiscard]] std::optional<Bond> bond() const override;
    [[nodiscard]] float menace(const Body& body) const override;
    [[nodiscard]] float frailty(const Body& body) const override;
    [[nodiscard]] bool is_held(const Body& body) const override {
        return !body.is_actor() && state_->animals.has(body.index, flag::stumbling);
    }

    // perception.cpp
    [[nodiscard]] float free_run(Vec2f step) const override { return open_share(*state_, index_, step); }
    [[nodiscard]] bool can_reach(Vec2f place) const override;
    [[nodiscard]] bool is_open(Vec2f place) const override;
    [[nodiscard]] Vec2f inside(Vec2f place, float margin) const override;
    [[nodiscard]] float water_depth(Vec2f place) const override {
        return state_->ground->surface(at(place, position_.y)).water_depth;
    }
    [[nodiscard]] Interval room(Vec2f place) const override;
    [[nodiscard]] std::optional<Vec2f> approach(const Body& body, float reach) const override;
    [[nodiscard]] bool straight_to(const Body& body) const override;
    [[nodiscard]] Vec2f pasture(float seconds) const override;
    [[nodiscard]] float spell(float seconds) const override;
    [[nodiscard]] Vec2f waypoint(float radius) const override;
    [[nodiscard]] std::optional<Meal> find_meal(float range, const Targets& targets,
                                                float scraps) const override;
    [[nodiscard]] ForageCell forage_cell(Vec2f place) const override;
    [[nodiscard]] Vec2f offset_to(Vec2 map_point) const override {
        return state_->frame().spot(map_point) - spot_;
    }
    /// For one that is out of its depth: where it could stand.
    [[nodiscard]] std::optional<Vec2f> nearest_shore() const;
    /// Fills in where a `go` leads, and whether the way there is straight.
    void plan(Decision& decision) const;

    // recalling.cpp
    const Routine& routine() override;
    [[nodiscard]] Lie lie(Vec2f place) const override;
    [[nodiscard]] bool may_have(FeatureKind kind, Vec2f place, float range) const override;
    [[nodiscard]] std::optional<Vec2f> marked(FeatureKind kind, Vec2f place, float range) const override;
    [[nodiscard]] float group_nerve() const override;

    [[nodiscard]] std::optional<DriveView> drive() const override;

    // scenting.cpp
    [[nodiscard]] std::optional<Scent> find_scent(std::optional<float> range, const Targets& targets,
                                                  float blood, float prints) const override;
    [[nodiscard]] std::optional<HeardLure> lure(const Targets& targets) const override;
    [[nodiscard]] float hunted(Vec2f place) const override;

    // self.cpp
    [[nodiscard]] Self self();

    // custom_behaviours.cpp
    bool consult(Thought& thought) override;

private:
    /// Room for a think's working, left unset since most of it is never used.
    template <class T, std::size_t Count>
    union Scratch {
        Scratch() {}  // NOLINT(modernize-use-equals-default): that would be deleted
        std::array<T, Count> items;
    };

    [[nodiscard]] Vec3 at(Vec2f place, double y) const {
        return at_height(state_->frame().metres(spot_ + place), y);
    }
    [[nodiscard]] bool is_straight(Vec2f place, double level) const;
    [[nodiscard]] double spells(float seconds) const;
    [[nodiscard]] Body describe(std::uint32_t index, Fixed2 where) const;
    [[nodiscard]] bool scents(const Body& body) const;
    /// The body that has one of the roles other than kin.
    [[nodiscard]] std::optional<Body> holder_of(std::uint8_t role) const;
    [[nodiscard]] bool is_excluded(const Targets& targets, std::uint32_t body) const;
    [[nodiscard]] bool is_wanted(const Targets& targets, float least_strength, std::uint32_t body) const;
    /// Whether it has any friend. It is seldom so, and far quicker to tell than `is_friend`.
    [[nodiscard]] bool has_friends() const;
    [[nodiscard]] bool is_friend(std::uint32_t body) const;
    /// Whether a row's targets take in a species.
    [[nodiscard]] bool seeks(const Targets& targets, std::uint16_t species) const;
    [[nodiscard]] bool is_kin(std::uint32_t body) const {
        return !is_actor(body) && state_->animals.species[body] == group_->species;
    }
    /// A look for its own kind and nothing else, which several rows of a think may share.
    std::span<const Body> nearest_kin(const ViewCone& cone);
    /// It remembers a few answers.
    [[nodiscard]] bool has_in_sight(const Body& body) const;
    /// Starts a look with the targets that it knows by their roles.
    std::span<Body> recall(const ViewCone& cone, const Targets& targets, float least_strength);

    const WorldState* state_;
    std::uint32_t index_;
    const AnimalRecord* record_;
    const Group* group_;
    const SpeciesRuntime* spec_;
    Fixed2 spot_;
    Vec3 position_;
    std::span<BehaviourState> memory_;
    bool between_ticks_;
    Traits traits_;
    std::optional<Routine> routine_;
    std::uint32_t mate_count_ = none;
    Scratch<Body, most_seen> seen_;
    Scratch<Mate, most_mates> mates_;

    /// The nearest of its own kind, nearest first: all within `kin_range_`, or else `kin_wanted_` of them.
    Scratch<Body, most_seen> kin_;
    std::uint32_t kin_count_ = 0;
    std::uint32_t kin_wanted_ = 0;
    float kin_range_ = 0;

    /// By the low bits of a body's index, with a bit for each that is in use and each that is in sight.
    mutable Scratch<std::uint32_t, 64> sighted_;
    mutable std::uint64_t sighted_used_ = 0;
    mutable std::uint64_t sighted_clear_ = 0;
};

}  // namespace veld
