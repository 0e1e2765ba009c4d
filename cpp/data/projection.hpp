#pragma once

// Views of data that has more features than a picture has axes.

#include <optional>
#include <vector>

#include "data/dataset.hpp"

namespace hyperplane {

// One plane an axis, at right angles to one another. A point's coordinate is its signed distance
// from that plane.
using Projection = std::vector<Plane>;

Projection columnProjection(Index features, const std::vector<Index>& columns);

// Three principal directions. Given a plane, its normal and the two principal directions across it.
Projection principalProjection(const RowMatrix& x, const std::optional<Plane>& plane = {});

RowMatrix project(const RowMatrix& x, const Projection& projection);

// The plane that gives every projected point the score and the side that `plane` gives the point
// itself. Empty if the view has no such plane.
std::optional<Plane> projectPlane(const RowMatrix& x, const Projection& projection,
                                  const Plane& plane);

}  // namespace hyperplane
