# Defines connect_messages: Spark Connect's messages, generated from the descriptors in the installed PySpark client.

set(message_files google/rpc/status google/rpc/error_details)
foreach(name base catalog commands common expressions ml ml_common pipelines relations types)
  list(APPEND message_files spark/connect/${name})
endforeach()

set(generated ${PROJECT_BINARY_DIR}/generated)
list(TRANSFORM message_files APPEND .proto OUTPUT_VARIABLE proto_files)
list(TRANSFORM message_files REPLACE ".+" "${generated}/\\0.pb.cc" OUTPUT_VARIABLE message_sources)
list(TRANSFORM message_files REPLACE ".+" "${generated}/\\0.pb.h" OUTPUT_VARIABLE message_headers)

# protoc must match libprotobuf, and a conda environment may put a newer one first on the PATH.
find_program(PROTOC protoc HINTS ${grpc_protobuf_PREFIX}/bin REQUIRED)
set(export_script ${PROJECT_SOURCE_DIR}/scripts/export_connect_descriptors.py)
add_custom_command(
  OUTPUT ${message_sources} ${message_headers}
  COMMAND ${Python_EXECUTABLE} ${export_script} ${generated}/connect.descriptors
  COMMAND ${PROTOC} --descriptor_set_in=${generated}/connect.descriptors --cpp_out=${generated} ${proto_files}
  DEPENDS ${export_script}
  COMMENT "Generating Spark Connect's messages")
add_custom_target(connect_message_sources DEPENDS ${message_headers})

add_library(connect_messages STATIC ${message_sources})
add_dependencies(connect_messages connect_message_sources)
target_compile_options(connect_messages PRIVATE -O0 -w)
target_include_directories(connect_messages SYSTEM PUBLIC ${generated})
target_link_libraries(connect_messages PUBLIC ${grpc_libraries})
