#pragma once

// Repeats an experiment on fresh seeds. A trial depends only on the seed and its own index, so the
// figures are the same however the trials are shared out.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "data/generators.hpp"
#include "data/lift.hpp"
#include "solvers/options.hpp"

namespace hyperplane {

struct TrialPlan {
  std::optional<Recipe>
      recipe;              // Empty for fixed data, where only the split and the learners vary.
  Lift lift = Lift::None;  // For the recipe's points.
  double testShare = 0;
  std::vector<std::string> solvers;
  Options options;
};

// One row a solver: training accuracy, fresh accuracy (-1 if there are no fresh points), then the
// unit normal (zero if there is no plane). Fresh points are a new draw, or else the held-out ones.
RowMatrix runTrial(const TrialPlan& plan, const Dataset& fixed, std::uint32_t index);

struct Distribution {
  double mean = 0;
  double deviation = 0;
  std::array<double, 5> quartiles{};  // From the least value to the greatest.
  Vector counts;                      // Equal bins between those two.
};

struct TrialSummary {
  double failureRate = 0;                   // The share of trials with a training error.
  std::array<double, 2> failureInterval{};  // Wilson's, at 95%.
  Distribution trainAccuracy;
  std::optional<Distribution> freshAccuracy;
  std::optional<double> wobble;  // The root-mean-square angle to the mean normal, in degrees.
};

// Takes one solver's rows from at least one trial.
TrialSummary summarise(const RowMatrix& trials);

}  // namespace hyperplane
