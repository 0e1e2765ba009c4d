#pragma once

// Two ways for the perceptron to carry a = (w, b) along the rows z = y·(x, 1). They give the same
// bits, and differ in what an error costs.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "solvers/kernels.hpp"
#include "solvers/lanes.hpp"
#include "solvers/rule.hpp"

namespace hyperplane {

// Branches on each row, which costs little until the processor guesses wrong.
template <int D>
class BranchingWalk {
 public:
  static constexpr bool kBranches = true;

  BranchingWalk(const Dataset& data, const RunState& state, const Stretch& stretch)
      : x_(data.x.data()), y_(data.y.data()), stretch_(stretch), b_(state.plane.b) {
    if constexpr (D == Eigen::Dynamic) w_.resize(data.features());
    Point<D>::Map(w_.data(), features()) = state.plane.w.head<D>(features());
  }

  // Goes to a row, and returns a·z.
  [[gnu::always_inline]] double marginAt(Index position) {
    row_ = stretch_.rowAt(position);
    return y_[row_] * score<D>(w_, b_, point());
  }

  [[nodiscard]] static double ifError(double value) { return value; }

  // a += rate·z.
  [[gnu::always_inline]] void stepIfError() {
    const double factor = stretch_.rate * y_[row_];
    addTo<D>(w_, factor, point());
    b_ += factor;
  }

  void writeTo(Plane& plane) const {
    plane.w.head<D>(features()) = Point<D>::Map(w_.data(), features());
    plane.b = b_;
  }

 private:
  [[nodiscard]] [[gnu::always_inline]] Eigen::Map<const Point<D>> point() const {
    return {x_ + row_ * features(), features()};
  }

  [[nodiscard]] Index features() const { return std::ssize(w_); }

  const double* x_;
  const double* y_;
  Stretch stretch_;
  Index row_ = 0;
  // A few scalars give a score sooner than vector code, which must add up its lanes.
  std::conditional_t<D == Eigen::Dynamic, Vector, std::array<double, std::max(D, 0)>> w_;
  double b_;
};

// Adds every step, times a mask of all ones or all zeros. To wait for each row's margin would be as
// slow as a wrong guess, so the mask comes from a forecast, made one row earlier: the next margin
// is a·z' + rate·z·z' after an error, and a·z' otherwise. Rounding can spoil a forecast, so the
// caller checks each. For two or three features, in the rows' own order, and not for the last row.
template <int D>
class ForecastingWalk {
 public:
  static constexpr bool kBranches = false;

  ForecastingWalk(const Dataset& data, const RunState& state, const Stretch& stretch)
      : x_(data.x.data()),
        y_(data.y.data()),
        minusRate_(all(-stretch.rate)),
        a_(joined(state.plane.w.data(), state.plane.b)),
        next_(signedRow(state.visited)),
        // From a scalar. If every mask is a vector comparison, Clang packs and unpacks each.
        mask_(std::bit_cast<Pair>(Bits{} - (dot(a_, next_)[0] <= 0 ? 1 : 0))) {}

  [[gnu::always_inline]] double marginAt(Index position) {
    z_ = next_;
    next_ = signedRow(position + 1);
    const auto [low, high] = Quad{a_.low * z_.low, a_.high * z_.high};
    // In the order of `score`.
    return D == 3 ? low[0] + low[1] + high[0] + high[1] : low[0] + low[1] + high[1];
  }

  [[nodiscard]] [[gnu::always_inline]] bool expectsError() const {
    return std::bit_cast<Bits>(mask_)[0] != 0;
  }

  [[nodiscard]] [[gnu::always_inline]] double ifError(double value) const {
    return masked(all(value))[0];
  }

  [[gnu::always_inline]] void stepIfError() {
    const Quad back{minusRate_ * z_.low, minusRate_ * z_.high};
    const Pair margin = dot(a_, next_);
    const Pair drop = dot(back, next_);
    a_ = {a_.low - masked(back.low), a_.high - masked(back.high)};
    mask_ = pcmp_le(margin, masked(drop));
  }

  void writeTo(Plane& plane) const {
    plane.w[0] = a_.low[0];
    plane.w[1] = a_.low[1];
    if constexpr (D == 3) plane.w[2] = a_.high[0];
    plane.b = a_.high[1];
  }

 private:
  using Bits = std::int32_t __attribute__((vector_size(16)));
  struct Quad {
    Pair low;
    Pair high;
  };

  [[gnu::always_inline]] static Quad joined(const double* values, double last) {
    return {load(values), Pair{D == 3 ? values[2] : 0, last}};
  }

  // In both lanes.
  [[gnu::always_inline]] static Pair dot(const Quad& one, const Quad& other) {
    const Pair sums = one.low * other.low + one.high * other.high;
    return sums + Pair{sums[1], sums[0]};
  }

  [[nodiscard]] [[gnu::always_inline]] Quad signedRow(Index row) const {
    const Quad point = joined(x_ + D * row, 1);
    return {y_[row] * point.low, y_[row] * point.high};
  }

  [[nodiscard]] [[gnu::always_inline]] Pair masked(Pair pair) const { return pand(pair, mask_); }

  const double* x_;
  const double* y_;
  Pair minusRate_;
  Quad a_;
  Quad next_;
  Quad z_{};
  Pair mask_;
};

}  // namespace hyperplane
