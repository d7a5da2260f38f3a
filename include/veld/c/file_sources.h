// Reading files through the host, for a game that keeps them in a pack or behind paths such as `res://`.
#pragma once

#include "veld/c/models.h"

/// It must last until the hook is next called, or its source has finished.
typedef struct VeldFileContents {
    VELD_NULLABLE const void* data;
    size_t length;
} VeldFileContents;

/// Returns false if there is no such file.
typedef VeldBool (*VeldReadFileHook)(void* user, const char* path, VeldFileContents* contents);

/// If a call that takes one fails, `finished` is not called.
typedef struct VeldFileSource {
    uint32_t size;
    void* user;
    VeldReadFileHook read;
    VELD_NULLABLE VeldFinishedHook finished;
} VeldFileSource;

VELD_API void veld_file_source_defaults(VeldFileSource* source, uint32_t size);

/// Reads a map and every file that it leads to, its species' models too when they are needed.
VELD_API VeldStatus veld_map_load_from(const char* path, const VeldFileSource* files,
                                       VELD_NULLABLE const VeldBehaviours* behaviours, VeldMap** map,
                                       VeldError* error);
/// For the models of a map that was made in code.
VELD_API VeldStatus veld_map_set_files(VeldMap* map, const VeldFileSource* files, VeldError* error);
/// As `veld_model_load`.
VELD_API VeldStatus veld_model_load_from(const char* path, VELD_NULLABLE const char* rig_map,
                                         const VeldFileSource* files, VeldModel** model, VeldError* error);
