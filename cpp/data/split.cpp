#include "data/split.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "data/random.hpp"

namespace hyperplane {

Split stratifiedSplit(const Vector& labels, double testShare, std::uint32_t seed) {
  Random random(seed, Stream::Split);
  std::vector<bool> heldOut(labels.size());
  for (const double label : {1.0, -1.0}) {
    std::vector<Index> members;
    for (Index row = 0; row < labels.size(); ++row) {
      if (labels[row] == label) members.push_back(row);
    }
    // The order does not depend on the share, so a larger share only adds test rows.
    random.shuffle(members);
    const Index count = std::ssize(members);
    const Index wanted = std::lround(testShare * static_cast<double>(count));
    for (Index i = 0; i < std::min(wanted, count - 1); ++i) heldOut[members[i]] = true;
  }

  Split split;
  for (Index row = 0; row < labels.size(); ++row) {
    (heldOut[row] ? split.test : split.train).push_back(row);
  }
  return split;
}

std::vector<Index> firstRows(Index count) {
  std::vector<Index> rows(count);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

Dataset selectRows(const Dataset& data, const std::vector<Index>& rows) {
  Dataset part{RowMatrix(std::ssize(rows), data.features()), Vector(std::ssize(rows))};
  for (Index row = 0; row < part.rows(); ++row) {
    part.x.row(row) = data.x.row(rows[row]);
    part.y[row] = data.y[rows[row]];
  }
  return part;
}

}  // namespace hyperplane
