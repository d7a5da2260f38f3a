// GIF through giflib, with one palette for all the frames. A pixel that has not changed is left clear.
#include <gif_lib.h>

#include "render/gl/maths.h"
#include "render/pictures/encoding.h"

namespace veld::render {
namespace {

constexpr int clear_index = 255;

vec3 pixel_of(const Image& image, std::size_t index) {
    return {image.rgb[3 * index], image.rgb[3 * index + 1], image.rgb[3 * index + 2]};
}

float difference(vec3 one, vec3 other) {
    return glm::dot(one - other, one - other);
}

std::size_t nearest_colour(const std::vector<vec3>& palette, vec3 colour) {
    return std::ranges::min_element(palette, {}, [&](vec3 each) { return difference(each, colour); }) -
           palette.begin();
}

/// By k-means. It starts from colours that lie far apart, so that a small bright thing keeps its own.
std::vector<vec3> choose_palette(std::span<const Image> frames) {
    constexpr std::size_t sample_count = 24000;
    GridRandom dice(0, 0, 81);
    std::vector<vec3> samples;
    for (std::size_t index = 0; index < sample_count; ++index) {
        const Image& frame = frames[index % frames.size()];
        const std::size_t pixels = frame.rgb.size() / 3;
        samples.push_back(
            pixel_of(frame, static_cast<std::size_t>(dice.roll() * static_cast<double>(pixels))));
    }
    std::vector<vec3> palette;
    std::vector<float> gaps(sample_count, 1e9F);
    while (palette.size() < clear_index) {
        const std::size_t pick =
            palette.size() % 2 == 0 ? std::ranges::max_element(gaps) - gaps.begin() : palette.size();
        palette.push_back(samples[pick]);
        for (std::size_t index = 0; index < sample_count; ++index)
            gaps[index] = std::min(gaps[index], difference(samples[index], palette.back()));
    }
    for (int round = 0; round < 4; ++round) {
        std::vector<vec4> sums(palette.size(), vec4(0));
        for (const vec3 sample : samples) sums[nearest_colour(palette, sample)] += vec4(sample, 1);
        for (std::size_t index = 0; index < palette.size(); ++index) {
            if (sums[index].w > 0) palette[index] = glm::round(vec3(sums[index]) / sums[index].w);
        }
    }
    return palette;
}

class Indexer {
public:
    explicit Indexer(std::span<const Image> frames)
        : palette(choose_palette(frames)),
          nearest_(1U << 21U, clear_index),
          shown_(frames.front().rgb.size() / 3, clear_index) {}

    [[nodiscard]] std::vector<GifPixelType> changes(const Image& frame) {
        std::vector<GifPixelType> pixels(shown_.size());
        for (std::size_t index = 0; index < pixels.size(); ++index) {
            const glm::uvec3 coarse = glm::uvec3(pixel_of(frame, index)) / 2U;
            GifPixelType& known = nearest_[coarse.r << 14U | coarse.g << 7U | coarse.b];
            if (known == clear_index)
                known = static_cast<GifPixelType>(nearest_colour(palette, vec3(coarse) * 2.0F + 0.5F));
            pixels[index] = std::exchange(shown_[index], known) == known ? clear_index : known;
        }
        return pixels;
    }

    std::vector<vec3> palette;

private:
    std::vector<GifPixelType> nearest_;
    std::vector<GifPixelType> shown_;
};

bool put_screen(GifFileType* gif, const Image& first, const std::vector<vec3>& palette) {
    std::array<GifColorType, clear_index + 1> colours{};
    std::ranges::transform(palette, colours.begin(), [](glm::vec<3, GifByteType> colour) {
        return GifColorType{colour.r, colour.g, colour.b};
    });
    const ColorMapObject map{clear_index + 1, 8, false, colours.data()};
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, first.width, first.height, 8, 0, &map) == GIF_OK &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
           EGifPutExtensionBlock(gif, looping.size(), looping.data()) == GIF_OK &&
           EGifPutExtensionBlock(gif, for_ever.size(), for_ever.data()) == GIF_OK &&
           EGifPutExtensionTrailer(gif) == GIF_OK;
}

}  // namespace

Result<std::string> encode_gif(std::span<const Image> frames, double frames_a_second) {
    std::string file;
    const auto append = [](GifFileType* to, const GifByteType* bytes, int count) {
        static_cast<std::string*>(to->UserData)->append(reinterpret_cast<const char*>(bytes), count);
        return count;
    };
    GifFileType* gif = EGifOpen(&file, append, nullptr);
    Indexer indexer(frames);
    bool written = gif != nullptr && put_screen(gif, frames.front(), indexer.palette);
    // A GIF counts in hundredths of a second, and players slow down any frame under two.
    const auto begins = [&](std::size_t frame) {
        return static_cast<int>(std::lround(100 * static_cast<double>(frame) / frames_a_second));
    };
    for (std::size_t index = 0; written && index < frames.size(); ++index) {
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false,
                                           std::max(begins(index + 1) - begins(index), 2), clear_index};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        std::vector<GifPixelType> pixels = indexer.changes(frames[index]);
        written =
            EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) == GIF_OK &&
            EGifPutImageDesc(gif, 0, 0, frames[index].width, frames[index].height, false, nullptr) ==
                GIF_OK &&
            EGifPutLine(gif, pixels.data(), static_cast<int>(pixels.size())) == GIF_OK;
    }
    if (EGifCloseFile(gif, nullptr) != GIF_OK || !written)
        return Error{ErrorCode::out_of_memory, "cannot make the GIF"};
    return file;
}

}  // namespace veld::render
