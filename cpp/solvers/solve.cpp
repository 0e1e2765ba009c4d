#include "solvers/solve.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "solvers/kernels.hpp"
#include "solvers/logistic.hpp"
#include "solvers/methods.hpp"
#include "solvers/recording.hpp"
#include "solvers/run.hpp"
#include "solvers/svm.hpp"
#include "solvers/workspace.hpp"

namespace hyperplane {
namespace {

// A learner has a rule, which can be sliced and replayed. The others fit in one call.
struct Solver {
  std::string_view name;
  MakeRule rule = nullptr;
  Fit (*fit)(const Dataset&, const Options&) = nullptr;
  bool unitNormal = false;  // ‖w‖ = 1 in the data's own units, even if it is standardised.
};

constexpr std::array kSolvers{
    Solver{.name = "perceptron", .rule = perceptronRule},
    Solver{.name = "batch-perceptron", .rule = batchPerceptronRule},
    Solver{.name = "pocket", .rule = pocketRule},
    Solver{.name = "least-squares", .fit = fitLeastSquares},
    Solver{.name = "lms", .rule = lmsRule},
    Solver{.name = "ho-kashyap", .rule = hoKashyapRule},
    Solver{.name = "fisher", .fit = fitFisher, .unitNormal = true},
    Solver{.name = "svm", .fit = fitSvm},
    Solver{.name = "logistic", .fit = fitLogistic},
};

const Solver* findSolver(std::string_view name) {
  const auto found = std::ranges::find(kSolvers, name, &Solver::name);
  return found == kSolvers.end() ? nullptr : &*found;
}

class LearnerJob : public Job {
 public:
  LearnerJob(const Solver& solver, const Dataset& data, const Options& options)
      : workspace_(data, options),
        run_(solver.rule(workspace_.data()), workspace_.data(), workspace_.options()),
        state_(run_.start()) {}

  bool advance(std::int64_t cells) override {
    while (!state_.status && cells > 0) cells -= run_.step(state_, cells);
    return state_.status.has_value();
  }

  [[nodiscard]] double progress() const override { return run_.progress(state_); }

  Fit takeFit() override {
    Fit fit = run_.fit(state_);
    fit.plane = workspace_.inOwnUnits(fit.plane);
    fit.start = workspace_.inOwnUnits(run_.start().plane);
    return fit;
  }

 private:
  Workspace workspace_;
  Run run_;
  RunState state_;
};

class DirectJob : public Job {
 public:
  DirectJob(const Solver& solver, const Dataset& data, const Options& options)
      : solver_(solver), workspace_(data, options) {}

  bool advance(std::int64_t /*cells*/) override {
    if (!finished_) fit_ = solver_.fit(workspace_.data(), workspace_.options());
    finished_ = true;
    return true;
  }

  [[nodiscard]] double progress() const override { return finished_ ? 1 : 0; }

  Fit takeFit() override {
    fit_.plane = workspace_.inOwnUnits(fit_.plane);
    const double length = lengthOf(fit_.plane.w);
    if (solver_.unitNormal && workspace_.options().standardize && length > 0) {
      fit_.plane.w /= length;
      fit_.plane.b /= length;
    }
    return std::move(fit_);
  }

 private:
  const Solver& solver_;
  Workspace workspace_;
  Fit fit_;
  bool finished_ = false;
};

}  // namespace

std::unique_ptr<Job> startJob(std::string_view solver, const Dataset& data,
                              const Options& options) {
  const Solver* found = findSolver(solver);
  if (found == nullptr) return nullptr;
  if (found->rule != nullptr) return std::make_unique<LearnerJob>(*found, data, options);
  return std::make_unique<DirectJob>(*found, data, options);
}

Fit solve(std::string_view solver, const Dataset& data, const Options& options) {
  const std::unique_ptr<Job> job = startJob(solver, data, options);
  while (!job->advance(Run::kUnlimited)) {
  }
  return job->takeFit();
}

std::unique_ptr<Replay> startReplay(std::string_view solver, const Dataset& data,
                                    const Options& options) {
  const Solver* found = findSolver(solver);
  if (found == nullptr || found->rule == nullptr) return nullptr;
  return startRecording(found->rule, data, options);
}

}  // namespace hyperplane
