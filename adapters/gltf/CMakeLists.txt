# Optional: without it there is no veld::gltf, so no `veld bake`, and a species with a model is refused.
option(VELD_GLTF "Build the glTF adapter" ON)
if(NOT VELD_GLTF)
    return()
endif()
if(NOT VELD_PINNED_DEPENDENCIES)
    # Their configs accept only their very own version, so that is compared below.
    veld_find_package(TinyGLTF QUIET)
    veld_find_package(meshoptimizer QUIET)
endif()
veld_require_glm()

file(GLOB sources CONFIGURE_DEPENDS *.cpp rigging/*.cpp)
add_library(veld_gltf STATIC ${sources})
add_library(veld::gltf ALIAS veld_gltf)
veld_configure(veld_gltf)
veld_unite_by_folder(veld_gltf)
set_target_properties(veld_gltf PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(veld_gltf PUBLIC include PRIVATE .)
target_link_libraries(veld_gltf PUBLIC veld::veld PRIVATE $<BUILD_INTERFACE:veld_glm> $<BUILD_INTERFACE:veld_rapidjson>
                      $<BUILD_INTERFACE:veld_stb>)
# To catch what tinygltf throws. A game's own flags may have turned exceptions off.
target_compile_options(veld_gltf PRIVATE $<IF:$<BOOL:${MSVC}>,/EHs,-fexceptions>)

if(TinyGLTF_VERSION VERSION_GREATER_EQUAL 2.7 AND meshoptimizer_VERSION VERSION_GREATER_EQUAL 0.18 AND NOT VELD_PINNED_DEPENDENCIES)
    target_link_libraries(veld_gltf PRIVATE TinyGLTF::TinyGLTF meshoptimizer::meshoptimizer)
    return()
endif()

# They go into the archive. tinygltf gets another namespace, so that a game's own copy does not clash with it.
set(VELD_PINNED_DEPENDENCIES ON)  # In this folder, so that the system's older headers are passed over.
veld_require_headers(json nlohmann/json.hpp nlohmann/json v3.11.2 include LICENSE.MIT)
veld_require_headers(tinygltf tiny_gltf.h syoyo/tinygltf v2.7.0 . LICENSE)
veld_fetch(meshoptimizer zeux/meshoptimizer v0.18 LICENSE.md)
file(CONFIGURE OUTPUT generated/tinygltf.cpp CONTENT
     "#include <nlohmann/json.hpp>\n#define TINYGLTF_NO_INCLUDE_JSON\n#define TINYGLTF_IMPLEMENTATION\n#include <tiny_gltf.h>\n")
add_library(veld_gltf_pinned OBJECT "${CMAKE_CURRENT_BINARY_DIR}/generated/tinygltf.cpp" "${source}/src/indexgenerator.cpp"
            "${source}/src/simplifier.cpp" "${source}/src/vfetchoptimizer.cpp")
set_target_properties(veld_gltf_pinned PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF CXX_STANDARD 20)
target_include_directories(veld_gltf_pinned SYSTEM PUBLIC "${source}/src")
target_compile_definitions(veld_gltf_pinned PUBLIC tinygltf=veld_tinygltf TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
target_compile_options(veld_gltf_pinned PRIVATE $<IF:$<BOOL:${MSVC}>,/EHs,-fexceptions>)
target_link_libraries(veld_gltf_pinned PUBLIC veld_tinygltf PRIVATE veld_json)
target_link_libraries(veld_gltf PRIVATE $<BUILD_INTERFACE:veld_gltf_pinned>)
