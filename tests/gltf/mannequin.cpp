// Writing a mannequin as glTF, and altering a file's nodes.
#include "gltf/mannequin.h"

#include <algorithm>
#include <cstring>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "anatomy/geometry.h"
#include "support/scene.h"
#include "veld/editing.h"

namespace veld::test {
namespace {

std::string base64_of(const std::string& bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        unsigned bits = 0;
        for (std::size_t byte = at; byte < at + 3; ++byte)
            bits = bits << 8U | static_cast<unsigned char>(bytes[byte]);
        for (unsigned digit = 4; digit-- > 0;) text += digits[(bits >> (6 * digit)) & 63U];
    }
    return text;
}

struct Accessors {
    std::string bytes;
    std::vector<std::string> views;
    std::vector<std::string> written;

    std::size_t add(const char* type, std::size_t width, const std::vector<float>& values) {
        views.push_back(fmt::format(R"({{"buffer": 0, "byteOffset": {}, "byteLength": {}}})", bytes.size(),
                                    4 * values.size()));
        std::vector<float> least(width, 1e9F);
        std::vector<float> most(width, -1e9F);
        for (std::size_t at = 0; at < values.size(); ++at) {
            least[at % width] = std::min(least[at % width], values[at]);
            most[at % width] = std::max(most[at % width], values[at]);
        }
        written.push_back(fmt::format(
            R"({{"bufferView": {}, "componentType": 5126, "type": "{}", "count": {}, "min": [{}], "max": [{}]}})",
            written.size(), type, values.size() / width, fmt::join(least, ","), fmt::join(most, ",")));
        bytes.append(reinterpret_cast<const char*>(values.data()), 4 * values.size());
        return written.size() - 1;
    }
};

/// Its triangles, in its joint's space. It has four sections, so that it can bend.
std::vector<float> box_round(const Limb& limb) {
    const Float3 axis = limb.to - limb.from;
    const Float3 side = unit(cross(cross(axis, {1, 0, 0}), axis), {0, 0, 1}) * limb.radius;
    const Float3 over = unit(cross(axis, side)) * limb.radius;
    const std::array ring{side + over, over - side, -side - over, side - over};
    std::vector<float> numbers;
    const auto quad = [&](const std::array<Float3, 4>& corners) {
        for (const int corner : {0, 1, 2, 0, 2, 3})
            numbers.insert(numbers.end(), {corners[corner].x, corners[corner].y, corners[corner].z});
    };
    for (const float share : {0.0F, 0.25F, 0.5F, 0.75F}) {
        for (std::size_t face = 0; face < 4; ++face) {
            const Float3 next = ring[(face + 1) % 4];
            quad({ring[face] + axis * share, next + axis * share, next + axis * (share + 0.25F),
                  ring[face] + axis * (share + 0.25F)});
        }
    }
    quad({ring[3], ring[2], ring[1], ring[0]});
    quad({ring[0] + axis, ring[1] + axis, ring[2] + axis, ring[3] + axis});
    return numbers;
}

std::vector<Limb> both_sides(const Mannequin& mannequin) {
    std::vector<Limb> all;
    for (const Limb& limb : mannequin.limbs) {
        for (std::size_t side = 0; side < (limb.name.find('?') == std::string::npos ? 1U : 2U); ++side) {
            Limb& added = all.emplace_back(limb);
            for (std::string* name : {&added.name, &added.parent}) {
                if (name->find('?') != std::string::npos)
                    name->replace(name->find('?'), 1, mannequin.sides[side]);
            }
            for (Float3* end : {&added.from, &added.to}) end->x *= side == 0 ? 1 : -1;
        }
    }
    return all;
}

std::vector<std::size_t> children_of(const std::vector<Limb>& all, const std::string& parent) {
    std::vector<std::size_t> children;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (all[index].parent == parent) children.push_back(index);
    }
    return children;
}

}  // namespace

std::string Mannequin::text() const {
    const std::vector<Limb> all = both_sides(*this);
    Accessors accessors;
    std::vector<std::string> nodes;
    std::vector<std::string> primitives;
    std::vector<std::size_t> joints;
    for (const Limb& limb : all) {
        const auto parent = std::ranges::find(all, limb.parent, &Limb::name);
        const Float3 place = parent == all.end() ? limb.from : limb.from - parent->from;
        joints.push_back(nodes.size());
        nodes.push_back(
            fmt::format(R"({{"name": "{}", "translation": [{}, {}, {}], "children": [{}]{}}})", limb.name,
                        place.x, place.y, place.z, fmt::join(children_of(all, limb.name), ","),
                        rigid && limb.radius > 0 ? fmt::format(R"(, "mesh": {})", primitives.size()) : ""));
        if (limb.radius == 0) continue;
        const std::vector<float> box = box_round(limb);
        std::vector<float> holders(box.size() / 3 * 4);
        std::vector<float> weights(holders.size());
        for (std::size_t at = 0; at < holders.size(); at += 4) {
            holders[at] = static_cast<float>(joints.back());
            weights[at] = 1;
        }
        const std::size_t first = accessors.add("VEC3", 3, box);
        accessors.add("VEC4", 4, holders);
        accessors.add("VEC4", 4, weights);
        primitives.push_back(
            fmt::format(R"({{"attributes": {{"POSITION": {}, "JOINTS_0": {}, "WEIGHTS_0": {}}}}})", first,
                        first + 1, first + 2));
    }
    std::vector<std::size_t> roots = children_of(all, "");
    if (!rigid) {
        roots.push_back(nodes.size());
        nodes.emplace_back(R"({"name": "skin", "mesh": 0, "skin": 0})");
    }
    const std::size_t times = accessors.add("SCALAR", 1, {0, 0.5F, 1});
    accessors.add("VEC4", 4, {0, 0, 0, 1, 0.28F, 0, 0, 0.96F, 0, 0, 0, 1});
    std::vector<std::string> moves;
    moves.reserve(animations.size());
    for (const std::string& name : animations) {
        moves.push_back(fmt::format(
            R"({{"name": "{}", "samplers": [{{"input": {}, "output": {}}}], "channels": [{{"sampler": 0, "target": {{"node": {}, "path": "rotation"}}}}]}})",
            name, times, times + 1, all.size() - 1));
    }
    accessors.bytes.resize((accessors.bytes.size() + 2) / 3 * 3);
    return fmt::format(
        R"({{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [{}]}}], "nodes": [{}], "skins": [{{"joints": [{}]}}],
        "meshes": [{{"primitives": [{}]}}], "animations": [{}], "bufferViews": [{}], "accessors": [{}],
        "buffers": [{{"byteLength": {}, "uri": "data:application/octet-stream;base64,{}"}}]}})",
        fmt::join(roots, ","), fmt::join(nodes, ","), fmt::join(joints, ","),
        fmt::join(primitives, rigid ? R"(]}, {"primitives": [)" : ","), fmt::join(moves, ","),
        fmt::join(accessors.views, ","), fmt::join(accessors.written, ","), accessors.bytes.size(),
        base64_of(accessors.bytes));
}

std::string disguised(const std::string& file, const Disguise& disguise) {
    constexpr std::size_t header = 20;
    const bool binary = file.starts_with("glTF");
    std::uint32_t length = 0;
    std::memcpy(&length, &file[12], sizeof length);
    JsonFile json = must(JsonFile::parse(binary ? file.substr(header, length) : file));
    const std::size_t nodes = json.at("nodes").children().size();
    std::vector<JsonSetting> settings{{"scenes[0].nodes", fmt::format("[{}]", nodes)}};
    for (std::size_t node = 0; node < nodes && disguise.nameless; ++node)
        settings.push_back({JsonPath("nodes") / node / "name", fmt::format("\"n{}\"", node)});
    const Quaternion& turn = disguise.turn;
    must(json.insert(
        "nodes", nodes,
        fmt::format(R"({{"children": {0}, "rotation": [{1}, {2}, {3}, {4}], "scale": [{5}, {5}, {5}]}})",
                    json.at("scenes[0].nodes").json(), turn.x, turn.y, turn.z, turn.w, disguise.scale)));
    must(json.set(settings));
    std::string text = json.bytes();
    if (!binary) return text;
    text.resize((text.size() + 3) / 4 * 4, ' ');
    std::string whole = file.substr(0, header) + text + file.substr(header + length);
    for (const auto& [at, size] : {std::pair{8, whole.size()}, {12, text.size()}}) {
        length = static_cast<std::uint32_t>(size);
        std::memcpy(&whole[at], &length, sizeof length);
    }
    return whole;
}

}  // namespace veld::test
