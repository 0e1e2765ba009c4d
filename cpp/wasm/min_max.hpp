#pragma once

// Read before Eigen. Emscripten spells these four with a comparison and three bit operations,
// though WebAssembly has one instruction that means exactly the same.

#include <emmintrin.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
#define _mm_min_pd(a, b) __builtin_wasm_pmin_f64x2(b, a)
#define _mm_max_pd(a, b) __builtin_wasm_pmax_f64x2(b, a)
#define _mm_min_ps(a, b) __builtin_wasm_pmin_f32x4(b, a)
#define _mm_max_ps(a, b) __builtin_wasm_pmax_f32x4(b, a)
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
