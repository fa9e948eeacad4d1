# What this folder needs of each system.
if(WIN32)
  # The macros of windows.h must not reach the other files of a unity build.
  set_source_files_properties(platform/console.cpp platform/wake_lock.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
elseif(APPLE)
  target_link_libraries(vimanam_gui PRIVATE "-framework CoreFoundation" "-framework IOKit")
else()
  find_package(Qt6 REQUIRED COMPONENTS DBus)
  find_library(XCB_LIBRARY xcb REQUIRED)
  target_link_libraries(vimanam_gui PRIVATE Qt6::DBus ${XCB_LIBRARY})
endif()
