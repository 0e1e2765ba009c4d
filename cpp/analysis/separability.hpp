#pragma once

#include <optional>

#include "data/dataset.hpp"

namespace hyperplane {

struct Separation {
  Plane widest;       // The hard-margin plane.
  double margin = 0;  // Its distance to the nearest point.
};

struct Separability {
  std::optional<Separation> separation;  // Empty if no separating plane was found.
  bool decided = true;                   // False if rounding hid whether there is one.
};

// Decided by optimisation.
Separability checkSeparability(const Dataset& data);

// Novikoff's R²‖a‖², with R the longest (x, 1) and a the shortest (w, b) with Ya >= 1: the most
// updates that the single-sample perceptron can make from zero at a constant rate.
double novikoffBound(const Dataset& data, const Separation& separation);

}  // namespace hyperplane
