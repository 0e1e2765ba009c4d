// Eigen's LLT stops at a lost pivot, and would bring its matrix products into the download.

#include "solvers/rough/cholesky.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "solvers/tiles.hpp"

namespace hyperplane::rough {
namespace {

using Eigen::Array4f;

constexpr Index kHeight = tileHeight<float>();

constexpr float kLeastPivot = 1e-6F;

// Four columns of a factor, which cross its diagonal in one register each. The loops over them
// rely on the zeros above the diagonal.
struct Panel {
  [[gnu::always_inline]] Panel(const FloatMatrix& factor, Index first)
      : p(&factor(0, first)),
        q(p + factor.rows()),
        r(q + factor.rows()),
        s(r + factor.rows()),
        inverse(1 / Four{p[first], q[first + 1], r[first + 2], s[first + 3]}) {}

  const float *p, *q, *r, *s;
  Four inverse;  // Of the diagonal.
};

// In both, `size` is whole registers.
void forwardWith(const FloatMatrix& factor, Index size, float* values) {
  for (Index first = 0; first < size; first += 4) {
    const auto [p, q, r, s, inverse] = Panel(factor, first);
    const float a = values[first] * inverse[0];
    const float b = (values[first + 1] - a * p[first + 1]) * inverse[1];
    const float c = (values[first + 2] - a * p[first + 2] - b * q[first + 2]) * inverse[2];
    const float d =
        (values[first + 3] - a * p[first + 3] - b * q[first + 3] - c * r[first + 3]) * inverse[3];
    store(values + first, Four{a, b, c, d});
    for (Index row = first + 4; row < size; row += 4) {
      store(values + row, load(values + row) - (a * load(p + row) + b * load(q + row)) -
                              (c * load(r + row) + d * load(s + row)));
    }
  }
}

void backwardWith(const FloatMatrix& factor, Index size, float* values) {
  for (Index first = size - 4; first >= 0; first -= 4) {
    const auto [p, q, r, s, inverse] = Panel(factor, first);
    Four ofP{}, ofQ{}, ofR{}, ofS{};
    for (Index row = size - 4; row > first; row -= 4) {
      const Four known = load(values + row);
      ofP += known * load(p + row);
      ofQ += known * load(q + row);
      ofR += known * load(r + row);
      ofS += known * load(s + row);
    }
    const Four rest = load(values + first) - sumsOf(ofP, ofQ, ofR, ofS);
    const float d = rest[3] * inverse[3];
    const float c = (rest[2] - d * r[first + 3]) * inverse[2];
    const float b = (rest[1] - d * q[first + 3] - c * q[first + 2]) * inverse[1];
    const float a = (rest[0] - d * p[first + 3] - c * p[first + 2] - b * p[first + 1]) * inverse[0];
    store(values + first, Four{a, b, c, d});
  }
}

}  // namespace

void factorise(FloatMatrix& matrix) {
  const Index size = matrix.rows();
  const Floats least = kLeastPivot * matrix.diagonal().array() + 1e-30F;
  for (Index first = 0; first < size; first += kTileWidth) {
    for (Index row = first - first % kHeight; row < size; row += kHeight) {
      matrix.block<kHeight, kTileWidth>(row, first) -=
          sumOfTiles(&matrix(row, 0), &matrix(first, 0), first, size);
    }
    for (Index column = first; column < first + kTileWidth; ++column) {
      float* const values = &matrix(0, column);
      for (Index done = first; done < column; ++done) {
        const float times = matrix(column, done);
        for (Index row = first; row < size; row += 4) {
          Array4f::Map(values + row) -= times * Array4f(&matrix(row, done));
        }
      }
      std::fill(values + first, values + column, 0.0F);
      values[column] = std::max(values[column], 0.0F) + least[column];
      const float scale = 1 / std::sqrt(values[column]);
      for (Index row = first; row < size; row += 4) Array4f::Map(values + row) *= scale;
    }
  }
}

Floats solveWith(const FloatMatrix& factor, Floats values) {
  forwardWith(factor, factor.rows(), values.data());
  backwardWith(factor, factor.rows(), values.data());
  return values;
}

// Columns are longer, since `remove` reads them one row lower. Ones pad the diagonal.
ChangingFactor::ChangingFactor(Index capacity)
    : factor_(FloatMatrix::Identity(roundedUp(capacity, 4) + 8, roundedUp(capacity, 4))) {}

void ChangingFactor::append(Floats products, float square) {
  lastRow_ = forward(std::move(products));
  for (Index at = 0; at < size_; ++at) factor_(size_, at) = lastRow_[at];
  factor_(size_, size_) =
      std::sqrt(std::max(square - dot(lastRow_, lastRow_), 0.0F) + kLeastPivot * square);
  ++size_;
}

void ChangingFactor::extend(Floats& halfway, float value) const {
  halfway[size_ - 1] = (value - dot(lastRow_, halfway)) / factor_(size_ - 1, size_ - 1);
}

void ChangingFactor::remove(Index position, Floats& halfway, Floats& otherHalfway) {
  for (Index column = 0; column <= position; ++column) {
    closeGap(&factor_(0, column), position, size_);
  }
  --size_;
  // Givens rotations make it triangular again. Each lifts one more column by a row.
  for (Index column = position; column < size_; ++column) {
    float* const left = &factor_(0, column);
    float* const right = &factor_(0, column + 1);
    const float length =
        std::sqrt(left[column] * left[column] + right[column + 1] * right[column + 1]);
    const float cosine = left[column] / length;
    const float sine = right[column + 1] / length;
    const auto rotate = [&](auto one, auto other) {
      return std::pair(cosine * one + sine * other, cosine * other - sine * one);
    };
    for (Index row = column - column % 4; row <= size_; row += 4) {
      const auto [one, other] = rotate(load(left + row), load(right + row + 1));
      store(left + row, one);
      store(right + row, other);
    }
    right[column] = 0;
    for (Floats* values : {&halfway, &otherHalfway}) {
      std::tie((*values)[column], (*values)[column + 1]) =
          rotate((*values)[column], (*values)[column + 1]);
    }
  }
  halfway[size_] = otherHalfway[size_] = 0;
  factor_(size_, size_) = 1;
}

Floats ChangingFactor::forward(Floats values) const {
  forwardWith(factor_, roundedUp(size_, 4), values.data());
  return values;
}

Floats ChangingFactor::backward(Floats halfway) const {
  backwardWith(factor_, roundedUp(size_, 4), halfway.data());
  return halfway;
}

}  // namespace hyperplane::rough
