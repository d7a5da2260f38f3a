// Maps to edit: the built-in ones, oddly written ones, and the real ones where they are at hand.
#pragma once

#include <string>
#include <vector>

#include "document/encoding.h"
#include "editing/map_document.h"
#include "editing/placing.h"
#include "scenario/builtin_maps.h"
#include "support/scene.h"

namespace veld::test {

inline const std::string quirky_map =
    "/* Ford { */ {\n"
    "\t\"Size\" : [ 1.6e2,120.0 ] , // metres\n"
    "\t\"note\": \"// not a comment \\u00e9\",\n"
    "\t\"features\": [ // the land\n"
    "\t\t{\"kind\":\"forest\",\"circle\":[30.50,40,1.8E1]}, // the wood\n"
    "\t\t/* old: */ {\"kind\": \"road\", \"width\": 3,\n"
    "\t\t \"line\": [{\"x\": 0, \"z\": 60}, [80, 60.0], [160, 70],]} /* why */ ,\n"
    "\t\t{\"kind\": \"structure\", \"rect\": [100, 20, 108, 26]}\n"
    "\t\t, {\"kind\": \"keep_out\", \"polygon\": [[1, 1], [9, 1], [5, 8]]},\n"
    "\t],\n"
    "\t\"WILDLIFE\": {\"seed\": 18446744073709551615, \"wolf\": {\"spawn_areas\": [\n"
    "\t\t{\"Z\": \"90\", \"X\": 40.000} // the den\n"
    "\t], \"waves\": [ /* none yet */ ]}, \"sheep\": {}, \"deer\": null},\n"
    "\t\"actors\": [\n"
    "\t],\n"
    "\t\"waypoints\": [[5, 1.5, 9], [7, 9]] // for frogs\n"
    "} // end";

inline const std::string small_iron_map = R"({
    "grid": {
        "height": 80,
        "tile_size": 2.0,
        "width": 80
    },
    "forests": [
        {
            "radius": 6.0,
            "x": 20,
            "z": 20
        }
    ],
    "rivers": [{"start": [0, 60], "end": [79, 64], "waypoints": [[0, 60], [40, 58], [79, 64]], "width": 3}]
}
)";

inline std::string with_line_ends(const std::string& text, const char* end) {
    std::string changed;
    for (const char letter : text) changed += letter == '\n' ? end : std::string(1, letter);
    return changed;
}

inline std::vector<std::string> odd_maps() {
    return {quirky_map,
            encode_text({with_line_ends(quirky_map, "\r\n"), Encoding::utf16_little, true}),
            encode_text({with_line_ends(quirky_map, "\r"), Encoding::utf8, true}),
            R"({"size":[90,90],"animals":[{"species":"deer","x":9,"z":9}],"critters":[]})",
            R"({"size": [120, 120]})",
            small_iron_map};
}

inline editing::MapDocument document_of(std::string_view bytes) {
    return must(editing::MapDocument::untitled(bytes, "test.json"));
}

inline std::string bytes_of(const editing::MapDocument& document) {
    return document.texts().map.bytes();
}

inline JsonPath placed(editing::MapDocument& document, const editing::Placing& placing) {
    JsonPath path;
    must(document.edit("Place", [&](editing::Draft& draft) { path = editing::place(draft, placing); }));
    return path;
}

}  // namespace veld::test
