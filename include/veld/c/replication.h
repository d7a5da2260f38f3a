// Sending what it takes to draw animals from a server to its clients.
#pragma once

#include "veld/c/crowds.h"

/// A client's side: it turns packets that come now and then into a cue for each animal in each frame.
typedef struct VeldCuePlayback VeldCuePlayback;

/// The length of a full packet, which is small enough for one datagram.
VELD_API VeldStatus veld_cue_packet_bytes(uint32_t* bytes, VeldError* error);
/// The cues of the animals, carcasses and creatures within `radius` metres, as packets laid end to end. Each
/// but the last is full, and can be sent alone and unreliably.
VELD_API VeldStatus veld_world_pack_cues(const VeldWorld* world, VELD_NULLABLE const VeldAmbience* ambience,
                                         VeldVec2 centre, double radius, VeldBytes** packets,
                                         VeldError* error);

/// It plays `delay` seconds behind the server. Twice the time between packets, and a little, hides a lost
/// one.
VELD_API VeldStatus veld_cue_playback_create(float delay, VeldCuePlayback** playback, VeldError* error);
VELD_API void veld_cue_playback_destroy(VeldCuePlayback* playback);
/// Takes one packet or several, in any order. Bytes that are damaged change nothing.
VELD_API VeldStatus veld_cue_playback_receive(VeldCuePlayback* playback, const void* data, size_t length,
                                              VeldError* error);
/// Moves on by a frame. An animal that has not been heard of for a second is dropped.
VELD_API VeldStatus veld_cue_playback_advance(VeldCuePlayback* playback, double seconds, VeldError* error);
/// By id.
VELD_API VeldStatus veld_cue_playback_cues(const VeldCuePlayback* playback, VeldCue* cues, uint32_t stride,
                                           uint32_t capacity, uint32_t* count, VeldError* error);
/// `veld_crowd_update_from_cues`, with a playback's.
VELD_API VeldStatus veld_crowd_update_from_playback(VeldCrowd* crowd, const VeldCuePlayback* playback,
                                                    const VeldCrowdCamera* camera, double seconds,
                                                    VELD_NULLABLE const VeldWorld* world, VeldError* error);
