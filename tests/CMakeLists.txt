find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_library(failing_disk OBJECT support/failing_disk.cpp)
target_include_directories(failing_disk PRIVATE .)

# Makes the current folder the GoogleTest program NAME_tests, which links the remaining arguments.
# A folder may bring its own main.cpp. CTest runs each program as a few shards, which keeps every
# core busy without starting a process for each test.
function(vimanam_tests name)
  set(target ${name}_tests)
  add_executable(${target})
  vimanam_folder_sources(${target})
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
    target_sources(${target} PRIVATE main.cpp)
  else()
    target_link_libraries(${target} PRIVATE GTest::gmock_main)
  endif()
  target_link_libraries(${target} PRIVATE ${ARGN} failing_disk GTest::gmock rapidcheck)
  vimanam_windows_resources(${target} "Tests of Vimanam")
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${target} PRIVATE VIMANAM_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")

  foreach(shard RANGE 3)
    add_test(NAME ${name}.${shard} COMMAND ${target} --gtest_brief=1)
    set_tests_properties(${name}.${shard} PROPERTIES TIMEOUT 600 ENVIRONMENT
      "GTEST_TOTAL_SHARDS=4;GTEST_SHARD_INDEX=${shard};QT_QPA_PLATFORM=offscreen")
  endforeach()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM folders REPLACE "/CMakeLists\\.txt$" "")
list(REMOVE_ITEM folders benchmarks fuzz)
if(NOT VIMANAM_GUI)
  list(REMOVE_ITEM folders app gui)
endif()
foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
endforeach()
