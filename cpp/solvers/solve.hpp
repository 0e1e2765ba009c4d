#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "solvers/fit.hpp"
#include "solvers/options.hpp"

namespace hyperplane {

// A fit that advances in slices, so that its owner can report progress or drop it.
// It refers to its data set, which must outlive it.
class Job {
 public:
  virtual ~Job() = default;

  // Visits about `cells` values of the data. True once the fit is finished.
  virtual bool advance(std::int64_t cells) = 0;
  // From 0 to 1.
  [[nodiscard]] virtual double progress() const = 0;
  // The finished fit, with its planes in the data's own units. Call it once.
  virtual Fit takeFit() = 0;
};

// `solver` is the name that links use, such as "least-squares". Null for an unknown name.
std::unique_ptr<Job> startJob(std::string_view solver, const Dataset& data, const Options& options);

// Runs a known solver to its end.
Fit solve(std::string_view solver, const Dataset& data, const Options& options);

}  // namespace hyperplane
