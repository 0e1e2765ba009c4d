# Every reader downloads the module. Eigen vectorises the loops that matter, so -Os measures as
# fast as -O3, and is a quarter smaller. Nothing in the core throws.
target_compile_options(hyperplane PRIVATE -Os -fno-vectorize -fno-exceptions)
set_source_files_properties(../data/validity.cpp TARGET_DIRECTORY hyperplane
                            PROPERTIES COMPILE_OPTIONS "-O3;-fvectorize" SKIP_PRECOMPILE_HEADERS ON)

file(GLOB bindings CONFIGURE_DEPENDS *.cpp)
add_executable(core ${bindings})
target_link_libraries(core PRIVATE hyperplane embind)
target_compile_options(core PRIVATE -Oz -fno-exceptions)

# A loader that knows nothing of its surroundings, so that it serves Node, pages and workers alike.
target_link_options(core PRIVATE
  -Os --no-entry --pre-js=${CMAKE_CURRENT_SOURCE_DIR}/instantiate.js
  -sMINIMAL_RUNTIME -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web
  -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sTEXTDECODER=2 -sWASM_BIGINT
  -sINITIAL_MEMORY=4MB -sMAXIMUM_MEMORY=4GB)
set_target_properties(core PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/instantiate.js)
