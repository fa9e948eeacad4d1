vimanam_library(cli vimanam_ai vimanam_classroom vimanam_games CLI11::CLI11 Threads::Threads)
target_compile_definitions(vimanam_cli PRIVATE VIMANAM_VERSION="${PROJECT_VERSION}")

add_executable(vimanam-cli main.cpp)
target_link_libraries(vimanam-cli PRIVATE vimanam_cli)
vimanam_windows_resources(vimanam-cli "Vimanam's command-line tool")
