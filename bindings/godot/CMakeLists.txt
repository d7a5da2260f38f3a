# The Godot extension. Its header is Godot's own, which that program writes.
set(header "${CMAKE_CURRENT_BINARY_DIR}/include/gdextension_interface.h")
if(NOT EXISTS "${header}")
    if(NOT EXISTS "${VELD_GODOT}")
        message(FATAL_ERROR "There is no Godot at ${VELD_GODOT}. ./test.sh sets one up; to go without the add-on, pass -DVELD_GODOT=")
    endif()
    file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/include")
    execute_process(COMMAND "${VELD_GODOT}" --headless --dump-gdextension-interface
                    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/include" OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endif()

file(GLOB sources CONFIGURE_DEPENDS extension/*.cpp)
add_library(veld_godot SHARED ${sources})
veld_configure(veld_godot)
target_include_directories(veld_godot PRIVATE extension)
target_include_directories(veld_godot SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/include")
target_link_libraries(veld_godot PRIVATE veld::c_static)

# It is built into a whole add-on, under the name that veld.gdextension has for it.
set(addon "${PROJECT_BINARY_DIR}/godot/addons/veld")
string(TOLOWER "${CMAKE_SYSTEM_NAME}.${CMAKE_SYSTEM_PROCESSOR}" platform)
string(REGEX REPLACE "^darwin.*" "macos" platform "${platform}")
string(REPLACE "aarch64" "arm64" platform "${platform}")
string(REPLACE "amd64" "x86_64" platform "${platform}")
set_target_properties(veld_godot PROPERTIES PREFIX "" OUTPUT_NAME "veld.${platform}" LIBRARY_OUTPUT_DIRECTORY "$<1:${addon}/bin>"
                      RUNTIME_OUTPUT_DIRECTORY "$<1:${addon}/bin>" CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
if(VELD_PINNED_DEPENDENCIES AND NOT MSVC)
    target_link_options(veld_godot PRIVATE -s)
endif()
if(NOT APPLE AND NOT WIN32)
    target_link_options(veld_godot PRIVATE "-Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/extension/exports.map")
    # Zig leaves out what would drop its exit handlers when it is unloaded.
    target_link_options(veld_godot PRIVATE -Wl,-z,nodelete)
endif()

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/addon" addon/*)
foreach(script IN LISTS scripts)
    add_custom_command(OUTPUT "${addon}/${script}" COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/addon/${script}" "${addon}/${script}"
                       DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/addon/${script}" COMMENT "Copying ${script}" VERBATIM)
endforeach()
list(TRANSFORM scripts PREPEND "${addon}/")
add_custom_target(veld_godot_addon ALL DEPENDS ${scripts})
add_dependencies(veld_godot_addon veld_godot)

if(VELD_TESTS AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    
    foreach(suite stage grounds play saves hunting keeping mistakes files demo network exported pictures)
        add_test(NAME "Godot.${suite}" COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/tests/run.sh" "${VELD_GODOT}" "${PROJECT_BINARY_DIR}" ${suite})
        set_tests_properties("Godot.${suite}" PROPERTIES FIXTURES_REQUIRED godot_project SKIP_RETURN_CODE 77)
    endforeach()
    set_tests_properties(Godot.network PROPERTIES RUN_SERIAL ON)  # Its two processes keep to the wall clock.
    set_tests_properties(Godot.stage PROPERTIES FIXTURES_REQUIRED "" FIXTURES_SETUP godot_project)
endif()
