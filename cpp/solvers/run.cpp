#include "solvers/run.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "data/random.hpp"
#include "solvers/kernels.hpp"

namespace hyperplane {
namespace {

Plane startingPlane(const Dataset& data, const Options& options) {
  if (options.start == Start::Given) return options.givenStart;
  Vector w = Vector::Zero(data.features());
  if (options.start == Start::Zero) return {w, 0};
  // A unit normal through the middle of the data: on data of unit size, a rate of 0.0001 takes a
  // hundred passes to turn it, and a rate of 1 a single update.
  Random random(options.seed, Stream::Start);
  for (double& weight : w) weight = random.normal();
  w /= lengthOf(w);
  return {w, -w.dot(roughCentre(data.x))};
}

}  // namespace

Run::Run(std::unique_ptr<Rule> rule, const Dataset& data, const Options& options)
    : rule_(std::move(rule)),
      rows_(data.rows()),
      cellsPerRow_(std::int64_t{data.features()} * rule_->readsPerPass()),
      options_(options) {
  start_.plane = startingPlane(data, options);
  rule_->begin(start_);
  start_.planeBeforePass = start_.plane;
}

std::int64_t Run::step(RunState& state, std::int64_t cells, std::int64_t lastUpdate) {
  if (state.status) return 0;
  const Index from = state.visited;
  Stretch stretch = stretchOf(state.passes);
  stretch.end =
      from + static_cast<Index>(std::clamp<std::int64_t>(cells / cellsPerRow_, 1, rows_ - from));
  stretch.lastUpdate = lastUpdate;
  rule_->learn(state, stretch);
  const Index visited = state.visited - from;
  if (state.visited == rows_ || state.status) endPass(state, stretch.rate);
  return visited * cellsPerRow_;
}

void Run::pauseAfter(RunState& state, std::int64_t update) {
  while (step(state, kUnlimited, update) > 0) {
  }
}

void Run::explain(const RunState& state, Frame& frame) {
  const Stretch stretch = stretchOf(state.passes);
  frame.rate = stretch.rate;
  rule_->explain(state, stretch.rowAt(state.visited), frame);
}

double Run::progress(const RunState& state) const {
  if (state.status) return 1;
  const double ofPass = static_cast<double>(state.visited) / static_cast<double>(rows_);
  return (state.passes + ofPass) / options_.iterations;
}

Fit Run::fit(const RunState& finished) const {
  Fit fit;
  fit.plane = finished.reported();
  fit.status = finished.status.value_or(Status::IterationLimit);
  fit.iterations = finished.passes;
  fit.objective = rule_->objective(finished);
  fit.updates = finished.updates;
  return fit;
}

// A pass's order depends only on the seed and the pass's number, so checkpoints need not hold it.
Stretch Run::stretchOf(int pass) {
  if (options_.shuffle && orderedPass_ != pass) {
    order_.resize(rows_);
    std::iota(order_.begin(), order_.end(), 0);
    const std::uint32_t passSeed = options_.seed + 0x9E3779B9U * static_cast<std::uint32_t>(pass);
    Random(passSeed, Stream::Shuffle).shuffle(order_);
    orderedPass_ = pass;
  }
  return {.rate = options_.rate / (1 + options_.decay * pass),
          .order = options_.shuffle ? order_.data() : nullptr};
}

void Run::endPass(RunState& state, double rate) const {
  if (!state.status) state.status = rule_->judgePass(state, rate);
  ++state.passes;
  if (!state.status && state.passes >= options_.iterations) state.status = Status::IterationLimit;
  state.visited = 0;
  state.updatesBeforePass = state.updates;
  state.planeBeforePass = state.plane;
  state.lastPassLoss = std::exchange(state.loss, 0);
}

}  // namespace hyperplane
