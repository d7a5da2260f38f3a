# Builds text files into a target, as a function that returns their names and contents.
#
#   veld_embed(TARGET HEADER h FUNCTION ns::f TYPE ns::File FILES a.json ...)
#
# TYPE is an aggregate of two string views: the file's name without its extension, and its bytes.
if(CMAKE_SCRIPT_MODE_FILE)
    string(REPLACE "|" ";" FILES "${FILES}")
    set(arrays "")
    set(entries "")
    set(index 0)
    foreach(file IN LISTS FILES)
        get_filename_component(name "${file}" NAME_WLE)
        file(READ "${file}" hex HEX)
        string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
        string(APPEND arrays "static constexpr char file_${index}[] = {${bytes}};\n")
        string(APPEND entries "        {\"${name}\", {file_${index}, sizeof file_${index}}},\n")
        math(EXPR index "${index} + 1")
    endforeach()
    file(WRITE "${OUTPUT}" "#include \"${HEADER}\"\n\n${arrays}\nstd::span<const ${TYPE}> ${FUNCTION}() {\n"
        "    static constexpr ${TYPE} files[] = {\n${entries}    };\n    return files;\n}\n")
    return()
endif()

function(veld_embed target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;FUNCTION;TYPE" "FILES")
    string(MAKE_C_IDENTIFIER "${arg_FUNCTION}" stem)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/generated/${target}/${stem}.cpp")
    string(REPLACE ";" "|" files "${arg_FILES}")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DHEADER=${arg_HEADER}" "-DFUNCTION=${arg_FUNCTION}"
                "-DTYPE=${arg_TYPE}" "-DFILES=${files}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${arg_FILES} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMENT "Embedding ${arg_FUNCTION}"
        VERBATIM)
    target_sources(${target} PRIVATE "${output}")
    set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
