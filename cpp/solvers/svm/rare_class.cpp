#include "solvers/svm/rare_class.hpp"

#include <algorithm>

#include "solvers/kernels.hpp"
#include "solvers/products.hpp"

namespace hyperplane::svm {

double rareRows(const Dataset& data, double lean) {
  return (static_cast<double>(data.rows()) - lean * data.y.sum()) / 2;
}

std::vector<Index> contestedRows(const Dataset& data, double lean, double most) {
  const double rare = rareRows(data, lean);
  // Far more than will lie inside, since the means give only a rough direction.
  const double wanted =
      6 * (rare + std::min(static_cast<double>(data.features()), 4 * rare + 10) + 2);
  if (rare + wanted > most) return {};

  Vector mean = Vector::Zero(data.features());
  for (Index row = 0; row < data.rows(); ++row) {
    if (data.y[row] != lean) addTo(mean, 1 / rare, pointAt<Eigen::Dynamic>(data.x, row));
  }
  const Vector away = roughCentre(data.x) - mean;
  Vector distances;
  multiplyRows(data.x, away, distances);

  const Index stride = 1 + static_cast<Index>(wanted / 100);
  Vector sample(data.rows() / stride + 1);
  Index count = 0;
  for (Index row = 0; row < data.rows(); row += stride) {
    if (data.y[row] == lean) sample[count++] = distances[row];
  }
  const Index edge = static_cast<Index>(wanted) / stride;
  if (edge >= count) return {};
  std::nth_element(sample.data(), sample.data() + edge, sample.data() + count);
  // Rows that lie beyond the rare class would turn the plane round.
  if (!(sample.head(edge).mean() > mean.dot(away))) return {};

  std::vector<Index> contested;
  for (Index row = 0; row < data.rows(); ++row) {
    if (data.y[row] != lean || distances[row] <= sample[edge]) contested.push_back(row);
  }
  // Ties can make them far more than the sample promised.
  if (static_cast<double>(contested.size()) > 1.5 * most) return {};
  return contested;
}

}  // namespace hyperplane::svm
