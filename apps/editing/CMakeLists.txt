file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(veld_editing STATIC ${sources})
veld_configure(veld_editing)
# Its files share their headers, which take most of the time.
set_target_properties(veld_editing PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(veld_editing PUBLIC veld_stage)
if(NOT MSVC)
    target_compile_options(veld_editing PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)  # Nothing in it is hot.
endif()
