# Defines firesteel_dependencies: the include paths and libraries that every folder may use.

function(ask_python result code)
  execute_process(COMMAND ${Python_EXECUTABLE} -c "${code}" OUTPUT_VARIABLE answer
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(${result} ${answer} PARENT_SCOPE)
endfunction()

# Arrow comes from the pyarrow wheel, so the client and the engine share one copy.
ask_python(pyarrow_folder "import pyarrow; print(pyarrow.__path__[0])")
file(GLOB arrow_libraries ${pyarrow_folder}/libarrow.so.* ${pyarrow_folder}/libparquet.so.*)
# pip builds in a new temporary folder each time. A link with a fixed name keeps the compiler's cache valid.
set(arrow_headers ${PROJECT_BINARY_DIR}/arrow_headers)
file(CREATE_LINK ${pyarrow_folder}/include ${arrow_headers} SYMBOLIC)

find_package(Threads REQUIRED)
find_package(absl REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(system REQUIRED IMPORTED_TARGET
    fmt icu-i18n icu-uc libcrypto libhwy libhwy-contrib libpcre2-8 libssl libxxhash libzstd snappy zlib)
find_library(SIMDJSON simdjson REQUIRED)
find_library(DOUBLE_CONVERSION double-conversion REQUIRED)

# Only the XML functions see libxml2's headers.
find_package(LibXml2 REQUIRED)
file(GLOB xml_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/functions/xml/*.cpp)
set_source_files_properties(${xml_sources} PROPERTIES COMPILE_OPTIONS "-isystem;${LIBXML2_INCLUDE_DIR}")

add_library(firesteel_dependencies INTERFACE)
target_include_directories(firesteel_dependencies INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(firesteel_dependencies SYSTEM INTERFACE ${arrow_headers} ${PROJECT_BINARY_DIR}/generated)
# Arrow comes after the system's libraries, because libparquet exports other versions of simdjson and OpenSSL.
target_link_libraries(firesteel_dependencies INTERFACE
    PkgConfig::system ${SIMDJSON} ${DOUBLE_CONVERSION} ${LIBXML2_LIBRARY} ${arrow_libraries} Threads::Threads
    absl::btree absl::flat_hash_map absl::flat_hash_set absl::node_hash_map absl::strings absl::str_format absl::time)

# gRPC is linked statically and hidden: the shared library's unique symbols collide with those of the client's own
# gRPC in the same process. Protobuf and Abseil stay shared, since Debian's archives of them are not relocatable.
pkg_check_modules(grpc REQUIRED grpc++ protobuf)
set(grpc_libraries ${grpc_STATIC_LIBRARIES})
list(TRANSFORM grpc_libraries REPLACE "^(grpc\\+\\+|grpc|gpr|upb|address_sorting)$" "lib\\1.a")
list(REMOVE_DUPLICATES grpc_libraries)
