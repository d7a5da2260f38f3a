// What befalls the soak's game between sessions: patches to its map, and crashes between a save and a
// region's bytes.
#include <algorithm>

#include "soak/soak.h"
#include "support/scene.h"
#include "veld/saves.h"

namespace veld::test {

std::optional<Breach> Soak::patch() {
    const std::string save = must(save_game(world_));
    const Map before = made_.map;
    for (std::uint32_t left = fate_.whole(1, 3); left > 0; --left) patch_map(fate_, made_);
    const LoadOptions options{.any_map_id = made_.map.id != before.id};
    Result<LoadedGame> game = load_game(made_.map, save, made_.settings, options);
    if (!game) return Breach{Invariant::reload, "after a patch, " + describe(game.error())};
    world_ = std::move(game->world);
    ++patches_;

    // Only those of a species that has gone may go with no event.
    const auto is_lost = [&](const std::string& species) {
        return made_.map.find_species(species) == nullptr;
    };
    for (const Animal& animal : seen_.animals) {
        if (is_lost(before.species[animal.species].id)) invariants_.write_off(animal.id);
    }
    for (Parcel& parcel : parcels_) {
        std::erase_if(parcel.animals, [&](const auto& animal) {
            if (!is_lost(animal.second)) return false;
            invariants_.write_off(animal.first);
            return books_.unloaded.erase(animal.first) > 0;
        });
    }
    seen_ = CreatureSample(world_);

    Result<LoadedGame> again = load_game(made_.map, must(save_game(world_)), made_.settings);
    if (!again) return Breach{Invariant::reload, "after a patch and a save, " + describe(again.error())};
    if (!again->warnings.empty())
        return Breach{Invariant::reload, "a second load warns that " + again->warnings.front().message};
    twin_ = std::move(again->world);
    return std::nullopt;
}

/// The game plays on from an autosave and writes its regions again, and then goes back to that autosave.
void Soak::crash() {
    if (parcels_.empty()) return;
    World lost = must(load_game(made_.map, must(save_game(world_)), made_.settings)).world;
    std::vector<Parcel*> rewritten;
    for (Parcel& parcel : parcels_) {
        if (fate_.chance(0.3F)) continue;
        must(lost.load_region(parcel.bytes));
        rewritten.push_back(&parcel);
    }
    for (std::uint32_t left = fate_.whole(1, 40); left > 0; --left) {
        const std::vector<Animal> animals(lost.animals().begin(), lost.animals().end());
        if (!animals.empty() && fate_.chance(0.3F)) {
            const Animal& animal = fate_.among(animals);
            const Vec3 elsewhere = on_ground(fate_.inside(fate_.among(parcels_).box));
            // Some places have no open ground, and some animals are dying already.
            if (fate_.chance(0.3F))
                lost.hurt(animal.handle, {.amount = animal.health * fate_.between(0.5F, 2)});
            lost.teleport(animal.handle, elsewhere, 0);
        }
        must(lost.step());
    }
    for (Parcel* parcel : rewritten) parcel->bytes = must(lost.unload_region(parcel->box));
    crashes_ += rewritten.empty() ? 0 : 1;
}

void Soak::unload(const Bounds& box) {
    Parcel parcel{box, must(both([&](World& world) { return world.unload_region(box); })), {}};
    for (const Animal& animal : seen_.animals) {
        if (world_.animal(animal.handle)) continue;
        parcel.animals.emplace(animal.id, made_.map.species[animal.species].id);
        books_.unloaded.insert(animal.id);
    }
    parcels_.push_back(parcel);
}

void Soak::stream() {
    if (parcels_.empty() || dice_.chance(0.4F)) {
        const Vec2 middle = flat(somewhere());
        if (!last_loaded_ || fate_.chance(0.6F)) return unload(grown({middle, middle}, dice_.scale(2, 30)));
        // The game crashes after its save, before the new bytes have replaced the old.
        const Parcel older = *last_loaded_;
        last_loaded_.reset();
        unload(older.box);
        parcels_.back().bytes = older.bytes;
        ++crashes_;
        return;
    }
    std::swap(dice_.among(parcels_), parcels_.back());
    const Bounds box = parcels_.back().box;
    const bool abandoned = fate_.chance(0.15F);
    if (abandoned) {
        must(both([&](World& world) { return world.abandon_region(box); }));
    } else {
        must(both([&](World& world) { return world.load_region(parcels_.back().bytes); }));
        last_loaded_ = parcels_.back();
    }
    const Parcel* chosen = &parcels_.back();
    std::erase_if(parcels_, [&](const Parcel& parcel) {
        if (&parcel != chosen &&
            !(abandoned && contains(box, parcel.box.low) && contains(box, parcel.box.high)))
            return false;
        for (const auto& [id, species] : parcel.animals) books_.unloaded.erase(id);
        return true;
    });
}

}  // namespace veld::test
