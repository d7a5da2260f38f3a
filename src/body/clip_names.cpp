// What files and people call each clip.
#include "veld/model.h"

namespace veld {

const char* name_of(Clip clip) {
    constexpr std::array<const char*, clip_count> names{"idle",  "graze", "alert", "crouch",  "sleep", "peck",
                                                        "walk",  "stalk", "trot",  "run",     "hop",   "flap",
                                                        "glide", "swim",  "bite",  "startle", "death"};
    const auto index = static_cast<std::size_t>(clip);
    return index < names.size() ? names[index] : "";
}

}  // namespace veld
