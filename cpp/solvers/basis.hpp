#pragma once

#include "data/dataset.hpp"

namespace hyperplane {

// A thin QR factorisation of linearly independent vectors that come and go, at O(features × size)
// a change. It judges rounding errors feature by feature, so features may differ wildly in scale.
//
// A vector's `mass` is, for each feature, the sum of the sizes of the terms that made it.
class Basis {
 public:
  // vector = Σ weight·(basis vector) + rest.
  struct Parts {
    Vector weights;  // The first size() are set.
    Vector rest;     // Exactly zero if no feature's is larger than its `noise`.
    Vector noise;
  };

  Basis(Index features, Index capacity);

  [[nodiscard]] Index size() const { return size_; }
  [[nodiscard]] bool spansAll() const { return size_ == q_.rows(); }
  [[nodiscard]] auto axes() const { return q_.leftCols(size_); }

  // False, and no change, if the vector lies in the span but for rounding.
  bool append(const Vector& vector, const Vector& mass);
  void remove(Index position);
  void clear();
  // Subtracts the first vector from all the others, and removes it.
  void rebaseOnFirst();

  void split(const Vector& vector, const Vector& mass, Parts& parts) const;
  // Takes from `vector` its part in the span, and gives that part's weights.
  void project(Vector& vector, Vector& weights) const;
  // Takes what rounding left of it, and adds that to `coordinates` if they are given.
  void polish(Vector& vector, double* coordinates = nullptr);
  // The same, unless the vector is still near the size of those that it was projected from.
  void polishIfCancelled(Vector& vector, double formerSize);
  // The most that the vector's product with a row can be.
  [[nodiscard]] double scaledSize(const Vector& vector) const;
  // The shortest vector that has these products with the basis vectors.
  [[nodiscard]] Vector shortestWith(Vector products) const;

 private:
  void takeCoordinates(Vector& vector, Vector& coordinates) const;
  void coordinatesToWeights(Vector& values) const;
  void dropNoise(const Vector& mass, Parts& parts) const;

  Matrix q_;
  Matrix r_;
  Index size_ = 0;
  Vector reach_;  // The largest mass of any vector so far.
  Parts incoming_;
  Vector coordinates_;
  Vector rotated_;
};

// Scales `vector` to length 1, unless it is zero, and returns the length that it had.
double normalise(Vector& vector);

}  // namespace hyperplane
