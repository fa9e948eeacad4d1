# Without libFuzzer it is still compiled and linted, so that it cannot rot.
if(VIMANAM_FUZZ)
  add_executable(readers_fuzzer readers_fuzzer.cpp)
  target_link_options(readers_fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(readers_fuzzer OBJECT readers_fuzzer.cpp)
endif()
# The reader of results needs no Qt, though the rest of its library does.
target_sources(readers_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/src/app/learn/results.cpp)
target_link_libraries(readers_fuzzer PRIVATE vimanam_classroom vimanam_games)
