// QR with column pivoting, written out because Eigen's has one tolerance for all columns. Here each
// column is judged against its own rounding, whatever its scale and offset.

#include <algorithm>
#include <cmath>

#include "solvers/scatter.hpp"

namespace hyperplane {
namespace {

constexpr Index kRowsAtOnce = 128;

// How far each column strays from the origin. In these units no square under- or overflows.
Vector columnRanges(const RowMatrix& x, const Mean& mean) {
  Vector range = Vector::Constant(x.cols(), columnNoise(0, 0));
  for (Index row = 0; row < x.rows(); ++row) {
    range = range.cwiseMax((x.row(row).transpose() - mean.origin).cwiseAbs());
  }
  return range;
}

Matrix scaledRows(const RowMatrix& x, const Mean& mean, const Vector& range, Index first,
                  Index count) {
  Matrix block(count, x.cols());
  for (Index row = 0; row < count; ++row) {
    for (Index j = 0; j < x.cols(); ++j) {
      block(row, j) = (x(first + row, j) - mean.origin[j] - mean.shift[j]) / range[j];
    }
  }
  return block;
}

// Folds more rows into a triangle, by Householder reflections.
void absorb(Matrix& triangle, Matrix block) {
  for (Index k = 0; k < block.cols(); ++k) {
    const double tail = block.col(k).squaredNorm();
    if (tail < 1e-100) continue;
    const double top = triangle(k, k);
    const double length = triangle(k, k) = std::copysign(std::sqrt(top * top + tail), -top);
    block.col(k) *= 1 / (top - length);
    const double strength = (length - top) / length;
    for (Index j = k + 1; j < block.cols(); ++j) {
      const double step = strength * (triangle(k, j) + block.col(k).dot(block.col(j)));
      triangle(k, j) -= step;
      block.col(j) -= step * block.col(k);
    }
  }
}

// Columns with the same lengths and angles as the data's, and not many more rows than features.
Matrix condense(const RowMatrix& x, const Mean& mean, const Vector& range) {
  if (x.rows() <= 2 * x.cols()) return scaledRows(x, mean, range, 0, x.rows());
  Matrix triangle = Matrix::Zero(x.cols(), x.cols());
  for (Index first = 0; first < x.rows(); first += kRowsAtOnce) {
    absorb(triangle, scaledRows(x, mean, range, first, std::min(kRowsAtOnce, x.rows() - first)));
  }
  return triangle;
}

// Modified Gram-Schmidt. Fills `basis`, `dependent` and `noise`, and returns R with its columns in
// the data's order and units. Pivoting on the longest column in those units keeps `mix` near 1, and
// so the minimum norm accurate.
Matrix orthogonalize(const RowMatrix& x, const Mean& mean, ScatterFactor& factor) {
  const Vector range = columnRanges(x, mean);
  Matrix columns = condense(x, mean, range);
  const double rootRows = std::sqrt(static_cast<double>(x.rows()));
  Vector left(x.cols());  // The deviation that the basis so far does not explain.
  const auto measure = [&](Index j) { left[j] = columns.col(j).norm() * range[j] / rootRows; };
  std::vector<Index> open;
  factor.noise.resize(x.cols());
  for (Index j = 0; j < x.cols(); ++j) {
    measure(j);
    factor.noise[j] = columnNoise(mean.origin[j], left[j]);
    if (left[j] > factor.noise[j]) open.push_back(j);
  }

  Vector noise = factor.noise;
  Matrix r = Matrix::Zero(std::min(x.rows() - 1, x.cols()), x.cols());
  for (Index step = 0; step < r.rows() && !open.empty(); ++step) {
    const Index pivot = *std::ranges::max_element(open, {}, [&](Index j) { return left[j]; });
    std::erase(open, pivot);
    factor.basis.push_back(pivot);
    r(step, pivot) = left[pivot] * rootRows;
    columns.col(pivot) *= range[pivot] / r(step, pivot);
    for (const Index j : open) {
      const double shared = columns.col(pivot).dot(columns.col(j));
      columns.col(j) -= shared * columns.col(pivot);
      measure(j);
      r(step, j) = shared * range[j];
      noise[j] = std::hypot(noise[j], r(step, j) / r(step, pivot) * noise[pivot]);
      if (left[j] <= noise[j]) factor.dependent.push_back(j);
    }
    std::erase_if(open, [&](Index j) { return left[j] <= noise[j]; });
  }
  for (const Index j : open) factor.dependent.push_back(j);
  return r;
}

}  // namespace

ScatterFactor factorRows(const RowMatrix& x, const Mean& mean) {
  ScatterFactor factor;
  const Matrix r = orthogonalize(x, mean, factor);
  const Index rank = std::ssize(factor.basis);
  factor.root.resize(rank, rank);
  for (Index j = 0; j < rank; ++j) factor.root.col(j) = r.col(factor.basis[j]).head(rank);
  factor.mix.resize(std::ssize(factor.dependent), rank);
  for (Index j = 0; j < factor.mix.rows(); ++j) {
    Vector mix = r.col(factor.dependent[j]).head(rank);
    factor.root.triangularView<Eigen::Upper>().solveInPlace(mix);
    factor.mix.row(j) = mix;
  }
  return factor;
}

}  // namespace hyperplane
