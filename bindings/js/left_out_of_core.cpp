// With this in the core module, the linker has no need of the library's importer.
#include "map/sections.h"

namespace veld {

void import_standard_of_iron(Members& root, Value /*whole*/, Map& /*map*/) {
    root.reader().fail(
        root["grid"].place(),
        R"(a Standard of Iron map needs more than the core; import loadVeld from "veld/full")");
}

}  // namespace veld
