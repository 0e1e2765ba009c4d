#include "analysis/separability.hpp"

#include <doctest.h>

#include "optimisers/awkward.hpp"

using namespace hyperplane;
using namespace hyperplane::testing;

namespace {

Separation separationOf(const Dataset& data) {
  return required(checkSeparability(data).separation);
}

bool isSeparable(const Dataset& data) {
  const auto [separation, decided] = checkSeparability(data);
  REQUIRE(decided);
  return separation.has_value();
}

}  // namespace

TEST_CASE("the margin is half the gap between the classes") {
  const Dataset data = datasetOf({{0, 0}, {-1, -1}, {3, 4}, {9, 9}}, {-1, -1, 1, 1});
  CHECK(separationOf(data).margin == doctest::Approx(2.5));
}

TEST_CASE("XOR, twins and touching hulls are not separable") {
  CHECK(!isSeparable(datasetOf({{0, 0}, {1, 1}, {0, 1}, {1, 0}}, {-1, -1, 1, 1})));
  CHECK(!isSeparable(datasetOf({{2, 3}, {2, 3}}, {-1, 1})));
  CHECK(!isSeparable(datasetOf({{0, 0}, {2, 2}, {1, 1}, {5, 0}}, {-1, -1, 1, 1})));
}

TEST_CASE("one row among thousands decides it") {
  Dataset data = separableProblem(1, 10000, 3);
  CHECK(separationOf(data).margin == doctest::Approx(0.2).epsilon(0.01));
  appendRow(data, vectorOf({1, 0, 0}), -1);
  CHECK(!isSeparable(data));
}

TEST_CASE("a question lost in rounding is not answered with no") {
  // x1 - x2 separates these, but the far row's score is the difference of two huge numbers.
  const Dataset data =
      datasetOf({{2, 0}, {3, 2}, {9, 1}, {0, 1}, {1, 3}, {2, 4}, {-3, 0}, {1e30, 0.999e30}},
                {1, 1, 1, -1, -1, -1, -1, 1});
  const auto [separation, decided] = checkSeparability(data);
  CHECK((separation.has_value() || !decided));
}

TEST_CASE("a far row that needs another plane than the near ones leaves it undecided") {
  // 3.1·x1 - x2 - 4 separates these, so "not separable" would be false.
  const Dataset data =
      datasetOf({{2, 0}, {3, 2}, {9, 1}, {0, 1}, {1, 3}, {2, 4}, {-3, 0}, {1e30, 3e30}},
                {1, 1, 1, -1, -1, -1, -1, 1});
  CHECK(!checkSeparability(data).decided);
}

TEST_CASE("the columns' units do not change the verdict") {
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Dataset data = randomProblem(seed);
    const bool separable = isSeparable(data);
    Random random(seed, Stream::Corruption);
    for (auto column : data.x.colwise()) column *= std::pow(10, 9 * random.symmetric());
    CHECK(isSeparable(data) == separable);
  }
}

TEST_CASE("Novikoff's bound uses the shortest (w, b), not the widest plane") {
  // R² = 26. The widest plane (0.2, 0.4, -1.2) has ‖a‖² = 1.64; (-1, 2, -2) / 3 has 1.
  const Dataset pair = datasetOf({{1, 0}, {3, 4}}, {-1, 1});
  CHECK(novikoffBound(pair, separationOf(pair)) == doctest::Approx(26.0));
}

TEST_CASE("Novikoff's bound is finite on timestamps") {
  const Dataset data = datasetOf({{1.75e9}, {1.75e9 + 2}}, {-1, 1});
  CHECK(novikoffBound(data, separationOf(data)) == doctest::Approx(std::pow(1.75e9, 4)));
}
