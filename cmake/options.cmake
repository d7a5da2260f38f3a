if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC" AND MSVC_VERSION LESS 1930)
    message(FATAL_ERROR "Veld needs Visual Studio 2022 or later: before it, /fp:precise may fuse a multiply and an add.")
endif()

# The compiler flags of every target in this project.
function(veld_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF COMPILE_WARNING_AS_ERROR ${VELD_WARNINGS_AS_ERRORS})
    # Most of the time that a file takes to compile goes on the headers that its neighbours have too.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${VELD_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /fp:precise /permissive- /Zc:__cplusplus /bigobj
                                                 $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
        target_compile_definitions(${target} PRIVATE NOMINMAX _CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
    else()
        if(NOT PROJECT_IS_TOP_LEVEL)
            target_compile_options(${target} PRIVATE -fno-fast-math)  # A game's own flags reach here.
        endif()
        # A fused multiply-add rounds differently, and only some CPUs have one.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
                                                 -ffp-contract=off -fno-math-errno)
    endif()
    if(NOT MSVC AND NOT EMSCRIPTEN AND CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "86|AMD64")
        target_compile_options(${target} PRIVATE -msse2 -mfpmath=sse)  # The x87 unit keeps more bits than a float has.
    endif()
    if(EMSCRIPTEN)
        target_compile_options(${target} PRIVATE -msimd128)
    endif()
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # GCC spills AVX registers as if Windows aligned the stack to 32 bytes, which it does not (its bug 54412).
        target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 sees overlapping copies inside std::string's operator+ where there are none (its bug 105329).
        target_compile_options(${target} PRIVATE -Wno-restrict)
    elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # It suspects any function that takes a temporary and returns a reference, whatever that refers to.
        target_compile_options(${target} PRIVATE -Wno-dangling-reference)
    endif()
endfunction()

# In a unity build each folder is one unit, since two folders may use the same private name. The
# folder WHOLE is one with its subfolders.
function(veld_unite_by_folder target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "WHOLE" "EXCEPT")
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        if(arg_WHOLE AND source MATCHES "/${arg_WHOLE}/([^/]+/)?[^/]+$")
            set(group ${arg_WHOLE})
        endif()
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_source_files_properties(${arg_EXCEPT} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# A library that has no CMake package of its own.
function(veld_find_plain name header)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "SUFFIX" "LIBRARIES")
    find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${arg_SUFFIX} REQUIRED)
    add_library(${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${name} INTERFACE "${${name}_INCLUDE_DIR}")
    foreach(library IN LISTS arg_LIBRARIES)
        find_library(${name}_${library}_LIBRARY ${library} REQUIRED)
        target_link_libraries(${name} INTERFACE "${${name}_${library}_LIBRARY}")
    endforeach()
endfunction()
