// Starting SDL and OpenGL.
#include "render/context.h"

#include <algorithm>
#include <array>
#include <string_view>

#include <SDL.h>
#include <epoxy/gl.h>

#if defined(__SANITIZE_ADDRESS__) && defined(__ELF__)
// What Mesa keeps in its globals would be reported as leaked once it was unloaded, so it never is.
extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}
#endif

namespace veld::render {
namespace {

Error no_opengl() {
#ifdef _WIN32
    constexpr const char* remedy =
        "Install the driver from the maker of your graphics card. With no GPU, as in a virtual machine, put "
        "Mesa's opengl32.dll and its other files beside veld.exe";
#else
    constexpr const char* remedy =
        "Install a graphics driver, or Mesa, which needs no GPU: on Debian and Ubuntu, `apt install libegl1 "
        "libegl-mesa0 libgl1 libgl1-mesa-dri`";
#endif
    return {ErrorCode::file, std::string("cannot start OpenGL 3.3 (") + SDL_GetError() + "). " + remedy};
}

}  // namespace

Status Context::start(const char* driver, const WindowSettings& settings, bool hidden) {
    SDL_SetMainReady();
    // A command that draws should still end at Ctrl+C.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, hidden ? "1" : "0");
    if (driver != nullptr) SDL_SetHint(SDL_HINT_VIDEODRIVER, driver);
    started_ = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (driver != nullptr) SDL_SetHint(SDL_HINT_VIDEODRIVER, "");
    const std::string_view chosen = started_ ? SDL_GetCurrentVideoDriver() : "dummy";
    if (!hidden && (chosen == "offscreen" || chosen == "dummy" || chosen == "evdev"))
        return Error{ErrorCode::file, "there is no display to open a window on"};
    if (!started_) return no_opengl();

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);
    const Uint32 flags = hidden ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window_ = SDL_CreateWindow(settings.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               settings.width, settings.height, flags | SDL_WINDOW_OPENGL);
    if (window_ != nullptr) handle_ = SDL_GL_CreateContext(window_);
    if (handle_ == nullptr) return no_opengl();
    if (const GLubyte* name = glGetString(GL_RENDERER)) device_ = reinterpret_cast<const char*>(name);
    return {};
}

Result<std::unique_ptr<Context>> Context::open_window(const WindowSettings& settings) {
    std::unique_ptr<Context> context(new Context);
    if (const Status started = context->start(nullptr, settings, false); !started) return started.error();
    return context;
}

Result<std::unique_ptr<Context>> Context::open_hidden() {
    Status started;
    // Where the offscreen driver has no EGL to work with, as on Windows, a hidden window serves.
    for (const char* driver : std::array<const char*, 2>{"offscreen", nullptr}) {
        std::unique_ptr<Context> context(new Context);
        started = context->start(driver, {.width = 16, .height = 16}, true);
        if (started) return context;
    }
    return started.error();
}

Context::~Context() {
    if (handle_ != nullptr) SDL_GL_DeleteContext(handle_);
    if (window_ != nullptr) SDL_DestroyWindow(window_);
    if (started_) SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

bool Context::software() const {
    constexpr std::array names{"llvmpipe", "softpipe",     "SwiftShader",
                               "Software", "Basic Render", "GDI Generic"};
    return std::ranges::any_of(names,
                               [&](const char* name) { return device_.find(name) != std::string::npos; });
}

}  // namespace veld::render
