#include "solvers/products.hpp"

#include "solvers/kernels.hpp"

namespace hyperplane {

void multiplyRows(const double* rows, Index count, const Vector& vector, double* products) {
  withFeatures(vector.size(), [&]<int D>() {
    if constexpr (D == Eigen::Dynamic) {
      Vector::Map(products, count).noalias() = RowMatrix::Map(rows, count, vector.size()) * vector;
    } else {
      const Point<D> fixed = vector;
      for (Index row = 0; row < count; ++row) products[row] = fixed.dot(Point<D>(rows + row * D));
    }
  });
}

void subtractRows(const double* rows, Index count, const double* factors, Vector& sum) {
  withFeatures(sum.size(), [&]<int D>() {
    if constexpr (D == Eigen::Dynamic) {
      sum.noalias() -= Matrix::Map(rows, sum.size(), count) * Vector::Map(factors, count);
    } else {
      Point<D> part = Point<D>::Zero();
      for (Index row = 0; row < count; ++row) part += factors[row] * Point<D>(rows + row * D);
      sum.head<D>() -= part;
    }
  });
}

void multiplyRows(const RowMatrix& x, const Vector& w, Vector& products) {
  products.resize(x.rows());
  multiplyRows(x.data(), x.rows(), w, products.data());
}

double absoluteDot(const Eigen::Ref<const Vector>& one, const Vector& other) {
  return one.cwiseProduct(other).cwiseAbs().sum();
}

}  // namespace hyperplane
