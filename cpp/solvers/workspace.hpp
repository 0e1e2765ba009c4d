#pragma once

#include <optional>

#include "data/scaling.hpp"
#include "solvers/options.hpp"

namespace hyperplane {

// The data and options as a solver sees them: standardised, if the options ask for it.
class Workspace {
 public:
  Workspace(const Dataset& given, const Options& options) : given_(given), options_(options) {
    if (!options.standardize) return;
    const Scaling& scaling = scaling_.emplace(given.x);
    standardized_ = scaling.standardized(given);
    if (options.start == Start::Given) {
      options_.givenStart = scaling.toStandardUnits(options.givenStart);
    }
  }

  [[nodiscard]] const Dataset& given() const { return given_; }
  [[nodiscard]] const Dataset& data() const { return scaling_ ? standardized_ : given_; }
  [[nodiscard]] const Options& options() const { return options_; }

  [[nodiscard]] Plane inOwnUnits(const Plane& plane) const {
    return scaling_ ? scaling_->toOwnUnits(plane) : plane;
  }

 private:
  const Dataset& given_;
  Options options_;
  std::optional<Scaling> scaling_;
  Dataset standardized_;
};

}  // namespace hyperplane
