vimanam_library(app vimanam_ai vimanam_classroom Qt6::Core Qt6::Concurrent)
set_target_properties(vimanam_app PROPERTIES AUTOMOC ON)
target_compile_definitions(vimanam_app PUBLIC QT_DISABLE_DEPRECATED_BEFORE=0x060400)
