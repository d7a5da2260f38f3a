# The C API: a shared library with all of Veld inside it, which exports only what veld/veld.h declares.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(veld_c SHARED ${sources})
add_library(veld::c ALIAS veld_c)
veld_configure(veld_c)
target_include_directories(veld_c PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_definitions(veld_c PRIVATE VELD_VERSION_TEXT="${PROJECT_VERSION}")
target_link_libraries(veld_c PRIVATE veld::veld)
set_target_properties(veld_c PROPERTIES
    EXPORT_NAME c
    OUTPUT_NAME veld
    ARCHIVE_OUTPUT_NAME veld_c  # On Windows the import library would otherwise be named like the static one.
    PDB_NAME veld_c
    DEFINE_SYMBOL VELD_C_EXPORTS
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON
    INTERFACE_COMPILE_FEATURES "")  # Its users need no C++ compiler.

if(TARGET veld_files)
    set_target_properties(veld_files PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_link_libraries(veld_c PRIVATE veld::files)
    target_compile_definitions(veld_c PRIVATE VELD_C_HAS_FILES)
    if(TARGET veld::detour)
        target_link_libraries(veld_c PRIVATE veld::detour)
        target_compile_definitions(veld_c PRIVATE VELD_C_HAS_DETOUR)
    endif()
    if(TARGET veld::gltf)
        target_link_libraries(veld_c PRIVATE veld::gltf)
        target_compile_definitions(veld_c PRIVATE VELD_C_HAS_GLTF)
    endif()
endif()

# A game's own flags may have turned exceptions off.
target_compile_options(veld_c PRIVATE $<IF:$<BOOL:${MSVC}>,/EHs,-fexceptions>)
if(WIN32)
    set_target_properties(veld_c PROPERTIES PREFIX "")
elseif(APPLE)
    target_link_options(veld_c PRIVATE "LINKER:-exported_symbol,_veld_*")
else()
    target_link_options(veld_c PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
    set_target_properties(veld_c PROPERTIES LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()
