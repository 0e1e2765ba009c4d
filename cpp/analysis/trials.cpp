#include "analysis/trials.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "analysis/partition.hpp"
#include "data/random.hpp"
#include "solvers/kernels.hpp"
#include "solvers/solve.hpp"

namespace hyperplane {
namespace {

constexpr Index kTrainAccuracy = 0;
constexpr Index kFreshAccuracy = 1;
constexpr Index kNormal = 2;
constexpr int kLeastFreshRows = 250;
constexpr Index kBins = 20;

Dataset draw(Recipe recipe, Lift lift, std::uint32_t seed, int leastRows = 1) {
  // Whole multiples keep the classes' shares.
  const int copies = 1 + (leastRows - 1) / (recipe.positives + recipe.negatives);
  recipe.positives *= copies;
  recipe.negatives *= copies;
  recipe.seed = seed;
  Dataset data = generate(recipe);
  applyLift(data, lift);
  return data;
}

double accuracyOn(const Dataset& data, const Plane& plane) {
  if (data.rows() == 0) return -1;
  const Index correct = data.rows() - countErrors(data, plane);
  return static_cast<double>(correct) / static_cast<double>(data.rows());
}

Distribution distributionOf(Vector values) {
  std::sort(values.data(), values.data() + values.size());
  const Index last = values.size() - 1;
  const double least = values[0];
  const double range = values[last] - least;
  values.array() -= least;  // So that equal values have exactly their own mean, and no deviation.

  const double mean = values.mean();
  const double squares = (values.array() - mean).square().sum();
  Distribution result{.mean = least + mean,
                      .deviation = last > 0 ? std::sqrt(squares / static_cast<double>(last)) : 0,
                      .counts = Vector::Zero(range > 0 ? kBins : 1)};
  for (Index quarter = 0; quarter <= 4; ++quarter) {
    const Index below = quarter * last / 4;
    const double onwards = static_cast<double>(quarter * last % 4) / 4;
    const double step = values[std::min(below + 1, last)] - values[below];
    result.quartiles[quarter] = least + (values[below] + onwards * step);
  }
  for (const double value : values) {
    ++result.counts[range > 0 ? std::min(kBins - 1, static_cast<Index>(value / range * kBins)) : 0];
  }
  return result;
}

std::array<double, 2> wilsonInterval(double rate, double trials) {
  constexpr double kZ = 1.959963984540054;
  const double pull = kZ * kZ / trials;
  const double reach = std::sqrt(pull * (rate * (1 - rate) + pull / 4));
  return {rate == 0 ? 0 : (rate + pull / 2 - reach) / (1 + pull),
          rate == 1 ? 1 : (rate + pull / 2 + reach) / (1 + pull)};
}

std::optional<double> wobbleOf(const RowMatrix& trials) {
  const Index features = trials.cols() - kNormal;
  Vector mean = Vector::Zero(features);
  for (Index trial = 0; trial < trials.rows(); ++trial) mean += trials.row(trial).tail(features);
  if (lengthOf(mean) == 0) return {};
  mean /= lengthOf(mean);

  double squares = 0;
  double planes = 0;
  for (Index trial = 0; trial < trials.rows(); ++trial) {
    const Vector normal = trials.row(trial).tail(features);
    if (lengthOf(normal) == 0) continue;
    // From the chord, because the arc cosine loses small angles.
    const double angle = 2 * std::asin(std::min(1.0, lengthOf(normal - mean) / 2));
    squares += angle * angle;
    ++planes;
  }
  return std::sqrt(squares / planes) * 180 / std::numbers::pi;
}

}  // namespace

RowMatrix runTrial(const TrialPlan& plan, const Dataset& fixed, std::uint32_t index) {
  const auto first = static_cast<std::uint32_t>(Random(plan.options.seed, Stream::Trials).bits());
  Random seeds(first + index, Stream::Trials);
  Options options = plan.options;
  options.seed = static_cast<std::uint32_t>(seeds.bits());
  const auto freshSeed = static_cast<std::uint32_t>(seeds.bits());

  const Partition parts(plan.recipe ? draw(*plan.recipe, plan.lift, options.seed) : fixed,
                        plan.testShare, options.seed);
  const Dataset fresh =
      plan.recipe ? draw(*plan.recipe, plan.lift, freshSeed, kLeastFreshRows) : parts.test();
  const Dataset& train = parts.train();
  // Label noise can leave a tiny data set with one class, which no solver takes.
  const bool fittable = train.y.minCoeff() < train.y.maxCoeff();

  RowMatrix record = RowMatrix::Zero(std::ssize(plan.solvers), kNormal + train.features());
  for (Index solver = 0; solver < record.rows(); ++solver) {
    const Plane plane = fittable ? solve(plan.solvers[solver], train, options).plane
                                 : Plane{Vector::Zero(train.features()), train.y[0]};
    record(solver, kTrainAccuracy) = accuracyOn(train, plane);
    record(solver, kFreshAccuracy) = accuracyOn(fresh, plane);
    const double length = lengthOf(plane.w);
    if (length > 0) record.row(solver).tail(train.features()) = plane.w / length;
  }
  return record;
}

TrialSummary summarise(const RowMatrix& trials) {
  const auto count = static_cast<double>(trials.rows());
  const auto failures = static_cast<double>((trials.col(kTrainAccuracy).array() < 1).count());
  const bool hasFresh = trials(0, kFreshAccuracy) >= 0;
  return {.failureRate = failures / count,
          .failureInterval = wilsonInterval(failures / count, count),
          .trainAccuracy = distributionOf(trials.col(kTrainAccuracy)),
          .freshAccuracy =
              hasFresh ? std::optional(distributionOf(trials.col(kFreshAccuracy))) : std::nullopt,
          .wobble = wobbleOf(trials)};
}

}  // namespace hyperplane
