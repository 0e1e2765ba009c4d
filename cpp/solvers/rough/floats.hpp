#pragma once

// A method that only has to come near the optimum works in single precision, at twice the speed.
// Its arrays hold whole registers.

#include "solvers/lanes.hpp"

namespace hyperplane::rough {

using Floats = Eigen::ArrayXf;
using FloatMatrix = Eigen::MatrixXf;

// These two move `cursor` past the four values.
inline Four take(const float*& cursor) {
  cursor += 4;
  return load(cursor - 4);
}

inline void put(float*& cursor, Four values) {
  store(cursor, values);
  cursor += 4;
}

inline Four narrowed(Pair low, Pair high) {
  return __builtin_convertvector(__builtin_shufflevector(low, high, 0, 1, 2, 3), Four);
}

// The sums of four registers, as one.
[[gnu::always_inline]] inline Four sumsOf(Four p, Four q, Four r, Four s) {
  const auto halves = [](Four one, Four other) {
    return __builtin_shufflevector(one, other, 0, 2, 4, 6) +
           __builtin_shufflevector(one, other, 1, 3, 5, 7);
  };
  return halves(halves(p, q), halves(r, s));
}

// Takes one of the first `count` values out. Zeros must follow those, for at least a register.
inline void closeGap(float* values, Index position, Index count) {
  for (Index at = position; at < count; at += 4) store(values + at, load(values + at + 1));
}

// 1 or 0 for each value.
inline Four isPositive(Four values) {
  return pand(pcmp_lt(Four{}, values), all(1.0F));
}

// Σ term(four values of each array).
[[gnu::always_inline]] inline float sumOf(const auto& term, const Floats& first,
                                          const auto&... others) {
  Four sum{};
  for (Index at = 0; at < first.size(); at += 4)
    sum += term(load(&first[at]), load(&others[at])...);
  return predux(sum);
}

inline float total(const Floats& values) {
  return sumOf([](Four value) { return value; }, values);
}

inline float dot(const Floats& one, const Floats& other) {
  return sumOf([](Four a, Four b) { return a * b; }, one, other);
}

inline float weightedSquare(const Floats& weights, const Floats& values) {
  return sumOf([](Four weight, Four value) { return weight * value * value; }, weights, values);
}

inline void addTo(Floats& sum, float factor, const Floats& values) {
  const float* value = values.data();
  for (float *at = sum.data(), *end = at + sum.size(); at != end;)
    put(at, load(at) + factor * take(value));
}

}  // namespace hyperplane::rough
