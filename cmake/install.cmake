# What `cmake --install` puts where, and the .deb that CPack makes of it.
include(GNUInstallDirs)

install(TARGETS inkling inkling-cli)
install(FILES resources/desktop/inkling.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES resources/desktop/org.inkling.Inkling.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES resources/desktop/inkling.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES resources/desktop/inkling.png DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps")
install(FILES resources/man/inkling.1 resources/man/inkling-cli.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(DIRECTORY docs TYPE DOC)
install(FILES README.md TYPE DOC OPTIONAL)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # udev reads lib/ itself, not the architecture's folder within it.
  install(FILES resources/udev/60-inkling.rules DESTINATION lib/udev/rules.d)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/cmake/debian.cmake")
set(CPACK_PACKAGE_CONTACT "Inkling project <inkling@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "pixel drawing tool that completes your drawing as you go")
set(CPACK_PACKAGE_DESCRIPTION
    "Draw on a 16 x 16 grid, and a small transformer suggests the rest. It runs on
the CPU, on a simulator of a systolic TPU, or on that TPU in an FPGA, and the
window shows what each costs. A virtual board stands in for the hardware.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its window system's plug-in at run time, so no library's symbols name it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-image-formats-plugins)  # For WebP and TIFF.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS qt6-wayland)
include(CPack)
