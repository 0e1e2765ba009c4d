#pragma once

#include <vector>

#include "solvers/rough/floats.hpp"
#include "solvers/tiles.hpp"

namespace hyperplane::rough {

// Some rows of x in single precision, for a method that takes them one at a time. Zeros pad each
// to the width, as they must any w.
class PlainRows {
 public:
  PlainRows(const RowMatrix& x, const std::vector<Index>& rows)
      : features_(x.cols()),
        values_(roundedUp(features_, kStep), std::ssize(rows)),
        squares_(values_.cols()) {
    for (Index at = 0; at < values_.cols(); ++at) {
      const double* from = &x(rows[at], 0);
      float* to = &values_(0, at);
      for (Index last = width() - kStep; last < width(); last += 4) store(to + last, Four{});
      const double* const end = from + features_;
      for (; end - from >= 4; from += 4) put(to, narrowed(load(from), load(from + 2)));
      while (from != end) *to++ = static_cast<float>(*from++);
      squares_[at] = product(&values_(0, at), &values_(0, at));
    }
  }

  [[nodiscard]] Index rows() const { return values_.cols(); }
  [[nodiscard]] Index width() const { return values_.rows(); }
  [[nodiscard]] float square(Index row) const { return squares_[row]; }
  // Of one value.
  [[nodiscard]] float meanSquare() const { return squares_.mean() / static_cast<float>(features_); }

  [[nodiscard, gnu::always_inline]] float times(Index row, const Floats& w) const {
    return product(&values_(0, row), w.data());
  }

  [[gnu::always_inline]] void addTo(Floats& w, float factor, Index row) const {
    const float* value = &values_(0, row);
    for (float *sum = w.data(), *end = sum + width(); sum != end;) {
#pragma GCC unroll 4
      for (int part = 0; part < 4; ++part) put(sum, load(sum) + factor * take(value));
    }
  }

 private:
  // Four registers, so that no sum waits for the one before.
  static constexpr Index kStep = 16;

  [[gnu::always_inline]] float product(const float* one, const float* other) const {
    Four p{}, q{}, r{}, s{};
    for (const float* end = one + width(); one != end;) {
      p += take(one) * take(other);
      q += take(one) * take(other);
      r += take(one) * take(other);
      s += take(one) * take(other);
    }
    return predux((p + q) + (r + s));
  }

  Index features_;
  FloatMatrix values_;
  Floats squares_;
};

}  // namespace hyperplane::rough
