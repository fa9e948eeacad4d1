# On Windows, gives the program TARGET its icon, its version, and the manifest that makes its
# arguments and paths UTF-8. Explorer shows DESCRIPTION as the program's name.
function(vimanam_windows_resources target description)
  if(NOT WIN32)
    return()
  endif()
  set(folder ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  configure_file(${folder}/program.rc.in ${target}.rc @ONLY)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
  if(MSVC)
    target_link_options(${target} PRIVATE /MANIFEST:NO)
  endif()
endfunction()
