// Writing cues into packets, and reading them back.
#include "replication/packets.h"

#include <limits>

#include "anatomy/waves.h"
#include "base/packing.h"
#include "saves/internals.h"
#include "world/host/view.h"
#include "world/store/bodies.h"
#include "world/store/nearby.h"

namespace veld {
namespace {

constexpr std::uint8_t packet_format = 1;
constexpr std::size_t cues_in_a_packet = 24;

/// A number in whole steps of 1 / `Steps`.
template <class Whole, int Steps>
struct Quantised {
    Whole steps = 0;

    Quantised() = default;
    Quantised(float value)
        : steps(static_cast<Whole>(std::clamp<std::int32_t>(nearest(value * Steps),
                                                            std::numeric_limits<Whole>::min(),
                                                            std::numeric_limits<Whole>::max()))) {}
    operator float() const { return static_cast<float>(steps) / Steps; }

    static void list(auto& self, auto& visit) { visit("", self.steps); }
};

struct PacketHead {
    std::uint8_t format = packet_format;
    std::uint8_t count = 0;
    double time = 0;
    Vec2 centre{};

    static void list(auto& self, auto& visit) {
        visit("format", self.format);
        visit("count", self.count);
        visit("time", self.time);
        visit("centre", self.centre);
    }
};

constexpr std::array cue_flags{&Cue::airborne, &Cue::oriented, &Cue::teleported,
                               &Cue::dead,     &Cue::detailed, &Cue::swimming};
/// Set if the phase of a jump is sent in place of `cycle`. What jumps has no cycle of its own.
constexpr unsigned jumping_flag = 1U << cue_flags.size();
/// A cue's form shares a byte with its mood.
constexpr unsigned form_shift = 4;
constexpr float eaten_steps = 255;

/// Calls `field(as_sent, member)` for each of a cue's numbers but its position, with a value of the type that
/// it is sent as.
void each_sent_field(auto& cue, const auto& field) {
    field(std::uint64_t(), cue.id);
    field(std::uint16_t(), cue.species);
    field(Quantised<std::int16_t, 10000>(), cue.yaw);
    field(Quantised<std::int8_t, 40>(), cue.pitch);
    field(Quantised<std::int8_t, 40>(), cue.roll);
    field(Quantised<std::uint16_t, 10000>(), cue.scale);
    field(float(), cue.health);
    field(float(), cue.bleeding);
    field(Quantised<std::int8_t, 127>(), cue.action_phase);
    field(Quantised<std::int8_t, 127>(), cue.cycle);
    for (auto* part : {&cue.attention.x, &cue.attention.y, &cue.attention.z})
        field(Quantised<std::int16_t, 32>(), *part);
    field(Action(), cue.action);
}

void append_cue(Cue cue, Vec2 centre, std::string& bytes) {
    Packer packer([&](std::string_view more) { bytes += more; });
    cue.yaw = motions::signed_phase(cue.yaw / full_turn) * full_turn;
    if (cue.jump_phase > 0) cue.cycle = cue.jump_phase;
    each_sent_field(cue, [&]<class Sent>(Sent /*type*/, auto value) { packer.pack(Sent(value)); });
    unsigned flags = cue.jump_phase > 0 ? jumping_flag : 0;
    for (std::size_t bit = 0; bit < cue_flags.size(); ++bit) flags |= cue.*cue_flags[bit] ? 1U << bit : 0;
    const unsigned mood = static_cast<unsigned>(cue.mood) | static_cast<unsigned>(cue.form) << form_shift;
    // Only a critter has a variant, and a critter leaves no carcass.
    const auto variant = cue.variant ? static_cast<std::int32_t>(*cue.variant + 1) : 0;
    const Float3 place = offset_between(at_height(centre, 0), cue.position);
    packer.pack(static_cast<std::uint8_t>(mood), place.x, place.y, place.z, static_cast<std::uint8_t>(flags),
                static_cast<std::uint8_t>(cue.dead ? nearest(cue.eaten * eaten_steps) : variant));
}

Cue next_cue(Unpacker& unpacker, Vec2 centre) {
    Cue cue;
    each_sent_field(cue, [&]<class Sent>(Sent /*type*/, auto& value) { value = unpacker.next<Sent>(); });
    const unsigned mood = unpacker.next<std::uint8_t>();
    cue.mood = static_cast<Mood>(mood % (1U << form_shift));
    cue.form = static_cast<BodyForm>(mood >> form_shift);
    cue.position = beside(at_height(centre, 0),
                          {unpacker.next<float>(), unpacker.next<float>(), unpacker.next<float>()});
    const unsigned flags = unpacker.next<std::uint8_t>();
    for (std::size_t bit = 0; bit < cue_flags.size(); ++bit) cue.*cue_flags[bit] = (flags >> bit & 1U) != 0;
    if ((flags & jumping_flag) != 0) cue.jump_phase = saturate(std::exchange(cue.cycle, -1.0F));
    const auto last = unpacker.next<std::uint8_t>();
    if (cue.dead) cue.eaten = static_cast<float>(last) / eaten_steps;
    if (!cue.dead && last > 0) cue.variant = last - 1;
    return cue;
}

bool is_sound_cue(const Cue& cue) {
    return is_position(cue.position) && cue.scale >= 1e-3F &&
           std::abs(cue.health) + std::abs(cue.bleeding) < 1e30F && cue.action <= last_action &&
           cue.mood <= Mood::stalking && cue.form <= BodyForm::young;
}

std::vector<Cue> cues_near(WorldState& state, const Ambience* ambience, Vec2 centre, double radius) {
    const auto is_near = [&](Vec3 at) { return length(from_above(at) - centre) <= radius; };
    std::vector<Cue> cues;
    for (const CarcassRecord& carcass : state.carcasses) {
        if (carcass.species != CarcassRecord::bait && is_near(state.frame().metres(carcass.at)))
            cues.push_back(cue_of(view_of(state, carcass)));
    }
    update_lookups(state);
    each_animal_near(state, centre, radius, [&](std::uint32_t index) {
        if (is_near(state.position(index))) cues.push_back(cue_of(view_of(state, index)));
    });
    for (const Creature& creature :
         ambience != nullptr ? ambience->creatures() : std::span<const Creature>()) {
        if (creature.activity != Activity::dormant && is_near(creature.position))
            cues.push_back(cue_of(creature));
    }
    return cues;
}

}  // namespace

Result<std::string> pack_cues(const World& world, const Ambience* ambience, Vec2 centre, double radius) {
    if (!is_coordinate(centre) || !(radius >= 0 && std::isfinite(radius)))
        return Error{ErrorCode::bad_input, "expected a finite centre, and a finite radius of 0 or more"};
    WorldState& state = Internals::of(world);
    const std::vector<Cue> cues = cues_near(state, ambience, centre, radius);
    const double time = state.time() - drawing_lag(state) / state.tick_rate;
    std::string bytes;
    for (std::size_t first = 0; first < cues.size(); first += cues_in_a_packet) {
        const std::size_t count = std::min(cues_in_a_packet, cues.size() - first);
        bytes += packed(PacketHead{packet_format, static_cast<std::uint8_t>(count), time, centre});
        for (const Cue& cue : std::span(cues).subspan(first, count)) append_cue(cue, centre, bytes);
    }
    return bytes;
}

Result<std::vector<TimedCue>> unpack_cues(std::string_view packets) {
    const Error damaged{ErrorCode::damaged, "expected whole packets of cues"};
    std::vector<TimedCue> cues;
    for (Unpacker unpacker(packets); unpacker.left() > 0;) {
        const auto head = unpacker.next<PacketHead>();
        if (head.format > packet_format)
            return Error{ErrorCode::too_new,
                         "these are not packets of cues, or are from a later version of Veld"};
        if (head.format == 0 || head.count == 0 || !(std::abs(head.time) < 1e15)) return damaged;
        for (int left = head.count; left > 0; --left) {
            cues.push_back({head.time, next_cue(unpacker, head.centre)});
            if (!unpacker.sound() || !is_sound_cue(cues.back().cue)) return damaged;
        }
    }
    return cues;
}

}  // namespace veld
