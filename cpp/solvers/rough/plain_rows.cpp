#include "solvers/rough/plain_rows.hpp"

#include <algorithm>
#include <array>

#include "solvers/tiles.hpp"

namespace hyperplane::rough {
namespace {

// Past the end of `places`, the last one repeats.
[[gnu::always_inline]] inline std::array<const float*, 4> fourRows(const PlainRows& rows,
                                                                   const std::vector<Index>& places,
                                                                   Index first) {
  const auto rowAt = [&](Index at) {
    return rows.row(places[std::min(at, std::ssize(places) - 1)]);
  };
  return {rowAt(first), rowAt(first + 1), rowAt(first + 2), rowAt(first + 3)};
}

}  // namespace

PlainRows::PlainRows(Index features)
    : features_(features), values_(roundedUp(features, kStep), 0) {}

void PlainRows::append(const RowMatrix& x, const std::vector<Index>& rows) {
  Index place = values_.cols();
  values_.conservativeResize(Eigen::NoChange, place + std::ssize(rows));
  squares_.conservativeResize(values_.cols());
  for (const Index source : rows) {
    const double* from = &x(source, 0);
    float* to = &values_(0, place);
    for (Index last = width() - kStep; last < width(); last += 4) store(to + last, Four{});
    const double* const end = from + features_;
    for (; end - from >= 4; from += 4) put(to, narrowed(load(from), load(from + 2)));
    while (from != end) *to++ = static_cast<float>(*from++);
    squares_[place] = times(place, row(place));
    ++place;
  }
}

void PlainRows::times(const std::vector<Index>& places, const float* w, float offset,
                      float* products) const {
  const Index count = std::ssize(places);
  for (Index first = 0, end = features_; first < count; first += 4) {
    const auto [p, q, r, s] = fourRows(*this, places, first);
    Four ofP{}, ofQ{}, ofR{}, ofS{};
    for (Index at = 0; at < end; at += 4) {
      const Four weight = load(w + at);
      ofP += weight * load(p + at);
      ofQ += weight * load(q + at);
      ofR += weight * load(r + at);
      ofS += weight * load(s + at);
    }
    store(products + first, sumsOf(ofP, ofQ, ofR, ofS) + offset);
  }
  for (Index at = count; at % 4 != 0; ++at) products[at] = 0;
}

void PlainRows::addTo(Floats& w, const float* factors, const std::vector<Index>& places) const {
  float* const sum = w.data();
  for (Index first = 0, end = features_; first < std::ssize(places); first += 4) {
    const auto [p, q, r, s] = fourRows(*this, places, first);
    const Four ofP = all(factors[first]), ofQ = all(factors[first + 1]);
    const Four ofR = all(factors[first + 2]), ofS = all(factors[first + 3]);
    for (Index at = 0; at < end; at += 4) {
      store(sum + at, load(sum + at) + ((ofP * load(p + at) + ofQ * load(q + at)) +
                                        (ofR * load(r + at) + ofS * load(s + at))));
    }
  }
}

}  // namespace hyperplane::rough
