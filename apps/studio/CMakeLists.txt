include("${PROJECT_SOURCE_DIR}/cmake/imgui.cmake")

# What needs no window, so that the tests can link it.
file(GLOB sources CONFIGURE_DEPENDS logic/*.cpp)
add_library(veld_studio_logic STATIC ${sources})
target_link_libraries(veld_studio_logic PUBLIC veld_render)

file(GLOB sources CONFIGURE_DEPENDS window/*.cpp edit/*.cpp)
add_library(veld_studio STATIC ${sources})
target_link_libraries(veld_studio PUBLIC veld_studio_logic PRIVATE veld_imgui $<TARGET_NAME_IF_EXISTS:veld_editing>)
target_compile_definitions(veld_studio PUBLIC VELD_HAS_STUDIO)

if(WIN32)
    add_subdirectory(launcher)
endif()

# None of it is hot code.
foreach(target veld_studio_logic veld_studio)
    veld_configure(${target})
    veld_unite_by_folder(${target})
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
    endif()
endforeach()
