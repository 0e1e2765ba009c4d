#pragma once

#include "data/dataset.hpp"

namespace hyperplane {

// The data with no large offsets, which would cost w·x + b its precision. Most data has none, and
// is not copied.
class Centred {
 public:
  explicit Centred(const Dataset& data);

  [[nodiscard]] const Dataset& data() const { return copy_.rows() > 0 ? copy_ : given_; }
  // Moves a plane of the centred data to the given data.
  void restore(Plane& plane) const { plane.b -= plane.w.dot(offsets_); }

 private:
  const Dataset& given_;
  Vector offsets_;
  Dataset copy_;
};

}  // namespace hyperplane
