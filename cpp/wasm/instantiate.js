// Goes inside Emscripten's loader, whose smallest form can neither take a compiled module nor
// report that it failed to start. web/engine/core.ts does both.
// biome-ignore lint/correctness/noUnusedVariables: the loader reads it in place of the global.
var WebAssembly = { instantiate: (_bytes, imports) => Module.instantiate(imports) };
