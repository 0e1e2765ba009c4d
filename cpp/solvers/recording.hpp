#pragma once

#include "solvers/replay.hpp"
#include "solvers/rule.hpp"

namespace hyperplane {

using MakeRule = std::unique_ptr<Rule> (*)(const Dataset&);

// A replay that runs the rule once, keeps checkpoints, and reaches any update from the nearest one.
std::unique_ptr<Replay> startRecording(MakeRule makeRule, const Dataset& data,
                                       const Options& options);

}  // namespace hyperplane
