#include "solvers/kernels.hpp"

#include <algorithm>
#include <cmath>

#include "solvers/tiles.hpp"

namespace hyperplane {
namespace {

// Sums are taken a block at a time, which suits the cache and keeps rounding errors small.
constexpr Index kBlockRows = TiledProducts<double>::kCapacity;

// TiledProducts for two or three features, where the whole sum fits in registers.
template <int D>
class SmallProducts {
 public:
  explicit SmallProducts(Index /*features*/) {}

  void add(const Point<D>& z, double weight) {
    const Point<D> weighted = weight * z;
    sum_.col(0).template head<2>() += weighted.template head<2>() * z[0];
    sum_(1, 1) += weighted[1] * z[1];
    if constexpr (D == 3) {
      sum_.col(2).template head<2>() += weighted.template head<2>() * z[2];
      sum_(2, 2) += weighted[2] * z[2];
    }
  }

  void flush(Matrix& gram) {
    if constexpr (D == 3) sum_.row(2) = sum_.col(2).transpose().eval();
    gram.topLeftCorner<D, D>() += sum_;
    sum_.setZero();
  }

 private:
  Eigen::Matrix<double, D, D> sum_ = Eigen::Matrix<double, D, D>::Zero();
};

template <int D>
Moments sumMoments(const RowMatrix& x, const Vector& origin, const Vector& weights,
                   const Vector& targets) {
  const Index d = x.cols();
  const Point<D> centre = origin.head<D>(d);
  const bool weighted = weights.size() > 0;
  const bool pulled = targets.size() > 0;
  Moments moments{.gram = Matrix::Zero(d + 1, d + 1), .pull = Vector::Zero(d + 1)};
  std::conditional_t<D == Eigen::Dynamic, TiledProducts<double>, SmallProducts<D>> products(d);
  Point<D> z = centre;
  for (Index first = 0; first < x.rows(); first += kBlockRows) {
    Point<D> sum = Point<D>::Zero(d);
    Point<D> pull = Point<D>::Zero(d);
    double totalWeight = 0;
    double totalTarget = 0;
    const Index end = std::min(first + kBlockRows, x.rows());
    for (Index row = first; row < end; ++row) {
      const double weight = weighted ? weights[row] : 1;
      const double target = pulled ? targets[row] : 0;
      z = pointAt<D>(x, row) - centre;
      products.add(z, weight);
      sum += weight * z;
      pull += target * z;
      totalWeight += weight;
      totalTarget += target;
    }
    products.flush(moments.gram);
    moments.gram.row(d).template head<D>(d) += sum.transpose();
    moments.gram(d, d) += totalWeight;
    moments.pull.template head<D>(d) += pull;
    moments.pull[d] += totalTarget;
  }
  return moments;
}

}  // namespace

Vector scores(const RowMatrix& x, const Plane& plane) {
  Vector result(x.rows());
  withFeatures(x.cols(), [&]<int D>() {
    const Point<D> w = plane.w;
    for (Index row = 0; row < x.rows(); ++row) result[row] = score(w, plane.b, pointAt<D>(x, row));
  });
  return result;
}

Index countErrors(const Dataset& data, const Plane& plane, Index enough) {
  return withFeatures(data.features(), [&]<int D>() {
    const Point<D> w = plane.w;
    Index errors = 0;
    for (Index first = 0; first < data.rows() && errors < enough; first += kBlockRows) {
      const Index end = std::min(first + kBlockRows, data.rows());
      for (Index row = first; row < end; ++row) {
        errors += data.y[row] * score(w, plane.b, pointAt<D>(data.x, row)) > 0 ? 0 : 1;
      }
    }
    return errors;
  });
}

Vector stacked(const Plane& plane) {
  Vector a(plane.w.size() + 1);
  a.head(plane.w.size()) = plane.w;
  a[plane.w.size()] = plane.b;
  return a;
}

double lengthOf(const Vector& w) {
  const double largest = w.cwiseAbs().maxCoeff();
  return largest > 0 ? largest * (w / largest).norm() : 0;
}

Vector roughCentre(const RowMatrix& x) {
  const Index stride = 1 + x.rows() / 256;
  Vector sum = Vector::Zero(x.cols());
  double count = 0;
  for (Index row = 0; row < x.rows(); row += stride) {
    sum += x.row(row) - x.row(0);
    ++count;
  }
  return x.row(0).transpose() + sum / count;
}

Moments centredMoments(const RowMatrix& x, const Vector& centre, const Vector& weights,
                       const Vector& targets) {
  Moments moments =
      withFeatures(x.cols(), [&]<int D>() { return sumMoments<D>(x, centre, weights, targets); });
  for (Index column = 1; column <= x.cols(); ++column) {
    for (Index row = 0; row < column; ++row) moments.gram(row, column) = moments.gram(column, row);
  }
  return moments;
}

}  // namespace hyperplane
