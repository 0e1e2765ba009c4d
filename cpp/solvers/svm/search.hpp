#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solvers/svm/partition.hpp"

namespace hyperplane::svm {

// Of a sample, only the guess for the next problem is wanted.
enum class Goal : std::uint8_t { Solution, Guess };

// A guess at the plane, and the ways to improve it until it is the solution for every row.
class Search {
 public:
  // With nothing known but `start`. `scores` gets w·x of each row.
  Search(const Dataset& data, double lean, double C, Plane start, Vector& scores);

  // From the solution for a thinned sample.
  void startFrom(const Solution& sample);
  // With w = 0, where only the nudge tells the rows of the larger class apart.
  void startFlat();

  // Improves the guess as far as the interior-point method can. False if that is not at all.
  bool closeIn();
  // One try at that, on `rows` alone.
  interior::Finding closeInOnce(const std::vector<Index>& rows);

  Solution solve(Goal goal);
  // Takes the solution for some rows as that for all, if the others lie outside its margin.
  bool extend(Solution& solution, const std::vector<Index>& rows);

 private:
  struct Estimate {
    Guess guess;
    double unsure = 0;       // How many rows lie near enough to its margin to change sides.
    double inside = 0;       // How many lie inside it.
    bool separable = false;  // A hint.
  };

  [[nodiscard]] double unknowns() const { return static_cast<double>(features_ + 1); }
  // The band that is left around a guess that names the free rows.
  [[nodiscard]] double lastBandSize() const { return 2 * unknowns() + 30; }
  [[nodiscard]] Estimate flat() const;

  void narrowTo(const Estimate& estimate);
  interior::Approach approach(const Estimate& from);
  std::optional<Index> adopt(interior::Approach found);
  Index checkAllRows(Solution& solution, Goal goal);

  Index features_;
  double C_;
  Partition partition_;
  Estimate estimate_;
  int steps_ = 0;
};

}  // namespace hyperplane::svm
