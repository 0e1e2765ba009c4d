#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "solvers/scatter.hpp"

namespace hyperplane {
namespace {

// The normal equations lose as many digits as their condition number has.
constexpr double kRefineBelow = 1e-5;
constexpr double kGiveUpBelow = 1e-11;

// Sums of squares outside this range may have underflowed or overflowed.
bool isRepresentable(double squares) {
  return squares > 1e-250 && squares < 1e300;
}

bool isConstant(const RowMatrix& x, Index column) {
  return (x.col(column).array() == x(0, column)).all();
}

}  // namespace

double columnNoise(double mean, double deviation) {
  constexpr double kLeast = 1e-250;  // A weight on less than this could overflow.
  return std::numeric_limits<double>::epsilon() * std::abs(mean) + 1e-12 * deviation + kLeast;
}

std::optional<ScatterFactor> factorMoments(const RowMatrix& x, const Mean& mean,
                                           const Matrix& gram) {
  const auto rows = static_cast<double>(x.rows());
  const auto scatter = [&](Index i, Index j) {
    return gram(i, j) - rows * mean.shift[i] * mean.shift[j];
  };

  ScatterFactor factor;
  factor.noise.resize(x.cols());
  Vector length(x.cols());
  double cancellation = 1;  // Above 1 as far as the origin missed the mean.
  double noiseShare = 0;
  for (Index column = 0; column < x.cols(); ++column) {
    if (!isRepresentable(gram(column, column)) && !isConstant(x, column)) return {};
    length[column] = std::sqrt(std::max(scatter(column, column), 0.0));
    const double deviation = length[column] / std::sqrt(rows);
    factor.noise[column] = columnNoise(mean.origin[column], deviation);
    if (deviation <= factor.noise[column]) continue;
    factor.basis.push_back(column);
    cancellation = std::max(cancellation, gram(column, column) / scatter(column, column));
    noiseShare += (factor.noise[column] / deviation) * (factor.noise[column] / deviation);
  }
  std::vector<Index>& basis = factor.basis;
  if (basis.empty()) return factor;

  const Index rank = std::ssize(basis);
  Matrix correlation(rank, rank);
  for (Index j = 0; j < rank; ++j) {
    for (Index i = 0; i < rank; ++i) {
      correlation(i, j) = scatter(basis[i], basis[j]) / (length[basis[i]] * length[basis[j]]);
    }
  }
  const Eigen::LDLT<Matrix> cholesky(correlation);
  const double health = std::min(cholesky.rcond(), cholesky.vectorD().minCoeff()) / cancellation;
  if (!(health > kGiveUpBelow && health > 100 * noiseShare)) return {};

  factor.needsRefinement = health < kRefineBelow;
  factor.root = std::move(correlation);
  for (Index i = 0; i < rank; ++i) std::swap(basis[i], basis[cholesky.transpositionsP()[i]]);
  for (Index i = 0; i < rank; ++i) {
    const double pivot = std::sqrt(cholesky.vectorD()[i]);
    for (Index j = i; j < rank; ++j) {
      factor.root(i, j) = pivot * (j == i ? 1 : cholesky.matrixLDLT()(j, i)) * length[basis[j]];
    }
  }
  return factor;
}

}  // namespace hyperplane
