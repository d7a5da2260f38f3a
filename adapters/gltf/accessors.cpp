// Reading accessors of every layout: strided, normalised and sparse.
#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <optional>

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

std::optional<Component> component_of(int type) {
    switch (type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: return Component{1, decoded<std::int8_t>};
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return Component{1, decoded<std::uint8_t>};
        case TINYGLTF_COMPONENT_TYPE_SHORT: return Component{2, decoded<std::int16_t>};
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return Component{2, decoded<std::uint16_t>};
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return Component{4, decoded<std::uint32_t>};
        case TINYGLTF_COMPONENT_TYPE_FLOAT: return Component{4, decoded<float>};
        default: return std::nullopt;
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

std::vector<double> unpack(const Source& source, int view_index, const Layout& layout,
                           const std::string& key) {
    const std::span<const unsigned char> view = source.view(view_index, key);
    const std::optional<Component> known = component_of(layout.type);
    if (!known) {
        source.refuse(key, "glTF has no component type " + std::to_string(layout.type));
        return {};
    }
    const Component component = *known;
    const std::size_t element = component.bytes * layout.width;
    const std::size_t stride = layout.stride == 0 ? element : layout.stride;
    if (layout.offset > view.size() || element > view.size() - layout.offset ||
        layout.count - 1 > (view.size() - layout.offset - element) / stride) {
        source.refuse(
            key, "its " + std::to_string(layout.count) + " elements run past the end of their buffer view");
        return {};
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
        return source.refuse(key, "expected from 1 to as many elements as its accessor has");
    const std::vector<double> places = unpack(
        source, sparse.indices.bufferView,
        {sparse.indices.componentType, 1, count, static_cast<std::size_t>(sparse.indices.byteOffset)}, key);
    const std::vector<double> values =
        unpack(source, sparse.values.bufferView,
               {accessor.componentType, numbers.width, count,
                static_cast<std::size_t>(sparse.values.byteOffset), 0, accessor.normalized},
               key);
    for (std::size_t index = 0; index < count && !source.failed(); ++index) {
        if (!(places[index] >= 0 && places[index] < static_cast<double>(accessor.count)))
            return source.refuse(key, "an index is past the end of its accessor");
        std::copy_n(&values[index * numbers.width], numbers.width,
                    &numbers.values[static_cast<std::size_t>(places[index]) * numbers.width]);
    }
}

}  // namespace

std::span<const unsigned char> Source::view(int index, const std::string& key) const {
    const tinygltf::BufferView* found = item(file_.bufferViews, index, key + ".bufferView");
    const std::string own = key_of("bufferViews", index);
    const tinygltf::Buffer* buffer =
        found != nullptr ? item(file_.buffers, found->buffer, own + ".buffer") : nullptr;
    if (buffer == nullptr) return {};
    const std::span<const unsigned char> data = buffer->data;
    if (found->byteOffset <= data.size() && found->byteLength <= data.size() - found->byteOffset)
        return data.subspan(found->byteOffset, found->byteLength);
    refuse(own, "it runs past the end of its buffer");
    return {};
}

Numbers Source::read(int accessor, const std::string& key, std::size_t least, std::size_t most) {
    if (item(file_.accessors, accessor, key) == nullptr) return {};
    const tinygltf::Accessor& found = file_.accessors[accessor];
    const std::string own = key_of("accessors", accessor);
    Numbers numbers{static_cast<std::size_t>(tinygltf::GetNumComponentsInType(found.type))};
    if (numbers.width < least || numbers.width > std::max(least, most)) {
        refuse(key, "expected elements of " + std::to_string(least) + " numbers, but those of " + own +
                        " have " + std::to_string(numbers.width));
    } else if (found.count == 0) {
        refuse(own, "it has no elements");
    } else if (found.count > (most_numbers - numbers_read_) / numbers.width) {
        refuse(own, "the model is too large: Veld reads at most 67 million numbers from one");
    }
    if (failed()) return {};
    numbers_read_ += found.count * numbers.width;

    if (found.bufferView == -1) {
        numbers.values.resize(found.count * numbers.width);
    } else if (const tinygltf::BufferView* stored =
                   item(file_.bufferViews, found.bufferView, own + ".bufferView")) {
        numbers.values = unpack(*this, found.bufferView,
                                {found.componentType, numbers.width, found.count, found.byteOffset,
                                 stored->byteStride, found.normalized},
                                own);
    }
    if (found.sparse.isSparse) lay_sparse_over(*this, found, own + ".sparse", numbers);
    const auto wrong =
        std::ranges::find_if(numbers.values, [](double value) { return !std::isfinite(value); });
    if (wrong != numbers.values.end()) {
        const auto element = static_cast<std::size_t>(wrong - numbers.values.begin()) / numbers.width;
        refuse(own, "element " + std::to_string(element) + " is not a finite number; " + key + " needs it");
    }
    if (failed()) return {};
    return numbers;
}

}  // namespace veld::gltf
