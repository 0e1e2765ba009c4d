#include "values.hpp"

namespace hyperplane::wasm {

val viewOf(const double* values, Index count) {
  return val(emscripten::typed_memory_view(count, values));
}

val listOf(const double* values, Index count) {
  val list = val::array();
  for (Index index = 0; index < count; ++index) list.set(index, values[index]);
  return list;
}

val rowsOf(const RowMatrix& matrix) {
  return listOf(matrix.rowwise(), [](const auto& row) { return listOf(row); });
}

val planeValue(const Plane& plane) {
  return objectOf({{"w", listOf(plane.w)}, {"b", plane.b}});
}

Field::Field(const char* name, double number) : name(name), value(number) {}

Field::Field(const char* name, const std::optional<double>& number)
    : name(name), value(number ? val(*number) : val::null()) {}

Field::Field(const char* name, const Plane& plane) : name(name), value(planeValue(plane)) {}

val objectOf(std::initializer_list<Field> fields) {
  val object = val::object();
  for (const Field& field : fields) object.set(field.name, field.value);
  return object;
}

double numberAt(const val& object, const char* name) {
  return object[name].as<double>();
}

Plane readPlane(const val& plane) {
  const val weights = plane["w"];
  Plane result{Vector(wholeAt<Index>(weights, "length")), numberAt(plane, "b")};
  viewOf(result.w).call<void>("set", weights);
  return result;
}

Recipe readRecipe(const val& recipe) {
  return {.shape = wholeAt<Shape>(recipe, "shape"),
          .dimensions = wholeAt<int>(recipe, "dimensions"),
          .positives = wholeAt<int>(recipe, "positives"),
          .negatives = wholeAt<int>(recipe, "negatives"),
          .spread = numberAt(recipe, "spread"),
          .overlap = numberAt(recipe, "overlap"),
          .elongation = numberAt(recipe, "elongation"),
          .outliers = numberAt(recipe, "outliers"),
          .noise = numberAt(recipe, "noise"),
          .seed = wholeAt<std::uint32_t>(recipe, "seed")};
}

Options readOptions(const val& options) {
  const val given = options["givenStart"];
  return {.rate = numberAt(options, "rate"),
          .iterations = wholeAt<int>(options, "iterations"),
          .start = wholeAt<Start>(options, "start"),
          .givenStart = given.isNull() ? Plane{} : readPlane(given),
          .shuffle = options["shuffle"].isTrue(),
          .decay = numberAt(options, "decay"),
          .seed = wholeAt<std::uint32_t>(options, "seed"),
          .C = numberAt(options, "C"),
          .threshold = wholeAt<Threshold>(options, "threshold"),
          .standardize = options["standardize"].isTrue()};
}

}  // namespace hyperplane::wasm
