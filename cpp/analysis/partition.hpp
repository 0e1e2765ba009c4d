#pragma once

#include <cstdint>
#include <utility>

#include "data/split.hpp"

namespace hyperplane {

// A data set with its training and test parts. With nothing held out, no row is copied.
class Partition {
 public:
  Partition() = default;

  Partition(Dataset data, double testShare, std::uint32_t seed) : all_(std::move(data)) {
    if (testShare == 0) return;
    split_ = stratifiedSplit(all_.y, testShare, seed);
    train_ = selectRows(all_, split_.train);
    test_ = selectRows(all_, split_.test);
  }

  [[nodiscard]] const Dataset& all() const { return all_; }
  [[nodiscard]] const Dataset& train() const { return holdsOut() ? train_ : all_; }
  [[nodiscard]] const Dataset& test() const { return test_; }
  [[nodiscard]] bool holdsOut() const { return !split_.test.empty(); }

  // Where a row of the training part lies among all the rows.
  [[nodiscard]] Index rowOf(Index trainingRow) const {
    return holdsOut() ? split_.train[trainingRow] : trainingRow;
  }
  [[nodiscard]] const std::vector<Index>& testRows() const { return split_.test; }

 private:
  Dataset all_;
  Split split_;
  Dataset train_;
  Dataset test_;
};

}  // namespace hyperplane
