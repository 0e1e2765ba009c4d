#include "data/validity.hpp"

#include <cmath>
#include <cstdint>

// Neither loop leaves early or branches, so that the compiler can vectorise it.

namespace hyperplane {

bool allWithin(std::span<const double> values, double limit) {
  std::int64_t within = 0;
#pragma clang loop interleave_count(4)
  for (const double value : values) within += std::abs(value) <= limit ? 1 : 0;
  return within == std::ssize(values);
}

std::optional<double> labelBalance(std::span<const double> labels) {
  std::int64_t positives = 0;
  std::int64_t negatives = 0;
  for (const double label : labels) {
    positives += label == 1 ? 1 : 0;
    negatives += label == -1 ? 1 : 0;
  }
  if (positives + negatives != std::ssize(labels)) return {};
  return static_cast<double>(positives - negatives);
}

}  // namespace hyperplane
