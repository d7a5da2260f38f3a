# Builds and tests what uses the C API from outside C++: the C examples, the C# binding and its example.
set(header "${PROJECT_SOURCE_DIR}/include/veld/veld.h")
set(example_output "flee, animal .*animal 6 at ")

foreach(name minimal client)
    add_executable(veld_${name}_c "${PROJECT_SOURCE_DIR}/examples/${name}.c")
    target_link_libraries(veld_${name}_c PRIVATE veld::c)
    target_compile_options(veld_${name}_c PRIVATE "$<IF:$<BOOL:${MSVC}>,/W4,-Wall;-Wextra;-Wpedantic;-Wstrict-prototypes>")
    set_target_properties(veld_${name}_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF
                          COMPILE_WARNING_AS_ERROR ${VELD_WARNINGS_AS_ERRORS}
                          LINKER_LANGUAGE CXX)  # So that it gets the sanitizers' runtime when the library has it.
endforeach()
add_test(NAME Example.ClientInC COMMAND veld_client_c)
add_test(NAME Example.MinimalInC COMMAND veld_minimal_c)
set_tests_properties(Example.MinimalInC PROPERTIES PASS_REGULAR_EXPRESSION "${example_output}")

if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_NM)
    add_test(NAME CApi.ExportsOnlyWhatTheHeaderDeclares
             COMMAND "${CMAKE_COMMAND}" "-DNM=${CMAKE_NM}" "-DLIBRARY=$<TARGET_FILE:veld_c>" "-DHEADER=${header}"
                     -P "${CMAKE_CURRENT_SOURCE_DIR}/exports.cmake")
endif()

find_program(VELD_MCS mcs)
find_program(VELD_MONO mono)
if(NOT VELD_MCS OR NOT VELD_MONO OR CMAKE_CROSSCOMPILING OR CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    message(STATUS "The C# binding is not tested: that needs Mono, and a native library without sanitizers")
    return()
endif()

# Not Veld.dll, which on Windows is the native library's name.
set(binding "${CMAKE_CURRENT_BINARY_DIR}/Veld.Binding.dll")
set(mcs "${VELD_MCS}" -warnaserror -warn:4 -optimize -langversion:6)
file(GLOB sources CONFIGURE_DEPENDS csharp/Veld/*.cs)
add_custom_command(OUTPUT "${binding}" COMMAND ${mcs} -target:library "-out:${binding}" ${sources}
                   DEPENDS ${sources} VERBATIM)
add_custom_target(veld_csharp ALL DEPENDS "${binding}" Minimal.exe Tests.exe Reload.exe Mirror.exe)
add_dependencies(veld_csharp veld_c)

function(add_csharp_program program test)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;ARGUMENTS")
    add_custom_command(OUTPUT ${program} COMMAND ${mcs} "-r:${binding}" -out:${program} ${arg_SOURCES}
                       DEPENDS "${binding}" ${arg_SOURCES} VERBATIM)
    add_test(NAME ${test} COMMAND "${VELD_MONO}" ${program} ${arg_ARGUMENTS})
    set(folder "$<TARGET_FILE_DIR:veld_c>")
    set_tests_properties(${test} PROPERTIES ENVIRONMENT "LD_LIBRARY_PATH=${folder};DYLD_LIBRARY_PATH=${folder}")
endfunction()

set(tests "${CMAKE_CURRENT_SOURCE_DIR}/csharp/tests")
file(GLOB test_sources CONFIGURE_DEPENDS csharp/tests/*Tests.cs)
add_csharp_program(Minimal.exe Example.MinimalInCSharp SOURCES "${PROJECT_SOURCE_DIR}/examples/Minimal.cs")
add_csharp_program(Tests.exe CSharp.WorksWithoutGarbage SOURCES ${test_sources})
add_csharp_program(Reload.exe CSharp.IsSafeAcrossADomainReload SOURCES "${tests}/Reload.cs")
add_csharp_program(Mirror.exe CSharp.HasEveryNameInTheHeader SOURCES "${tests}/Mirror.cs" ARGUMENTS "${header}" mirror.cpp)
add_test(NAME CSharp.HasTheLayoutsAndSignaturesOfTheHeader
         COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 -fsyntax-only "-I${PROJECT_SOURCE_DIR}/include" "-I${tests}" mirror.cpp)
set_tests_properties(Example.MinimalInCSharp PROPERTIES PASS_REGULAR_EXPRESSION "${example_output}")
set_tests_properties(CSharp.HasEveryNameInTheHeader PROPERTIES FIXTURES_SETUP mirror)
set_tests_properties(CSharp.HasTheLayoutsAndSignaturesOfTheHeader PROPERTIES FIXTURES_REQUIRED mirror)
