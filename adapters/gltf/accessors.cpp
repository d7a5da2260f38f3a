// Reading accessors of every layout: strided, normalised and sparse.
#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

#include "source.h"

namespace veld::gltf {
namespace {

constexpr std::size_t most_numbers = std::size_t{1} << 26U;

template <class Stored>
double decoded(const unsigned char* bytes, bool normalised) {
    Stored value{};
    std::memcpy(&value, bytes, sizeof value);
    if (!normalised || std::is_floating_point_v<Stored>) return value;
    return std::max(static_cast<double>(value) / std::numeric_limits<Stored>::max(), -1.0);
}

struct Component {
    std::size_t bytes;
    double (*decode)(const unsigned char*, bool);
};

Component component_of(int type, const std::string& key) {
    switch (type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: return {1, decoded<std::int8_t>};
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return {1, decoded<std::uint8_t>};
        case TINYGLTF_COMPONENT_TYPE_SHORT: return {2, decoded<std::int16_t>};
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return {2, decoded<std::uint16_t>};
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return {4, decoded<std::uint32_t>};
        case TINYGLTF_COMPONENT_TYPE_FLOAT: return {4, decoded<float>};
        default: refuse(key, "glTF has no component type " + std::to_string(type));
    }
}

/// Where elements lie within a view.
struct Layout {
    int type = 0;
    std::size_t width = 1;
    std::size_t count = 0;
    std::size_t offset = 0;
    std::size_t stride = 0;  ///< 0 for packed.
    bool normalised = false;
};

std::vector<double> unpack(std::span<const unsigned char> view, const Layout& layout,
                           const std::string& key) {
    const Component component = component_of(layout.type, key);
    const std::size_t element = component.bytes * layout.width;
    const std::size_t stride = layout.stride == 0 ? element : layout.stride;
    if (layout.offset > view.size() || element > view.size() - layout.offset ||
        layout.count - 1 > (view.size() - layout.offset - element) / stride) {
        refuse(key,
               "its " + std::to_string(layout.count) + " elements run past the end of their buffer view");
    }
    std::vector<double> values;
    values.reserve(layout.count * layout.width);
    for (std::size_t index = 0; index < layout.count; ++index) {
        const unsigned char* bytes = &view[layout.offset + index * stride];
        for (std::size_t part = 0; part < layout.width; ++part)
            values.push_back(component.decode(bytes + part * component.bytes, layout.normalised));
    }
    return values;
}

void lay_sparse_over(const Source& source, const tinygltf::Accessor& accessor, const std::string& key,
                     Numbers& numbers) {
    const auto& sparse = accessor.sparse;
    const auto count = static_cast<std::size_t>(sparse.count);
    if (count == 0 || count > accessor.count)
        refuse(key, "expected from 1 to as many elements as its accessor has");
    const std::vector<double> places = unpack(
        source.view(sparse.indices.bufferView, key),
        {sparse.indices.componentType, 1, count, static_cast<std::size_t>(sparse.indices.byteOffset)}, key);
    const std::vector<double> values =
        unpack(source.view(sparse.values.bufferView, key),
               {accessor.componentType, numbers.width, count,
                static_cast<std::size_t>(sparse.values.byteOffset), 0, accessor.normalized},
               key);
    for (std::size_t index = 0; index < count; ++index) {
        if (!(places[index] >= 0 && places[index] < static_cast<double>(accessor.count)))
            refuse(key, "an index is past the end of its accessor");
        std::copy_n(&values[index * numbers.width], numbers.width,
                    &numbers.values[static_cast<std::size_t>(places[index]) * numbers.width]);
    }
}

}  // namespace

std::span<const unsigned char> Source::view(int index, const std::string& key) const {
    const tinygltf::BufferView& found = item_of(file_.bufferViews, index, key + ".bufferView");
    const std::string own = key_of("bufferViews", index);
    const std::vector<unsigned char>& data = item_of(file_.buffers, found.buffer, own + ".buffer").data;
    if (found.byteOffset > data.size() || found.byteLength > data.size() - found.byteOffset)
        refuse(own, "it runs past the end of its buffer");
    return std::span(data).subspan(found.byteOffset, found.byteLength);
}

Numbers Source::read(int accessor, const std::string& key, std::size_t least, std::size_t most) {
    const tinygltf::Accessor& found = item_of(file_.accessors, accessor, key);
    const std::string own = key_of("accessors", accessor);
    Numbers numbers{static_cast<std::size_t>(tinygltf::GetNumComponentsInType(found.type))};
    if (numbers.width < least || numbers.width > std::max(least, most)) {
        refuse(key, "expected elements of " + std::to_string(least) + " numbers, but those of " + own +
                        " have " + std::to_string(numbers.width));
    }
    if (found.count == 0) refuse(own, "it has no elements");
    if (found.count > (most_numbers - numbers_read_) / numbers.width)
        refuse(own, "the model is too large: Veld reads at most 67 million numbers from one");
    numbers_read_ += found.count * numbers.width;

    if (found.bufferView == -1) {
        numbers.values.resize(found.count * numbers.width);
    } else {
        const std::span<const unsigned char> bytes = view(found.bufferView, own);
        numbers.values = unpack(bytes,
                                {found.componentType, numbers.width, found.count, found.byteOffset,
                                 file_.bufferViews[found.bufferView].byteStride, found.normalized},
                                own);
    }
    if (found.sparse.isSparse) lay_sparse_over(*this, found, own + ".sparse", numbers);
    const auto wrong =
        std::ranges::find_if(numbers.values, [](double value) { return !std::isfinite(value); });
    if (wrong != numbers.values.end()) {
        const auto element = static_cast<std::size_t>(wrong - numbers.values.begin()) / numbers.width;
        refuse(own, "element " + std::to_string(element) + " is not a finite number; " + key + " needs it");
    }
    return numbers;
}

}  // namespace veld::gltf
