# Linux on x86-64 with glibc 2.28 or later, as Godot needs, through Zig. The C++ runtime is linked in.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(zig_target x86_64-linux-gnu.2.28 -mcpu=x86_64+evex512)  # Without that, Zig refuses AVX-512 even behind a test of the CPU.
include("${CMAKE_CURRENT_LIST_DIR}/zig.cmake")
