// The senses of one animal for one think. They change nothing in the world.
#pragma once

#include "behaviour/obeying.h"
#include "world/phases.h"

namespace veld {

class Perception final : public Senses {
public:
    /// Between ticks it searches the world's lookups, which must be up to date, in place of the grid.
    Perception(const WorldState& state, std::uint32_t row, std::span<BehaviourState> notes,
               bool between_ticks)
        : state_(&state),
          row_(row),
          mind_(&state.animals.mind[row]),
          group_(&state.groups[mind_->group]),
          breed_(&state.breed(row)),
          spot_(state.animals.spot(row)),
          position_(state.position(row)),
          notes_(notes),
          between_ticks_(between_ticks) {}

    // looking.cpp
    std::span<Body> look(const Gaze& gaze, const Targets& targets, float least_strength) override;
    [[nodiscard]] float strength_near(Offset centre, float range) const override;

    // sensing.cpp
    [[nodiscard]] bool notices(const Gaze& gaze, const Body& body) const override;
    [[nodiscard]] std::optional<Body> target() const override { return locate(mind_->target); }
    [[nodiscard]] std::optional<Body> attacker() const override;
    [[nodiscard]] std::optional<Body> foe() const override;
    [[nodiscard]] Drift velocity(const Body& body) const override { return drift_of(*state_, body.index); }
    std::span<const Mate> mates() override;
    [[nodiscard]] Company company(const Body& body) const override;
    [[nodiscard]] std::optional<Body> locate(Ref ref) const;

    // perception.cpp
    [[nodiscard]] float free_run(Offset step) const override { return open_share(*state_, row_, step); }
    [[nodiscard]] bool can_reach(Offset place) const override;
    [[nodiscard]] bool is_open(Offset place) const override;
    [[nodiscard]] Offset inside(Offset place, float margin) const override;
    [[nodiscard]] float water_depth(Offset place) const override {
        return state_->ground->surface(at(place, position_.y)).water_depth;
    }
    [[nodiscard]] Band room(Offset place) const override;
    [[nodiscard]] std::optional<Offset> approach(const Body& body, float reach) const override;
    [[nodiscard]] bool straight_to(const Body& body) const override;
    [[nodiscard]] Offset pasture(float seconds) const override;
    [[nodiscard]] float spell(float seconds) const override;
    [[nodiscard]] Offset waypoint(float radius) const override;
    [[nodiscard]] std::optional<Meal> find_meal(float range, const Targets& targets) const override;
    [[nodiscard]] Sward sward(Offset place) const override;
    [[nodiscard]] Offset offset_to(Vec2 map_point) const override {
        return state_->frame().spot(map_point) - spot_;
    }
    /// Fills in where a `go` leads, and whether the way there is straight.
    void plan(Decision& decision) const;

    // deciding.cpp
    [[nodiscard]] Self self();
    bool consult(Thought& thought) override;

private:
    /// Room for a think's working, left unset since most of it is never used.
    template <class T, std::size_t Count>
    union Scratch {
        Scratch() {}  // NOLINT(modernize-use-equals-default): that would be deleted
        std::array<T, Count> items;
    };

    [[nodiscard]] Vec3 at(Offset place, double y) const {
        return at_height(state_->frame().metres(spot_ + place), y);
    }
    [[nodiscard]] bool is_straight(Offset place, double level) const;
    [[nodiscard]] double spells(float seconds) const;
    [[nodiscard]] Body describe(std::uint32_t index, Spot where) const;
    [[nodiscard]] bool scents(const Body& body) const;
    /// The body that has one of the roles other than kin.
    [[nodiscard]] std::optional<Body> holder_of(std::uint8_t role) const;
    [[nodiscard]] bool is_excluded(const Targets& targets, std::uint32_t body) const;
    [[nodiscard]] bool is_wanted(const Targets& targets, float least_strength, std::uint32_t body) const;
    [[nodiscard]] bool is_kin(std::uint32_t body) const {
        return !is_actor(body) && state_->animals.species[body] == group_->species;
    }
    /// Starts a look with the targets that it knows by their roles.
    std::span<Body> recall(const Gaze& gaze, const Targets& targets, float least_strength);

    const WorldState* state_;
    std::uint32_t row_;
    const Mind* mind_;
    const Group* group_;
    const Breed* breed_;
    Spot spot_;
    Vec3 position_;
    std::span<BehaviourState> notes_;
    bool between_ticks_;
    Traits traits_;
    std::uint32_t mate_count_ = none;
    Scratch<Body, most_seen> seen_;
    Scratch<Mate, most_mates> mates_;
};

}  // namespace veld
