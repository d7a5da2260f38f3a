# The packages: a zip for Windows, and elsewhere a .tar.gz, with a .deb where Debian's tools are.
find_program(VELD_SHLIBDEPS dpkg-shlibdeps)
if(WIN32)
    set(CPACK_GENERATOR ZIP)
elseif(VELD_SHLIBDEPS AND NOT CMAKE_CROSSCOMPILING)
    set(CPACK_GENERATOR TGZ DEB)
else()
    set(CPACK_GENERATOR TGZ)
endif()

string(TOLOWER "veld-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_VENDOR "The Veld contributors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
set(CPACK_PACKAGE_DESCRIPTION "Deterministic herds, packs and flocks for any engine: the libraries, their\nheaders and the veld command.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The static library leaves Highway for its user to link, which dpkg-shlibdeps cannot see.
if(VELD_HIGHWAY STREQUAL "hwy::hwy")
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libhwy-dev (>= ${VELD_HIGHWAY_VERSION})")
endif()
if(TARGET veld_detour_ground)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS librecast-dev)
endif()

include(CPack)
