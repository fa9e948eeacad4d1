# Finds what vimanam_gui plays its sounds through. Linux and macOS have Qt Multimedia as a package.
# miniaudio is one header, and spares the build for Windows three more Qt modules.
option(VIMANAM_SOUND "Play sounds, if Qt Multimedia or miniaudio is installed" ON)
if(NOT VIMANAM_SOUND)
  return()
endif()

find_package(Qt6 QUIET COMPONENTS Multimedia)
if(TARGET Qt6::Multimedia)
  target_link_libraries(vimanam_gui PRIVATE Qt6::Multimedia)
  target_compile_definitions(vimanam_gui PRIVATE VIMANAM_SOUND VIMANAM_QT_MULTIMEDIA)
  return()
endif()

find_path(MINIAUDIO_INCLUDE_DIR miniaudio.h)
if(MINIAUDIO_INCLUDE_DIR)
  file(CONFIGURE OUTPUT miniaudio.cpp
    CONTENT "#define MINIAUDIO_IMPLEMENTATION\n#include <miniaudio.h>\n")
  add_library(miniaudio STATIC ${CMAKE_CURRENT_BINARY_DIR}/miniaudio.cpp)
  target_include_directories(miniaudio SYSTEM PUBLIC ${MINIAUDIO_INCLUDE_DIR})
  target_compile_definitions(miniaudio PUBLIC MA_NO_DECODING MA_NO_ENCODING MA_NO_GENERATION
    MA_NO_ENGINE MA_NO_NODE_GRAPH MA_NO_RESOURCE_MANAGER MA_NO_NULL)
  # On Windows it must ask for COM as Qt does. Refused, it would still release COM, and with that
  # end the file dialogs, the clipboard and screen readers.
  set(apartment_threaded 2)
  target_compile_definitions(miniaudio PRIVATE MA_COINIT_VALUE=${apartment_threaded})
  target_link_libraries(miniaudio PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
  target_link_libraries(vimanam_gui PRIVATE miniaudio)
  target_compile_definitions(vimanam_gui PRIVATE VIMANAM_SOUND VIMANAM_MINIAUDIO)
endif()
