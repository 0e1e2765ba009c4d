#pragma once

// Products with `count` consecutive rows, each as long as the vector. They are out of line so that
// the module holds one copy of each.

#include "data/dataset.hpp"

namespace hyperplane {

// products[i] = row i · vector.
void multiplyRows(const double* rows, Index count, const Vector& vector, double* products);

// sum -= Σ factors[i] · row i.
void subtractRows(const double* rows, Index count, const double* factors, Vector& sum);

// x·w, into a vector that is reused.
void multiplyRows(const RowMatrix& x, const Vector& w, Vector& products);

// Σ |one[j]·other[j]|.
double absoluteDot(const Eigen::Ref<const Vector>& one, const Vector& other);

}  // namespace hyperplane
