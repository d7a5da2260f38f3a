// The soak's host: people who walk about, and every call that changes a world, made at random.
#include <algorithm>

#include "soak/soak.h"
#include "support/scene.h"

namespace veld::test {

Vec3 Soak::on_ground(Vec2 at) {
    const Ground& ground = world_.ground();
    return at_height(at, ground.surface(at_height(at, ground.default_level())).height);
}

/// Often beside an animal, and sometimes off the map.
Vec3 Soak::somewhere() {
    if (seen_.animals.empty() || dice_.chance(0.5F)) return on_ground(dice_.inside(grown(made_.bounds, 3)));
    return on_ground(dice_.near(flat(dice_.among(seen_.animals).position), 6));
}

void Soak::move_bodies() {
    const double tick = 1.0 / world_.tick_rate();
    std::vector<ActorMove> moves;
    for (Person& person : people_) {
        const double left = length(person.goal - person.at);
        if (left <= person.speed * tick) {
            person.goal = flat(somewhere());
        } else {
            person.at = person.at + (person.goal - person.at) * (person.speed * tick / left);
        }
        moves.push_back({person.handle, on_ground(person.at)});
    }
    must(both([&](World& world) { return world.move_actors(moves); }));

    // The host's physics knows no walls.
    std::vector<MoveReport> reports;
    for (const MoveProposal& proposal : seen_.proposals) {
        const Vec3 at = world_.animal(proposal.animal).value_or(Animal()).position;
        reports.push_back(
            {proposal.animal, at_height(flat(at) + proposal.velocity * tick, at.y),
             dice_.chance(0.02F) ? dice_.up_to(MoveOutcome::unreachable) : MoveOutcome::moving});
    }
    must(both([&](World& world) { return world.report_moves(reports); }));
}

bool Soak::meddle() {
    if (!dice_.chance(calls_a_second_ / static_cast<float>(world_.tick_rate()))) return false;
    if (seen_.animals.empty() || dice_.chance(0.5F)) {
        (this->*dice_.one_of({&Soak::change_cast, &Soak::change_ground, &Soak::change_ground,
                              &Soak::change_skies, &Soak::change_species, &Soak::add_animals, &Soak::stream,
                              &Soak::stream, &Soak::handle_remains}))();
    } else if (made_.cast == Cast::kept && dice_.chance(0.4F)) {
        const Animal& animal = dice_.among(seen_.animals);
        (this->*dice_.one_of({&Soak::hunt, &Soak::tame, &Soak::ride, &Soak::herd}))(animal);
    } else {
        const Animal& animal = dice_.among(seen_.animals);
        (this->*dice_.one_of({&Soak::harm, &Soak::command, &Soak::rewire}))(animal);
    }
    return true;
}

void Soak::change_cast() {
    const Actor actor{
        .position = somewhere(),
        .tags = {dice_.one_of({"player", made_.cast == Cast::kept ? "tamer" : "player", "red", "blue"})},
        .radius = dice_.scale(0.2F, 2),
        .strength = dice_.one_of({0.0F, 0.3F, 1.0F, 5.0F}),
        .anchor = dice_.chance(0.8F),
        .perceptible = dice_.chance(0.8F),
        .yaw = dice_.spread(3),
        .view = {1, dice_.one_of({0.0F, 20.0F})}};
    if (people_.empty() || dice_.chance(0.6F)) {
        const ActorHandle handle = must(both([&](World& world) { return world.add_actor(actor); }));
        people_.push_back(
            {handle, flat(actor.position), flat(somewhere()), dice_.one_of({0.0F, 1.4F, 6.0F})});
    } else if (dice_.chance(0.5F)) {
        must(both([&](World& world) { return world.update_actor(people_.front().handle, actor); }));
        must(both([&](World& world) {
            return world.report_attack(people_.front().handle, people_.back().handle);
        }));
    } else {
        must(both([&](World& world) { return world.remove_actor(people_.front().handle); }));
        people_.erase(people_.begin());
    }
}

void Soak::change_ground() {
    if (made_.voxels) {
        const Bounds box = made_.voxels->bounds_of(invent_blocks(dice_, *made_.voxels));
        must(both([&](World& world) { return world.ground_changed(box); }));
    } else if (dice_.chance(0.8F)) {
        const Vec2 place = flat(somewhere());
        const Feature feature = invent_feature(dice_, {place, place});
        std::vector<FeatureHandle> near = world_.features_in(grown({place, place}, 10));
        const std::uint32_t choice = near.empty() ? 0 : dice_.whole(0, 3);
        const FeatureHandle handle = near.empty() ? FeatureHandle() : dice_.among(near);
        must(both([&](World& world) -> Status {
            if (choice == 2) return world.remove_feature(handle);
            return choice == 3 ? world.change_feature(handle, feature) : Status(world.add_feature(feature));
        }));
    } else {
        const bool open = dice_.chance(0.5F);
        both([&](World& world) { return world.set_gate("gate", open); });
    }
}

void Soak::change_skies() {
    const Clock clock{dice_.between(0, 23), dice_.one_of({0.0F, 30.0F})};
    const Weather weather{dice_.unit(), dice_.near({}, 10)};
    const std::optional<float> light = dice_.chance(0.5F) ? std::optional(dice_.unit()) : std::nullopt;
    const Exclusion exclusion{at_height(made_.bounds.low, -50), at_height(dice_.inside(made_.bounds), 50)};
    both([&](World& world) {
        must(world.set_clock(clock));
        must(world.set_weather(weather));
        must(world.set_light(light));
        must(world.set_exclusions({&exclusion, 1}));
        return world.veto_spawn(world.spawn_proposals().empty() ? 0 : world.spawn_proposals().front().number);
    });
}

void Soak::change_species() {
    if (!dice_.chance(0.3F)) return;
    Map& map = made_.map;
    Species& species = dice_.among(map.species);
    // A map copies the traits, so with others it would be an edited map, which a save is fitted to.
    const Traits traits = species.traits;
    reshape(dice_, species);
    species.traits = traits;
    must(both([&](World& world) { return world.reload_species(map.species); }));
}

void Soak::add_animals() {
    const Species& species = dice_.among(made_.map.species);
    const Vec3 place = somewhere();
    if (dice_.chance(0.5F)) {
        PlacedGroup group = PlacedGroup::of(species, flat(place), dice_.whole(1, 8));
        group.respawn = dice_.chance(0.5F);
        group.respawn_delay = 2;
        group.radius = dice_.scale(0.5F, 8);
        static_cast<void>(both([&](World& world) { return world.spawn_group(group); }));
        return;
    }
    const Adoption adoption{species.id, place, dice_.spread(3), dice_.whole(0, 3)};
    static_cast<void>(both([&](World& world) { return world.adopt(adoption); }));
}

void Soak::handle_remains() {
    Bait bait{somewhere(), dice_.scale(0.5F, 20), dice_.scale(1, 60)};
    if (made_.cast == Cast::kept && !people_.empty() && dice_.chance(0.5F)) {
        bait.tag = "fodder";
        bait.by = people_.back().handle;
    }
    const std::uint64_t id = seen_.carcasses.empty() ? 0 : dice_.among(seen_.carcasses).id;
    const std::uint32_t choice = id == 0 ? 0 : dice_.whole(0, 3);
    both([&](World& world) {
        if (choice == 0) must(world.place_bait(bait));
        if (choice == 1) must(world.harvest(id, bait.food));
        if (choice == 2) must(world.keep_carcass(id, bait.food > 2));
        return choice == 3 ? world.remove_carcass(id) : Status();
    });
}

void Soak::harm(const Animal& animal) {
    const Hurt hurt{.amount = animal.health * dice_.between(0, 1.4F),
                    .by = people_.empty() ? ActorHandle() : dice_.among(people_).handle,
                    .from = somewhere(),
                    .zone = dice_.up_to(Zone::legs)};
    const std::uint32_t choice = dice_.whole(0, 4);
    must(both([&](World& world) {
        if (choice == 0) return world.remove_animal(animal.handle);
        return choice == 1 ? world.make_noise(animal.position, 20) : world.hurt(animal.handle, hurt);
    }));
}

void Soak::command(const Animal& animal) {
    const Vec3 place = somewhere();
    if (dice_.chance(0.2F)) {
        const Vec3 above = at_height(flat(place), place.y + dice_.one_of({0.0, 1.0, 8.0, -1.0}));
        both([&](World& world) { return world.teleport(animal.handle, above, 1); });
    } else if (dice_.chance(0.3F)) {
        const auto hosted = std::ranges::find_if(
            seen_.animals, [](const Animal& each) { return each.control.mover != Mover::veld; });
        const bool give_back = hosted != seen_.animals.end() && dice_.chance(0.6F);
        const Control control{give_back ? Mover::veld : dice_.up_to(Mover::host_orders), dice_.chance(0.3F)};
        both([&](World& world) { return world.set_control((give_back ? *hosted : animal).handle, control); });
    } else {
        const Order order{
            .kind = dice_.chance(0.4F)
                        ? OrderKind::go
                        : dice_.up_to(made_.cast == Cast::kept ? OrderKind::home : OrderKind::follow),
            .position = place,
            .actor = people_.empty() || dice_.chance(0.5F) ? ActorHandle() : people_.back().handle,
            .animal = dice_.among(seen_.animals).handle,
            .speed = dice_.one_of({0.0F, 2.0F, 50.0F}),
            .fearless = dice_.chance(0.6F)};
        if (!both([&](World& world) { return world.give_order(animal.handle, order); })) return;
        books_.sent.erase(animal.id);
        if (order.kind == OrderKind::go && order.fearless) books_.sent.insert(animal.id);
    }
}

void Soak::rewire(const Animal& animal) {
    const std::vector<BrainRow> rows = invent_brain(dice_, made_.bounds);
    const std::vector<std::string> tags{dice_.one_of({"red", "blue", "player"})};
    const Party owner{.animal = dice_.among(seen_.animals).handle,
                      .actor = people_.empty() || dice_.chance(0.5F) ? ActorHandle() : people_.back().handle};
    const std::uint32_t choice = dice_.whole(0, 6);
    // Asking changes nothing, so the twin is not asked.
    must(world_.explain(animal.handle));
    both([&](World& world) {
        if (choice == 0) return world.set_tags(animal.handle, tags);
        if (choice == 1) return world.set_owner(animal.handle, owner);
        if (choice == 2) return world.set_persistent(animal.handle, !animal.persistent);
        if (choice == 3) return world.set_user_value(animal.handle, animal.id);
        return choice == 4 ? world.reset_brain(animal.handle) : world.set_brain(animal.handle, rows);
    });
}

}  // namespace veld::test
