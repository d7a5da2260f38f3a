// The meshes of a file that are no part of the animal as it is seen close up.
#include <charconv>

#include <glm/gtc/type_ptr.hpp>

#include "rigging/guess.h"

namespace veld::gltf {
namespace {

/// A name such as `Wolf_LOD2.001`.
struct Detail {
    Words stem{};
    int level = -1;  ///< -1 if it names none.
};

Detail detail_of(const std::string& name) {
    Detail detail{words_of(name)};
    if (detail.stem.empty() || detail.stem.back() != "lod") return detail;
    detail.stem.pop_back();
    const std::size_t digits = name.find_first_of("0123456789", name.find_last_of("dD"));
    if (digits != std::string::npos) std::from_chars(&name[digits], name.data() + name.size(), detail.level);
    return detail;
}

/// A copy of the skin for a distance would be drawn over the first.
std::vector<int> far_copies(const Source& source, std::span<const int> shown) {
    std::vector<Detail> details(shown.size());
    std::ranges::transform(shown, details.begin(),
                           [&](int node) { return detail_of(source->nodes[node].name); });
    std::vector<int> copies;
    std::vector<int> kept;
    for (std::size_t index = 0; index < shown.size(); ++index) {
        const Detail& own = details[index];
        const auto is_finer = [&](const Detail& other) {
            return other.level == -1 ? other.stem == own.stem : other.level < own.level;
        };
        if (own.level > 0 && std::ranges::any_of(details, is_finer))
            copies.push_back(shown[index]);
        else
            kept.push_back(source->nodes[shown[index]].mesh);
    }
    std::erase_if(copies, [&](int node) { return std::ranges::count(kept, source->nodes[node].mesh) > 0; });
    return copies;
}

/// Of a mesh with no skin, by the bounds that the file gives.
Box bounds_of(const Source& source, const Skeleton& skeleton, int node) {
    Box box;
    const auto mesh = static_cast<std::size_t>(source->nodes[node].mesh);
    if (mesh >= source->meshes.size()) return box;
    for (const tinygltf::Primitive& primitive : source->meshes[mesh].primitives) {
        const auto positions = primitive.attributes.find("POSITION");
        if (positions == primitive.attributes.end() ||
            static_cast<std::size_t>(positions->second) >= source->accessors.size())
            continue;
        const tinygltf::Accessor& accessor = source->accessors[positions->second];
        for (const std::vector<double>* end : {&accessor.minValues, &accessor.maxValues}) {
            if (end->size() == 3)
                box.add(Point(skeleton.at_rest(node) * glm::dvec4(glm::make_vec3(end->data()), 1)));
        }
    }
    return box;
}

/// With no skin to say what is the animal, a floor is known by being flat and wider than all the rest.
std::optional<int> floor_among(const Source& source, const Skeleton& skeleton, std::span<const int> shown) {
    if (shown.size() < 2 ||
        std::ranges::any_of(shown, [&](int node) { return source->nodes[node].skin != -1; }))
        return std::nullopt;
    const auto span_of = [](const Box& box) { return box.empty() ? 0 : glm::length(box.size()); };
    const int widest =
        std::ranges::max(shown, {}, [&](int node) { return span_of(bounds_of(source, skeleton, node)); });
    Box rest;
    for (const int node : shown) {
        const Box box = bounds_of(source, skeleton, node);
        if (node == widest || box.empty()) continue;
        rest.add(box.low);
        rest.add(box.high);
    }
    const Box floor = bounds_of(source, skeleton, widest);
    if (rest.empty() || span_of(floor) < 1.5 * span_of(rest)) return std::nullopt;
    const Point sides = floor.size();
    return std::min({sides.x, sides.y, sides.z}) < 0.02 * span_of(floor) ? std::optional(widest)
                                                                         : std::nullopt;
}

}  // namespace

void omit_extras(const Source& source, const Skeleton& skeleton, Guess& guess) {
    std::vector<int> shown = skeleton.nodes();
    std::erase_if(shown, [&](int node) { return source->nodes[node].mesh == -1; });
    const auto omit = [&](int node, const char* reason) {
        const std::string& name = source->nodes[node].name;
        if (name.empty() || std::ranges::count(source->nodes, name, &tinygltf::Node::name) > 1) return;
        guess.map.omit.push_back({name});
        guess.findings.push_back({"omit", name, Certainty::likely, reason});
    };
    for (const int node : far_copies(source, shown)) omit(node, "it is named as a copy for a distance");
    if (const std::optional<int> floor = floor_among(source, skeleton, shown))
        omit(*floor, "it is flat and wide, as a floor is");
}

}  // namespace veld::gltf
