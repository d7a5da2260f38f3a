// Veld's C API, in C99. Link `veld::c`. docs/guides/c-and-csharp.md is the manual.
// Include this header alone. The declarations are in veld/c/, by topic.
//
// - Metres, seconds and radians; Y up, right-handed, +Z forward. Text and paths are UTF-8.
// - A call that can fail returns a VeldStatus, and says why in `error` unless that is null. No other pointer
//   may be null unless it is marked VELD_NULLABLE.
// - A struct that begins with `size` must first be filled by its defaults function, which takes its sizeof.
// - A pointer that is not const, and not to an object, is a place for a result. A `size` after it is its
// sizeof.
// - An array of results takes `stride`, the sizeof its element, and `capacity`, in elements. As many as fit
//   are written, and `count` is how many there are. With a capacity of 0 the array may be null.
// - Whatever comes back through a `**` is the caller's to destroy. A destroy function accepts null.
// - Structs grow only at the end, so a program built with an older header keeps working.
// - Use each object from one thread at a time, and never from inside one of its own hooks.
// - Veld throws nothing, and a hook must not throw or jump out of it.
#ifndef VELD_VELD_H
#define VELD_VELD_H

#include <stddef.h>  // NOLINT(modernize-deprecated-headers)
#include <stdint.h>  // NOLINT(modernize-deprecated-headers)

#ifdef __cplusplus
extern "C" {
#endif

#include "veld/c/actors.h"
#include "veld/c/ambience.h"
#include "veld/c/animals.h"
#include "veld/c/animation.h"
#include "veld/c/axes.h"
#include "veld/c/basics.h"
#include "veld/c/behaviours.h"
#include "veld/c/biota.h"
#include "veld/c/brains.h"
#include "veld/c/census.h"
#include "veld/c/control.h"
#include "veld/c/crowds.h"
#include "veld/c/drawing.h"
#include "veld/c/editing.h"
#include "veld/c/file_sources.h"
#include "veld/c/food.h"
#include "veld/c/ground.h"
#include "veld/c/host_ground.h"
#include "veld/c/insight.h"
#include "veld/c/keeping.h"
#include "veld/c/levels.h"
#include "veld/c/map_contents.h"
#include "veld/c/maps.h"
#include "veld/c/models.h"
#include "veld/c/placement.h"
#include "veld/c/regions.h"
#include "veld/c/replication.h"
#include "veld/c/roaming.h"
#include "veld/c/saves.h"
#include "veld/c/settings_tables.h"
#include "veld/c/skies.h"
#include "veld/c/species.h"
#include "veld/c/tracking.h"
#include "veld/c/worlds.h"

#ifdef __cplusplus
}
#endif

#endif
