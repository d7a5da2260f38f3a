# macOS on Apple silicon, from any system that has Zig.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_INSTALL_NAME_TOOL true)  # CMake asks for one, and nothing here is installed.
set(zig_target aarch64-macos.13.3)
include("${CMAKE_CURRENT_LIST_DIR}/zig.cmake")
