# What `cmake --install` and CPack lay out. No installed file names its own prefix, so the tree can be moved.
include(CMakePackageConfigHelpers)

set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/veld")

# Installs a library, if this build has it, as veld::<name> with its headers and a pkg-config file.
function(veld_install_library target name pc_name pc_description)
    if(NOT TARGET ${target})
        return()
    endif()
    cmake_parse_arguments(PARSE_ARGV 4 pc "" "REQUIRES;LIBS" "")

    get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
    list(TRANSFORM folders REPLACE "^\\$<BUILD_INTERFACE:(.*)>$" "\\1")
    foreach(folder IN LISTS folders)
        if(NOT folder STREQUAL VELD_RECAST_INCLUDE_DIR)
            install(DIRECTORY "${folder}/veld" TYPE INCLUDE)
        endif()
    endforeach()
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} INTERFACE_INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${folders}>")
    install(TARGETS ${target} EXPORT veld-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")

    set(pc_to_prefix "${CMAKE_INSTALL_PREFIX}")
    cmake_path(RELATIVE_PATH pc_to_prefix BASE_DIRECTORY "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig")
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE pc_libdir)
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE pc_includedir)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/veld.pc.in" "pkgconfig/${pc_name}.pc.in" @ONLY)
    file(GENERATE OUTPUT "pkgconfig/${pc_name}.pc" INPUT "${PROJECT_BINARY_DIR}/pkgconfig/${pc_name}.pc.in")
    install(FILES "${PROJECT_BINARY_DIR}/pkgconfig/${pc_name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

set(highway_module "")
if(VELD_HIGHWAY STREQUAL "hwy::hwy")
    set(highway_module libhwy)
endif()
veld_install_library(veld veld veld "the C++20 library" LIBS -lveld_cpp REQUIRES "${highway_module}")
veld_install_library(veld_simulation simulation veld-simulation "the simulation alone, for a server" LIBS -lveld_simulation REQUIRES "${highway_module}")
set(gltf_needs "")
if(TARGET veld_gltf AND NOT TARGET veld_gltf_pinned)
    set(gltf_needs "-ltinygltf -lmeshoptimizer")
endif()
set(detour_needs "")
if(TARGET veld_detour_ground AND NOT TARGET veld_recast)
    set(detour_needs "-lDetour -lRecast")
endif()
set(c_library veld)
if(WIN32)
    set(c_library veld_c)  # The import library.
endif()
veld_install_library(veld_c c veld-c "the C library" LIBS -l${c_library})
veld_install_library(veld_c_static c_static veld-c-static "the C library, static" LIBS "-lveld_static ${gltf_needs} ${detour_needs} -lstdc++ -lm" REQUIRES "${highway_module}")
veld_install_library(veld_files files veld-files "decoders for the files that maps refer to" LIBS -lveld_files REQUIRES veld)
# A pinned Recast is only for the C library and the command line: a game must use its own.
if(detour_needs)
    # Recast may lie elsewhere on the user's machine, so the config file looks for it again.
    get_target_property(libraries veld_detour_ground INTERFACE_LINK_LIBRARIES)
    set_target_properties(veld_detour_ground PROPERTIES
        INTERFACE_LINK_LIBRARIES "$<BUILD_INTERFACE:${libraries}>;$<INSTALL_INTERFACE:veld::veld;veld::recast>"
        INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${VELD_RECAST_INCLUDE_DIR}>")
    veld_install_library(veld_detour_ground detour veld-detour "Detour navmeshes as ground"
                         LIBS "-lveld_detour_ground ${detour_needs}" REQUIRES veld)
endif()
veld_install_library(veld_gltf gltf veld-gltf "reading and baking glTF models" LIBS "-lveld_gltf ${gltf_needs}" REQUIRES veld)
install(EXPORT veld-targets NAMESPACE veld:: DESTINATION "${config_folder}")

configure_package_config_file(cmake/veld-config.cmake.in veld-config.cmake INSTALL_DESTINATION "${config_folder}")
write_basic_package_version_file(veld-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${PROJECT_BINARY_DIR}/veld-config.cmake" "${PROJECT_BINARY_DIR}/veld-config-version.cmake"
        DESTINATION "${config_folder}")

if(TARGET veld_cli)
    install(TARGETS veld_cli)
endif()
if(TARGET veld_launcher)
    install(TARGETS veld_launcher DESTINATION .)
endif()
if(MINGW)
    # Its runtime and its threads are linked in.
    install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION "${CMAKE_INSTALL_DOCDIR}/licenses" RENAME mingw-w64.txt OPTIONAL)
endif()
install(DIRECTORY data/ DESTINATION "${CMAKE_INSTALL_DATADIR}/veld")
install(DIRECTORY docs/ TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
if(TARGET veld_c)
    install(DIRECTORY bindings/csharp/Veld DESTINATION "${CMAKE_INSTALL_DATADIR}/veld/csharp")
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/cpack.cmake)
endif()
