# Fails if two of the library's headers define a type of one name. Each folder is compiled apart, so neither the
# compiler nor the linker would notice, and an unoptimised build would mix up their inline functions.
cmake_minimum_required(VERSION 3.22...3.25)

file(GLOB_RECURSE headers "${ROOT}/src/*.h" "${ROOT}/include/veld/*.h")
foreach(header IN LISTS headers)
    file(STRINGS "${header}" lines REGEX "^(namespace|struct|class|enum class) [A-Za-z_:]+( .*)? {")
    foreach(line IN LISTS lines)
        if(line MATCHES "^namespace ([a-z_:]+)")
            string(REPLACE "::" "." space "${CMAKE_MATCH_1}")
        elseif(line MATCHES "^(struct|class|enum class) ([A-Za-z]+) ")
            set(name "${space}.${CMAKE_MATCH_2}")
            if(DEFINED "seen_${name}")
                message(SEND_ERROR "${name} is defined in ${seen_${name}} and in ${header}")
            endif()
            set("seen_${name}" "${header}")
        endif()
    endforeach()
endforeach()
