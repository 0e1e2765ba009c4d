#pragma once

#include <cmath>
#include <cstdint>
#include <iterator>
#include <utility>

namespace hyperplane {

// Each use of a seed has a stream of its own, so that one never shifts another's numbers.
// Links depend on these values: add to the end.
enum class Stream : std::uint8_t {
  Positives,
  Negatives,
  RowOrder,
  Corruption,
  Split,
  Start,
  Shuffle,
  Sampling,
  Trials,
};

// SplitMix64 (Steele, Lea and Flood, 2014). The distributions of <random> differ between
// standard libraries, so a link could not rely on them.
class Random {
 public:
  Random(std::uint32_t seed, Stream stream)
      : state_((static_cast<std::uint64_t>(stream) << 32U) | seed) {
    state_ = bits();
  }

  std::uint64_t bits() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15ULL;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBULL;
    return mixed ^ (mixed >> 31U);
  }

  // In [0, 1).
  double uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }

  // In [-1, 1).
  double symmetric() { return 2 * uniform() - 1; }

  // In [0, count), for a count below 2^32.
  std::ptrdiff_t below(std::ptrdiff_t count) {
    return static_cast<std::ptrdiff_t>(((bits() >> 32U) * static_cast<std::uint64_t>(count)) >>
                                       32U);
  }

  // Kinderman and Monahan's ratio of uniforms. The logarithm only decides whether a value is kept,
  // so its last bit, which differs between maths libraries, does not reach the result.
  double normal() {
    constexpr double kHalfHeight = 0.8577638849607069;  // √(2/e)
    while (true) {
      const double u = 1 - uniform();
      const double x = kHalfHeight * symmetric() / u;
      const bool surelyInside = x * x <= 5 - 5.14 * u;  // Just under a tangent of -4·log u.
      if (surelyInside || x * x <= -4 * std::log(u)) return x;
    }
  }

  template <typename Items>
  void shuffle(Items& items) {
    for (std::ptrdiff_t last = std::ssize(items) - 1; last > 0; --last) {
      std::swap(items[last], items[below(last + 1)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace hyperplane
