cmake_minimum_required(VERSION 3.25)
project(firesteel LANGUAGES CXX)

option(FIRESTEEL_TESTS "Build the C++ tests" OFF)

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)
include(cmake/connect_messages.cmake)

# In the order of a query's path. A folder may use only those before it; scripts/check_layers.py reads this list.
set(FIRESTEEL_LAYERS
    base types vector text functions expr plan sql analyzer optimizer exec planner formats tables udf streaming
    cluster doctor session connect bindings)
# The folders that run once per row. The others run once per query, and are optimised less to build sooner.
set(FIRESTEEL_HOT_LAYERS base types vector text functions expr exec formats)

# Linkers keep the first copy of an inline function, so the best optimised objects are listed first.
set(hot_objects)
set(cold_objects)

function(add_layer layer sources)
  set(target firesteel_${layer})
  add_library(${target} OBJECT ${sources})
  if(layer IN_LIST FIRESTEEL_HOT_LAYERS)
    use_profile(${target} hot)
    set(hot_objects ${hot_objects} ${target} PARENT_SCOPE)
    return()
  elseif(layer STREQUAL "connect")
    use_profile(${target} messages)
    target_link_libraries(${target} PUBLIC connect_messages)
    # Clients still send fields that the protocol has deprecated.
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
  else()
    use_profile(${target} cold)
  endif()
  set(cold_objects ${cold_objects} ${target} PARENT_SCOPE)
endfunction()

function(add_layer_test layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS tests/cpp/${layer}/*.cpp)
  if(sources)
    add_executable(${layer}_test ${sources})
    use_profile(${layer}_test test)
    target_link_libraries(${layer}_test PRIVATE ${hot_objects} ${cold_objects} GTest::gtest_main rapidcheck)
    add_test(NAME ${layer} COMMAND ${layer}_test)
    add_dependencies(cpp_tests ${layer}_test)
  endif()
endfunction()

set(hot_flags -O2 -ftree-vectorize -fvect-cost-model=dynamic)
add_profile(hot FLAGS ${hot_flags})
add_profile(cold FLAGS -O1)
add_profile(messages FLAGS -O1 HEADERS <spark/connect/base.pb.h>)
add_dependencies(profile_messages connect_message_sources)

if(FIRESTEEL_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  add_profile(test FLAGS -O0 HEADERS <gtest/gtest.h>)
  target_link_libraries(profile_test PRIVATE GTest::gtest_main rapidcheck)
  add_custom_target(cpp_tests)
endif()

foreach(layer IN LISTS FIRESTEEL_LAYERS)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${layer}/*.cpp)
  if(sources AND NOT layer STREQUAL "bindings")
    add_layer(${layer} "${sources}")
  endif()
  if(FIRESTEEL_TESTS)
    add_layer_test(${layer})
  endif()
endforeach()

include(cmake/python_module.cmake)
