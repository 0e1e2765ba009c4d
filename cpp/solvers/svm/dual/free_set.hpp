#pragma once

#include <optional>
#include <vector>

#include "solvers/rough/cholesky.hpp"
#include "solvers/svm/dual/multipliers.hpp"

namespace hyperplane::svm::dual {

// The multipliers that may move, and Newton's method on them: it brings their rows to the margin,
// and the sum of all to 0. Steps are found in single precision, so each gains about four digits.
class FreeSet {
 public:
  explicit FreeSet(Multipliers& multipliers);

  [[nodiscard]] const std::vector<Index>& places() const { return places_; }
  [[nodiscard]] Index size() const { return std::ssize(places_); }
  [[nodiscard]] int descents() const { return descents_; }

  // False, and no change, if the set is full.
  bool add(Index place, double excess);
  // Takes the rows' excesses afresh, and moves the bias to make their mean 0. Returns the largest
  // that is left.
  double aim(const Vector& excesses);
  // Steps until one is taken whole. A multiplier that meets a bound on the way leaves the set.
  void descend();

 private:
  // Of each free value, in the unit: how far it has fallen, and the most and least that it may.
  struct Travel {
    Floats fallen;
    Floats most;
    Floats least;
  };

  struct Stop {
    float length = 1;
    std::optional<Index> blocker;
  };

  [[nodiscard]] Stop firstStop(const Travel& travel, const Floats& step) const;
  void remove(Index position, Travel& travel);
  void arrive(Floats fallen);

  Multipliers& at_;
  float biasSquare_;
  ChangingFactor factor_;  // Of x·x' + biasSquare over the free rows.
  std::vector<Index> places_;
  int descents_ = 0;
  double unit_ = 1;  // Of the excesses, which may be too small for single precision.
  // The factor's inverse times the excesses, and times a vector of ones.
  Floats ofExcesses_;
  Floats ofOnes_;
};

}  // namespace hyperplane::svm::dual
