#include "solvers/svm/dual/multipliers.hpp"

#include <cmath>

namespace hyperplane::svm::dual {

Multipliers::Multipliers(const Dataset& all, const std::vector<Index>& chosen, double leanOfAll,
                         double cost)
    : data(all),
      lean(leanOfAll),
      C(cost),
      points(data.features()),
      w(Floats::Zero(points.width())),
      b(-lean) {
  admit(chosen);
  meanSquare = points.meanSquare();
}

void Multipliers::admit(const std::vector<Index>& more) {
  points.append(data.x, more);
  for (const Index row : more) {
    rows.push_back(row);
    labels.push_back(data.y[row]);
  }
  values.resize(rows.size());
}

double Multipliers::nearestBound(Index place) const {
  return std::abs(values[place]) > C / 2 ? labels[place] * C : 0;
}

double Multipliers::room(Index place) const {
  return std::abs(values[place] - nearestBound(place));
}

Vector Multipliers::excesses(const std::vector<Index>& places) const {
  Floats products(std::ssize(places) + 3);
  points.times(places, w.data(), 0, products.data());
  Vector result(std::ssize(places));
  for (Index at = 0; at < result.size(); ++at)
    result[at] = excessAt(products[at], labels[places[at]]);
  return result;
}

float Multipliers::spread() const {
  return std::sqrt(dot(w, w) * meanSquare);
}

}  // namespace hyperplane::svm::dual
