#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

#include "solvers/options.hpp"
#include "solvers/rule.hpp"

namespace hyperplane {

// Takes a rule through its passes. Fits and replays both go through it, and where it pauses has no
// effect on the result.
class Run {
 public:
  static constexpr std::int64_t kUnlimited = std::numeric_limits<std::int64_t>::max();

  Run(std::unique_ptr<Rule> rule, const Dataset& data, const Options& options);

  // Works within the current pass, for about `cells` values of the data, and pauses rather than
  // make an update beyond `lastUpdate`. Returns the cells spent, which are 0 if it could not move.
  std::int64_t step(RunState& state, std::int64_t cells, std::int64_t lastUpdate = kUnlimited);
  // Goes on until `update` is made and the next one is due, or the run is over.
  void pauseAfter(RunState& state, std::int64_t update);
  // The numbers of the update that `state` is paused before.
  void explain(const RunState& state, Frame& frame);

  [[nodiscard]] const RunState& start() const { return start_; }
  [[nodiscard]] double progress(const RunState& state) const;
  [[nodiscard]] Fit fit(const RunState& finished) const;

 private:
  Stretch stretchOf(int pass);
  void endPass(RunState& state, double rate) const;

  std::unique_ptr<Rule> rule_;
  Index rows_;
  std::int64_t cellsPerRow_;
  Options options_;
  RunState start_;
  std::vector<Index> order_;
  int orderedPass_ = -1;
};

}  // namespace hyperplane
