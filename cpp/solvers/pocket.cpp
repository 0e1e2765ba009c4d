// Gallant's pocket algorithm (1990): run the perceptron, and keep the plane with the fewest errors
// seen so far.

#include <algorithm>

#include "solvers/kernels.hpp"
#include "solvers/methods.hpp"
#include "solvers/perceptron.hpp"

namespace hyperplane {
namespace {

// Counting after every update is quadratic in the rows, so larger data is counted at checkpoints.
// The last one ends the pass, which keeps the pocket no worse than the perceptron.
constexpr Index kMostRowsCountedAlways = 2000;
constexpr Index kCheckpointsPerPass = 16;

class Pocket : public Perceptron {
 public:
  using Perceptron::Perceptron;

  void begin(RunState& state) override {
    state.kept = state.plane;
    state.keptErrors = countErrors(data, state.plane);
  }

  void learn(RunState& state, const Stretch& stretch) const override {
    if (countsAlways()) {
      learnByUpdate(state, stretch);
    } else {
      learnByCheckpoint(state, stretch);
    }
  }

  [[nodiscard]] double objective(const RunState& state) const override {
    return static_cast<double>(state.keptErrors);
  }

  [[nodiscard]] Index readsPerPass() const override {
    return 1 + (countsAlways() ? data.rows() / 4 : kCheckpointsPerPass);
  }

 private:
  [[nodiscard]] bool countsAlways() const { return data.rows() <= kMostRowsCountedAlways; }

  void learnByUpdate(RunState& state, const Stretch& stretch) const {
    Stretch part = stretch;
    do {
      const std::int64_t before = state.updates;
      part.lastUpdate = std::min(before + 1, stretch.lastUpdate);
      Perceptron::learn(state, part);
      if (state.updates > before) keepIfBetter(state);
    } while (state.visited < stretch.end && state.updates < stretch.lastUpdate);
  }

  void learnByCheckpoint(RunState& state, const Stretch& stretch) const {
    const Index spacing = (data.rows() + kCheckpointsPerPass - 1) / kCheckpointsPerPass;
    Stretch part = stretch;
    while (state.visited < stretch.end) {
      const Index checkpoint = std::min((state.visited / spacing + 1) * spacing, data.rows());
      part.end = std::min(checkpoint, stretch.end);
      Perceptron::learn(state, part);
      if (state.visited < checkpoint) return;
      keepIfBetter(state);
    }
  }

  void keepIfBetter(RunState& state) const {
    const Index errors = countErrors(data, state.plane, state.keptErrors);
    if (errors >= state.keptErrors) return;
    state.kept = state.plane;
    state.keptErrors = errors;
  }
};

}  // namespace

std::unique_ptr<Rule> pocketRule(const Dataset& data) {
  return std::make_unique<Pocket>(data);
}

}  // namespace hyperplane
