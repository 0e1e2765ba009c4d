#include "analysis/curves.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace hyperplane {
namespace {

constexpr double kBins = 30;
// How far the drawn curve may run, across plus up, between corners that it leaves out.
constexpr double kRocResolution = 1.0 / 250;

// Dealing the scores into narrow ranges first makes sorting several times quicker.
std::vector<double> sortedScores(const Vector& scores, const Vector& labels, double label) {
  const double low = scores.minCoeff();
  const double span = scores.maxCoeff() - low;
  const Index last = scores.size() / 8;
  const auto rangeOf = [&](double score) {
    return span > 0 ? static_cast<Index>((score - low) / span * static_cast<double>(last)) : 0;
  };

  std::vector<Index> starts(last + 2);
  for (Index row = 0; row < scores.size(); ++row) {
    starts[rangeOf(scores[row])] += labels[row] == label ? 1 : 0;
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<double> sorted(starts.back());
  for (Index row = 0; row < scores.size(); ++row) {
    if (labels[row] == label) sorted[--starts[rangeOf(scores[row])]] = scores[row];
  }
  for (Index range = 0; range <= last; ++range) {
    std::sort(sorted.begin() + starts[range], sorted.begin() + starts[range + 1]);
  }
  return sorted;
}

// Removes the scores at the top that equal `score`, and counts them.
double takeTies(std::vector<double>& sorted, double score) {
  double count = 0;
  for (; !sorted.empty() && sorted.back() == score; sorted.pop_back()) ++count;
  return count;
}

}  // namespace

Histogram scoreHistogram(const Vector& scores, const Vector& labels) {
  const double low = std::min(scores.minCoeff(), 0.0);
  const double high = std::max(scores.maxCoeff(), 0.0);
  const double spread = high / kBins - low / kBins;
  const double width = spread > 0 ? spread : 1;
  const Index below = std::max<Index>(1, static_cast<Index>(std::ceil(-low / width)));
  const Index bins = below + std::max<Index>(1, static_cast<Index>(std::ceil(high / width)));

  Histogram histogram{Vector(bins + 1), Vector::Zero(bins), Vector::Zero(bins)};
  for (Index edge = 0; edge <= bins; ++edge) {
    histogram.edges[edge] = static_cast<double>(edge - below) * width;
  }
  for (Index row = 0; row < scores.size(); ++row) {
    const bool positive = labels[row] > 0;
    const double widths = scores[row] / width;
    const double bin = positive ? std::ceil(widths) - 1 : std::floor(widths);
    Vector& counts = positive ? histogram.positive : histogram.negative;
    ++counts[std::clamp<Index>(below + static_cast<Index>(bin), 0, bins - 1)];
  }
  return histogram;
}

Roc rocCurve(const Vector& scores, const Vector& labels) {
  std::vector<double> positives = sortedScores(scores, labels, 1);
  std::vector<double> negatives = sortedScores(scores, labels, -1);
  const auto allPositives = static_cast<double>(positives.size());
  const auto allNegatives = static_cast<double>(negatives.size());
  const auto top = [](const std::vector<double>& sorted) {
    return sorted.empty() ? -std::numeric_limits<double>::infinity() : sorted.back();
  };

  Roc roc;
  double truePositives = 0;
  double falsePositives = 0;
  double sinceCorner = kRocResolution;
  const auto addCorner = [&] {
    roc.falsePositiveRates.push_back(falsePositives / allNegatives);
    roc.truePositiveRates.push_back(truePositives / allPositives);
    sinceCorner = 0;
  };
  while (!positives.empty() || !negatives.empty()) {
    const double threshold = std::max(top(positives), top(negatives));
    const double up = takeTies(positives, threshold);
    const double across = takeTies(negatives, threshold);
    const double stride = up / allPositives + across / allNegatives;
    if (sinceCorner + stride > kRocResolution) addCorner();
    roc.auc += across * (truePositives + up / 2);
    truePositives += up;
    falsePositives += across;
    sinceCorner += stride;
  }
  addCorner();
  roc.auc /= allPositives * allNegatives;
  return roc;
}

}  // namespace hyperplane
