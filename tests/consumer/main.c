// main.cpp again, through the C library.
#include <inttypes.h>
#include <stdio.h>
#include <veld/veld.h>

int main(void) {
    static const char json[] =
        "{\"size\": [60, 60], \"animals\": ["
        "{\"species\": \"sheep\", \"x\": 25, \"z\": 30, \"count\": 12},"
        "{\"species\": \"wolf\", \"x\": 38, \"z\": 30, \"count\": 3}]}";
    VeldError error;
    VeldMap* map = NULL;
    VeldWorld* world = NULL;
    uint64_t hash = 0;
    VeldStatus status = veld_map_parse(json, sizeof json - 1, "pasture.json", &map, &error);
    if (status == VELD_STATUS_OK) status = veld_world_create(map, NULL, &world, &error);
    for (int tick = 0; tick < 300 && status == VELD_STATUS_OK; ++tick)
        status = veld_world_step(world, &error);
    if (status == VELD_STATUS_OK) status = veld_world_hash(world, &hash, &error);
    veld_world_destroy(world);
    veld_map_destroy(map);
    if (status != VELD_STATUS_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    printf("hash %016" PRIx64 "\n", hash);
    return 0;
}
