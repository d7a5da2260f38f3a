// Putting numbers into a file that is being written.
#pragma once

#include <map>
#include <span>
#include <utility>

#include <tiny_gltf.h>

#include "veld/animator.h"

namespace veld::gltf {

inline constexpr double coat_roughness = 0.9;

/// Accessors of one kind share a view, and those with the same content are stored once.
class Packer {
public:
    enum class Use : std::uint8_t { other, times, positions, vertices, indices };

    explicit Packer(tinygltf::Model& file) : file_(&file) {}

    /// Returns the accessor. `width` is the count of numbers in one element.
    template <class Number>
    int add(const std::vector<Number>& numbers, std::size_t width, Use use, bool normalised = false) {
        return add_bytes({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)},
                         std::is_floating_point_v<Number> ? 0 : sizeof(Number), width, use, normalised);
    }

    /// Returns the view.
    int add_image(std::string bytes);

    /// Joins the views into the file's one buffer.
    void finish();

private:
    /// An `integer_bytes` of 0 is for floats.
    int add_bytes(std::string_view bytes, std::size_t integer_bytes, std::size_t width, Use use,
                  bool normalised);

    tinygltf::Model* file_;
    std::vector<std::string> contents_;  ///< Of each view.
    std::map<std::string, int> known_;
};

/// An animation for each of the animator's clips. The file's first nodes are the joints.
void bake_clips(const Animator& animator, const Model& model, Packer& packer, tinygltf::Model& file);

}  // namespace veld::gltf
