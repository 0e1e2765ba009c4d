cmake_minimum_required(VERSION 3.22)
project(hyperplane LANGUAGES CXX)

option(HYPERPLANE_TESTS "Build the test suite" ON)
option(HYPERPLANE_SANITIZE "Build under AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# Eigen and doctest are headers only, so the pinned copies serve every compiler.
set(HYPERPLANE_TOOLCHAIN "${PROJECT_SOURCE_DIR}/.toolchain/compiler"
    CACHE PATH "A prefix to search first for Eigen and doctest")
find_path(EIGEN_HEADERS Eigen/Core HINTS "${HYPERPLANE_TOOLCHAIN}/include"
          PATH_SUFFIXES eigen3 NO_CMAKE_FIND_ROOT_PATH REQUIRED)

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
# A fused multiply-add rounds differently, and links promise the same bits everywhere.
add_compile_options(-ffp-contract=off)
if(EMSCRIPTEN)
  # Eigen turns its vector code on for the SSE flag, not for -msimd128.
  add_compile_options(-msimd128 -msse4.2)
  # Eigen's temporaries overflow the default stack of 64 KB.
  add_link_options(-sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH)
endif()
if(HYPERPLANE_SANITIZE)
  add_compile_options(-O1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/data/*.cpp cpp/solvers/*.cpp cpp/analysis/*.cpp)
add_library(hyperplane STATIC ${sources})
target_include_directories(hyperplane PUBLIC cpp)
target_include_directories(hyperplane SYSTEM PUBLIC ${EIGEN_HEADERS})
target_compile_definitions(hyperplane PUBLIC EIGEN_NO_IO)
if(EMSCRIPTEN)
  target_precompile_headers(hyperplane PRIVATE cpp/wasm/min_max.hpp)
endif()
target_precompile_headers(hyperplane PRIVATE <Eigen/Dense>)

if(EMSCRIPTEN)
  add_subdirectory(cpp/wasm)
endif()
if(HYPERPLANE_TESTS)
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
