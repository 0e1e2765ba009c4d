#pragma once

#include <memory>

#include "analysis/partition.hpp"
#include "solvers/replay.hpp"
#include "solvers/solve.hpp"

namespace hyperplane::wasm {

// All that an instance of the module keeps: one data set, with at most one fit and one replay under
// way on it. Each is freed when the next takes its place.
struct State {
  Dataset incoming;
  Partition data;
  std::unique_ptr<Job> job;
  std::unique_ptr<Replay> replay;
  Vector multipliers;  // Of the last fit, for JavaScript to read.
};

State& state();

}  // namespace hyperplane::wasm
