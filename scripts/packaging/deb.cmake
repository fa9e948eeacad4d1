# The .deb. dpkg-shlibdeps finds the libraries that it needs, but not Qt's plug-ins or the fonts.
set(needs fonts-noto-core hicolor-icon-theme)
set(plugins ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})
cmake_path(NORMAL_PATH plugins)
foreach(plugin platforms/libqxcb.so platforms/libqoffscreen.so
    imageformats/libqsvg.so iconengines/libqsvgicon.so)
  # Releases differ in which package holds each.
  execute_process(COMMAND ${DPKG_QUERY} --search ${plugins}/${plugin} OUTPUT_VARIABLE owner
    ERROR_QUIET)
  string(REGEX MATCH "^[^:]+" owner "${owner}")
  list(APPEND needs ${owner})
endforeach()
list(REMOVE_DUPLICATES needs)
list(JOIN needs ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Vimanam game /)
set(CPACK_PACKAGE_NAME vimanam)
set(CPACK_PACKAGE_CONTACT "The Vimanam developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "South Indian race game with cowrie shells")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Play Vimanam, Amdavad or Kundalini's Coil with friends or against the computer.
Teachers get lessons for a projector, a probability lab and paper to print.
It speaks English, Kannada, Tamil, Telugu, Hindi and Gujarati.
It never uses the network.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
include(CPack)
