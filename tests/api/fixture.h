// A map and a world made through the C API, for its tests.
#pragma once

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "veld/veld.h"

namespace veld::test {

inline const std::string hunt =
    R"({"size": [100, 100], "animals": [{"species": "sheep", "x": 50, "z": 50, "count": 8},
    {"species": "wolf", "x": 70, "z": 50, "count": 3}]})";

template <class T>
T defaults(void (*fill)(T*, std::uint32_t)) {
    T settings;
    fill(&settings, sizeof settings);
    return settings;
}

/// It points to `centre`.
inline VeldFeature disc(VeldFeatureKind kind, const VeldVec2& centre) {
    VeldFeature feature = defaults(veld_feature_defaults);
    feature.kind = kind;
    feature.points = &centre;
    feature.point_count = 1;
    feature.radii = {3, 3};
    return feature;
}

inline std::string string_of(VeldText text) {
    return {text.data, text.length};
}

/// Copies the bytes, and destroys them.
inline std::string take(VeldBytes* bytes) {
    std::string copy(veld_bytes_data(bytes), veld_bytes_length(bytes));
    veld_bytes_destroy(bytes);
    return copy;
}

inline double apart(VeldVec3 a, VeldVec3 b) {
    return std::hypot(a.x - b.x, a.z - b.z);
}

class CApi : public testing::Test {
protected:
    void SetUp() override {
        ok(veld_map_parse(hunt.data(), hunt.size(), "hunt.json", &map, &error));
        ok(veld_world_create(map, nullptr, &world, &error));
    }

    void TearDown() override {
        veld_world_destroy(world);
        veld_map_destroy(map);
    }

    void ok(VeldStatus status) const {
        if (status != VELD_STATUS_OK) throw std::runtime_error(error.message);
    }

    void refused(VeldStatus status, VeldStatus expected, const std::string& words) const {
        EXPECT_EQ(status, expected) << words;
        EXPECT_EQ(error.status, expected) << words;
        EXPECT_THAT(error.message, testing::HasSubstr(words));
    }

    void bad(VeldStatus status, const std::string& words) const {
        refused(status, VELD_STATUS_BAD_INPUT, words);
    }
    void stale(VeldStatus status, const std::string& words) const {
        refused(status, VELD_STATUS_STALE_HANDLE, words);
    }

    /// Replaces the map and the world. `members` are the map's besides its size.
    void open(const std::string& members = R"("animals": [])", const VeldBehaviours* behaviours = nullptr) {
        const std::string text = R"({"size": [200, 200], )" + members + "}";
        veld_map_destroy(map);
        ok(veld_map_parse_with(text.data(), text.size(), "plain.json", behaviours, &map, &error));
        replace_world();
    }

    void replace_world(const VeldWorldSettings* settings = nullptr) {
        veld_world_destroy(world);
        ok(veld_world_create(map, settings, &world, &error));
    }

    /// Returns the hash at the end.
    std::uint64_t run(int ticks) {
        for (int i = 0; i < ticks; ++i) ok(veld_world_step(world, &error));
        std::uint64_t hash = 0;
        ok(veld_world_hash(world, &hash, &error));
        return hash;
    }

    /// Calls a function that fills an array, twice: to count and to read.
    template <class T, class Call, class... Leading>
    std::vector<T> listed(const Call& call, Leading... leading) {
        std::uint32_t count = 0;
        ok(call(leading..., nullptr, 0, 0, &count, &error));
        std::vector<T> all(count);
        ok(call(leading..., all.data(), sizeof(T), count, &count, &error));
        return all;
    }

    std::vector<VeldAnimal> animals() { return listed<VeldAnimal>(veld_world_animals, world); }

    VeldAnimal animal(VeldAnimalHandle handle) {
        VeldAnimal found{};
        ok(veld_world_animal(world, handle, &found, sizeof found, &error));
        return found;
    }

    std::uint32_t index_of(const std::string& id) {
        const auto all = listed<VeldSpecies>(veld_map_species, map);
        return static_cast<std::uint32_t>(
            std::ranges::find(all, id, [](const VeldSpecies& each) { return string_of(each.id); }) -
            all.begin());
    }

    VeldAnimalHandle adopt(const char* species, VeldVec3 position) {
        VeldAdoption adoption = defaults(veld_adoption_defaults);
        adoption.position = position;
        VeldAnimalHandle handle{};
        ok(veld_world_adopt(world, species, &adoption, &handle, &error));
        return handle;
    }

    static VeldActor actor_at(VeldVec3 position, const char* const* tag = nullptr) {
        VeldActor actor = defaults(veld_actor_defaults);
        actor.position = position;
        actor.tags = tag;
        actor.tag_count = tag == nullptr ? 0 : 1;
        return actor;
    }

    VeldActorHandle add(const VeldActor& actor) {
        VeldActorHandle handle{};
        ok(veld_world_add_actor(world, &actor, &handle, &error));
        return handle;
    }

    /// Keeps animals awake, unseen.
    void watch(VeldVec3 position) {
        VeldActor camera = actor_at(position);
        camera.perceptible = 0;
        add(camera);
    }

    /// Runs until the first such event, and throws if none comes.
    VeldEvent await(VeldEventKind kind, int ticks) {
        for (int i = 0; i < ticks; ++i) {
            run(1);
            for (const VeldEvent& event : listed<VeldEvent>(veld_world_events, world)) {
                if (event.kind == kind) return event;
            }
        }
        throw std::runtime_error(std::string("expected the event ") + veld_event_kind_name(kind));
    }

    VeldCounters counters() {
        VeldCounters totals{};
        ok(veld_world_counters(world, &totals, sizeof totals, &error));
        return totals;
    }

    VeldError error{};
    VeldMap* map = nullptr;
    VeldWorld* world = nullptr;
};

}  // namespace veld::test
