# The library. Each folder includes only the folders before it in this list; a test sees to that.
set(VELD_LAYERS base document ground space behaviour species map ecology world ambience body saves authoring census)
set(VELD_LAYERS ${VELD_LAYERS} PARENT_SCOPE)

add_library(veld STATIC)
add_library(veld::veld ALIAS veld)
veld_configure(veld)
foreach(layer IN LISTS VELD_LAYERS)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
    target_sources(veld PRIVATE ${sources})
endforeach()
veld_unite_by_folder(veld EXCEPT world/kernels.cpp)  # That one includes itself.
file(GLOB species CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/species/*.json")
veld_embed(veld HEADER species/species_file.h FUNCTION veld::embedded_species TYPE veld::EmbeddedFile FILES ${species})

target_include_directories(veld PUBLIC "${PROJECT_SOURCE_DIR}/include" PRIVATE .)
target_link_libraries(veld PRIVATE ${VELD_HIGHWAY} $<BUILD_INTERFACE:veld_rapidjson> $<BUILD_INTERFACE:veld_xxhash>)
# The plain name is the C library's: with both in one folder, -lveld must mean only one.
set_target_properties(veld PROPERTIES OUTPUT_NAME veld_cpp POSITION_INDEPENDENT_CODE ON)
if(NOT MSVC)
    target_compile_options(veld PRIVATE -fno-exceptions -fno-semantic-interposition)
endif()
