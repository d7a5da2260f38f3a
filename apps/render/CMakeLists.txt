# Optional: without it there is no veld_render, and the commands that draw say so.
option(VELD_RENDER "Build the renderer if SDL2, libepoxy, GLM, giflib and a font are installed" ON)
if(NOT VELD_RENDER OR CMAKE_CROSSCOMPILING)
    return()
endif()
find_package(SDL2 QUIET GLOBAL)
find_path(VELD_EPOXY_INCLUDE_DIR epoxy/gl.h)
find_library(VELD_EPOXY_LIBRARY epoxy)
find_package(GIF 5.1 QUIET GLOBAL)
find_path(veld_glm_INCLUDE_DIR glm/glm.hpp)
set(font_folders /usr/share/fonts /usr/local/share/fonts "$ENV{WINDIR}/Fonts" /System/Library/Fonts/Supplemental)
set(font_families truetype/open-sans open-sans truetype/dejavu dejavu-sans-fonts TTF)
find_file(VELD_FONT NAMES OpenSans-Regular.ttf DejaVuSans.ttf segoeui.ttf Arial.ttf
          PATHS ${font_folders} PATH_SUFFIXES ${font_families} DOC "The TrueType font to build in")
find_file(VELD_BOLD_FONT NAMES OpenSans-Semibold.ttf DejaVuSans-Bold.ttf seguisb.ttf "Arial Bold.ttf"
          PATHS ${font_folders} PATH_SUFFIXES ${font_families} DOC "Its bold weight")
if(NOT TARGET SDL2::SDL2 OR NOT VELD_EPOXY_INCLUDE_DIR OR NOT VELD_EPOXY_LIBRARY OR NOT veld_glm_INCLUDE_DIR
   OR NOT GIF_FOUND OR NOT VELD_FONT OR NOT VELD_BOLD_FONT)
    message(STATUS "SDL2, libepoxy, GLM, giflib or a font was not found, so the renderer is left out")
    return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(veld_render STATIC ${sources})
veld_configure(veld_render)
veld_unite_by_folder(veld_render)
file(GLOB shaders CONFIGURE_DEPENDS shaders/*.glsl)
veld_embed(veld_render HEADER render/gl/shaders.h FUNCTION veld::render::shader_files TYPE veld::render::ShaderFile FILES ${shaders})
veld_embed(veld_render HEADER render/font.h FUNCTION veld::render::font_files TYPE veld::render::FontFile
           FILES "${VELD_FONT}" "${VELD_BOLD_FONT}")
target_include_directories(veld_render SYSTEM PUBLIC "${VELD_EPOXY_INCLUDE_DIR}" "${veld_glm_INCLUDE_DIR}")
target_compile_definitions(veld_render PUBLIC VELD_HAS_RENDERER SDL_MAIN_HANDLED)
target_link_libraries(veld_render PUBLIC veld_stage SDL2::SDL2 "${VELD_EPOXY_LIBRARY}" PRIVATE GIF::GIF veld_stb)
