// Accessors, views and the buffer of a file that is being written.
#include "packer.h"

#include <algorithm>
#include <cstring>
#include <limits>

namespace veld::gltf {
namespace {

constexpr std::size_t alignment = 4;

void measure_bounds(std::string_view bytes, std::size_t width, tinygltf::Accessor& accessor) {
    accessor.minValues.assign(width, std::numeric_limits<double>::max());
    accessor.maxValues.assign(width, std::numeric_limits<double>::lowest());
    for (std::size_t index = 0; index < bytes.size() / sizeof(float); ++index) {
        float value = 0;
        std::memcpy(&value, &bytes[index * sizeof value], sizeof value);
        accessor.minValues[index % width] = std::min<double>(accessor.minValues[index % width], value);
        accessor.maxValues[index % width] = std::max<double>(accessor.maxValues[index % width], value);
    }
}

}  // namespace

int Packer::add_bytes(std::string_view bytes, std::size_t integer_bytes, std::size_t width, Use use,
                      bool normalised) {
    std::string identity{static_cast<char>(integer_bytes), static_cast<char>(width), static_cast<char>(use),
                         static_cast<char>(normalised)};
    const auto [known, added] = known_.try_emplace(identity.append(bytes), file_->accessors.size());
    if (!added) return known->second;

    const std::size_t element = width * (integer_bytes == 0 ? sizeof(float) : integer_bytes);
    tinygltf::BufferView wanted;
    wanted.buffer = 0;
    if (use == Use::indices) wanted.target = TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER;
    if (use == Use::positions || use == Use::vertices) {
        wanted.target = TINYGLTF_TARGET_ARRAY_BUFFER;
        wanted.byteStride = element;
    }
    // Importers expect matrices to have a view of their own.
    if (width == 16) wanted.name = "inverse binds";
    const auto view =
        static_cast<std::size_t>(std::ranges::find(file_->bufferViews, wanted) - file_->bufferViews.begin());
    if (view == contents_.size()) {
        file_->bufferViews.push_back(wanted);
        contents_.emplace_back();
    }

    constexpr std::array components{TINYGLTF_COMPONENT_TYPE_FLOAT, TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE,
                                    TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, 0,
                                    TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT};
    tinygltf::Accessor accessor{};
    accessor.bufferView = static_cast<int>(view);
    accessor.byteOffset = contents_[view].size();
    accessor.componentType = components[integer_bytes];
    accessor.normalized = normalised;
    accessor.count = bytes.size() / element;
    accessor.type = static_cast<int>(width);  // The constant of a vector is its width.
    if (width == 1) accessor.type = TINYGLTF_TYPE_SCALAR;
    if (width == 16) accessor.type = TINYGLTF_TYPE_MAT4;
    if (use == Use::times || use == Use::positions) measure_bounds(bytes, width, accessor);
    file_->accessors.push_back(accessor);
    contents_[view].append(bytes).append((alignment - bytes.size() % alignment) % alignment, '\0');
    return known->second;
}

int Packer::add_image(std::string bytes) {
    tinygltf::BufferView& view = file_->bufferViews.emplace_back();
    view.buffer = 0;
    view.name = "image";
    contents_.push_back(std::move(bytes));
    return static_cast<int>(contents_.size()) - 1;
}

void Packer::finish() {
    std::vector<unsigned char>& data = file_->buffers.emplace_back().data;
    for (std::size_t view = 0; view < contents_.size(); ++view) {
        file_->bufferViews[view].byteOffset = data.size();
        file_->bufferViews[view].byteLength = contents_[view].size();
        data.insert(data.end(), contents_[view].begin(), contents_[view].end());
    }
}

}  // namespace veld::gltf
