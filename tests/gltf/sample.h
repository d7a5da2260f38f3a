// A small rigged biped as a .gltf file, in centimetres, which a test can alter before it is read.
#pragma once

#include <cstring>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/folder.h"
#include "support/scene.h"
#include "veld/gltf.h"

namespace veld::test {

class Sample {
public:
    // The accessors that it starts with.
    static constexpr int positions = 0;
    static constexpr int joints = 1;
    static constexpr int weights = 2;
    static constexpr int times = 3;
    static constexpr int moves = 4;

    /// It has two soles and a crest, each one triangle in its joint's space, and its hips walk 80 cm in 1 s.
    Sample() {
        add("VEC3", {-2, -10, -4,  2, -10, -4, 0, -10, 8, -2, -10, -4, 2, -10,
                     -4, 0,   -10, 8, -5,  0,  0, 5,   0, 0,  0,   10, 0});
        add("VEC4", thrice({{4, 0, 0, 0}, {7, 0, 0, 0}, {1, 0, 0, 0}}));
        add("VEC4", thrice({{1, 0, 0, 0}, {1, 0, 0, 0}, {1, 0, 0, 0}}));
        add("SCALAR", {0, 1});
        add("VEC3", {0, 100, 0, 0, 100, 80});
    }

    /// A value for each corner, from one for each triangle.
    static std::vector<float> thrice(const std::vector<std::vector<float>>& values) {
        std::vector<float> all;
        for (const std::vector<float>& value : values) {
            for (int corner = 0; corner < 3; ++corner) all.insert(all.end(), value.begin(), value.end());
        }
        return all;
    }

    /// Returns the accessor's index, as text.
    std::string add(const std::string& type, std::vector<float> values) {
        types.push_back(type);
        data.push_back(std::move(values));
        return std::to_string(data.size() - 1);
    }

    /// Replaces the first such text in the file, or else in its rig map.
    Sample& with(std::string from, std::string to) {
        edits.emplace_back(std::move(from), std::move(to));
        return *this;
    }

    /// Writes biped.gltf, its buffer and its rig map.
    void write() const {
        std::string buffer;
        std::vector<std::string> views;
        std::vector<std::string> accessors;
        for (std::size_t i = 0; i < data.size(); ++i) {
            const std::size_t width = types[i] == "SCALAR" ? 1 : types[i].back() - '0';
            views.push_back(fmt::format(R"({{"buffer": 0, "byteOffset": {}, "byteLength": {}}})",
                                        buffer.size(), 4 * data[i].size()));
            accessors.push_back(
                fmt::format(R"({{"bufferView": {}, "componentType": 5126, "type": "{}", "count": {}}})", i,
                            types[i], data[i].size() / width));
            buffer.append(reinterpret_cast<const char*>(data[i].data()), 4 * data[i].size());
        }
        std::string file = fmt::format(
            R"({{{}, "buffers": [{{"uri": "biped.bin", "byteLength": {}}}], "bufferViews": [{}], "accessors": [{}]}})",
            scene, buffer.size(), fmt::join(views, ","), fmt::join(accessors, ","));
        std::string map = rig_map;
        for (const auto& [from, to] : edits) {
            std::string& text = file.find(from) != std::string::npos ? file : map;
            text.replace(text.find(from), from.size(), to);
        }
        folder.write("biped.gltf", file);
        folder.write("biped.bin", buffer);
        folder.write("biped.rig.json", map);
    }

    Result<Model> load() {
        write();
        return load_model(folder.path("biped.gltf"), {}, &warnings);
    }

    std::string refusal() {
        const Result<Model> model = load();
        return model ? "it was read" : describe(model.error());
    }

    Folder folder;
    std::vector<std::string> types;
    std::vector<std::vector<float>> data;
    std::vector<std::pair<std::string, std::string>> edits;
    std::vector<Warning> warnings;

private:
    static constexpr const char* scene =
        R"("asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 9]}], "nodes": [
        {"name": "armature", "scale": [0.01, 0.01, 0.01], "children": [1]},
        {"name": "hips", "translation": [0, 100, 0], "children": [2, 3, 6]},
        {"name": "head", "translation": [0, 10, 30]},
        {"name": "thigh.L", "translation": [10, 0, 0], "children": [4]},
        {"name": "shin.L", "translation": [0, -45, 5], "children": [5]},
        {"name": "foot.L", "translation": [0, -45, -5]},
        {"name": "thigh.R", "translation": [-10, 0, 0], "children": [7]},
        {"name": "shin.R", "translation": [0, -45, 5], "children": [8]},
        {"name": "foot.R", "translation": [0, -45, -5]},
        {"name": "hide", "mesh": 0, "skin": 0}],
      "skins": [{"joints": [1, 2, 3, 4, 5, 6, 7, 8]}],
      "materials": [{"name": "down", "pbrMetallicRoughness": {"baseColorFactor": [1, 0.2158605, 0, 1]}}],
      "meshes": [{"name": "hide", "primitives": [{"material": 0, "attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}],
      "animations": [{"name": "Armature|Strut", "samplers": [{"input": 3, "output": 4}],
                      "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}]}])";
    static constexpr const char* rig_map = R"({"plan": "bird", "body": "hips", "head": "head",
      "legs": [{"upper": "thigh.L", "lower": "shin.L", "foot": "foot.L"}, {"upper": "thigh.R", "lower": "shin.R", "foot": "foot.R"}],
      "clips": {"walk": "Armature|Strut"}})";
};

inline float gap(Float3 a, Float3 b) {
    return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

inline std::size_t frame_count(const Model& model, const KeyedClip& clip) {
    return clip.frames.size() / model.rig.joints.size();
}

/// In model space.
inline std::vector<Transform> frame_of(const Model& model, const KeyedClip& clip, std::size_t frame) {
    const auto own = std::span(clip.frames).subspan(frame * model.rig.joints.size(), model.rig.joints.size());
    std::vector<Transform> pose(own.begin(), own.end());
    to_model_space(model.rig, pose);
    return pose;
}

}  // namespace veld::test
