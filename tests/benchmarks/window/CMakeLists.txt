if(VIMANAM_GUI AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  vimanam_benchmark(window window_benchmark.cpp pace_benchmark.cpp)
  target_link_libraries(window_benchmark PRIVATE vimanam_gui)
endif()
