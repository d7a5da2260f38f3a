# The renderer's libraries from their pinned releases, all static: SDL2::SDL2, veld_epoxy and GIF::GIF. They load
# X11, Wayland and OpenGL only when something is drawn, so the other commands run on a system that has none.
enable_language(C)

# Only SDL's own build knows each system's windows, so this is the one release whose build is used.
function(veld_build_sdl)
    veld_fetch(sdl libsdl-org/SDL release-2.26.5 LICENSE.txt)
    veld_add_licence(sdl-yuv2rgb "${source}/src/video/yuv2rgb/LICENSE")
    foreach(part SHARED TEST CCACHE RPATH AUDIO RENDER JOYSTICK HAPTIC HIDAPI POWER SENSOR DIRECTX VULKAN KMSDRM RPI VIVANTE)
        set(SDL_${part} OFF CACHE BOOL "")
    endforeach()
    set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
    set(SDL2_DISABLE_UNINSTALL ON CACHE BOOL "")
    set(CMAKE_POLICY_VERSION_MINIMUM 3.5)  # CMake 4 refuses the version that it asks for.
    add_subdirectory("${source}" sdl EXCLUDE_FROM_ALL)
    get_target_property(folders SDL2-static INTERFACE_INCLUDE_DIRECTORIES)
    set_target_properties(SDL2-static PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${folders}")
endfunction()

function(veld_build_epoxy)
    veld_fetch(epoxy anholt/libepoxy 1.5.10 COPYING)
    set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated/epoxy")
    if(WIN32)
        set(apis gl wgl)
        set(unix 0)
    else()
        set(apis gl glx egl)
        set(unix 1)
    endif()
    file(CONFIGURE OUTPUT "${generated}/config.h" CONTENT
         "#define ENABLE_EGL ${unix}\n#define ENABLE_GLX ${unix}\n#define ENABLE_X11 ${unix}\n")

    add_library(veld_epoxy STATIC)
    foreach(api IN LISTS apis)
        set(outputs "${generated}/${api}_generated_dispatch.c" "${generated}/epoxy/${api}_generated.h")
        add_custom_command(
            OUTPUT ${outputs}
            COMMAND Python3::Interpreter "${source}/src/gen_dispatch.py" "--srcdir=${generated}"
                    "--includedir=${generated}/epoxy" "${source}/registry/${api}.xml"
            VERBATIM)
        string(REGEX REPLACE "^gl$" common handwritten ${api})
        target_sources(veld_epoxy PRIVATE ${outputs} "${source}/src/dispatch_${handwritten}.c")
    endforeach()
    target_include_directories(veld_epoxy SYSTEM PUBLIC "${source}/include" "${generated}" PRIVATE "${source}/src")
    target_compile_definitions(veld_epoxy PUBLIC EPOXY_PUBLIC=extern)
    target_link_libraries(veld_epoxy PRIVATE ${CMAKE_DL_LIBS} $<$<BOOL:${WIN32}>:opengl32>)
    if(NOT MSVC)
        target_compile_options(veld_epoxy PRIVATE -O1)  # Thousands of functions, each of which runs once at most.
    endif()
endfunction()

# Only the encoder.
function(veld_build_giflib)
    veld_fetch_url(giflib https://downloads.sourceforge.net/giflib/giflib-5.2.1.tar.gz COPYING)
    add_library(veld_giflib STATIC "${source}/egif_lib.c" "${source}/gif_hash.c" "${source}/gifalloc.c"
                "${source}/openbsd-reallocarray.c")
    add_library(GIF::GIF ALIAS veld_giflib)
    target_include_directories(veld_giflib SYSTEM PUBLIC "${source}")
endfunction()

veld_build_sdl()
veld_build_epoxy()
veld_build_giflib()
