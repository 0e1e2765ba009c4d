#pragma once

#include <vector>

#include "solvers/rough/floats.hpp"

namespace hyperplane::rough {

// Some rows of x in single precision, for methods that pick among them. They are numbered by their
// place here. Zeros pad each to the width, as they must any w.
class PlainRows {
 public:
  explicit PlainRows(Index features);

  void append(const RowMatrix& x, const std::vector<Index>& rows);

  [[nodiscard]] Index width() const { return values_.rows(); }
  [[nodiscard]] const float* row(Index place) const { return &values_(0, place); }
  [[nodiscard]] float square(Index place) const { return squares_[place]; }
  // Of one value.
  [[nodiscard]] float meanSquare() const { return squares_.mean() / static_cast<float>(features_); }

  [[nodiscard, gnu::always_inline]] float times(Index place, const float* w) const {
    Four p{}, q{}, r{}, s{};
    for (const float *value = row(place), *end = value + width(); value != end;) {
      p += take(value) * take(w);
      q += take(value) * take(w);
      r += take(value) * take(w);
      s += take(value) * take(w);
    }
    return predux((p + q) + (r + s));
  }

  [[gnu::always_inline]] void addTo(Floats& w, float factor, Index place) const {
    const float* value = row(place);
    for (float *sum = w.data(), *end = sum + width(); sum != end;) {
#pragma GCC unroll 4
      for (int part = 0; part < 4; ++part) put(sum, load(sum) + factor * take(value));
    }
  }

  // The same for many rows, at twice the speed. `products` and `factors` have a value for each, and
  // zeros up to a whole register.
  void times(const std::vector<Index>& places, const float* w, float offset, float* products) const;
  void addTo(Floats& w, const float* factors, const std::vector<Index>& places) const;

 private:
  // Four registers, so that no sum waits for the one before.
  static constexpr Index kStep = 16;

  Index features_;
  FloatMatrix values_;
  Floats squares_;
};

}  // namespace hyperplane::rough
