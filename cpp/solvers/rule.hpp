#pragma once

#include <cstdint>
#include <optional>

#include "solvers/fit.hpp"
#include "solvers/replay.hpp"

namespace hyperplane {

// All that a learner's run needs in order to go on, so a copy is a checkpoint.
struct RunState {
  Plane plane;
  std::optional<Status> status;  // Set once the run is over.
  int passes = 0;                // Finished ones.
  Index visited = 0;             // Rows of the current pass.
  std::int64_t updates = 0;
  std::int64_t updatesBeforePass = 0;
  Plane planeBeforePass;
  double loss = 0;  // Of the current pass so far.
  double lastPassLoss = 0;

  std::optional<Plane> kept;  // Pocket.
  Index keptErrors = 0;       // Pocket.
  Vector margins;             // Ho-Kashyap.

  [[nodiscard]] const Plane& reported() const { return kept ? *kept : plane; }
};

// The part of the current pass that a rule is asked to do now.
struct Stretch {
  Index end = 0;                // Stop when this many rows of the pass are visited,
  std::int64_t lastUpdate = 0;  // or rather than make an update beyond this one.
  double rate = 0;
  const Index* order = nullptr;  // Null for the rows' own order.

  [[nodiscard]] Index rowAt(Index position) const {
    return order != nullptr ? order[position] : position;
  }
};

// A learner's mathematics. `Run` owns the passes, the rate, the row order and the limit.
class Rule {
 public:
  explicit Rule(const Dataset& data) : data(data) {}
  virtual ~Rule() = default;

  // Called once, with the starting plane in `state`.
  virtual void begin(RunState& /*state*/) {}
  // Advances `state.visited`. A batch rule does the whole pass or none of it. Setting a status
  // ends the run at once.
  virtual void learn(RunState& state, const Stretch& stretch) const = 0;
  // The stopping test, at the end of a pass.
  [[nodiscard]] virtual std::optional<Status> judgePass(const RunState& state,
                                                        double rate) const = 0;
  // Fills in the numbers of the update that `state` is paused before, at `row`.
  virtual void explain(const RunState& state, Index row, Frame& frame) const = 0;
  [[nodiscard]] virtual double objective(const RunState& state) const = 0;
  // About how many times a pass reads the data.
  [[nodiscard]] virtual Index readsPerPass() const { return 1; }

 protected:
  // For the rules that learn from one point: the update goes along (x, 1).
  void explainPoint(const Plane& plane, Index row, Frame& frame) const;

  const Dataset& data;
};

// A squared loss this many times its starting value has exploded.
constexpr double kExplosion = 1e6;

}  // namespace hyperplane
