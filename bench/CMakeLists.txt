find_package(benchmark REQUIRED)
veld_find_plain(veld_detour DetourCrowd.h SUFFIX recastnavigation LIBRARIES DetourCrowd Detour)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(veld_bench ${sources})
veld_configure(veld_bench)
target_link_libraries(veld_bench PRIVATE veld_scenario veld_detour benchmark::benchmark)

add_executable(veld_ecology ecology/main.cpp)
veld_configure(veld_ecology)
target_link_libraries(veld_ecology PRIVATE veld_scenario)

add_executable(veld_life life/main.cpp)
veld_configure(veld_life)
target_link_libraries(veld_life PRIVATE veld_scenario)
