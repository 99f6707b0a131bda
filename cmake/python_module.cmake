# Defines _engine, the Python extension that holds the whole engine.

ask_python(nanobind_ROOT "import nanobind; print(nanobind.cmake_dir())")
find_package(nanobind CONFIG REQUIRED)

file(GLOB_RECURSE binding_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/bindings/*.cpp)
nanobind_add_module(_engine NOMINSIZE NOSTRIP NB_SUPPRESS_WARNINGS ${binding_sources})
target_compile_options(nanobind-static PRIVATE -O1)
target_compile_options(_engine PRIVATE -O1)
target_link_libraries(_engine PRIVATE ${hot_objects} ${cold_objects} firesteel_dependencies)
target_link_options(_engine PRIVATE LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map)
set_target_properties(_engine PROPERTIES INSTALL_RPATH "$ORIGIN/../pyarrow")
install(TARGETS _engine LIBRARY DESTINATION firesteel)

# An extension leaves Python's symbols undefined, so its link cannot report a missing function. This one can.
add_library(link_check MODULE ${PROJECT_BINARY_DIR}/generated/empty.cpp)
target_link_libraries(link_check PRIVATE ${hot_objects} ${cold_objects})
target_link_options(link_check PRIVATE LINKER:--no-undefined)
add_dependencies(_engine link_check)
