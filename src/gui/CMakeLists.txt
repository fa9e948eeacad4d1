vimanam_library(gui vimanam_app Qt6::PrintSupport Qt6::Svg Qt6::Widgets)
set_target_properties(vimanam_gui PROPERTIES AUTOMOC ON)
target_compile_definitions(vimanam_gui PUBLIC VIMANAM_VERSION="${PROJECT_VERSION}")
if(NOT CMAKE_UNITY_BUILD)
  target_precompile_headers(vimanam_gui PRIVATE <QtWidgets>)
endif()

file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/*.ui)
qt_wrap_ui(form_headers ${forms})
target_sources(vimanam_gui PRIVATE ${form_headers})
target_include_directories(vimanam_gui SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# The networks are left out because src/ai embeds them itself.
file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
list(FILTER assets EXCLUDE REGEX "/assets/networks/")
qt_add_resources(vimanam_gui assets PREFIX / BASE ${PROJECT_SOURCE_DIR}/assets FILES ${assets})

# Help shows it, so it has one copy.
qt_add_resources(vimanam_gui documents PREFIX / BASE ${PROJECT_SOURCE_DIR}
  FILES ${PROJECT_SOURCE_DIR}/LICENSE)

find_program(LRELEASE NAMES lrelease lrelease-qt6 HINTS ${QT_HOST_PATH}/lib/qt6/bin
  ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} /usr/lib/qt6/bin NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(translation IN LISTS translations)
  cmake_path(GET translation STEM name)
  set(compiled ${CMAKE_CURRENT_BINARY_DIR}/translations/${name}.qm)
  add_custom_command(OUTPUT ${compiled} DEPENDS ${translation} VERBATIM
    COMMAND ${LRELEASE} -silent -nounfinished ${translation} -qm ${compiled})
  list(APPEND compiled_translations ${compiled})
endforeach()
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/translations)
qt_add_resources(vimanam_gui translations PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR}
  FILES ${compiled_translations})

include(platform/platform.cmake)
include(sound/sound.cmake)

add_executable(vimanam WIN32 main.cpp)
target_link_libraries(vimanam PRIVATE vimanam_gui)
vimanam_windows_resources(vimanam Vimanam)
