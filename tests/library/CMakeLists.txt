vimanam_tests(library vimanam_rules)

# It builds and runs a program for this machine.
if(NOT CMAKE_CROSSCOMPILING)
  add_test(NAME library.example COMMAND ${CMAKE_COMMAND} -DPROJECT=${PROJECT_SOURCE_DIR}
    -DBUILD=${PROJECT_BINARY_DIR} -DCONFIG=$<CONFIG> -DCOMPILER=${CMAKE_CXX_COMPILER}
    "-DFLAGS=${CMAKE_CXX_FLAGS}" "-DGENERATOR=${CMAKE_GENERATOR}"
    -P ${CMAKE_CURRENT_SOURCE_DIR}/example.cmake)
endif()
