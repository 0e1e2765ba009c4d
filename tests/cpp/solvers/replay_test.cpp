#include <doctest.h>

#include <set>
#include <string>

#include "solvers/kernels.hpp"
#include "solvers/solve.hpp"
#include "support/learners.hpp"

using namespace hyperplane;
using namespace hyperplane::testing;

namespace {

// Every learner, under each mix of options, on data from separable to hopeless. The last rounds
// have enough rows for pocket to count at checkpoints.
template <typename Check>
void forEachRun(Check check) {
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    const Dataset data = seed < 8 ? randomProblem(seed) : gaussianProblem(seed, 2100, 3);
    const Options options{.rate = seed == 3 ? 0.9 : 0.03,
                          .iterations = seed < 8 ? 6 : 2,
                          .shuffle = (seed & 1U) != 0,
                          .decay = (seed & 2U) != 0 ? 0.1 : 0,
                          .seed = seed,
                          .standardize = (seed & 4U) != 0};
    for (const char* solver : kLearners) {
      CAPTURE(seed);
      CAPTURE(std::string(solver));
      check(solver, data, options);
    }
  }
}

bool same(const Plane& first, const Plane& second) {
  return first.w == second.w && first.b == second.b;
}

}  // namespace

TEST_CASE("slicing a fit changes nothing") {
  forEachRun([](const char* solver, const Dataset& data, const Options& options) {
    const Fit whole = solve(solver, data, options);
    const auto job = startJob(solver, data, options);
    bool rises = true;
    for (double progress = 0; !job->advance(1 + 37 * options.seed); progress = job->progress()) {
      rises = rises && job->progress() > progress && job->progress() < 1;
    }
    CHECK((rises && job->progress() == 1));
    const Fit sliced = job->takeFit();
    CHECK(same(sliced.plane, whole.plane));
    CHECK(sliced.status == whole.status);
    CHECK(sliced.iterations == whole.iterations);
    CHECK(sliced.objective == whole.objective);
  });
}

TEST_CASE("a replay goes from the fit's start to its plane, bit for bit") {
  forEachRun([](const char* solver, const Dataset& data, const Options& options) {
    const Fit fit = solve(solver, data, options);
    const auto replay = recorded(solver, data, options, 1 + 500 * options.seed);
    CHECK(replay->updates() == fit.updates);
    const Frame last = replay->seek(replay->updates() + 5);
    CHECK(same(last.kept.value_or(last.after), fit.plane));
    CHECK(same(replay->seek(-1).after, fit.start.value()));
    REQUIRE(std::ssize(replay->passes()) == fit.iterations);
    CHECK(replay->passes().back().errors == countErrors(data, fit.plane));
  });
}

TEST_CASE("each frame obeys its rule, follows the one before and knows its pass") {
  forEachRun([](const char* solver, const Dataset& data, const Options& options) {
    const auto replay = recorded(solver, data, options);
    std::set<std::int64_t> ends{0};
    for (const PassRecord& pass : replay->passes()) ends.insert(pass.updates);
    const std::int64_t updates = replay->updates();
    for (std::int64_t update = updates; update > 0; update -= 1 + updates / 12) {
      const Frame frame = replay->seek(update);
      const Vector step = frame.rate * frame.factor * frame.direction;
      CHECK(relativeError(frame.ruleBefore + step, frame.ruleAfter) < 1e-14);
      CHECK(same(replay->seek(update - 1).after, frame.before));
      CHECK(frame.previousPassEnd == *--ends.lower_bound(update));
      CHECK(frame.nextPassEnd == (update < updates ? *ends.upper_bound(update) : updates));
      CHECK(replay->passes()[frame.pass - 1].updates == *ends.lower_bound(update));
    }
  });
}

TEST_CASE("a frame names the points at fault") {
  const Dataset data = fivePoints();
  const Options options = startingAt({1, -1, 0}, 0.5);
  const Frame single = recorded("perceptron", data, options)->seek(1);
  CHECK(single.rows == std::vector<Index>{0});
  CHECK(single.score == -1);
  CHECK(single.ruleAfter == vectorOf({1.5, 0, 0.5}));

  const Frame batch = recorded("batch-perceptron", data, options)->seek(1);
  CHECK(batch.rows == std::vector<Index>{0, 1, 2, 3, 4});
  CHECK(batch.direction == vectorOf({1, 5, 1}));
}

TEST_CASE("a long run is thinned, and every update is still within reach") {
  const Dataset data = gaussianProblem(1, 12, 2, 0);
  const auto runFor = [&](int passes) { return solve("perceptron", data, {.iterations = passes}); };
  const auto replay = recorded("perceptron", data, {.iterations = 5000});
  CHECK(replay->passes().size() <= 1025);
  CHECK(replay->passes().back().pass == 5000);
  for (const int passes : {4321, 7, 2502}) {
    const Fit fit = runFor(passes);
    const Frame frame = replay->seek(required(fit.updates));
    CHECK(same(frame.after, fit.plane));
    CHECK(frame.pass == passes);
    CHECK(frame.nextPassEnd == runFor(passes + 1).updates);
  }

  for (const std::int64_t update : {0, 5, 99, 100, 300, 9001}) {
    const std::vector<Plane> path = replay->path(update, 100);
    CHECK(path.size() <= 100);
    CHECK(std::ssize(path) >= (update < 100 ? update + 1 : 50));
    CHECK(same(path.front(), replay->seek(0).after));
    CHECK(same(path.back(), replay->seek(update).after));
  }
  CHECK(same(replay->path(99, 100)[37], replay->seek(37).after));
  CHECK(replay->path(99, 1).size() == 1);
}
