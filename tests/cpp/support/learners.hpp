#pragma once

#include "solvers/replay.hpp"
#include "support/problems.hpp"

namespace hyperplane::testing {

constexpr const char* kLearners[] = {"perceptron", "batch-perceptron", "pocket", "lms",
                                     "ho-kashyap"};

inline Dataset fivePoints() {
  return datasetOf({{1, 2}, {2, 3}, {3, 3}, {2, 1}, {3, 2}}, {1, 1, 1, -1, -1});
}

// `start` is (w, b).
inline Options startingAt(const std::vector<double>& start, double rate) {
  const Plane plane{vectorOf(start).head(std::ssize(start) - 1), start.back()};
  return {.rate = rate, .start = Start::Given, .givenStart = plane};
}

inline std::unique_ptr<Replay> recorded(std::string_view solver, const Dataset& data,
                                        const Options& options, std::int64_t slice = 100000) {
  std::unique_ptr<Replay> replay = startReplay(solver, data, options);
  while (!replay->advance(slice)) {
  }
  return replay;
}

}  // namespace hyperplane::testing
