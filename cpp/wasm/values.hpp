#pragma once

// C++ values as plain JavaScript ones, and back. Everything is copied, so neither side ever holds
// an object of the other's. web/engine/core.ts has the types.

#include <emscripten/val.h>

#include <initializer_list>
#include <optional>
#include <type_traits>

#include "data/generators.hpp"
#include "solvers/options.hpp"

namespace hyperplane::wasm {

using emscripten::val;

// Valid only until the next call into the module.
val viewOf(const double* values, Index count);

template <typename Values>
val viewOf(const Values& values) {
  return viewOf(values.data(), static_cast<Index>(values.size()));
}

// A Float64Array of its own.
template <typename Values>
val copyOf(const Values& values) {
  return viewOf(values).template call<val>("slice");
}

val listOf(const double* values, Index count);

template <typename Values>
val listOf(const Values& values) {
  return listOf(values.data(), static_cast<Index>(values.size()));
}

template <typename Items, typename Convert>
val listOf(const Items& items, Convert convert) {
  val list = val::array();
  int index = 0;
  for (const auto& item : items) list.set(index++, convert(item));
  return list;
}

val rowsOf(const RowMatrix& matrix);
val planeValue(const Plane& plane);

// A named value. Numbers of every type become doubles, and an empty optional becomes null.
struct Field {
  Field(const char* name, val value) : name(name), value(std::move(value)) {}
  Field(const char* name, double number);
  Field(const char* name, const std::optional<double>& number);
  Field(const char* name, const Plane& plane);
  template <typename Whole>
    requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
  Field(const char* name, Whole number) : Field(name, static_cast<double>(number)) {}

  const char* name;
  val value;
};

val objectOf(std::initializer_list<Field> fields);

double numberAt(const val& object, const char* name);

// An enumerator travels as its number.
template <typename Whole>
Whole wholeAt(const val& object, const char* name) {
  return static_cast<Whole>(static_cast<std::uint32_t>(numberAt(object, name)));
}

template <typename Convert>
auto readList(const val& list, Convert convert) {
  std::vector<decltype(convert(list))> items(wholeAt<std::size_t>(list, "length"));
  for (std::size_t index = 0; index < items.size(); ++index) items[index] = convert(list[index]);
  return items;
}

Plane readPlane(const val& plane);
Recipe readRecipe(const val& recipe);
Options readOptions(const val& options);

}  // namespace hyperplane::wasm
