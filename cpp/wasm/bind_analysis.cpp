// What is said about a plane, a data set and repeated trials.

#include <emscripten/bind.h>

#include "analysis/curves.hpp"
#include "analysis/matrices.hpp"
#include "analysis/metrics.hpp"
#include "analysis/separability.hpp"
#include "analysis/trials.hpp"
#include "solvers/kernels.hpp"
#include "state.hpp"
#include "values.hpp"

namespace hyperplane::wasm {
namespace {

val metricsOn(const Dataset& data, const Plane& plane) {
  const Metrics metrics = measure(data, plane);
  return objectOf({
      {"truePositives", metrics.truePositives},
      {"falsePositives", metrics.falsePositives},
      {"falseNegatives", metrics.falseNegatives},
      {"trueNegatives", metrics.trueNegatives},
      {"errors", metrics.errors()},
      {"accuracy", metrics.accuracy()},
      {"precision", metrics.precision()},
      {"recall", metrics.recall()},
      {"negativePrecision", metrics.negativePrecision()},
      {"negativeRecall", metrics.negativeRecall()},
      {"f1", metrics.f1()},
      {"geometricMargin", metrics.geometricMargin},
  });
}

val metrics(const val& value) {
  const Plane plane = readPlane(value);
  return objectOf(
      {{"train", metricsOn(state().data.train(), plane)},
       {"test", state().data.holdsOut() ? metricsOn(state().data.test(), plane) : val::null()}});
}

Index errors(const val& plane) {
  return countErrors(state().data.train(), readPlane(plane));
}

val marginOf(const val& plane) {
  const double margin = 1 / lengthOf(readPlane(plane).w);
  return std::isfinite(margin) ? val(margin) : val::null();
}

// A diverged plane's scores can overflow.
Vector finiteScores(const RowMatrix& x, const val& plane) {
  Vector values = scores(x, readPlane(plane));
  for (double& value : values) value = std::isnan(value) ? 0 : std::clamp(value, -1e300, 1e300);
  return values;
}

val allScores(const val& plane) {
  return copyOf(finiteScores(state().data.all().x, plane));
}

val curves(const val& plane) {
  const Dataset& train = state().data.train();
  const Vector values = finiteScores(train.x, plane);
  const Histogram bins = scoreHistogram(values, train.y);
  const Roc roc = rocCurve(values, train.y);
  return objectOf({
      {"histogram", objectOf({{"edges", listOf(bins.edges)},
                              {"positive", listOf(bins.positive)},
                              {"negative", listOf(bins.negative)}})},
      {"roc", objectOf({{"falsePositiveRates", listOf(roc.falsePositiveRates)},
                        {"truePositiveRates", listOf(roc.truePositiveRates)},
                        {"auc", roc.auc}})},
  });
}

val matrices() {
  const LeastSquaresMatrices found = leastSquaresMatrices(state().data.train());
  return objectOf({{"Y", rowsOf(found.samples)}, {"pseudoInverse", rowsOf(found.pseudoInverse)}});
}

val separation() {
  const auto [found, decided] = checkSeparability(state().data.train());
  if (!found) return objectOf({{"separable", decided ? val(false) : val::null()}});
  return objectOf({{"separable", val(true)},
                   {"margin", found->margin},
                   {"bound", novikoffBound(state().data.train(), *found)}});
}

// The rows of `runTrial`, trial after trial.
val trials(const val& value, std::uint32_t first, int count) {
  const val recipe = value["recipe"];
  const TrialPlan plan{
      .recipe = recipe.isNull() ? std::nullopt : std::optional(readRecipe(recipe)),
      .lift = wholeAt<Lift>(value, "lift"),
      .testShare = numberAt(value, "test"),
      .solvers = readList(value["solvers"], [](const val& name) { return name.as<std::string>(); }),
      .options = readOptions(value["options"])};
  std::vector<double> records;
  for (int trial = 0; trial < count; ++trial) {
    const RowMatrix record = runTrial(plan, state().data.all(), first + trial);
    records.insert(records.end(), record.data(), record.data() + record.size());
  }
  return copyOf(records);
}

val distributionValue(const Distribution& distribution) {
  return objectOf({
      {"mean", distribution.mean},
      {"deviation", distribution.deviation},
      {"min", distribution.quartiles[0]},
      {"lowerQuartile", distribution.quartiles[1]},
      {"median", distribution.quartiles[2]},
      {"upperQuartile", distribution.quartiles[3]},
      {"max", distribution.quartiles[4]},
      {"counts", listOf(distribution.counts)},
  });
}

val summaries(const val& records, Index repeats, Index solvers) {
  RowMatrix all(repeats, wholeAt<Index>(records, "length") / repeats);
  viewOf(all).call<void>("set", records);
  val list = val::array();
  for (Index solver = 0; solver < solvers; ++solver) {
    const Index width = all.cols() / solvers;
    const TrialSummary summary = summarise(all.middleCols(solver * width, width));
    const auto& fresh = summary.freshAccuracy;
    list.set(solver, objectOf({{"failureRate", summary.failureRate},
                               {"failureInterval", listOf(summary.failureInterval)},
                               {"trainAccuracy", distributionValue(summary.trainAccuracy)},
                               {"freshAccuracy", fresh ? distributionValue(*fresh) : val::null()},
                               {"wobble", summary.wobble}}));
  }
  return list;
}

}  // namespace

EMSCRIPTEN_BINDINGS(analysis) {
  emscripten::function("metrics", metrics);
  emscripten::function("errors", errors);
  emscripten::function("margin", marginOf);
  emscripten::function("scores", allScores);
  emscripten::function("curves", curves);
  emscripten::function("matrices", matrices);
  emscripten::function("separation", separation);
  emscripten::function("trials", trials);
  emscripten::function("summaries", summaries);
}

}  // namespace hyperplane::wasm
