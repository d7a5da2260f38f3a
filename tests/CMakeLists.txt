# The folders here mirror the source. Tests alone may include the library's private headers.
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/(golden|consumer)/[^/]*$")
list(FILTER sources EXCLUDE REGEX "/tests/fuzz/main\\.cpp$")
set(VELD_TEST_FILES "" CACHE STRING "A pattern for the test files to build, such as ambience|saves; empty for all")
list(FILTER sources INCLUDE REGEX "/tests/(support/|.*(${VELD_TEST_FILES}))")
if(NOT VELD_C_API)
    list(FILTER sources EXCLUDE REGEX "/tests/api/[^/]*$")
endif()
if(NOT TARGET veld_render)
    list(FILTER sources EXCLUDE REGEX "/tests/render/[^/]*$")
endif()
if(NOT TARGET veld_studio)
    list(FILTER sources EXCLUDE REGEX "/tests/studio/[^/]*$")
endif()
if(NOT TARGET veld::gltf)
    list(FILTER sources EXCLUDE REGEX "/tests/gltf/[^/]*$")
endif()
add_executable(veld_tests ${sources})
veld_configure(veld_tests)
if(NOT MSVC)
    target_compile_options(veld_tests PRIVATE $<IF:$<CONFIG:Debug>,-O0,-O1>)  # They take far longer to compile than to run.
endif()
target_include_directories(veld_tests PRIVATE . "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(veld_tests PRIVATE VELD_SOURCE_DIR="${PROJECT_SOURCE_DIR}" VELD_CLI="$<TARGET_FILE:veld_cli>")
target_link_libraries(veld_tests PRIVATE veld_commands veld_editing veld_rapidjson rapidcheck GTest::gmock GTest::gtest_main)
target_link_libraries(veld_tests PRIVATE $<TARGET_NAME_IF_EXISTS:veld_c> $<TARGET_NAME_IF_EXISTS:veld_studio_logic>)
veld_unite_by_folder(veld_tests)
add_dependencies(veld_tests veld_cli)
gtest_discover_tests(veld_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

# The few that ThreadSanitizer needs, so that its build is short.
add_executable(veld_thread_tests EXCLUDE_FROM_ALL world/threads_test.cpp support/scene.cpp)
veld_configure(veld_thread_tests)
set_target_properties(veld_thread_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(veld_thread_tests PRIVATE .)
target_compile_definitions(veld_thread_tests PRIVATE VELD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(veld_thread_tests PRIVATE veld_scenario GTest::gtest_main)

# scripts/check-packages.sh builds this against each package. Here it gets the warnings and the linter.
add_executable(veld_consumer consumer/main.cpp)
veld_configure(veld_consumer)
target_link_libraries(veld_consumer PRIVATE veld::veld)

if(TARGET veld_studio AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME Studio.EditsAMapInItsWindow COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/editing/in_window.sh" "$<TARGET_FILE:veld_cli>")
    set_tests_properties(Studio.EditsAMapInItsWindow PROPERTIES SKIP_RETURN_CODE 77)
    add_test(NAME Studio.AnswersEveryClick COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/studio/window.test.js")
    set_tests_properties(Studio.AnswersEveryClick PROPERTIES ENVIRONMENT "VELD=$<TARGET_FILE:veld_cli>" COST 1000)
endif()

add_test(NAME Source.IncludesRespectTheLayers
         COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DLAYERS=${VELD_LAYERS}" -P "${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake")
add_test(NAME Source.DefinesEachTypeOnce
         COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P "${CMAKE_CURRENT_SOURCE_DIR}/type_names.cmake")
if(CMAKE_NM)
    add_test(NAME Source.TakesOnlyExactMathsFromLibm
             COMMAND "${CMAKE_COMMAND}" "-DNM=${CMAKE_NM}" "-DLIBRARY=$<TARGET_FILE:veld>" -P "${CMAKE_CURRENT_SOURCE_DIR}/libm.cmake")
endif()
