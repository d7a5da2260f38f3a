// Saving and loading the ambience.
#include "saves/ambience_section.h"

#include <algorithm>

#include "saves/field_writer.h"

namespace veld {
namespace {

/// Metres from its home within which every bird of a sound murmuration lies.
constexpr float widest_cloud = 1e6F;
/// Ten times the farthest coordinate in metres, and 300 years in seconds. Sums and products of larger numbers
/// could overflow.
constexpr double largest_number = 1e10;

/// Tells a post its kind. False if the map has no such kind.
bool rekind(const AmbienceState& state, Post& post) {
    const CritterKind* kind = std::ranges::find(state.kinds, post.name, &CritterKind::name);
    if (kind == state.kinds.end()) return false;
    post.kind = static_cast<std::uint32_t>(kind - state.kinds.begin());
    if (post.variant != Post::any_variant && post.variant >= kind->weights.count) post.variant = 0;
    return true;
}

bool is_pooled(const AmbienceState& state, const Post& post) {
    return state.kinds[post.kind].motion == Motion::climb;
}

bool is_sound(const CritterInstance& instance) {
    return instance.activity <= Activity::hover && instance.bob_seconds > 0 &&
           is_coordinate(from_above(instance.spot)) && is_coordinate(from_above(instance.post.foot));
}

bool is_sound(const AmbienceState& state, const BoidFlock& boid_flock) {
    const auto near = [](const Boid& boid) {
        return length(boid.place) + length(boid.velocity) < widest_cloud;
    };
    const auto known = [&](const BoidState& record) {
        return std::ranges::max(record.neighbours) < boid_flock.boids.count;
    };
    return is_coordinate(from_above(boid_flock.home)) && length(boid_flock.centre) < widest_cloud &&
           boid_flock.extent >= 0 &&
           std::ranges::all_of(state.boids.part(boid_flock.boids.first, boid_flock.boids.count), near) &&
           std::ranges::all_of(state.boid_states.part(boid_flock.boids.first, boid_flock.boids.count), known);
}

bool read_whole(std::string_view bytes, AmbienceState& state) {
    const auto sizes = [&] {
        return std::array{state.flocks.size(), state.boid_flocks.size(), state.boids.size(),
                          state.boid_states.size()};
    };
    const auto from_map = sizes();
    return FieldTree::read(bytes, state, largest_number) && sizes() == from_map &&
           state.birds.size() <= state.most_birds && regather(state) &&
           std::abs(state.ahead) <= ambient_step &&
           std::ranges::all_of(state.boid_flocks,
                               [&](const BoidFlock& boid_flock) { return is_sound(state, boid_flock); }) &&
           std::ranges::all_of(
               state.instances,
               [&](CritterInstance& each) { return rekind(state, each.post) && is_sound(each); }) &&
           std::ranges::all_of(state.perches, [&](Post& perch) { return rekind(state, perch); });
}

/// What outlives an edit to the map.
struct SavedAmbience {
    std::uint64_t layout = 0;
    std::uint64_t last_id = 0;
    std::uint64_t last_stream = 0;
    std::vector<CritterInstance> instances{};
    std::vector<Post> perches{};

    static void list(auto& self, auto& visit) {
        visit("layout", self.layout);
        visit("last_id", self.last_id);
        visit("last_stream", self.last_stream);
        visit("dwellers", self.instances);
        visit("perches", self.perches);
    }
};

/// What the map places starts again, with ids that have not been used. What the game placed stays.
bool start_again(SavedAmbience& kept, AmbienceState& state) {
    for (Creature& bird : state.birds) bird.id += kept.last_id;
    for (BoidFlock& boid_flock : state.boid_flocks) boid_flock.first_id += kept.last_id;
    for (Post& perch : state.perches) perch.id += kept.last_id;
    for (CritterInstance& instance : state.instances) {
        if (instance.post.id != 0) instance.post.id += kept.last_id;
        instance.stream += kept.last_stream;
    }
    state.last_id += kept.last_id;
    state.last_stream += kept.last_stream;
    for (CritterInstance& instance : kept.instances) {
        if (!instance.post.by_game || !rekind(state, instance.post) || is_pooled(state, instance.post))
            continue;
        if (!is_sound(instance) || !state.instances.append(instance)) return false;
    }
    for (Post& perch : kept.perches) {
        if (!perch.by_game || !rekind(state, perch) || !is_pooled(state, perch)) continue;
        if (!state.perches.append(perch) || !open_pool(state, perch.kind)) return false;
    }
    return true;
}

}  // namespace

std::string write_ambience(const AmbienceState& state) {
    return FieldWriter(state).bytes();
}

bool read_ambience(std::string_view bytes, bool edited, AmbienceState& state) {
    if (bytes.empty()) return true;
    SavedAmbience kept{.layout = state.layout};
    if (!FieldTree::read(bytes, kept, largest_number)) return false;
    const bool read =
        edited || kept.layout != state.layout ? start_again(kept, state) : read_whole(bytes, state);
    if (!read || !state.reserve_results()) return false;
    show(state);
    return true;
}

}  // namespace veld
