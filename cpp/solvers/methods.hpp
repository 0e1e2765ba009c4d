#pragma once

// The methods that the table in solve.cpp lists, besides svm.hpp and logistic.hpp.

#include <memory>

#include "solvers/fit.hpp"
#include "solvers/options.hpp"
#include "solvers/rule.hpp"

namespace hyperplane {

Fit fitLeastSquares(const Dataset& data, const Options& options);
Fit fitFisher(const Dataset& data, const Options& options);

std::unique_ptr<Rule> perceptronRule(const Dataset& data);
std::unique_ptr<Rule> batchPerceptronRule(const Dataset& data);
std::unique_ptr<Rule> pocketRule(const Dataset& data);
std::unique_ptr<Rule> lmsRule(const Dataset& data);
std::unique_ptr<Rule> hoKashyapRule(const Dataset& data);

}  // namespace hyperplane
