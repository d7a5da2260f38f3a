# The library. Each folder includes only the folders before it in this list; a test sees to that.
set(simulation base document ground space behaviour species anatomy map ecology
    world/store world/ops world/sense world/move world/life world/brain world/population world/tick world/host
    ambience saves census replication)
set(presentation animation meshgen authoring crowd)
set(VELD_LAYERS ${simulation} ${presentation} PARENT_SCOPE)

function(veld_configure_part target)
    veld_configure(${target})
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/include" PRIVATE .)
    target_link_libraries(${target} PRIVATE ${VELD_HIGHWAY} $<BUILD_INTERFACE:veld_rapidjson> $<BUILD_INTERFACE:veld_xxhash>)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -fno-exceptions $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
    endif()
endfunction()

function(veld_add_layers target)
    foreach(layer IN LISTS ARGN)
        file(GLOB_RECURSE folder CONFIGURE_DEPENDS ${layer}/*.cpp)
        file(GLOB single_file CONFIGURE_DEPENDS ${layer}.cpp)
        target_sources(${target} PRIVATE ${folder} ${single_file})
    endforeach()
    # The rooms of world/ are one unit, so that a tick's calls between them can be inlined.
    veld_unite_by_folder(${target} WHOLE world EXCEPT world/move/kernels.cpp)  # That one includes itself.
endfunction()

add_library(veld_simulation_objects OBJECT)
veld_configure_part(veld_simulation_objects)
veld_add_layers(veld_simulation_objects ${simulation})
# In units this large g++ would reach its usual limit, and stop inlining even the smallest functions.
target_compile_options(veld_simulation_objects PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=120>)
# g++ pairs the two doubles of a Vec2 argument by way of the stack, and the load then stalls on the stores.
target_compile_options(veld_simulation_objects PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
file(GLOB species CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/species/*.json")
veld_embed(veld_simulation_objects HEADER species/species_file.h FUNCTION veld::embedded_species TYPE veld::EmbeddedFile FILES ${species})

# All that a server needs.
add_library(veld_simulation STATIC $<TARGET_OBJECTS:veld_simulation_objects>)
add_library(veld::simulation ALIAS veld_simulation)
veld_configure_part(veld_simulation)

add_library(veld STATIC $<TARGET_OBJECTS:veld_simulation_objects>)
add_library(veld::veld ALIAS veld)
veld_configure_part(veld)
veld_add_layers(veld ${presentation})
# The plain name is the C library's: with both in one folder, -lveld must mean only one.
set_target_properties(veld PROPERTIES OUTPUT_NAME veld_cpp)

# A game builds only the one that it links.
if(NOT PROJECT_IS_TOP_LEVEL AND NOT VELD_INSTALL)
    set_target_properties(veld veld_simulation PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
