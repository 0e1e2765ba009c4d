#include "solvers/products.hpp"

#include "solvers/kernels.hpp"

namespace hyperplane {

// Eigen's matrix products read many rows at once, which defeats the prefetcher on large data.

void multiplyRows(const double* rows, Index count, const Vector& vector, double* products) {
  withFeatures(vector.size(), [&]<int D>() {
    const Index d = D == Eigen::Dynamic ? vector.size() : D;
    const std::conditional_t<D == Eigen::Dynamic, const Vector&, Point<D>> w = vector;
    for (Index row = 0; row < count; ++row) {
      products[row] = score<D>(w, 0, {rows + row * d, d});
    }
  });
}

void subtractRows(const double* rows, Index count, const double* factors, Vector& sum) {
  withFeatures(sum.size(), [&]<int D>() {
    const Index d = sum.size();
    const auto term = [&](Index row) { return factors[row] * Point<D>::Map(rows + row * d, d); };
    Point<D> part = Point<D>::Zero(d);
    Index row = 0;
    for (; row + 4 <= count; row += 4) {
      part += (term(row) + term(row + 1)) + (term(row + 2) + term(row + 3));
    }
    for (; row < count; ++row) part += term(row);
    sum.head<D>(d) -= part;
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
