// Opens the window, and runs its frames.
#include <algorithm>
#include <array>
#include <chrono>
#include <thread>

#include <SDL.h>
#include <epoxy/gl.h>
#include <fmt/format.h>
#include <imgui_impl_opengl3.h>

#include "render/context.h"
#include "scenario/timing.h"
#include "studio/window/fallback_fonts.h"
#include "studio/window/imgui_sdl.h"
#include "studio/window/theme.h"
#include "studio/window/workbench.h"

namespace veld::studio {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr std::size_t frame_costs_kept = 60;
/// By `QualityChoice`.
constexpr std::array<std::string_view, 4> quality_names{"auto", "low", "medium", "high"};

/// ImGui and its backends, for as long as it lives.
class Interface {
public:
    explicit Interface(const render::Context& context) : window_(context.window()) {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
        ImGui_ImplSDL2_InitForOpenGL(window_, context.handle());
        ImGui_ImplOpenGL3_Init("#version 330 core");
        ImGui_ImplOpenGL3_NewFrame();
    }
    Interface(const Interface&) = delete;
    Interface& operator=(const Interface&) = delete;
    ~Interface() {
        ImGui_ImplOpenGL3_Shutdown();
        ImGui_ImplSDL2_Shutdown();
        ImGui::DestroyContext();
    }

    /// Makes the fonts again if the window's size or its display calls for it.
    void fit(float zoom) {
        int width = 0;
        int height = 0;
        int pixels = 0;
        SDL_GetWindowSize(window_, &width, &height);
        SDL_GL_GetDrawableSize(window_, &pixels, nullptr);
        const std::pair wanted(scale_for(width, height, zoom), static_cast<float>(std::max(pixels, 1)) /
                                                                   static_cast<float>(std::max(width, 1)));
        if (std::exchange(fitted_, wanted) != wanted || glyphs_pending())
            apply_theme(wanted.first, wanted.second);
    }
    /// A frame with only these words, for the seconds in which the first bodies and the land are made.
    void announce(const std::string& words) {
        ImGui_ImplSDL2_NewFrame();
        ImGui::NewFrame();
        const ImVec2 window = ImGui::GetIO().DisplaySize;
        const ImVec2 size = ImGui::CalcTextSize(words.c_str());
        ImDrawList& list = *ImGui::GetBackgroundDrawList();
        list.AddRectFilled({0, 0}, window, paint(ink::bar));
        list.AddText({(window.x - size.x) / 2, (window.y - size.y) / 2}, paint(ink::accent), words.c_str());
        ImGui::Render();
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        SDL_GL_SwapWindow(window_);
    }
    [[nodiscard]] float density() const { return fitted_.second; }

private:
    SDL_Window* window_;
    std::pair<float, float> fitted_{};
};

void fit_to_display(SDL_Window* window, bool software) {
    constexpr double share = 0.86;  // The rest keeps the title bar on the screen.
    SDL_Rect display;
    if (SDL_GetDisplayUsableBounds(std::max(0, SDL_GetWindowDisplayIndex(window)), &display) != 0) return;
    // Where the processor draws, each pixel costs.
    const auto side = [&](int usual, int whole) {
        const auto most = static_cast<int>(share * whole);
        return software ? std::min(usual, most) : most;
    };
    SDL_SetWindowSize(window, side(render::WindowSettings().width, display.w),
                      side(render::WindowSettings().height, display.h));
    SDL_SetWindowPosition(window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

Result<std::unique_ptr<render::Context>> open_context(const Options& options) {
    constexpr int least_width = 960;
    constexpr int least_height = 540;
    // By name, since older releases of SDL do not know it. Windows then gives sizes in points.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    render::WindowSettings settings{.title = "Veld studio"};
    if (options.width > 0) settings = {settings.title, options.width, options.height};
    Result<std::unique_ptr<render::Context>> context = render::Context::open_window(settings);
    if (!context) {
        return Error{context.error().code, "the studio cannot open: " + context.error().message +
                                               ". `veld shot` draws a picture of a map with no display"};
    }
    SDL_SetWindowMinimumSize((*context)->window(), std::min(least_width, settings.width),
                             std::min(least_height, settings.height));
    if (options.width == 0) fit_to_display((*context)->window(), (*context)->software());
    SDL_GL_SetSwapInterval(1);
    SDL_EnableScreenSaver();
    return context;
}

render::Quality quality_of(QualityChoice choice, const render::Context& context, float pixels) {
    // The most that software draws before the picture is stretched further.
    constexpr float affordable_pixels = 420'000;
    constexpr float steps = 16;
    if (choice == QualityChoice::medium) return render::Quality::medium();
    if (choice == QualityChoice::low) return render::Quality::low();
    if (choice == QualityChoice::high || !context.software()) return render::Quality::high();
    render::Quality quality = render::Quality::low();
    quality.scale =
        std::clamp(std::round(steps * std::sqrt(affordable_pixels / std::max(pixels, 1.0F))) / steps, 0.25F,
                   quality.scale);
    return quality;
}

void keep_quality(UiContext& ui, render::Renderer& renderer, const render::Context& context, float density) {
    const render::Quality wanted =
        quality_of(ui.quality, context, ui.view.size.x * ui.view.size.y * density * density);
    if (const Status set = wanted != renderer.quality() ? renderer.set_quality(wanted) : Status(); !set) {
        ui.report(set);
        ui.quality = QualityChoice::low;
    }
    ui.quality_in_use = spoken(quality_names[static_cast<std::size_t>(ui.quality)], true);
    if (ui.quality == QualityChoice::automatic)
        ui.quality_in_use = context.software() ? "Low, for software" : "High";
}

}  // namespace

Status run(const Options& options) {
    constexpr Seconds shortest_frame{1.0 / 250};
    constexpr Seconds unseen_frame{0.1};
    const Result<std::unique_ptr<render::Context>> opened = open_context(options);
    if (!opened) return opened.error();
    const render::Context& context = **opened;
    Interface imgui(context);
    imgui.fit(1);
    imgui.announce("Opening " + options.map + "…");
    const auto quality = static_cast<QualityChoice>(
        (std::ranges::find(quality_names, options.quality) - quality_names.begin()) % quality_names.size());
    Result<render::Renderer> renderer = render::Renderer::create(quality_of(quality, context, 1));
    if (!renderer) return renderer.error();

    Workbench workbench(context.window(), *renderer);
    UiContext& ui = workbench.ui();
    ui.quality = quality;
    ui.device = context.device();
    if (Status started = workbench.start(options); !started) return started;

    Input input;
    scenario::Timing timing;
    for (std::uint32_t frames = 0; !workbench.done() && (options.frames == 0 || frames < options.frames);
         ++frames) {
        const auto start = std::chrono::steady_clock::now();
        const bool seen = (SDL_GetWindowFlags(context.window()) & SDL_WINDOW_MINIMIZED) == 0;
        imgui.fit(ui.text_zoom);
        ImGui_ImplOpenGL3_NewFrame();
        ImGui_ImplSDL2_NewFrame();
        const Requests requests = input.feed();
        // The editor may have a question to ask first.
        if (requests.quit && !seen) SDL_RestoreWindow(context.window());
        ImGui::NewFrame();
        workbench.update(requests);
        ImGui::Render();
        if (seen) {
            keep_quality(ui, *renderer, context, imgui.density());
            glBindFramebuffer(GL_FRAMEBUFFER, 0);
            workbench.draw(imgui.density());
            ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
            SDL_GL_SwapWindow(context.window());
        }
        std::this_thread::sleep_until(start + (seen ? shortest_frame : unseen_frame));
        const double seconds = Seconds(std::chrono::steady_clock::now() - start).count();
        timing.add(1e6 * seconds);
        ui.frame_costs.push_back(static_cast<float>(1e3 * seconds));
        if (ui.frame_costs.size() > frame_costs_kept) ui.frame_costs.pop_front();
    }
    if (options.frames > 0) {
        fmt::print("{} frames on {}, quality: {}. Median {:.1f} ms, 95th percentile {:.1f} ms.\n",
                   options.frames, ui.device, ui.quality_in_use, timing.percentile(0.5) / 1e3,
                   timing.percentile(0.95) / 1e3);
    }
    return {};
}

}  // namespace veld::studio
