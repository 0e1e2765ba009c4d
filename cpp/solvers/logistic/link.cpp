#include "solvers/logistic/link.hpp"

#include <array>
#include <cmath>

#include "solvers/logistic/exponential.hpp"

namespace hyperplane::logistic {
namespace {

// Just above e^-kSaturated.
constexpr double kSaturatedOdds = 2.66e-261;
// Each factor is at most 2, so the product stays finite.
constexpr Index kFactorsPerLogarithm = 256;

}  // namespace

void LinkSums::add(const LinkRows& rows, double b) {
  const Index paired = rows.count - rows.count % 2;
  addPairs({paired, rows.labels, rows.values, rows.margins, rows.weights}, b);
  if (paired < rows.count) {
    // Its partner is saturated, and adds nothing.
    const std::array labels{rows.labels[paired], 1.0};
    std::array values{rows.values[paired], 1e300};
    std::array margins{rows.margins[paired], kSaturated};
    std::array weights{0.0, 0.0};
    addPairs({2, labels.data(), values.data(), margins.data(), weights.data()}, b);
    rows.values[paired] = values[0];
    rows.margins[paired] = margins[0];
    rows.weights[paired] = weights[0];
  }
  factors_ += rows.count;
  if (factors_ < kFactorsPerLogarithm) return;
  loss_ = loss();
  linearParts_ = productsLessOne_ = Pair{};
  factors_ = 0;
}

double LinkSums::loss() const {
  const double lessOne = predux(productsLessOne_) + productsLessOne_[0] * productsLessOne_[1];
  return loss_ + (predux(linearParts_) + std::log1p(lessOne));
}

// It has no branch, so that it all runs as vector code, and three short loops, so that the
// processor overlaps many rows.
void LinkSums::addPairs(const LinkRows rows, double b) {
  LinkSums sums = *this;  // Which can stay in registers.
  std::array<double, kMostLinkRows> odds;
  std::array<double, kMostLinkRows> rests;
  for (Index at = 0; at < rows.count; at += 2) {
    const Pair margin =
        pmin(load(rows.labels + at) * (load(rows.values + at) + b), all(kSaturated));
    sums.shifts_ = pmax(sums.shifts_, pabs(load(rows.margins + at) - margin));
    sums.linearParts_ -= pmin(margin, Pair{});
    store(rows.margins + at, margin);
    splitExponent(pmax(-pabs(margin), all(-kSaturated)), &odds[at], &rests[at]);
  }
  for (Index at = 0; at < rows.count; at += 2) {
    const Pair exponential = load(&odds[at]) * smallExponential(load(&rests[at]));
    store(&odds[at], pmax(exponential - kSaturatedOdds, Pair{}));
  }
  for (Index at = 0; at < rows.count; at += 2) {
    const Pair own = load(&odds[at]);
    const Pair likelier = 1 / (1 + own);
    const Pair isWrong = pmin(-1e100 * load(rows.margins + at), all(1.0));
    const Pair pull = load(rows.labels + at) * likelier * pmax(own, isWrong);
    store(rows.weights + at, own * (likelier * likelier));
    store(rows.values + at, pull);
    sums.pulls_ += pull;
    sums.productsLessOne_ = sums.productsLessOne_ * (1 + own) + own;
  }
  *this = sums;
}

}  // namespace hyperplane::logistic
