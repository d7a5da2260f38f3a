# Each example checks its own outcome, and exits with 0 only if it is right.
foreach(name minimal rts lockstep hunting farming strategy)
    add_executable(example_${name} ${name}.cpp)
    veld_configure(example_${name})
    target_link_libraries(example_${name} PRIVATE veld::veld)
    add_test(NAME Example.${name} COMMAND example_${name})
endforeach()
