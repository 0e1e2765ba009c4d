#pragma once

#include "solvers/rule.hpp"

namespace hyperplane {

// The batch perceptron and the pocket algorithm are variations on this rule.
class Perceptron : public Rule {
 public:
  using Rule::Rule;

  void learn(RunState& state, const Stretch& stretch) const override;
  [[nodiscard]] std::optional<Status> judgePass(const RunState& state, double rate) const override;
  void explain(const RunState& state, Index row, Frame& frame) const override;
  [[nodiscard]] double objective(const RunState& state) const override;
};

}  // namespace hyperplane
