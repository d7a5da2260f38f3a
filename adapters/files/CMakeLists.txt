veld_require_headers(stb stb_image.h nothings/stb 8b5f1f3 . LICENSE)

add_library(veld_files STATIC obj.cpp png.cpp polygon.cpp)
add_library(veld::files ALIAS veld_files)
veld_configure(veld_files)
target_include_directories(veld_files PUBLIC include)
target_link_libraries(veld_files PUBLIC veld::veld PRIVATE $<BUILD_INTERFACE:veld_stb>)
