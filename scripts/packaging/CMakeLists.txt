# What `cmake --install` and CPack put where. The components are "game" and "library".
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(data ${CMAKE_INSTALL_DATADIR})
set(docs ${data}/doc/vimanam)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Vimanam)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
write_basic_package_version_file(VimanamConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS vimanam_rules EXPORT Vimanam INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/src/library/vimanam TYPE INCLUDE)
install(EXPORT Vimanam NAMESPACE Vimanam:: FILE VimanamConfig.cmake DESTINATION ${package})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/VimanamConfigVersion.cmake DESTINATION ${package})

# Writes the manual page NAME.SECTION with the version filled in, and installs it compressed.
function(vimanam_manual name section)
  set(page ${CMAKE_CURRENT_BINARY_DIR}/${name}.${section})
  configure_file(${PROJECT_SOURCE_DIR}/docs/man/${name}.${section} ${page} @ONLY)
  file(ARCHIVE_CREATE OUTPUT ${page}.gz PATHS ${page} FORMAT raw COMPRESSION GZip
    COMPRESSION_LEVEL 9)
  install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section})
endfunction()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
install(TARGETS vimanam-cli)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${docs} RENAME copyright)
vimanam_manual(vimanam-cli 1)
if(NOT VIMANAM_GUI)
  return()
endif()

if(APPLE)
  set_target_properties(vimanam PROPERTIES MACOSX_BUNDLE ON
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_SOURCE_DIR}/macos/Info.plist.in)
  target_sources(vimanam PRIVATE macos/vimanam.icns)
  set_source_files_properties(macos/vimanam.icns TARGET_DIRECTORY vimanam
    PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
endif()
install(TARGETS vimanam BUNDLE DESTINATION .)
foreach(page accessibility class-data classroom command-line computer languages playing printing
    records risk rules shell-lab strategy teaching)
  install(FILES ${PROJECT_SOURCE_DIR}/docs/${page}.md DESTINATION ${docs})
endforeach()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/translations DESTINATION ${docs})
if(NOT UNIX OR APPLE)
  return()
endif()

vimanam_manual(vimanam 6)
configure_file(org.vimanam.Vimanam.metainfo.xml . @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/org.vimanam.Vimanam.metainfo.xml
  DESTINATION ${data}/metainfo)
install(FILES vimanam.desktop DESTINATION ${data}/applications)
install(FILES mime.xml DESTINATION ${data}/mime/packages RENAME vimanam.xml)

set(icon ${PROJECT_SOURCE_DIR}/assets/art/icon.svg)
install(FILES ${icon} DESTINATION ${data}/icons/hicolor/scalable/apps RENAME vimanam.svg)
find_program(RSVG_CONVERT rsvg-convert)
if(RSVG_CONVERT)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${icon})
  foreach(size 32 48 64 128 256)
    set(picture ${CMAKE_CURRENT_BINARY_DIR}/${size}.png)
    execute_process(COMMAND ${RSVG_CONVERT} -w ${size} -o ${picture} ${icon}
      COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${picture} DESTINATION ${data}/icons/hicolor/${size}x${size}/apps
      RENAME vimanam.png)
  endforeach()
endif()

find_program(DPKG_QUERY dpkg-query)
if(DPKG_QUERY)
  include(deb.cmake)
endif()
