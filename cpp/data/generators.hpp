#pragma once

#include <cstdint>
#include <optional>

#include "data/dataset.hpp"

namespace hyperplane {

enum class Shape : std::uint8_t { Balls, Gaussians, Outliers, LabelNoise, Xor, Rings, Moons };

struct Recipe {
  Shape shape = Shape::Balls;
  int dimensions = 3;
  int positives = 54;
  int negatives = 40;
  double spread = 1;      // The negative class's size, relative to the positive one's.
  double overlap = 0;     // At 1 the classes coincide. It slides the points and draws no new ones.
  double elongation = 3;  // Gaussians: the long axis over the short ones.
  double outliers = 0.1;  // Outliers: the share of positives that lie far off, on their own side.
  double noise = 0.1;     // LabelNoise: the share of labels that are flipped.
  std::uint32_t seed = 0;
};

// Rows come in a seeded mixed order.
Dataset generate(const Recipe& recipe);

// The Bayes-optimal boundary, where the recipe makes it a plane.
std::optional<Plane> bayesPlane(const Recipe& recipe);

}  // namespace hyperplane
