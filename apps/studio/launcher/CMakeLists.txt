add_executable(veld_launcher WIN32 launcher.cpp "${PROJECT_SOURCE_DIR}/cmake/windows/icon.rc")
veld_configure(veld_launcher)
set_target_properties(veld_launcher PROPERTIES OUTPUT_NAME "Veld Studio")
if(MINGW)
    target_link_options(veld_launcher PRIVATE -municode)
endif()
if(PROJECT_IS_TOP_LEVEL)
    set_target_properties(veld_launcher PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")  # Beside bin.
endif()
