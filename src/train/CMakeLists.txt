vimanam_library(train vimanam_cli)
vimanam_inner_loops(adam.cpp algebra.cpp optimiser.cpp soap.cpp tile.cpp)

if(VIMANAM_TOOLS)
  add_executable(vimanam-train main.cpp)
  target_link_libraries(vimanam-train PRIVATE vimanam_train)
endif()
