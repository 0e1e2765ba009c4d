#include "solvers/logistic/link.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <numbers>

namespace hyperplane::logistic {
namespace {

using Pair = Eigen::Array2d;

// Just above e^-kSaturated.
constexpr double kSaturatedOdds = 2.66e-261;
// Each factor is at most 2, so the product stays finite.
constexpr Index kFactorsPerLogarithm = 256;

// e^x = 2^k·e^r, for x in [-kSaturated, 0]. Eigen's exp leaves vector code in WebAssembly.
[[gnu::always_inline]] inline void splitExponent(const Pair& x, double* powers, double* rests) {
  // Adding this rounds to a whole number, and leaves k's biased exponent in the lowest bits.
  constexpr double kRounder = 0x1.8p52 + 1023;
  constexpr double kLn2High = 0x1.62e42fefp-1;
  constexpr double kLn2Low = 0x1.473de6af278edp-34;
  const Pair rounded = x * std::numbers::log2e + kRounder;
  const Pair k = rounded - kRounder;
  Pair::Map(rests) = (x - k * kLn2High) - k * kLn2Low;
  std::uint64_t __attribute__((vector_size(16))) bits{};
  std::memcpy(&bits, rounded.data(), sizeof bits);
  bits <<= 52U;
  std::memcpy(powers, &bits, sizeof bits);
}

// The Padé approximant of order 6, which is exact to rounding for |r| <= ln(2) / 2.
[[gnu::always_inline]] inline Pair smallExponential(const Pair& r) {
  const Pair square = r * r;
  const Pair odd = r * (332640 + square * (10080 + square * 42));
  return 1 + 2 * odd / (665280 + square * (75600 + square * (840 + square)) - odd);
}

}  // namespace

void LinkSums::add(const LinkRows& rows, double b) {
  const Index paired = rows.count - rows.count % 2;
  addPairs({paired, rows.labels, rows.values, rows.margins, rows.weights}, b);
  if (paired < rows.count) {
    // Its partner is saturated, and adds nothing.
    const Pair labels(rows.labels[paired], 1);
    Pair values(rows.values[paired], 1e300);
    Pair margins(rows.margins[paired], kSaturated);
    Pair weights = Pair::Zero();
    addPairs({2, labels.data(), values.data(), margins.data(), weights.data()}, b);
    rows.values[paired] = values[0];
    rows.margins[paired] = margins[0];
    rows.weights[paired] = weights[0];
  }
  factors_ += rows.count;
  if (factors_ < kFactorsPerLogarithm) return;
  loss_ = loss();
  linearParts_ = productsLessOne_ = Pair::Zero();
  factors_ = 0;
}

double LinkSums::loss() const {
  return loss_ +
         (linearParts_.sum() + std::log1p(productsLessOne_.sum() + productsLessOne_.prod()));
}

// It has no branch, so that it all runs as vector code, and three short loops, so that the
// processor overlaps many rows.
void LinkSums::addPairs(const LinkRows rows, double b) {
  LinkSums sums = *this;  // Which can stay in registers.
  std::array<double, kMostLinkRows> odds;
  std::array<double, kMostLinkRows> rests;
  for (Index at = 0; at < rows.count; at += 2) {
    const Pair margin = (Pair(rows.labels + at) * (Pair(rows.values + at) + b)).min(kSaturated);
    sums.shifts_ = sums.shifts_.max((Pair(rows.margins + at) - margin).abs());
    sums.linearParts_ -= margin.min(0);
    Pair::Map(rows.margins + at) = margin;
    splitExponent((-margin.abs()).max(-kSaturated), &odds[at], &rests[at]);
  }
  for (Index at = 0; at < rows.count; at += 2) {
    const Pair exponential = Pair(&odds[at]) * smallExponential(Pair(&rests[at]));
    Pair::Map(&odds[at]) = (exponential - kSaturatedOdds).max(0);
  }
  for (Index at = 0; at < rows.count; at += 2) {
    const Pair own(&odds[at]);
    const Pair likelier = 1 / (1 + own);
    const Pair isWrong = (-1e100 * Pair(rows.margins + at)).min(1);
    const Pair pull = Pair(rows.labels + at) * likelier * own.max(isWrong);
    Pair::Map(rows.weights + at) = own * likelier.square();
    Pair::Map(rows.values + at) = pull;
    sums.pulls_ += pull;
    sums.productsLessOne_ = sums.productsLessOne_ * (1 + own) + own;
  }
  *this = sums;
}

}  // namespace hyperplane::logistic
