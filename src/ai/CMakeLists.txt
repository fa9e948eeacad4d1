vimanam_library(ai vimanam_probability Threads::Threads)

# The inner loops are optimised in every kind of build. Without fused multiply-adds, every
# processor gets the same sums from them.
function(vimanam_inner_loops)
  if(NOT MSVC)
    set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
      SKIP_PRECOMPILE_HEADERS ON
      COMPILE_OPTIONS "-O3;-ffp-contract=off;-fno-math-errno;-fno-trapping-math")
  endif()
endfunction()
vimanam_inner_loops(network.cpp encounters.cpp lone_side.cpp side_encoder.cpp track_encoder.cpp
  vimanam_encoder.cpp)

file(GLOB networks CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/networks/*.network)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_networks.cpp)
add_custom_command(OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} "-DFILES=${networks}" -DOUT=${embedded}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${networks} embed.cmake
  COMMENT "Embedding the networks" VERBATIM)
target_sources(vimanam_ai PRIVATE ${embedded})
set_source_files_properties(${embedded} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
