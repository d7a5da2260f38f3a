# The shared library exports the functions of veld.h, all of them and nothing else.
cmake_minimum_required(VERSION 3.22...3.25)

execute_process(COMMAND "${NM}" --dynamic --defined-only --portability "${LIBRARY}"
                OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE " [^\n]*" "" listing "${listing}")
string(REGEX MATCHALL "[^\n]+" exported "${listing}")

cmake_path(GET HEADER PARENT_PATH folder)
file(GLOB headers "${folder}/c/*.h")
foreach(file IN LISTS headers)
    file(READ "${file}" text)
    string(APPEND header "${text}")
endforeach()
string(REGEX MATCHALL "veld_[a-z_]+\\(" declared "${header}")
list(TRANSFORM declared REPLACE "\\(" "")

foreach(name IN LISTS exported)
    if(NOT name IN_LIST declared)
        message(SEND_ERROR "${name} is exported, but is not in veld.h")
    endif()
endforeach()
foreach(name IN LISTS declared)
    if(NOT name IN_LIST exported)
        message(SEND_ERROR "${name} is in veld.h, but is not exported")
    endif()
endforeach()
