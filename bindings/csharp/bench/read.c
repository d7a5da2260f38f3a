// The C that Reading.cs is held against: a frame's reading of every animal.
#include <veld/veld.h>

double read_animals(const VeldWorld* world, VeldAnimal* animals, uint32_t capacity) {
    uint32_t count = 0;
    double sum = 0;
    veld_world_animals(world, animals, sizeof *animals, capacity, &count, NULL);
    for (uint32_t i = 0; i < count; ++i) sum += animals[i].smooth_position.x + animals[i].smooth_yaw;
    return sum;
}
