# What the toolchains that compile with Zig share. Each sets `zig_target` first.
set(CMAKE_C_COMPILER zig cc -g0 -target ${zig_target})
set(CMAKE_CXX_COMPILER zig c++ -g0 -target ${zig_target})
set(CMAKE_CXX_COMPILER_LAUNCHER "" CACHE STRING "ccache does not know Zig")
foreach(language C CXX)
    set(CMAKE_${language}_ARCHIVE_CREATE "zig ar qcs <TARGET> <OBJECTS>")
    set(CMAKE_${language}_ARCHIVE_FINISH "")
endforeach()

set(CMAKE_FIND_ROOT_PATH "${CMAKE_BINARY_DIR}/no-sdk")
foreach(kind INCLUDE LIBRARY PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
