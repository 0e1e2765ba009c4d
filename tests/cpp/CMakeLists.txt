find_path(DOCTEST_HEADER doctest.h HINTS "${HYPERPLANE_TOOLCHAIN}/include"
          PATH_SUFFIXES doctest NO_CMAKE_FIND_ROOT_PATH REQUIRED)

add_library(test_main OBJECT main.cpp)
target_include_directories(test_main SYSTEM PUBLIC ${DOCTEST_HEADER})
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_NO_MULTITHREADING)
target_include_directories(test_main PUBLIC .)
target_link_libraries(test_main PUBLIC hyperplane)
target_precompile_headers(test_main PRIVATE <Eigen/Core>)
if(EMSCRIPTEN)
  # With exceptions, Emscripten would first build a second C++ library, which takes minutes.
  target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_NO_EXCEPTIONS_BUT_WITH_ALL_ASSERTS)
  target_compile_options(test_main PUBLIC -fno-exceptions -O1)
  target_link_options(test_main PUBLIC -O1)
  # Node must not read the test programs as ES modules of the package around them.
  file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/package.json" "{}")
endif()

file(GLOB suites CONFIGURE_DEPENDS */*_test.cpp)
foreach(suite ${suites})
  get_filename_component(name ${suite} NAME_WE)
  add_executable(${name} ${suite})
  target_link_libraries(${name} PRIVATE test_main)
  target_precompile_headers(${name} REUSE_FROM test_main)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
