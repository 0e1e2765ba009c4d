#pragma once

#include "solvers/rough/floats.hpp"

namespace hyperplane::logistic {

// The rows' part of the loss in single precision, as a function of their margins y·f.
class RoughLoss {
 public:
  // Within a plane of margins that two directions span.
  struct Shape {
    Eigen::Vector2d slope;
    Eigen::Matrix2d curvature;
  };

  // All but the first `rows` margins are padding.
  RoughLoss(rough::Floats margins, Index rows);

  [[nodiscard]] const rough::Floats& margins() const { return margins_; }
  // The probabilities of the wrong labels.
  [[nodiscard]] const rough::Floats& pulls() const { return pulls_; }
  // The second derivatives.
  [[nodiscard]] const rough::Floats& weights() const { return weights_; }
  // Within a third of the truth.
  [[nodiscard]] double value() const;
  [[nodiscard]] Shape shapeAlong(const rough::Floats& first, const rough::Floats& second) const;

  void move(const Eigen::Vector2d& lengths, const rough::Floats& first,
            const rough::Floats& second);

 private:
  void update();

  rough::Floats margins_;
  rough::Floats pulls_;
  rough::Floats weights_;
};

}  // namespace hyperplane::logistic
