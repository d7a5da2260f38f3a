// The names and the kinds of clips, for a host.
#include "species/clip_names.h"

#include "anatomy/clip_facts.h"

namespace veld {

static_assert(clip_names.size() == clip_count);

const char* name_of(Clip clip) {
    const auto index = static_cast<std::size_t>(clip);
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): they are literals, so each ends in a zero
    return index < clip_count ? clip_names[index].data() : "";
}

ClipKind kind_of(Clip clip) {
    return motions::facts_of(clip).kind;
}

Clip stand_in_for(Clip clip) {
    return motions::facts_of(clip).stand_in;
}

}  // namespace veld
