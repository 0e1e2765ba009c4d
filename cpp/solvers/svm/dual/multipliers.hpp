#pragma once

#include <algorithm>
#include <vector>

#include "solvers/rough/plain_rows.hpp"
#include "solvers/svm/problem.hpp"

namespace hyperplane::svm::dual {

using namespace rough;

// A point of the dual problem, in which only some rows may have a multiplier. They are numbered by
// their place in `rows`. A row's excess is its score less what that would be on the margin.
struct Multipliers {
  Multipliers(const Dataset& all, const std::vector<Index>& chosen, double leanOfAll, double cost);

  // Lets more rows have one.
  void admit(const std::vector<Index>& more);

  [[nodiscard]] Index size() const { return std::ssize(rows); }
  [[nodiscard]] double lowest(Index place) const { return std::min(labels[place] * C, 0.0); }
  [[nodiscard]] double highest(Index place) const { return std::max(labels[place] * C, 0.0); }
  [[nodiscard, gnu::always_inline]] double bounded(Index place, double value) const {
    return std::clamp(value, lowest(place), highest(place));
  }
  [[nodiscard]] double nearestBound(Index place) const;
  // How far a value lies from that.
  [[nodiscard]] double room(Index place) const;

  [[nodiscard]] double excessAt(double product, double label) const {
    return product + (b - (label - lean));
  }
  // The next three are in single precision.
  [[nodiscard, gnu::always_inline]] double excess(Index place) const {
    return excessAt(points.times(place, w.data()), labels[place]);
  }
  [[nodiscard]] Vector excesses(const std::vector<Index>& places) const;
  // About how much the scores vary.
  [[nodiscard]] float spread() const;

  [[gnu::always_inline]] void set(Index place, double value) {
    points.addTo(w, static_cast<float>(value - values[place]), place);
    imbalance += value - values[place];
    values[place] = value;
  }

  const Dataset& data;
  double lean;
  double C;
  std::vector<Index> rows;
  PlainRows points;
  float meanSquare = 0;  // Of one value of x.
  std::vector<double> labels;
  std::vector<double> values;  // y·multiplier.
  double imbalance = 0;        // Their sum, which must end as 0.
  Floats w;                    // Σ value·x.
  double b;
};

}  // namespace hyperplane::svm::dual
