#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "solvers/options.hpp"

namespace hyperplane {

struct PassRecord {
  int pass = 0;              // Counted from 1.
  std::int64_t updates = 0;  // Made by the end of this pass.
  double loss = 0;
  Index errors = 0;  // Of the plane that the learner would report at the end of this pass.
};

// One update, with the numbers that its rule used. Update 0 is the starting plane.
struct Frame {
  std::int64_t update = 0;
  int pass = 0;
  std::int64_t previousPassEnd = 0;  // The nearest update below this one that ends a pass, or 0.
  std::int64_t nextPassEnd = 0;      // The nearest one above, or the last update.
  Plane before;                      // In the data's own units, as are `after` and `kept`.
  Plane after;
  std::optional<Plane> kept;  // The pocket's plane.
  std::vector<Index> rows;    // The point at fault, or all the points that a batch update sums.

  // The rule reads ruleAfter = ruleBefore + rate·factor·direction, in the units that the learner
  // works in: standardised ones if asked for. The vectors are (w, b).
  Vector ruleBefore;
  Vector ruleAfter;
  Vector direction;  // (x, 1) for one point, Σ y·(x, 1) for a batch, Y⁺(e + |e|) for Ho-Kashyap.
  double rate = 0;
  double factor = 1;  // y for the perceptron, y - f(x) for LMS.
  double score = 0;   // f(x) of the point at fault, before the update.
};

// Random access to a learner's run, in memory that does not grow with the run's length.
// It refers to its data set, which must outlive it.
class Replay {
 public:
  virtual ~Replay() = default;

  // Records the run in slices, as Job::advance does. The rest is valid once it returns true.
  virtual bool advance(std::int64_t cells) = 0;
  [[nodiscard]] virtual double progress() const = 0;

  [[nodiscard]] virtual std::int64_t updates() const = 0;
  // Every pass of a short run, and evenly spaced ones, with the last, of a long one.
  [[nodiscard]] virtual const std::vector<PassRecord>& passes() const = 0;
  // `update` is clamped to the run. Stepping to the next update is cheap.
  virtual Frame seek(std::int64_t update) = 0;
  // The planes from the start to `update`, thinned evenly to at most `most`.
  virtual std::vector<Plane> path(std::int64_t update, int most) = 0;
};

// Null if `solver` is not a learner.
std::unique_ptr<Replay> startReplay(std::string_view solver, const Dataset& data,
                                    const Options& options);

}  // namespace hyperplane
