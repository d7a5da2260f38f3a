// An OpenGL 3.3 context, with a window or without.
#pragma once

#include <memory>
#include <string>

#include "veld/result.h"

struct SDL_Window;

namespace veld::render {

struct WindowSettings {
    std::string title = "Veld";
    int width = 1280;  ///< In the display's points.
    int height = 720;
};

/// It starts SDL's video, and is current on the thread that opened it. It must outlive whatever draws with
/// it.
class Context {
public:
    /// A resizable window. It fails where there is no display.
    [[nodiscard]] static Result<std::unique_ptr<Context>> open_window(const WindowSettings& settings);
    /// For drawing into a `Canvas`. It needs no display.
    [[nodiscard]] static Result<std::unique_ptr<Context>> open_hidden();

    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context();

    [[nodiscard]] SDL_Window* window() const { return window_; }
    /// The `SDL_GLContext`.
    [[nodiscard]] void* handle() const { return handle_; }
    /// As the driver names itself.
    [[nodiscard]] const std::string& device() const { return device_; }
    /// Whether the CPU does the drawing.
    [[nodiscard]] bool software() const;

private:
    Context() = default;
    Status start(const char* driver, const WindowSettings& settings, bool hidden);

    bool started_ = false;
    SDL_Window* window_ = nullptr;
    void* handle_ = nullptr;
    std::string device_;
};

}  // namespace veld::render
