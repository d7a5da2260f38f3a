// A map's heightmap: an image, or the raw 16-bit samples that terrain tools export.
#include "map/heightmap_file.h"

#include <cmath>

#include "document/files.h"
#include "map/tables.h"

namespace veld {
namespace {

bool is_raw(std::string_view name) {
    const std::string_view ending = name.substr(std::min(name.rfind('.'), name.size()));
    return same_word(ending, ".r16") || same_word(ending, ".raw");
}

int raw_sample(std::string_view bytes, std::size_t index, bool swapped = false) {
    const auto byte = [&](bool high) {
        return static_cast<unsigned char>(bytes[2 * index + (high ? 1 : 0)]);
    };
    return byte(swapped) + 256 * byte(!swapped);
}

/// Land read in the wrong byte order is noise.
bool seems_swapped(std::string_view bytes) {
    constexpr std::int64_t margin = 8;
    constexpr std::size_t fewest_samples = 64;
    std::int64_t as_read = 0;
    std::int64_t swapped = 0;
    bool low_byte_varies = false;
    for (std::size_t index = 1; index < bytes.size() / 2; ++index) {
        as_read += std::abs(raw_sample(bytes, index) - raw_sample(bytes, index - 1));
        swapped += std::abs(raw_sample(bytes, index, true) - raw_sample(bytes, index - 1, true));
        low_byte_varies = low_byte_varies || bytes[2 * index] != bytes[0];
    }
    return bytes.size() / 2 >= fewest_samples && low_byte_varies && as_read > margin * swapped;
}

/// With 0 `columns` it must be square.
Result<GreyImage> decode_raw(std::string_view bytes, std::uint32_t columns) {
    const std::size_t count = bytes.size() / 2;
    if (count > max_heightmap_side * max_heightmap_side)
        return Error{ErrorCode::bad_input, "expected at most 8193 x 8193 samples"};
    const auto side =
        columns > 0 ? columns : static_cast<std::uint32_t>(std::sqrt(static_cast<double>(count)));
    if (count == 0 || bytes.size() % 2 != 0 ||
        (columns > 0 ? count % side != 0 : count != std::size_t{side} * side)) {
        const std::string found = ", but found " + std::to_string(bytes.size()) + " bytes";
        return Error{ErrorCode::bad_input, columns > 0 ? "expected whole rows of " + std::to_string(columns) +
                                                             " 16-bit samples" + found
                                                       : "expected a square of 16-bit samples" + found +
                                                             "; if it is not square, give its `columns`"};
    }
    GreyImage image{side, std::vector<float>(count)};
    for (std::size_t index = 0; index < count; ++index)
        image.samples[index] = static_cast<float>(raw_sample(bytes, index)) / UINT16_MAX;
    return image;
}

}  // namespace

void read_heightmap(Reader& reader, Value object, const Loaders& loaders, Heightmap& heightmap) {
    Members members(reader, object);
    const Value file = members.need("file", "an image's path");
    const double low = reader.number(members["low"], altitude_range);
    const double high = reader.number(members.need("high", "the height of white"), altitude_range);
    const std::uint32_t columns = reader.whole(members["columns"], heightmap_columns_range);
    const std::string name = reader.text(file);
    members.warn_of_unread();
    if (!reader.status()) return;
    const bool raw = is_raw(name);
    if (!raw && loaders.image == nullptr)
        return reader.fail(file.place(), "a heightmap needs an image loader; pass one to load_map");

    const std::string path = path_beside(file.place().file, name);
    const Result<std::string> bytes = read_file(loaders.files, path, max_heightmap_bytes);
    if (!bytes)
        return reader.fail({ErrorCode::file, "expected an image: " + describe(bytes.error()), file.place()});
    Result<GreyImage> image = raw ? decode_raw(*bytes, columns) : loaders.image(*bytes);
    if (!image) return reader.fail(file.place(), path + ": " + image.error().message);
    if (columns > 0 && columns != image->columns)
        return reader.expected(members["columns"],
                               "the image's width, which is " + std::to_string(image->columns));
    if (raw && seems_swapped(*bytes))
        reader.warn(file.place(),
                    "this looks like noise, and would not in the other byte order; export it as "
                    "little-endian (Windows order)");
    heightmap = {image->columns, std::move(image->samples)};
    for (float& height : heightmap.heights) height = static_cast<float>(mix<double>(low, high, height));
}

}  // namespace veld
