// What all of the C API uses: errors, vectors, text, handles, bytes and files.
#pragma once

#if defined(VELD_C_STATIC)
#define VELD_API
#elif defined(_WIN32) && defined(VELD_C_EXPORTS)
#define VELD_API __declspec(dllexport)
#elif defined(_WIN32)
#define VELD_API __declspec(dllimport)
#else
#define VELD_API __attribute__((visibility("default")))
#endif

// These marks say what a C type cannot. The compiler ignores them, and the bindings are made from them.
#define VELD_NULLABLE        // The pointer may be null.
#define VELD_ARRAY(length)   // It points at that many elements.
#define VELD_INOUT           // The call reads what it points at, and then replaces it.
#define VELD_LENT            // It is the very pointer that Veld passed to a hook.
#define VELD_TEXT            // The bytes are UTF-8.
#define VELD_LINES           // The bytes are UTF-8, with one item on each line.
#define VELD_DEFAULT(value)  // Languages that have default arguments use this one.

/// 0 is false, and anything else true.
typedef int32_t VeldBool;

typedef int32_t VeldStatus;
enum {
    VELD_STATUS_OK,
    VELD_STATUS_BAD_INPUT,      ///< A value is missing, malformed or out of range.
    VELD_STATUS_FILE,           ///< A file could not be read or written.
    VELD_STATUS_STALE_HANDLE,   ///< The animal, actor, carcass or proposal is gone.
    VELD_STATUS_OUT_OF_MEMORY,  ///< The allocator refused.
    VELD_STATUS_DAMAGED,        ///< A save or an input log is cut short, altered or not one at all.
    VELD_STATUS_TOO_NEW,        ///< A save, a log or a struct is from a later version of Veld.
    VELD_STATUS_MISMATCH        ///< It belongs to another map, or needs a species that this map lacks.
};

/// Written only by a call that fails. It never grows.
typedef struct VeldError {
    VeldStatus status;
    char message[1020];  ///< `file:line: key: cause`, less the parts that are not known, and then a zero.
} VeldError;

/// A point or direction seen from above.
typedef struct VeldVec2 {
    double x;
    double z;
} VeldVec2;

typedef struct VeldVec3 {
    double x;
    double y;
    double z;
} VeldVec3;

/// An upright box of any height.
typedef struct VeldBounds {
    VeldVec2 low;
    VeldVec2 high;
} VeldBounds;

/// A closed range of values.
typedef struct VeldInterval {
    float low;
    float high;
} VeldInterval;

/// Text that lives as long as the object that gave it. No zero need follow it.
typedef struct VeldText {
    const char* data;  ///< Never null.
    uint32_t length;   ///< Bytes.
} VeldText;

/// Names an animal while it lives.
typedef struct VeldAnimalHandle {
    uint32_t index;
    uint32_t generation;  ///< 0 names none.
} VeldAnimalHandle;

/// Names one of the host's characters until it is removed.
typedef struct VeldActorHandle {
    uint32_t index;
    uint32_t generation;  ///< 0 names none.
} VeldActorHandle;

typedef struct VeldBytes VeldBytes;
typedef struct VeldMap VeldMap;
typedef struct VeldWorld VeldWorld;
typedef struct VeldAmbience VeldAmbience;
typedef struct VeldSnapshot VeldSnapshot;
typedef struct VeldVoxels VeldVoxels;
typedef struct VeldBehaviours VeldBehaviours;
typedef struct VeldBrain VeldBrain;

/// Called once, when the last object that could call the hooks beside it is gone.
typedef void (*VeldFinishedHook)(void* user);

/// The library's version, such as `0.1.0`.
VELD_API const char* veld_version(void);

/// A zero follows the bytes, so that text can be used as it is. Null gives empty bytes.
VELD_API const char* veld_bytes_data(const VeldBytes* bytes);
VELD_API size_t veld_bytes_length(const VeldBytes* bytes);
VELD_API void veld_bytes_destroy(VeldBytes* bytes);

VELD_API VeldStatus veld_read_file(const char* path, VeldBytes** bytes, VeldError* error);
/// Replaces a file whole, or leaves it as it was.
VELD_API VeldStatus veld_write_file(const char* path, const void* data, size_t length, VeldError* error);
