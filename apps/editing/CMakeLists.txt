file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(veld_editing STATIC ${sources})
veld_configure(veld_editing)
target_link_libraries(veld_editing PUBLIC veld_scenario)
if(NOT MSVC)
    target_compile_options(veld_editing PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)  # Nothing in it is hot.
endif()
