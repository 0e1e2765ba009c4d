#include "solvers/sampling.hpp"

#include <vector>

#include "data/split.hpp"

namespace hyperplane {

Dataset thinned(const Dataset& data) {
  std::vector<Index> rows(data.rows() / kSampleStride + 3);
  Index taken = 0;
  // With no branch, since labels in a mixed order defeat the processor's guesses.
  Index positives = 0;
  for (Index row = 0; row < data.rows(); ++row) {
    const Index positive = data.y[row] > 0 ? 1 : 0;
    const Index rank = positive * positives + (1 - positive) * (row - positives);
    positives += positive;
    rows[taken] = row;
    taken += rank % kSampleStride == 0 ? 1 : 0;
  }
  rows.resize(taken);
  return selectRows(data, rows);
}

}  // namespace hyperplane
