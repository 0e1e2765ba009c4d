#include "state.hpp"

namespace hyperplane::wasm {

State& state() {
  static State only;
  return only;
}

}  // namespace hyperplane::wasm
