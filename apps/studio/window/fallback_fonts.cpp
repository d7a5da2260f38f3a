// Only the glyphs that are requested go into the atlas, since all of these scripts would not fit in a
// texture.
#include "studio/window/fallback_fonts.h"

#include <set>
#include <string>
#include <vector>

#include <SDL_stdinc.h>
#include <imgui.h>
#include <imgui_internal.h>

#include "veld/authoring.h"

namespace veld::studio {
namespace {

struct RequestedGlyphs {
    std::set<ImWchar> all;
    std::vector<ImWchar> ranges;  ///< The atlas keeps a pointer to these.
    bool pending = false;
};

RequestedGlyphs& requested_glyphs() {
    static RequestedGlyphs glyphs;
    return glyphs;
}

/// For Chinese, Japanese, Korean, Thai and symbols. The first that has a glyph gives it.
std::vector<std::string> fallback_font_paths() {
#ifdef _WIN32
    const char* windows = SDL_getenv("WINDIR");
    const std::string folder = std::string(windows != nullptr ? windows : "C:/Windows") + "/Fonts/";
    return {folder + "segoeui.ttf", folder + "msyh.ttc", folder + "YuGothM.ttc", folder + "malgun.ttf",
            folder + "LeelawUI.ttf"};
#else
    return {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
            "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
            "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
            "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
            "/System/Library/Fonts/Supplemental/Arial Unicode.ttf"};
#endif
}

std::vector<std::string> read_fallback_fonts() {
    constexpr std::size_t most_bytes = std::size_t{64} << 20U;
    std::vector<std::string> fonts;
    for (const std::string& path : fallback_font_paths()) {
        Result<std::string> bytes = read_file(path, most_bytes);
        if (bytes && !bytes->empty()) fonts.push_back(*std::move(bytes));
    }
    return fonts;
}

}  // namespace

void request_glyphs(std::string_view text) {
    RequestedGlyphs& glyphs = requested_glyphs();
    const ImFont& font = *ImGui::GetIO().Fonts->Fonts[0];
    for (std::size_t at = 0; at < text.size();) {
        unsigned int code = 0;
        at += ImMax(1, ImTextCharFromUtf8(&code, &text[at], text.data() + text.size()));
        const auto glyph = static_cast<ImWchar>(code);
        if (glyph > ' ' && font.FindGlyphNoFallback(glyph) == nullptr)
            glyphs.pending |= glyphs.all.insert(glyph).second;
    }
}

bool glyphs_pending() {
    return requested_glyphs().pending;
}

void merge_fallback_fonts(float pixels) {
    RequestedGlyphs& glyphs = requested_glyphs();
    if (glyphs.all.empty()) return;
    if (glyphs.pending) {
        glyphs.pending = false;
        glyphs.ranges.clear();
        for (const ImWchar glyph : glyphs.all) glyphs.ranges.insert(glyphs.ranges.end(), {glyph, glyph});
        glyphs.ranges.push_back(0);
    }
    // They run to tens of megabytes, so they are read only now.
    static std::vector<std::string> fonts = read_fallback_fonts();
    ImFontConfig config;
    config.MergeMode = true;
    config.OversampleH = 2;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    for (std::string& bytes : fonts) {
        atlas.AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()), pixels, &config,
                                   glyphs.ranges.data());
        // Said afterwards, since the atlas copies a font that it is told it does not own.
        atlas.ConfigData.back().FontDataOwnedByAtlas = false;
    }
}

}  // namespace veld::studio
