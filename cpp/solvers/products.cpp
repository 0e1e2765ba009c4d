#include "solvers/products.hpp"

#include <array>
#include <span>

#include "solvers/kernels.hpp"

namespace hyperplane {

namespace {

// sum -= Σ factor·row, for as many columns as fit in `Registers` registers of `Lanes` values.
template <int Lanes, int Registers>
[[gnu::always_inline]] inline void subtractStrip(const double* rows, Index stride,
                                                 std::span<const double> factors, double* sum) {
  using Values = Eigen::Array<double, Lanes, 1>;
  std::array<Values, Registers> parts;
#pragma GCC unroll 8
  for (Values& part : parts) part.setZero();
  for (const double factor : factors) {
#pragma GCC unroll 8
    for (Index at = 0; at < Registers; ++at) parts[at] += factor * Values::Map(rows + Lanes * at);
    rows += stride;
  }
#pragma GCC unroll 8
  for (Index at = 0; at < Registers; ++at) Values::Map(sum + Lanes * at) -= parts[at];
}

}  // namespace

// Eigen's matrix products read many neighbouring rows at once, which defeats the prefetcher on
// large data. Two rows at once do not, if they are short or far apart.
void multiplyRows(const double* rows, Index count, const Vector& vector, double* products) {
  withFeatures(vector.size(), [&]<int D>() {
    const Index d = D == Eigen::Dynamic ? vector.size() : D;
    const std::conditional_t<D == Eigen::Dynamic, const Vector&, Point<D>> w = vector;
    Index row = 0;
    if (D == Eigen::Dynamic && (d <= 32 || count > 16)) {
      const Index partner = d <= 32 ? 1 : count / 2;
      const Index stride = d <= 32 ? 2 : 1;
      const double* const weights = w.data();
      for (Index at = 0; row + 2 <= count; row += 2, at += stride) {
        const auto [first, second] = dots<2>(weights, rows + at * d, d, partner * d);
        products[at] = first;
        products[at + partner] = second;
      }
    }
    for (; row < count; ++row) products[row] = score<D>(w, 0, {rows + row * d, d});
  });
}

void subtractRows(const double* rows, Index count, const double* factors, Vector& sum) {
  const Index d = sum.size();
  const std::span<const double> all(factors, count);
  Index at = 0;
  for (; at + 16 <= d; at += 16) subtractStrip<2, 8>(rows + at, d, all, &sum[at]);
  for (; at + 4 <= d; at += 4) subtractStrip<2, 2>(rows + at, d, all, &sum[at]);
  for (; at + 2 <= d; at += 2) subtractStrip<2, 1>(rows + at, d, all, &sum[at]);
  if (at < d) subtractStrip<1, 1>(rows + at, d, all, &sum[at]);
}

void multiplyRows(const RowMatrix& x, const Vector& w, Vector& products) {
  products.resize(x.rows());
  multiplyRows(x.data(), x.rows(), w, products.data());
}

double absoluteDot(const Eigen::Ref<const Vector>& one, const Vector& other) {
  return one.cwiseProduct(other).cwiseAbs().sum();
}

}  // namespace hyperplane
