// Loading a data set, and viewing it.

#include <emscripten/bind.h>
#include <emscripten/em_asm.h>

#include <new>

#include "analysis/principal.hpp"
#include "data/lift.hpp"
#include "data/projection.hpp"
#include "data/validity.hpp"
#include "state.hpp"
#include "values.hpp"

namespace hyperplane::wasm {
namespace {

val viewsOf(const Dataset& data) {
  return objectOf({{"x", viewOf(data.x)}, {"y", viewOf(data.y)}});
}

val reserve(Index rows, Index features) {
  state() = {};
  state().incoming = {RowMatrix(rows, features), Vector(rows)};
  return viewsOf(state().incoming);
}

bool valuesWithin(std::size_t first, std::size_t count, double limit) {
  return allWithin({state().incoming.x.data() + first, count}, limit);
}

val balanceOfLabels(std::size_t first, std::size_t count) {
  const std::optional<double> balance = labelBalance({state().incoming.y.data() + first, count});
  return balance ? val(*balance) : val::null();
}

void generateFrom(const val& recipe) {
  state() = {};
  state().incoming = generate(readRecipe(recipe));
}

void prepare(int lift, double testShare, std::uint32_t seed) {
  applyLift(state().incoming, static_cast<Lift>(lift));
  state().data = Partition(std::move(state().incoming), testShare, seed);
}

val counts() {
  const Dataset& all = state().data.all();
  return objectOf({{"rows", all.rows()},
                   {"positiveRows", (all.rows() + static_cast<Index>(all.y.sum())) / 2},
                   {"testRows", state().data.test().rows()}});
}

val points() {
  return viewsOf(state().data.all());
}

val testRows() {
  const std::vector<Index>& rows = state().data.testRows();
  return val(emscripten::typed_memory_view(rows.size(), rows.data()));
}

val bayes(const val& recipe) {
  const std::optional<Plane> plane = bayesPlane(readRecipe(recipe));
  return plane ? planeValue(*plane) : val::null();
}

val columnAxes(const val& columns) {
  const auto indices = readList(columns, [](const val& column) { return column.as<Index>(); });
  return listOf(columnProjection(state().data.all().features(), indices), planeValue);
}

val principalAxes(const val& plane) {
  const auto first = plane.isNull() ? std::nullopt : std::optional(readPlane(plane));
  return listOf(principalProjection(state().data.all().x, first), planeValue);
}

val positions(const val& axes) {
  return copyOf(project(state().data.all().x, readList(axes, readPlane)));
}

val planeInView(const val& axes, const val& plane) {
  const auto shown =
      projectPlane(state().data.all().x, readList(axes, readPlane), readPlane(plane));
  return shown ? planeValue(*shown) : val::null();
}

val scatter(const val& axes) {
  const Dataset& train = state().data.train();
  const RowMatrix seen = project(train.x, readList(axes, readPlane));
  const auto ofClass = [&](double label) {
    const Ellipsoid shape = classEllipsoid(seen, train.y, label);
    return objectOf({{"mean", listOf(shape.mean)}, {"semiAxes", rowsOf(shape.semiAxes)}});
  };
  return objectOf({{"positive", ofClass(1)}, {"negative", ofClass(-1)}});
}

val instructionSets() {
  return val(Eigen::SimdInstructionSetsInUse());
}

}  // namespace

EMSCRIPTEN_BINDINGS(data) {
  std::set_new_handler([] { EM_ASM(throw new RangeError("out of memory")); });
  emscripten::function("instructionSets", instructionSets);
  emscripten::function("reserve", reserve);
  emscripten::function("valuesWithin", valuesWithin);
  emscripten::function("labelBalance", balanceOfLabels);
  emscripten::function("generate", generateFrom);
  emscripten::function("prepare", prepare);
  emscripten::function("counts", counts);
  emscripten::function("points", points);
  emscripten::function("testRows", testRows);
  emscripten::function("bayes", bayes);
  emscripten::function("columnAxes", columnAxes);
  emscripten::function("principalAxes", principalAxes);
  emscripten::function("positions", positions);
  emscripten::function("planeInView", planeInView);
  emscripten::function("scatter", scatter);
}

}  // namespace hyperplane::wasm
