add_executable(veld_fit_rates main.cpp)
veld_configure(veld_fit_rates)
target_include_directories(veld_fit_rates PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(veld_fit_rates PRIVATE veld_scenario)
