#pragma once

#include <cstdint>

#include "data/dataset.hpp"

namespace hyperplane {

enum class Threshold : std::uint8_t { Midpoint, Mean, Gaussian, Best };
enum class Start : std::uint8_t { Random, Zero, Given };

struct Options {
  double rate = 0.1;
  int iterations = 100;  // The most passes that a learner may make.
  Start start = Start::Random;
  Plane givenStart;  // In the data's own units.
  bool shuffle = false;
  double decay = 0;  // Pass k, counted from 0, uses rate / (1 + decay·k).
  std::uint32_t seed = 0;
  double C = 1;  // May be infinite.
  Threshold threshold = Threshold::Midpoint;
  bool standardize = false;
};

}  // namespace hyperplane
