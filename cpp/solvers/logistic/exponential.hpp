#pragma once

// e^x for a register of either precision. Eigen's exp leaves vector code in WebAssembly.

#include <bit>
#include <cstdint>
#include <limits>
#include <numbers>
#include <type_traits>

#include "solvers/lanes.hpp"

namespace hyperplane::logistic {

// e^x = 2^k·e^r, where it is a normal number.
template <typename Scalar>
[[gnu::always_inline]] inline void splitExponent(auto x, Scalar* powers, Scalar* rests) {
  using Limits = std::numeric_limits<Scalar>;
  constexpr bool kDouble = std::is_same_v<Scalar, double>;
  using Whole = std::conditional_t<kDouble, std::uint64_t, std::uint32_t>;
  using Bits [[gnu::vector_size(16)]] = Whole;
  // Adding this rounds to a whole number, and leaves k's biased exponent in the lowest bits.
  constexpr Scalar kRounder = 1.5 / Limits::epsilon() + (Limits::max_exponent - 1);
  constexpr Scalar kLn2High = kDouble ? 0x1.62e42fefp-1 : 0x1.62e4p-1;
  constexpr Scalar kLn2Low = kDouble ? 0x1.473de6af278edp-34 : 0x1.7f7d1cp-20;
  const auto rounded = x * std::numbers::log2e_v<Scalar> + kRounder;
  const auto k = rounded - kRounder;
  store(rests, (x - k * kLn2High) - k * kLn2Low);
  store(powers, std::bit_cast<decltype(x)>(std::bit_cast<Bits>(rounded) << (Limits::digits - 1)));
}

// The Padé approximant of order 6, which is exact to rounding for |r| <= ln(2) / 2.
[[gnu::always_inline]] inline auto smallExponential(auto r) {
  const auto square = r * r;
  const auto odd = r * (332640 + square * (10080 + square * 42));
  return 1 + 2 * odd / (665280 + square * (75600 + square * (840 + square)) - odd);
}

}  // namespace hyperplane::logistic
