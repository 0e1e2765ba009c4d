#include "solvers/svm/dual/free_set.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hyperplane::svm::dual {

// Repeated rows, and w = 0, let more rows be free than there are unknowns.
FreeSet::FreeSet(Multipliers& multipliers)
    : at_(multipliers),
      biasSquare_(4 * at_.meanSquare),
      factor_(std::min(at_.data.rows(), 3 * at_.data.features() / 2 + 16)),
      ofExcesses_(factor_.zeros()),
      ofOnes_(ofExcesses_) {}

bool FreeSet::add(Index place, double excess) {
  if (factor_.isFull()) return false;
  Floats products = factor_.zeros();
  at_.points.times(places_, at_.points.row(place), biasSquare_, products.data());
  factor_.append(std::move(products), at_.points.square(place) + biasSquare_);
  factor_.extend(ofExcesses_, static_cast<float>(excess / unit_));
  factor_.extend(ofOnes_, 1);
  places_.push_back(place);
  return true;
}

double FreeSet::aim(const Vector& excesses) {
  const double mean = excesses.mean();
  at_.b -= mean;
  double largest = 0;
  for (const double excess : excesses) largest = std::max(largest, std::abs(excess - mean));
  unit_ = largest + std::abs(at_.imbalance) * biasSquare_ + 1e-12 * at_.spread() + 1e-100;
  for (Index at = 0; at < size(); ++at) {
    ofExcesses_[at] = static_cast<float>((excesses[at] - mean) / unit_);
  }
  ofExcesses_ = factor_.forward(std::move(ofExcesses_));
  return largest;
}

void FreeSet::descend() {
  ++descents_;
  // Rounding alone must not push a last row over its bound.
  if (size() == 1 && std::abs(at_.imbalance) < 1e-12 * at_.C) return;
  Travel travel{factor_.zeros(), factor_.zeros(), factor_.zeros()};
  const double perUnit = 1 / unit_;
  for (Index position = 0; const Index place : places_) {
    travel.most[position] = static_cast<float>((at_.values[place] - at_.lowest(place)) * perUnit);
    travel.least[position++] =
        static_cast<float>((at_.values[place] - at_.highest(place)) * perUnit);
  }
  auto imbalance = static_cast<float>(at_.imbalance * perUnit);
  while (size() > 0) {
    // The bias takes up a part of the excesses, which leaves a step that ends the imbalance.
    const float shift = (dot(ofOnes_, ofExcesses_) - imbalance) / dot(ofOnes_, ofOnes_);
    addTo(ofExcesses_, -shift, ofOnes_);
    const Floats step = factor_.backward(ofExcesses_);
    const auto [length, blocker] = firstStop(travel, step);

    addTo(travel.fallen, length, step);
    addTo(ofExcesses_, -length, ofExcesses_);
    at_.b -= unit_ * (shift + length * imbalance * biasSquare_);
    imbalance *= 1 - length;
    if (!blocker) break;
    const Index place = places_[*blocker];
    at_.set(place, step[*blocker] > 0 ? at_.lowest(place) : at_.highest(place));
    remove(*blocker, travel);
  }
  arrive(std::move(travel.fallen));
}

FreeSet::Stop FreeSet::firstStop(const Travel& travel, const Floats& step) const {
  Stop stop;
  for (Index first = 0; first < size(); first += 4) {
    const Four end = load(&travel.fallen[first]) + stop.length * load(&step[first]);
    const Four beyond = pmax(end - load(&travel.most[first]), load(&travel.least[first]) - end);
    if (!predux_any(pcmp_lt(Four{}, beyond))) continue;
    for (Index at = first; at < first + 4; ++at) {
      if (!(beyond[at - first] > 0) || step[at] == 0) continue;
      const float bound = step[at] > 0 ? travel.most[at] : travel.least[at];
      const float length = std::max((bound - travel.fallen[at]) / step[at], 0.0F);
      if (length < stop.length) stop = {length, at};
    }
  }
  return stop;
}

void FreeSet::remove(Index position, Travel& travel) {
  for (Floats* values : {&travel.fallen, &travel.most, &travel.least}) {
    closeGap(values->data(), position, size());
  }
  places_.erase(places_.begin() + position);
  factor_.remove(position, ofExcesses_, ofOnes_);
}

void FreeSet::arrive(Floats fallen) {
  for (float* change = fallen.data(); const Index place : places_) {
    double& value = at_.values[place];
    const double next = at_.bounded(place, value - unit_ * *change);
    at_.imbalance += next - value;
    *change++ = static_cast<float>(next - value);
    value = next;
  }
  at_.points.addTo(at_.w, fallen.data(), places_);
}

}  // namespace hyperplane::svm::dual
