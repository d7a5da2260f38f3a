# The target veld_imgui: Dear ImGui with its backends for SDL2 and OpenGL 3. The system's serves if it is a version
# that the studio is tested with, 1.86 or 1.90, and else the pinned release is fetched.
option(VELD_FETCH_IMGUI "Build Dear ImGui from its pinned release, in place of an installed one" OFF)

# Debian ships the backends as examples. Where it leaves those out, scripts/packages.sh unpacks them.
set(examples usr/share/doc/libimgui-dev/examples/backends)
find_path(VELD_IMGUI_BACKENDS imgui_impl_opengl3.cpp PATHS "/${examples}" "${PROJECT_SOURCE_DIR}/build/imgui/${examples}")
find_path(VELD_IMGUI_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui)
find_library(VELD_IMGUI_LIBRARY imgui)
find_library(VELD_IMGUI_STB_LIBRARY stb)
set(version "")
if(VELD_IMGUI_INCLUDE_DIR)
    file(STRINGS "${VELD_IMGUI_INCLUDE_DIR}/imgui.h" version REGEX "^#define IMGUI_VERSION +\"1\\.(86|90)")
endif()

if(version AND VELD_IMGUI_BACKENDS AND VELD_IMGUI_LIBRARY AND VELD_IMGUI_STB_LIBRARY
   AND NOT VELD_FETCH_IMGUI AND NOT VELD_PINNED_DEPENDENCIES)
    set(imgui_sources "")
    set(imgui_headers "${VELD_IMGUI_INCLUDE_DIR}")
    set(imgui_backends "${VELD_IMGUI_BACKENDS}")
    set(imgui_libraries "${VELD_IMGUI_LIBRARY}" "${VELD_IMGUI_STB_LIBRARY}")
else()
    veld_fetch(imgui ocornut/imgui v1.90.1 LICENSE.txt)
    file(GLOB imgui_sources "${source}/imgui*.cpp")
    set(imgui_headers "${source}")
    set(imgui_backends "${source}/backends")
    set(imgui_libraries "")
endif()

file(GLOB backends "${imgui_backends}/imgui_impl_sdl.cpp" "${imgui_backends}/imgui_impl_sdl2.cpp" "${imgui_backends}/imgui_impl_opengl3.cpp")
add_library(veld_imgui STATIC ${imgui_sources} ${backends})
target_include_directories(veld_imgui SYSTEM PUBLIC "${imgui_headers}" "${imgui_headers}/backends")
target_link_libraries(veld_imgui PUBLIC ${imgui_libraries} SDL2::SDL2 ${CMAKE_DL_LIBS})
set_target_properties(veld_imgui PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
