vimanam_library(core)
target_link_libraries(vimanam_core PRIVATE Boost::headers)
