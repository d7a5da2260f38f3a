# A game's own project, which scripts/check-packages.sh copies out of the checkout and builds.
cmake_minimum_required(VERSION 3.22...3.25)
project(game LANGUAGES C CXX)

if(FROM_GIT)
    include(FetchContent)
    FetchContent_Declare(veld GIT_REPOSITORY "${FROM_GIT}" GIT_TAG main)
    FetchContent_MakeAvailable(veld)
elseif(FROM_FOLDER)
    add_subdirectory("${FROM_FOLDER}" veld)
else()
    find_package(veld 0.1 REQUIRED)
endif()

add_executable(game main.cpp)
target_link_libraries(game PRIVATE veld::veld)

add_executable(bare_game main.cpp)
target_compile_options(bare_game PRIVATE -fno-exceptions -fno-rtti)
target_link_libraries(bare_game PRIVATE veld::veld)

if(TARGET veld::c)
    add_executable(c_game main.c)
    target_link_libraries(c_game PRIVATE veld::c)
endif()

# Linked whole, an adapter shows whether its target brings all that it needs.
foreach(adapter files detour)
    if(TARGET veld::${adapter})
        target_link_libraries(game PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,veld::${adapter}>")
    endif()
endforeach()
