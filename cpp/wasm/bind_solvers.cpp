// Fits and replays, on the training part.

#include <emscripten/bind.h>

#include "state.hpp"
#include "values.hpp"

namespace hyperplane::wasm {
namespace {

// The share that is done, or null once it is all done.
template <typename Work>
val advance(Work& work, int cells) {
  return work.advance(cells) ? val::null() : val(work.progress());
}

void beginFit(const std::string& solver, const val& options) {
  state().job = startJob(solver, state().data.train(), readOptions(options));
}

val advanceFit(int cells) {
  return advance(*state().job, cells);
}

void keepMultipliers(Dual& dual) {
  if (state().data.holdsOut()) {
    state().multipliers.setZero(state().data.all().rows());
    for (Index row = 0; row < dual.multipliers.size(); ++row) {
      state().multipliers[state().data.rowOf(row)] = dual.multipliers[row];
    }
  } else {
    state().multipliers = std::move(dual.multipliers);
  }
}

val multipliers() {
  return viewOf(state().multipliers);
}

val takeFit() {
  Fit fit = state().job->takeFit();
  state().job.reset();
  if (fit.dual) keepMultipliers(*fit.dual);
  return objectOf({
      {"plane", fit.plane},
      {"status", fit.status},
      {"iterations", fit.iterations},
      {"objective", fit.objective},
      {"updates", std::optional<double>(fit.updates)},
      {"start", fit.start ? planeValue(*fit.start) : val::null()},
      {"gap", fit.dual ? val(fit.dual->gap) : val::null()},
  });
}

void beginReplay(const std::string& solver, const val& options) {
  state().replay.reset();
  state().replay = startReplay(solver, state().data.train(), readOptions(options));
}

val advanceReplay(int cells) {
  return advance(*state().replay, cells);
}

val passes() {
  return listOf(state().replay->passes(), [](const PassRecord& record) {
    return objectOf({{"pass", record.pass},
                     {"updates", record.updates},
                     {"loss", record.loss},
                     {"errors", record.errors}});
  });
}

val seek(double update) {
  Frame frame = state().replay->seek(static_cast<std::int64_t>(update));
  for (Index& row : frame.rows) row = state().data.rowOf(row);
  const val rows(emscripten::typed_memory_view(frame.rows.size(), frame.rows.data()));
  return objectOf({
      {"update", frame.update},
      {"pass", frame.pass},
      {"previousPassEnd", frame.previousPassEnd},
      {"nextPassEnd", frame.nextPassEnd},
      {"before", frame.before},
      {"after", frame.after},
      {"kept", frame.kept ? planeValue(*frame.kept) : val::null()},
      {"rows", val::global("Uint32Array").new_(rows)},
      {"ruleBefore", listOf(frame.ruleBefore)},
      {"ruleAfter", listOf(frame.ruleAfter)},
      {"direction", listOf(frame.direction)},
      {"rate", frame.rate},
      {"factor", frame.factor},
      {"score", frame.score},
  });
}

val path(double update, int most) {
  return listOf(state().replay->path(static_cast<std::int64_t>(update), most), planeValue);
}

}  // namespace

EMSCRIPTEN_BINDINGS(solvers) {
  emscripten::function("beginFit", beginFit);
  emscripten::function("advanceFit", advanceFit);
  emscripten::function("takeFit", takeFit);
  emscripten::function("multipliers", multipliers);
  emscripten::function("beginReplay", beginReplay);
  emscripten::function("advanceReplay", advanceReplay);
  emscripten::function("passes", passes);
  emscripten::function("seek", seek);
  emscripten::function("path", path);
}

}  // namespace hyperplane::wasm
