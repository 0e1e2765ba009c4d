#include "analysis/trials.hpp"

#include <doctest.h>

#include "support/problems.hpp"

using namespace hyperplane;
using namespace hyperplane::testing;
using doctest::Approx;

TEST_CASE("a trial depends on the seed and its index") {
  TrialPlan plan{.recipe = Recipe{.overlap = 0.5}, .solvers = {"fisher", "perceptron"}};
  const RowMatrix second = runTrial(plan, {}, 1);
  CHECK((runTrial(plan, {}, 0) != second));
  CHECK((runTrial(plan, {}, 1) == second));
  plan.options.seed = 1;
  CHECK((runTrial(plan, {}, 1) != second));
  CHECK((runTrial(plan, {}, 0) != second));
}

TEST_CASE("fixed data has fresh points only if some are held out") {
  const Dataset data = gaussianProblem(1, 50, 3);
  TrialPlan plan{.solvers = {"fisher"}};
  CHECK((runTrial(plan, data, 0) == runTrial(plan, data, 1)));
  CHECK_FALSE(summarise(runTrial(plan, data, 0)).freshAccuracy);
  plan.testShare = 0.3;
  CHECK((runTrial(plan, data, 0) != runTrial(plan, data, 1)));
  CHECK(summarise(runTrial(plan, data, 0)).freshAccuracy);
}

TEST_CASE("a summary has the textbook figures") {
  RowMatrix trials(4, 4);
  trials << 1.0, 0.5, 1, 0,  //
      0.8, 0.5, 0, 1,        //
      1.0, 0.5, 0, 0,        //
      0.6, 0.5, 0, 0;
  const TrialSummary summary = summarise(trials);
  CHECK(summary.failureRate == 0.5);
  CHECK(summary.failureInterval[0] == Approx(0.150039));
  CHECK(summary.failureInterval[1] == Approx(0.849961));
  CHECK(summary.wobble.value_or(0) == Approx(45));

  const Distribution& train = summary.trainAccuracy;
  CHECK(train.mean == Approx(0.85));
  CHECK(train.deviation == Approx(0.191485));
  CHECK(Vector::Map(train.quartiles.data(), 5).isApprox(vectorOf({0.6, 0.75, 0.9, 1, 1})));
  CHECK(train.counts.sum() == 4);
  CHECK(train.counts.tail(1)[0] == 2);
  CHECK(summary.freshAccuracy.value_or(train).deviation == 0);
  CHECK_FALSE(summarise(trials.bottomRows(2)).wobble);
}
