// Saving and loading the ambience.
#include "saves/ambience_section.h"

#include <algorithm>

#include "saves/field_tree.h"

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

bool is_sound(const Dweller& dweller) {
    return dweller.activity <= Activity::hover && dweller.bob_seconds > 0 &&
           is_coordinate(from_above(dweller.spot)) && is_coordinate(from_above(dweller.post.foot));
}

bool is_sound(const AmbienceState& state, const Cloud& cloud) {
    const auto near = [](const Mote& mote) {
        return length(mote.place) + length(mote.velocity) < widest_cloud;
    };
    const auto known = [&](const MoteMind& mind) {
        return std::ranges::max(mind.neighbours) < cloud.motes.count;
    };
    return is_coordinate(from_above(cloud.home)) && length(cloud.centre) < widest_cloud &&
           cloud.extent >= 0 &&
           std::ranges::all_of(state.motes.part(cloud.motes.first, cloud.motes.count), near) &&
           std::ranges::all_of(state.minds.part(cloud.motes.first, cloud.motes.count), known);
}

bool read_whole(std::string_view bytes, AmbienceState& state) {
    const auto sizes = [&] {
        return std::array{state.flocks.size(), state.clouds.size(), state.motes.size(), state.minds.size()};
    };
    const auto from_map = sizes();
    return FieldTree::read(bytes, state, largest_number) && sizes() == from_map &&
           state.birds.size() <= state.most_birds && regather(state) &&
           std::abs(state.ahead) <= ambient_step &&
           std::ranges::all_of(state.clouds, [&](const Cloud& cloud) { return is_sound(state, cloud); }) &&
           std::ranges::all_of(state.dwellers,
                               [&](Dweller& each) { return rekind(state, each.post) && is_sound(each); }) &&
           std::ranges::all_of(state.perches, [&](Post& perch) { return rekind(state, perch); });
}

/// What outlives an edit to the map.
struct Keepsakes {
    std::uint64_t layout = 0;
    std::uint64_t last_id = 0;
    std::uint64_t last_stream = 0;
    std::vector<Dweller> dwellers{};
    std::vector<Post> perches{};

    static void list(auto& self, auto& visit) {
        visit("layout", self.layout);
        visit("last_id", self.last_id);
        visit("last_stream", self.last_stream);
        visit("dwellers", self.dwellers);
        visit("perches", self.perches);
    }
};

/// What the map places starts again, with ids that have not been used. What the game placed stays.
bool start_again(Keepsakes& kept, AmbienceState& state) {
    for (Creature& bird : state.birds) bird.id += kept.last_id;
    for (Cloud& cloud : state.clouds) cloud.first_id += kept.last_id;
    for (Post& perch : state.perches) perch.id += kept.last_id;
    for (Dweller& dweller : state.dwellers) {
        if (dweller.post.id != 0) dweller.post.id += kept.last_id;
        dweller.stream += kept.last_stream;
    }
    state.last_id += kept.last_id;
    state.last_stream += kept.last_stream;
    for (Dweller& dweller : kept.dwellers) {
        if (!dweller.post.by_game || !rekind(state, dweller.post) || is_pooled(state, dweller.post)) continue;
        if (!is_sound(dweller) || !state.dwellers.append(dweller)) return false;
    }
    for (Post& perch : kept.perches) {
        if (!perch.by_game || !rekind(state, perch) || !is_pooled(state, perch)) continue;
        if (!state.perches.append(perch) || !open_pool(state, perch.kind)) return false;
    }
    return true;
}

}  // namespace

std::string write_ambience(const AmbienceState& state) {
    return FieldTree::write(state);
}

bool read_ambience(std::string_view bytes, bool edited, AmbienceState& state) {
    if (bytes.empty()) return true;
    Keepsakes kept{.layout = state.layout};
    if (!FieldTree::read(bytes, kept, largest_number)) return false;
    const bool read =
        edited || kept.layout != state.layout ? start_again(kept, state) : read_whole(bytes, state);
    if (!read || !state.reserve_results()) return false;
    show(state);
    return true;
}

}  // namespace veld
