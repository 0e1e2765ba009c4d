#include "solvers/centring.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hyperplane {
namespace {

// The median of a few rows, if it is large beside their spread. Unlike a mean it ignores outliers,
// and subtracting it is exact for constant columns and for timestamps.
double offsetOf(const RowMatrix& x, Index column) {
  std::array<double, 15> values{};
  const Index count = std::min<Index>(x.rows(), values.size());
  const Index stride = x.rows() / count;
  for (Index taken = 0; taken < count; ++taken) values[taken] = x(taken * stride, column);
  // Most columns have both signs, and need no median.
  const auto positives =
      std::count_if(values.data(), values.data() + count, [](double value) { return value > 0; });
  if (4 * std::max(positives, count - positives) <= 3 * count) return 0;
  std::nth_element(values.data(), values.data() + count / 2, values.data() + count);
  const double median = values[count / 2];
  const auto near = std::count_if(values.data(), values.data() + count, [&](double value) {
    return std::abs(value - median) < std::abs(median) / 16;
  });
  return 4 * near > 3 * count ? median : 0;
}

}  // namespace

Centred::Centred(const Dataset& data) : given_(data), offsets_(data.features()) {
  for (Index column = 0; column < data.features(); ++column) {
    offsets_[column] = offsetOf(data.x, column);
  }
  if (offsets_.isZero(0)) return;
  copy_ = data;
  for (Index row = 0; row < data.rows(); ++row) copy_.x.row(row) -= offsets_.transpose();
}

}  // namespace hyperplane
