// A network client animates wolves from the cues that a server sends. It has no world of its own.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "veld/veld.h"

enum { wolves = 3, most_joints = 64, frames = 600 };

// Both ends have the map, and so agree on the species.
static const char moor[] =
    "{\"size\": [100, 100], \"animals\": [{\"species\": \"wolf\", \"x\": 50, \"z\": 50, \"count\": 3}]}";
static const float seconds = 1.0F / 60;

static VeldError error;
static VeldCue packets[frames][wolves];  // Stands in for the network.

static void check(VeldStatus status) {
    if (status == VELD_STATUS_OK) return;
    fprintf(stderr, "%s\n", error.message);
    exit(EXIT_FAILURE);
}

static void serve(const VeldMap* map) {
    VeldWorld* world = NULL;
    uint32_t count = 0;
    check(veld_world_create(map, NULL, &world, &error));
    for (int frame = 0; frame < frames; ++frame) {
        check(veld_world_advance(world, seconds, &error));
        check(veld_world_cues(world, packets[frame], sizeof(VeldCue), wolves, &count, &error));
    }
    veld_world_destroy(world);
}

/// Returns how many footsteps it would have played.
static int watch(const VeldMap* map) {
    const uint32_t species = packets[0][0].species;
    VeldModel* model = NULL;
    VeldAnimator* animator = NULL;
    VeldAnimation* pack[wolves];
    check(veld_model_create(map, species, &model, &error));
    check(veld_animator_create(map, species, model, NULL, &animator, &error));
    for (int i = 0; i < wolves; ++i) check(veld_animation_create(animator, &pack[i], &error));

    VeldMotion motions[wolves];
    VeldJointPose bones[wolves * most_joints];
    int footsteps = 0;
    for (int frame = 0; frame < frames; ++frame) {
        check(veld_animations_advance(pack, wolves, packets[frame], sizeof(VeldCue), seconds, NULL, &error));
        // A game would place each model by its motion, and give the bones to its skinning shader.
        check(veld_animations_motions(pack, wolves, motions, sizeof *motions, &error));
        check(veld_animations_pose(pack, wolves, VELD_POSE_SPACE_SKIN, bones, wolves * most_joints, &error));
        for (int i = 0; i < wolves; ++i) footsteps += motions[i].landed != 0;
    }
    for (int i = 0; i < wolves; ++i) {
        printf("wolf %d: %s at %.1f m/s\n", i + 1, veld_clip_name(motions[i].clip), motions[i].speed);
        veld_animation_destroy(pack[i]);
    }
    veld_animator_destroy(animator);
    veld_model_destroy(model);
    return footsteps;
}

int main(void) {
    VeldMap* map = NULL;
    check(veld_map_parse(moor, strlen(moor), "moor", &map, &error));
    serve(map);
    const int footsteps = watch(map);
    veld_map_destroy(map);
    printf("%d footsteps\n", footsteps);
    return footsteps > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
