#pragma once

#include <cstdint>
#include <optional>

#include "data/dataset.hpp"

namespace hyperplane {

enum class Status : std::uint8_t {
  Converged,
  IterationLimit,
  Diverged,
  NoDirection,
  NotSeparable,
  Unbounded,
};

// The SVM's proof of optimality: w = Σ α·y·x and Σ α·y = 0, with 0 <= α <= C.
struct Dual {
  Vector multipliers;  // One a row, and exactly 0 or C wherever the bound holds.
  double gap = 0;      // (primal - dual) / primal.
};

// Every number is finite. With no plane to report, w is zero.
struct Fit {
  Plane plane;
  Status status = Status::Converged;
  int iterations = 0;
  double objective = 0;
  std::optional<std::int64_t> updates;  // Learners only.
  std::optional<Plane> start;           // Learners only.
  std::optional<Dual> dual;             // The SVM only.
};

}  // namespace hyperplane
