# Nothing in the core throws, and landing pads would add to every download.
target_compile_options(hyperplane PRIVATE -fno-exceptions)

file(GLOB bindings CONFIGURE_DEPENDS *.cpp)
add_executable(core ${bindings})
target_link_libraries(core PRIVATE hyperplane embind)
target_compile_options(core PRIVATE -Oz -fno-exceptions)

# web/engine/core.ts hands over the compiled module, so one loader serves Node, pages and workers.
target_link_options(core PRIVATE
  --no-entry
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web
  -sINCOMING_MODULE_JS_API=instantiateWasm
  -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sTEXTDECODER=2
  -sINITIAL_MEMORY=4MB -sMAXIMUM_MEMORY=4GB)
