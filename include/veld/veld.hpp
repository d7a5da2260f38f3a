// Everything that a game needs.
#pragma once

#include "veld/ambience.h"
#include "veld/animator.h"
#include "veld/axes.h"
#include "veld/biota.h"
#include "veld/census.h"
#include "veld/crowd.h"
#include "veld/insight.h"
#include "veld/level.h"
#include "veld/map.h"
#include "veld/rig_map.h"
#include "veld/saves.h"
#include "veld/voxels.h"
#include "veld/world.h"
