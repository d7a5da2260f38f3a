// A small stand-in for a game: a world, its birds, the map's people and its script, run together.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scenario/scripted_actors.h"
#include "scenario/thread_pool.h"
#include "veld/ambience.h"

namespace veld::scenario {

struct StageSettings {
    std::uint32_t tick_rate = 0;  ///< With 0 it is the map's, or else 30.
    std::uint32_t threads = 1;
    std::optional<std::uint64_t> seed{};  ///< In place of the map's.
    std::optional<Vec2> focus{};          ///< The camera, in metres. The default is the middle of the map.
    std::string simd{};
    bool all_near = false;    ///< Whether every animal thinks at full rate, wherever the anchors are.
    bool list_signs = false;  ///< As `WorldSettings` has it.
    Allocator allocator{};
};

/// A moment that the stage which made it can go back to, until its species are reloaded.
struct Bookmark {
    Snapshot world;
    std::string ambience;
    ScriptedActors cast;
    std::size_t next_step = 0;
};

/// An event of the world, its birds or its people, in words.
struct SceneEvent {
    double time = 0;
    EventKind kind = EventKind::spawn;
    std::string subject;  ///< An animal's id or an actor's name.
    std::string target;
    Vec3 position;
    std::string detail;
    Party subject_party{};  ///< Who `subject` names. Its handle is stale if it has left the world.
    Party target_party{};
    std::uint16_t species = 0;  ///< The subject's, unless it is a person.
};

class Stage {
public:
    /// What could not be placed is added to `warnings`.
    [[nodiscard]] static Result<Stage> open(Map map, const StageSettings& settings = {},
                                            std::vector<Warning>* warnings = nullptr);

    /// Goes on from a save of this map. The save's tick rate and seed are kept.
    [[nodiscard]] static Result<Stage> load(Map map, std::string_view save,
                                            const StageSettings& settings = {},
                                            std::vector<Warning>* warnings = nullptr);
    /// The world, its birds, its people and how far the script has got.
    [[nodiscard]] Result<std::string> save() const;

    [[nodiscard]] Result<Bookmark> bookmark() const;
    /// The world and its ground stay the same objects.
    Status go_back(const Bookmark& bookmark);
    /// For a map of which only the species have changed. The birds and critters start again.
    Status reload_species(Map map);

    /// Runs one tick.
    Status step();

    [[nodiscard]] const Map& map() const { return map_; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] World& world() { return world_; }
    [[nodiscard]] const Ambience& ambience() const { return ambience_; }
    [[nodiscard]] Ambience& ambience() { return ambience_; }
    [[nodiscard]] const ScriptedActors& cast() const { return cast_; }
    [[nodiscard]] ScriptedActors& cast() { return cast_; }
    [[nodiscard]] Vec2 focus() const { return focus_; }
    void set_focus(Vec2 focus) { focus_ = focus; }
    [[nodiscard]] std::uint32_t tick_rate() const { return world_.tick_rate(); }
    /// The number of ticks that make up this many seconds.
    [[nodiscard]] std::uint64_t ticks_in(double seconds) const;

    /// The steps of the map's script that have been performed.
    [[nodiscard]] std::span<const ScriptStep> steps_done() const {
        return std::span(map_.staging.script).first(std::min(next_step_, map_.staging.script.size()));
    }

    /// The living of a species, birds and critters included.
    [[nodiscard]] std::uint32_t alive(std::uint16_t species) const;
    /// The species that the map asks for, as indices into its species.
    [[nodiscard]] const std::vector<std::uint16_t>& species_present() const { return present_; }
    /// Those of the last tick. The first tick's include the first population's spawns, at time 0.
    [[nodiscard]] std::vector<SceneEvent> happenings() const;
    /// How long the world's own step took in the last tick.
    [[nodiscard]] double tick_microseconds() const { return tick_microseconds_; }

private:
    Stage(Map map, const StageSettings& settings, std::unique_ptr<ThreadPool> pool, World world,
          Ambience ambience);

    Status perform(const ScriptStep& step);
    Status give_orders(const ScriptStep& step);
    [[nodiscard]] std::string name_of_party(const Party& party) const;

    Map map_;
    std::unique_ptr<ThreadPool> pool_;
    World world_;
    Ambience ambience_;
    ScriptedActors cast_;
    std::vector<std::uint16_t> present_;
    Vec2 focus_;

    std::size_t next_step_ = 0;
    double tick_microseconds_ = 0;
};

}  // namespace veld::scenario
