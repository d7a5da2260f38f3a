# It links only the simulation, which shows that a server needs no more.
add_executable(veld_golden main.cpp scenes.cpp float_modes.cpp)
veld_configure(veld_golden)
target_link_libraries(veld_golden PRIVATE veld::simulation)

if(EMSCRIPTEN)
    set_target_properties(veld_golden PROPERTIES SUFFIX .cjs)
    target_link_options(veld_golden PRIVATE -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endif()

set(hashes "${CMAKE_CURRENT_SOURCE_DIR}/hashes.txt")
add_test(NAME Golden.HashesHoldOnEverySimdTargetInEveryFloatMode COMMAND veld_golden check "${hashes}")
add_custom_target(write_golden_hashes COMMAND veld_golden write "${hashes}" VERBATIM)
