veld_require_cli11()

# Everything but the argument parser, so that the tests can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
if(NOT TARGET veld_render)
    list(FILTER sources EXCLUDE REGEX "/cli/pictures/[^/]*$")
endif()
add_library(veld_commands STATIC ${sources})
veld_configure(veld_commands)
target_link_libraries(veld_commands PUBLIC veld_scenario PRIVATE veld_rapidjson)
target_link_libraries(veld_commands PUBLIC $<TARGET_NAME_IF_EXISTS:veld_render>)

set(page "${CMAKE_CURRENT_SOURCE_DIR}/report/page")
file(GLOB scripts CONFIGURE_DEPENDS "${page}/*.js")
veld_embed(veld_commands HEADER cli/report/page.h FUNCTION veld::cli::report::page_frame
           TYPE veld::cli::report::PageFile FILES "${page}/page.html" "${page}/style.css")
veld_embed(veld_commands HEADER cli/report/page.h FUNCTION veld::cli::report::page_scripts
           TYPE veld::cli::report::PageFile FILES ${scripts})

add_executable(veld_cli main.cpp)
veld_configure(veld_cli)
if(WIN32)
    target_sources(veld_cli PRIVATE "${PROJECT_SOURCE_DIR}/cmake/windows/utf8.$<IF:$<BOOL:${MSVC}>,manifest,rc>"
                   "${PROJECT_SOURCE_DIR}/cmake/windows/icon.rc")
endif()
set_target_properties(veld_cli PROPERTIES OUTPUT_NAME veld)
target_compile_definitions(veld_cli PRIVATE VELD_VERSION="${PROJECT_VERSION}")
target_link_libraries(veld_cli PRIVATE veld_commands CLI11::CLI11 $<TARGET_NAME_IF_EXISTS:veld_studio>)
