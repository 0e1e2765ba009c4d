#include "solvers/svm/problem.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

#include "solvers/products.hpp"

namespace hyperplane::svm {

std::vector<Index> rowsOn(Side side, const std::vector<Side>& sides) {
  // The lowest bit of each byte is set where one of eight rows is on that side.
  const auto matchesAt = [&](Index first) {
    constexpr std::uint64_t kOnes = 0x0101010101010101;
    std::uint64_t word = 0;
    std::memcpy(&word, &sides[first], sizeof word);
    word ^= kOnes * static_cast<std::uint8_t>(side);
    return ~(word | word >> 1U) & kOnes;
  };
  const Index whole = std::ssize(sides) / 8 * 8;
  Index most = 8;
  for (Index first = 0; first < whole; first += 8) most += std::popcount(matchesAt(first));

  std::vector<Index> rows(most);
  Index* next = rows.data();
  for (Index first = 0; first < std::ssize(sides); first += 8) {
    if (first < whole && matchesAt(first) == 0) continue;
    // No branch, since the sides are as hard to predict as a coin.
    for (Index row = first, end = std::min(first + 8, std::ssize(sides)); row < end; ++row) {
      *next = row;
      next += sides[row] == side ? 1 : 0;
    }
  }
  rows.resize(next - rows.data());
  return rows;
}

namespace {

// Kahan's summation: a million pulls may cancel, and what is left decides whether w = 0.
// `termsAt<Width>(feature)` gives some terms, and the sums of their parts' sizes.
[[gnu::always_inline]] inline void accumulate(Pull& pull, const auto& termsAt) {
  const auto addAt = [&]<int Width>(Index feature) {
    using Values = Eigen::Matrix<double, Width, 1>;
    const auto [values, sizes] = termsAt.template operator()<Values>(feature);
    auto before = pull.sum.segment<Width>(feature);
    const Values term = values + pull.lost.segment<Width>(feature);
    const Values after = before + term;
    pull.lost.segment<Width>(feature) = term - (after - before);
    before = after;
    pull.mass.segment<Width>(feature) += sizes;
  };
  const Index d = pull.sum.size();
  for (Index feature = 0; feature + 1 < d; feature += 2) addAt.template operator()<2>(feature);
  if (d % 2 == 1) addAt.template operator()<1>(d - 1);
}

}  // namespace

Pull::Pull(Index features) : sum(Vector::Zero(features)), lost(sum), mass(sum) {}

Pull::Pull(const Dataset& data, const std::vector<Index>& inside) : Pull(data.features()) {
  // Four at a time, which is as exact as it needs to be.
  Index at = 0;
  for (; at + 4 <= std::ssize(inside); at += 4) {
    const std::array<const double*, 4> x{&data.x(inside[at], 0), &data.x(inside[at + 1], 0),
                                         &data.x(inside[at + 2], 0), &data.x(inside[at + 3], 0)};
    const std::array y{data.y[inside[at]], data.y[inside[at + 1]], data.y[inside[at + 2]],
                       data.y[inside[at + 3]]};
    accumulate(*this, [&]<typename Values>(Index feature) {
      const Values p(x[0] + feature), q(x[1] + feature), r(x[2] + feature), s(x[3] + feature);
      return std::pair<Values, Values>(
          (y[0] * p + y[1] * q) + (y[2] * r + y[3] * s),
          (p.cwiseAbs() + q.cwiseAbs()) + (r.cwiseAbs() + s.cwiseAbs()));
    });
    labels += (y[0] + y[1]) + (y[2] + y[3]);
  }
  rows = at;
  for (; at < std::ssize(inside); ++at) add(data.x, inside[at], data.y[inside[at]]);
}

void Pull::add(const RowMatrix& x, Index row, double label) {
  accumulate(*this, [&]<typename Values>(Index feature) {
    const Values values(&x(row, feature));
    return std::pair<Values, Values>(label * values, values.cwiseAbs());
  });
  labels += label;
  ++rows;
}

void Pull::remove(const RowMatrix& x, Index row, double label) {
  add(x, row, -label);
  rows -= 2;
  if (rows == 0) *this = Pull(x.cols());
}

Band::Band(Index rows, Pull others)
    : x(rows, others.sum.size()),
      y(rows),
      targets(rows),
      jitters(rows),
      frozen(std::move(others)) {}

Vector Band::slacksOf(const Plane& plane, double nudge) const {
  Vector slacks;
  multiplyRows(x, plane.w, slacks);
  for (Index row = 0; row < y.size(); ++row) {
    slacks[row] = y[row] * (slacks[row] + plane.b) - targets[row] - nudge * jitters[row];
  }
  return slacks;
}

}  // namespace hyperplane::svm
