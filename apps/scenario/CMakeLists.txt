veld_find_package(Threads REQUIRED)
veld_require_fmt()

file(GLOB sources CONFIGURE_DEPENDS *.cpp ethogram/*.cpp)
add_library(veld_scenario STATIC ${sources})
veld_configure(veld_scenario)
file(GLOB maps CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/maps/*.json" "${PROJECT_SOURCE_DIR}/data/scenarios/*.json")
veld_embed(veld_scenario HEADER scenario/builtin_maps.h FUNCTION veld::scenario::builtin_maps TYPE veld::scenario::BuiltinMap FILES ${maps})
set(font_folders /usr/share/fonts /usr/local/share/fonts "$ENV{WINDIR}/Fonts" /System/Library/Fonts/Supplemental)
set(font_families truetype/open-sans open-sans truetype/dejavu dejavu-sans-fonts TTF)
find_file(VELD_FONT NAMES OpenSans-Regular.ttf DejaVuSans.ttf segoeui.ttf Arial.ttf
          PATHS ${font_folders} PATH_SUFFIXES ${font_families} NO_CMAKE_FIND_ROOT_PATH
          DOC "The TrueType font to build in")
find_file(VELD_BOLD_FONT NAMES OpenSans-Semibold.ttf OpenSans-SemiBold.ttf DejaVuSans-Bold.ttf seguisb.ttf "Arial Bold.ttf"
          PATHS ${font_folders} PATH_SUFFIXES ${font_families} NO_CMAKE_FIND_ROOT_PATH
          DOC "Its bold weight")
if(NOT VELD_FONT OR NOT VELD_BOLD_FONT)
    message(FATAL_ERROR "No font was found. Install Open Sans or DejaVu, or name TrueType files in VELD_FONT and VELD_BOLD_FONT.")
endif()
veld_embed(veld_scenario HEADER scenario/font.h FUNCTION veld::scenario::font_files TYPE veld::scenario::FontFile
           FILES "${VELD_FONT}" "${VELD_BOLD_FONT}")
if(VELD_INSTALL AND VELD_FONT MATCHES OpenSans)
    install(FILES /usr/share/doc/fonts-open-sans/copyright DESTINATION "${CMAKE_INSTALL_DOCDIR}/licenses" RENAME open-sans.txt OPTIONAL)
endif()
target_include_directories(veld_scenario PUBLIC ..)
target_link_libraries(veld_scenario PUBLIC veld::veld veld::files fmt::fmt Threads::Threads PRIVATE veld_stb veld_rapidjson)
if(TARGET veld::detour)
    target_link_libraries(veld_scenario PUBLIC veld::detour)
    target_compile_definitions(veld_scenario PUBLIC VELD_HAS_DETOUR)
endif()
if(TARGET veld::gltf)
    target_link_libraries(veld_scenario PUBLIC veld::gltf)
    target_compile_definitions(veld_scenario PUBLIC VELD_HAS_GLTF)
endif()
