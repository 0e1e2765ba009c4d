#pragma once

// Eigen's vector registers, bare. They take arithmetic operators and []. In a loop over one
// register at a time, Eigen's expressions would pass through memory.

#include "data/dataset.hpp"

namespace hyperplane {

using Pair = Eigen::internal::Packet2d;
using Four = Eigen::internal::Packet4f;

using Eigen::internal::pabs;
using Eigen::internal::pand;
using Eigen::internal::pcmp_le;
using Eigen::internal::pcmp_lt;
using Eigen::internal::pmax;
using Eigen::internal::pmin;
using Eigen::internal::predux;
using Eigen::internal::predux_any;
using Eigen::internal::psqrt;

inline Pair all(double value) {
  return Pair{value, value};
}

inline Four all(float value) {
  return Four{value, value, value, value};
}

inline Pair load(const double* values) {
  return Eigen::internal::ploadu<Pair>(values);
}

inline Four load(const float* values) {
  return Eigen::internal::ploadu<Four>(values);
}

inline void store(auto* values, auto lanes) {
  Eigen::internal::pstoreu(values, lanes);
}

}  // namespace hyperplane
