# The flags that every target shares, and profiles: a set of optimisation flags with its precompiled headers.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Each profile sets its own optimisation level.
set(CMAKE_CXX_FLAGS_RELEASE "")

add_compile_definitions(NDEBUG)
# A fused multiply-add rounds once where Java rounds twice, which would change results.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-march=x86-64-v2)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # These settings let checkouts in different folders share results, precompiled headers included.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
  add_compile_options(-fpch-preprocess)
endif()

find_program(MOLD mold)
if(MOLD)
  add_link_options(-fuse-ld=mold)
endif()
add_link_options(LINKER:--as-needed)

set(standard_headers
    <algorithm> <array> <atomic> <chrono> <cmath> <condition_variable> <functional> <map> <memory> <mutex> <optional>
    <set> <span> <string> <string_view> <unordered_map> <unordered_set> <variant> <vector> <fmt/format.h>)

function(add_profile name)
  cmake_parse_arguments(PARSE_ARGV 1 profile "" "" "FLAGS;HEADERS")
  set(empty_source ${PROJECT_BINARY_DIR}/generated/empty.cpp)
  file(CONFIGURE OUTPUT ${empty_source} CONTENT "")
  add_library(profile_${name} OBJECT EXCLUDE_FROM_ALL ${empty_source})
  target_compile_options(profile_${name} PUBLIC ${profile_FLAGS} -fPIC)
  target_link_libraries(profile_${name} PUBLIC firesteel_dependencies)
  target_precompile_headers(profile_${name} PRIVATE ${standard_headers} ${profile_HEADERS})
endfunction()

function(use_profile target name)
  target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:profile_${name},INTERFACE_COMPILE_OPTIONS>)
  target_link_libraries(${target} PUBLIC firesteel_dependencies)
  target_precompile_headers(${target} REUSE_FROM profile_${name})
endfunction()
