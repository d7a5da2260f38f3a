# macOS on Apple silicon, from any system that has Zig.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_C_COMPILER zig cc -target aarch64-macos.13.3)
set(CMAKE_CXX_COMPILER zig c++ -target aarch64-macos.13.3)
set(CMAKE_CXX_COMPILER_LAUNCHER "" CACHE STRING "ccache does not know Zig")
set(CMAKE_INSTALL_NAME_TOOL true)  # CMake asks for one, and nothing here is installed.
foreach(language C CXX)
    set(CMAKE_${language}_ARCHIVE_CREATE "zig ar qcs <TARGET> <OBJECTS>")
    set(CMAKE_${language}_ARCHIVE_FINISH "")
endforeach()

set(CMAKE_FIND_ROOT_PATH "${CMAKE_BINARY_DIR}/no-sdk")
foreach(kind INCLUDE LIBRARY PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
