# The library. Each folder includes only the folders before it in this list; a test sees to that.
set(VELD_LAYERS base document ground space behaviour species map ecology world ambience body saves authoring census)
set(VELD_LAYERS ${VELD_LAYERS} PARENT_SCOPE)

function(veld_add_library target)
    add_library(${target} STATIC)
    veld_configure(${target})
    foreach(layer IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    veld_unite_by_folder(${target} EXCEPT world/kernels.cpp)  # That one includes itself.
    file(GLOB species CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/species/*.json")
    veld_embed(${target} HEADER species/species_file.h FUNCTION veld::embedded_species TYPE veld::EmbeddedFile FILES ${species})
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/include" PRIVATE .)
    target_link_libraries(${target} PRIVATE ${VELD_HIGHWAY} $<BUILD_INTERFACE:veld_rapidjson> $<BUILD_INTERFACE:veld_xxhash>)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -fno-exceptions -fno-semantic-interposition)
    endif()
endfunction()

veld_add_library(veld ${VELD_LAYERS})
add_library(veld::veld ALIAS veld)
# The plain name is the C library's: with both in one folder, -lveld must mean only one.
set_target_properties(veld PROPERTIES OUTPUT_NAME veld_cpp)

# To check the golden hashes on another platform, only what can change them need be compiled.
if(VELD_GOLDEN AND NOT VELD_TESTS)
    list(REMOVE_ITEM VELD_LAYERS body authoring census)
    veld_add_library(veld_simulation ${VELD_LAYERS})
    set_target_properties(veld_simulation PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
