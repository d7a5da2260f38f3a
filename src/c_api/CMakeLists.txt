# The C API, as a shared library and a static one. Each has all of Veld inside it.
set(parts "")
foreach(part veld_files veld_detour_ground veld_gltf)
    if(TARGET ${part})
        list(APPEND parts ${part})
        set_target_properties(${part} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    endif()
endforeach()

# Any further arguments are the adapters that it has.
function(veld_add_c_objects target definition)
    add_library(${target} OBJECT "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/library.cpp")
    veld_configure_part(${target})
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(${target} PRIVATE ${ARGN})
    target_compile_definitions(${target} PRIVATE ${definition} VELD_VERSION_TEXT="${PROJECT_VERSION}"
        "$<$<IN_LIST:veld_files,${ARGN}>:VELD_C_HAS_FILES>" "$<$<IN_LIST:veld_detour_ground,${ARGN}>:VELD_C_HAS_DETOUR>"
        "$<$<IN_LIST:veld_gltf,${ARGN}>:VELD_C_HAS_GLTF>")
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endfunction()

veld_add_c_objects(veld_c_objects VELD_C_EXPORTS ${parts})
set(static_objects veld_c_objects)
if(WIN32)  # There the shared library's objects would make a game export Veld's functions.
    set(static_objects veld_c_static_objects)
    veld_add_c_objects(veld_c_static_objects VELD_C_STATIC ${parts})
endif()

add_library(veld_c_static STATIC $<TARGET_OBJECTS:${static_objects}> $<TARGET_OBJECTS:veld_simulation_objects>)
add_library(veld::c_static ALIAS veld_c_static)
target_include_directories(veld_c_static PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_definitions(veld_c_static INTERFACE VELD_C_STATIC)
set_target_properties(veld_c_static PROPERTIES OUTPUT_NAME veld_static LINKER_LANGUAGE CXX)
foreach(part veld ${parts})
    get_target_property(needs ${part} LINK_LIBRARIES)
    list(REMOVE_ITEM needs veld::veld)
    target_sources(veld_c_static PRIVATE $<TARGET_OBJECTS:${part}>)
    target_link_libraries(veld_c_static PRIVATE ${needs})
endforeach()

if(CMAKE_SYSTEM_NAME MATCHES "iOS|Emscripten|WASI")
    return()  # They have no shared libraries.
endif()

# It exports only what veld/veld.h declares.
add_library(veld_c SHARED $<TARGET_OBJECTS:veld_c_objects>)
add_library(veld::c ALIAS veld_c)
target_include_directories(veld_c PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_link_libraries(veld_c PRIVATE veld::veld ${parts})
set_target_properties(veld_c PROPERTIES
    OUTPUT_NAME veld
    ARCHIVE_OUTPUT_NAME veld_c  # On Windows the import library would otherwise be named like the static one.
    PDB_NAME veld_c
    LINKER_LANGUAGE CXX)
if(WIN32)
    set_target_properties(veld_c PROPERTIES PREFIX "")
elseif(APPLE)
    include(CheckLinkerFlag)
    set(exports "LINKER:-exported_symbol,_veld_*")
    check_linker_flag(CXX "${exports}" VELD_LINKER_LIMITS_EXPORTS)  # Apple's can, and Zig's cannot.
    target_link_options(veld_c PRIVATE $<$<BOOL:${VELD_LINKER_LIMITS_EXPORTS}>:${exports}>)
else()
    target_link_options(veld_c PRIVATE "LINKER:--version-script,${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
    set_target_properties(veld_c PROPERTIES LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()
