// The least that a game in C does: a player walks at a herd, which runs.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "veld/veld.h"

enum { capacity = 64, frames = 600 };

static const char meadow[] =
    "{\"size\": [100, 100], \"animals\": [{\"species\": \"sheep\", \"x\": 50, \"z\": 50, \"count\": 6}]}";

static VeldError error;

static void check(VeldStatus status) {
    if (status == VELD_STATUS_OK) return;
    fprintf(stderr, "%s\n", error.message);
    exit(EXIT_FAILURE);
}

int main(void) {
    VeldMap* map = NULL;
    VeldWorld* world = NULL;
    check(veld_map_parse(meadow, strlen(meadow), "meadow", &map, &error));
    check(veld_world_create(map, NULL, &world, &error));
    veld_map_destroy(map);

    VeldActor player;
    VeldActorHandle handle;
    veld_actor_defaults(&player, sizeof player);
    player.position = (VeldVec3){25, 0, 50};
    check(veld_world_add_actor(world, &player, &handle, &error));

    VeldEvent events[capacity];
    VeldAnimal animals[capacity];
    uint32_t count = 0;
    const double seconds = 1.0 / 60;
    for (int frame = 1; frame <= frames; ++frame) {
        player.position.x += 3 * seconds;
        check(veld_world_move_actor(world, handle, player.position, &error));
        check(veld_world_advance(world, seconds, &error));

        check(veld_world_events(world, events, sizeof *events, capacity, &count, &error));
        for (uint32_t i = 0; i < count && i < capacity; ++i) {
            printf("%.2f s: %s, animal %lu\n", events[i].time, veld_event_kind_name(events[i].kind),
                   (unsigned long)events[i].subject.id);
        }

        // A game would pose a model for each, in every frame.
        check(veld_world_animals(world, animals, sizeof *animals, capacity, &count, &error));
        for (uint32_t i = 0; frame == frames && i < count && i < capacity; ++i) {
            const VeldAnimal* animal = &animals[i];
            printf("animal %lu at %.1f, %.1f facing %.1f: %.*s\n", (unsigned long)animal->id,
                   animal->smooth_position.x, animal->smooth_position.z, animal->smooth_yaw,
                   (int)animal->behaviour.length, animal->behaviour.data);
        }
    }
    veld_world_destroy(world);
    return EXIT_SUCCESS;
}
