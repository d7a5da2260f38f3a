// Reading the map that a set of texts makes.
#include "editing/reading.h"

#include "editing/paths.h"
#include "scenario/builtin_maps.h"
#include "veld/authoring.h"

namespace veld::editing {
namespace {

/// The last thing that was decoded. A drag reads the map at every step, and a navmesh takes long to build.
template <class T>
class LastDecoded {
public:
    template <class Decode>
    Result<T> get(std::string from, const Decode& decode) {
        if (!result_ || from != from_) result_ = decode();
        from_ = std::move(from);
        return result_;
    }

private:
    std::string from_;
    Result<T> result_ = Error();
};

Loaders remembering_loaders() {
    Loaders loaders = scenario::map_loaders();
    loaders.image = [](std::span<const char> bytes) {
        static thread_local LastDecoded<GreyImage> last;
        return last.get({bytes.begin(), bytes.end()}, [&] { return scenario::map_loaders().image(bytes); });
    };
    if (loaders.navmesh == nullptr) return loaders;
    loaders.navmesh = [](std::span<const char> bytes, const NavmeshSettings& body) {
        static thread_local LastDecoded<std::shared_ptr<const Ground>> last;
        std::string from(bytes.begin(), bytes.end());
        for (const float value : {body.radius, body.height, body.step_up, body.slope, body.cell})
            from += " " + to_json(value);
        return last.get(std::move(from), [&] { return scenario::map_loaders().navmesh(bytes, body); });
    };
    return loaders;
}

/// The map's bytes, with each species in it whose file on disk is not the one that is held.
Result<std::string> self_contained(const Texts& texts) {
    JsonFile map = texts.map;
    for (const JsonValue& entry : texts.map.at("species").children()) {
        const auto held = texts.species_files.find(texts.file_of(entry.key()));
        if (held == texts.species_files.end()) continue;
        JsonFile species = held->second;
        if (const Result<std::string> disk = read_file(held->first); disk && *disk == species.bytes())
            continue;
        Status status = rehome(species, species_references({}), held->first, texts.home);
        if (status) status = map.set(JsonPath("species") / entry.key(), species.root().json());
        if (!status) return status.error();
    }
    return map.bytes();
}

}  // namespace

Result<std::shared_ptr<const Map>> read_map(Texts& texts) {
    texts.gather();
    const Result<std::string> bytes = self_contained(texts);
    if (!bytes) return bytes.error();
    Result<Map> map = parse_map(*bytes, texts.home, remembering_loaders());
    if (!map) return map.error();
    return std::make_shared<const Map>(*std::move(map));
}

}  // namespace veld::editing
