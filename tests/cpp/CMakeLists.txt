find_path(DOCTEST_HEADER doctest.h HINTS "${HYPERPLANE_TOOLCHAIN}/include"
          PATH_SUFFIXES doctest NO_CMAKE_FIND_ROOT_PATH REQUIRED)

add_library(test_main OBJECT main.cpp)
target_include_directories(test_main SYSTEM PUBLIC ${DOCTEST_HEADER})
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_NO_MULTITHREADING)
target_include_directories(test_main PUBLIC .)
if(EMSCRIPTEN)
  # A failed REQUIRE leaves its test case by throwing.
  target_compile_options(test_main PUBLIC -fexceptions)
  target_link_options(test_main PUBLIC -fexceptions -O1)
  # Node must not read the test programs as ES modules of the package around them.
  file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/package.json" "{}")
endif()

file(GLOB suites CONFIGURE_DEPENDS */*_test.cpp)
foreach(suite ${suites})
  get_filename_component(name ${suite} NAME_WE)
  add_executable(${name} ${suite})
  target_link_libraries(${name} PRIVATE hyperplane test_main)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
