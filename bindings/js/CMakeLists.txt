# The C API as two ES modules with their WebAssembly: `core`, and `full`, which has the adapters too.
# Position-independent code is larger and slower, and nothing here is a shared library.
set_target_properties(veld veld_simulation_objects PROPERTIES POSITION_INDEPENDENT_CODE OFF)
# What every animal goes through in a tick is built for speed, and all else for size. Unrolled loops are too large.
set(hot behaviour/behaviour space/grid world/brain/evaluate world/brain/think world/move/kernels
        world/move/motion world/move/stuck_detection world/population/tiers world/sense/recalling world/sense/self world/sense/sensing)
list(TRANSFORM hot REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0.cpp")
set_source_files_properties(${hot} TARGET_DIRECTORY veld PROPERTIES COMPILE_OPTIONS "-O3;-fno-unroll-loops"
                                                           SKIP_UNITY_BUILD_INCLUSION ON)

execute_process(COMMAND em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(features simd bulk-memory sign-ext nontrapping-float-to-int mutable-globals multivalue reference-types)
list(TRANSFORM features PREPEND --enable-)

function(veld_add_module name)
    set(exports "${CMAKE_CURRENT_SOURCE_DIR}/src/generated/${name}_exports.txt")
    add_executable(veld_js_${name} ${ARGN})
    set_target_properties(veld_js_${name} PROPERTIES OUTPUT_NAME ${name} SUFFIX .js LINKER_LANGUAGE CXX LINK_DEPENDS "${exports}"
                                                     RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/js")
    # The loader hands it the bytes, so it needs no code for Node, which bundlers would trip on.
    target_link_options(veld_js_${name} PRIVATE --no-entry -msimd128 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
        -sINCOMING_MODULE_JS_API=wasmBinary,locateFile "-sEXPORTED_FUNCTIONS=@${exports}" -sEXPORTED_RUNTIME_METHODS=addFunction,wasmMemory
        -sALLOW_TABLE_GROWTH -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0 --profiling-funcs)
    # Moving each function into its only caller gains no speed, and the large ones that result compress badly.
    target_link_options(veld_js_${name} PRIVATE -Wl,-mllvm,-inline-threshold=-15000 -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
    set(optimise "${binaryen}/bin/wasm-opt" ${features} ${name}.wasm -o ${name}.wasm)
    add_custom_command(TARGET veld_js_${name} POST_BUILD WORKING_DIRECTORY "${PROJECT_BINARY_DIR}/js"
        COMMAND ${optimise} --reorder-functions --strip-debug
        COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${PROJECT_SOURCE_DIR}/tools/wasm/name_by_likeness.js" ${name}.wasm
        COMMAND ${optimise} --reorder-functions-by-name --strip-debug --strip-producers)
endfunction()

veld_add_c_objects(veld_c_core_objects VELD_C_STATIC)
set_target_properties(veld_c_core_objects PROPERTIES POSITION_INDEPENDENT_CODE OFF)
veld_add_module(core $<TARGET_OBJECTS:veld_c_core_objects> left_out_of_core.cpp)
veld_configure_part(veld_js_core)
target_include_directories(veld_js_core PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(veld_js_core PRIVATE veld::veld)

veld_add_module(full $<TARGET_OBJECTS:veld_c_objects>)
target_link_libraries(veld_js_full PRIVATE veld::files veld::detour veld::gltf)
target_link_options(veld_js_full PRIVATE -fexceptions)
