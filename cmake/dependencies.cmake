# Each dependency comes from the enclosing project, or the system if that has a version that will do, or else
# from a pinned release. But for SDL, only the sources of a release are used, never its own build, so it adds no
# options, tests or install rules.
include(FetchContent)

# `find_package`, with its targets visible in every folder. CMake has its own GLOBAL for that from 3.24.
macro(veld_find_package)
    find_package(${ARGV})
    get_directory_property(veld_imported IMPORTED_TARGETS)
    set_property(TARGET ${veld_imported} PROPERTY IMPORTED_GLOBAL TRUE)
endmacro()

# Ships the licence of something that is built in.
function(veld_add_licence name file)
    configure_file("${file}" "${PROJECT_BINARY_DIR}/licenses/${name}.txt" COPYONLY)
    if(VELD_INSTALL)
        install(FILES "${PROJECT_BINARY_DIR}/licenses/${name}.txt" DESTINATION "${CMAKE_INSTALL_DOCDIR}/licenses")
    endif()
endfunction()

# Sets `source` to the release's folder. FETCHCONTENT_SOURCE_DIR_VELD_<NAME> names a copy on disk instead.
function(veld_fetch_url name url licence)
    FetchContent_Declare(veld_${name} URL "${url}" SOURCE_SUBDIR no-such-folder)
    FetchContent_MakeAvailable(veld_${name})
    set(source "${veld_${name}_SOURCE_DIR}" PARENT_SCOPE)
    veld_add_licence(${name} "${veld_${name}_SOURCE_DIR}/${licence}")
endfunction()

macro(veld_fetch name repository tag licence)
    veld_fetch_url(${name} "https://github.com/${repository}/archive/${tag}.tar.gz" ${licence})
endmacro()

function(veld_header_library target folder)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE "${folder}")
endfunction()

# The target veld_<name>, for a library that is only headers. They lie in `folder` of its release.
function(veld_require_headers name header repository tag folder licence)
    if(NOT VELD_PINNED_DEPENDENCIES)
        find_path(veld_${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name})
    endif()
    if(veld_${name}_INCLUDE_DIR AND NOT VELD_PINNED_DEPENDENCIES)
        veld_header_library(veld_${name} "${veld_${name}_INCLUDE_DIR}")
    else()
        veld_fetch(${name} ${repository} ${tag} ${licence})
        veld_header_library(veld_${name} "${source}/${folder}")
    endif()
endfunction()

# Sets VELD_HIGHWAY to what the library links.
function(veld_require_highway)
    if(NOT TARGET hwy::hwy AND NOT TARGET hwy AND NOT VELD_PINNED_DEPENDENCIES)
        veld_find_package(hwy 1.0.3 QUIET)
    endif()
    if(TARGET hwy::hwy)
        set(VELD_HIGHWAY hwy::hwy PARENT_SCOPE)
        set(VELD_HIGHWAY_VERSION "${hwy_VERSION}" PARENT_SCOPE)
    elseif(TARGET hwy)
        set(VELD_HIGHWAY hwy PARENT_SCOPE)
    else()
        # All that Veld needs besides the headers is the test of what the CPU supports. It goes into the archive.
        veld_fetch(highway google/highway 1.0.3 LICENSE)
        add_library(veld_highway OBJECT "${source}/hwy/targets.cc" "${source}/hwy/per_target.cc")
        target_include_directories(veld_highway SYSTEM PUBLIC "${source}")
        target_compile_definitions(veld_highway PUBLIC HWY_STATIC_DEFINE)
        set_target_properties(veld_highway PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF CXX_STANDARD 20)
        set(VELD_HIGHWAY "$<BUILD_INTERFACE:veld_highway>" PARENT_SCOPE)
    endif()
endfunction()

function(veld_require_fmt)
    if(NOT TARGET fmt::fmt AND NOT VELD_PINNED_DEPENDENCIES)
        veld_find_package(fmt 9 QUIET)
    endif()
    if(NOT TARGET fmt::fmt)
        veld_fetch(fmt fmtlib/fmt 9.1.0 LICENSE.rst)
        add_library(veld_fmt STATIC "${source}/src/format.cc")
        add_library(fmt::fmt ALIAS veld_fmt)
        target_include_directories(veld_fmt SYSTEM PUBLIC "${source}/include")
        target_compile_features(veld_fmt PUBLIC cxx_std_20)
    endif()
endfunction()

function(veld_require_cli11)
    if(NOT TARGET CLI11::CLI11 AND NOT VELD_PINNED_DEPENDENCIES)
        veld_find_package(CLI11 2.1 QUIET)
    endif()
    if(NOT TARGET CLI11::CLI11)
        veld_fetch(cli11 CLIUtils/CLI11 v2.1.2 LICENSE)
        veld_header_library(CLI11::CLI11 "${source}/include")
    endif()
endfunction()

function(veld_require_glm)
    if(NOT TARGET veld_glm)
        veld_require_headers(glm glm/glm.hpp g-truc/glm 0.9.9.8 . copying.txt)
    endif()
endfunction()

veld_require_highway()
veld_require_headers(rapidjson rapidjson/reader.h Tencent/rapidjson v1.1.0 include license.txt)
# In a namespace of its own, its symbols cannot merge with those of a game's copy.
target_compile_definitions(veld_rapidjson INTERFACE rapidjson=veld_rapidjson)
veld_require_headers(xxhash xxhash.h Cyan4973/xxHash v0.8.1 . LICENSE)
