#include "solvers/svm/free_rows.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "data/random.hpp"
#include "solvers/kernels.hpp"

namespace hyperplane::svm {
namespace {

constexpr Index kSweeps = 60;
constexpr int kSweepsBetweenFullOnes = 12;
constexpr double kNear = 1e-2;  // In units of the margin.

}  // namespace

bool guessFreeRows(const Dataset& data, double lean, double C, bool hasty, Guess& guess) {
  const Index n = data.x.rows();
  const Index d = data.x.cols();
  const Vector squaredNorms = data.x.rowwise().squaredNorm();
  // The bias is one more feature, penalised only for leaving where the last sweep put it.
  const double biasFeature = squaredNorms.mean() / static_cast<double>(d);
  Plane plane{Vector::Zero(d), -lean};
  Vector multipliers = Vector::Zero(n);
  double imbalance = 0;
  std::vector<Index> rows;
  Random random(0, Stream::Sampling);
  double worst = 0;
  for (Index sweep = 0, visits = 0; visits < kSweeps * n; ++sweep) {
    const bool full = sweep % kSweepsBetweenFullOnes == 0 || worst < kNear;
    if (full) {
      rows.resize(n);
      std::iota(rows.begin(), rows.end(), 0);
    }
    random.shuffle(rows);
    visits += std::ssize(rows) + 1;
    const double settled = sweep == 0 ? 1 : worst;
    worst = 0;
    Index kept = 0;
    for (const Index row : rows) {
      const auto x = pointAt<Eigen::Dynamic>(data.x, row);
      const double slack = data.y[row] * score(plane.w, plane.b, x) - targetOf(data.y[row], lean);
      const double curvature = squaredNorms[row] + biasFeature;
      const double next = std::clamp(multipliers[row] - slack / curvature, 0.0, C);
      const double change = data.y[row] * (next - multipliers[row]);
      if (change != 0 || std::abs(slack) < settled) rows[kept++] = row;
      if (change == 0) continue;
      worst = std::max(worst, std::abs(change) * curvature);
      multipliers[row] = next;
      addTo(plane.w, change, x);
      plane.b += change * biasFeature;
      imbalance += change;
    }
    rows.resize(kept);
    plane.b += 0.2 * imbalance * biasFeature;
    if (full && worst < kNear) break;
    if (sweep == (hasty ? 4 : kSweepsBetweenFullOnes) && worst > 1) return false;
  }

  std::erase_if(rows, [&](Index row) { return multipliers[row] == 0 || multipliers[row] == C; });
  if (!(worst < 0.1 && std::ssize(rows) <= d + d / 5 && std::isfinite(plane.b))) return false;
  guess.plane = std::move(plane);
  guess.freeRows = std::move(rows);
  return true;
}

}  // namespace hyperplane::svm
