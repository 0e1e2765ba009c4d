#include "solvers/recording.hpp"

#include <algorithm>

#include "solvers/kernels.hpp"
#include "solvers/run.hpp"
#include "solvers/thinned.hpp"
#include "solvers/workspace.hpp"

namespace hyperplane {
namespace {

constexpr std::int64_t kFirstCheckpointCells = 1 << 14;
constexpr std::int64_t kPassPairs = 512;
// With fewer recorded planes than this before an update, its path is worked out afresh.
constexpr std::int64_t kLeastPathSamples = 64;

// How many pairs of items of this many numbers fit in 16 MB.
std::int64_t pairsThatFit(Index numbers, std::int64_t most) {
  return std::clamp<std::int64_t>((1 << 20) / numbers, 2, most);
}

class Recording : public Replay {
 public:
  Recording(MakeRule makeRule, const Dataset& data, const Options& options)
      : workspace_(data, options),
        run_(makeRule(workspace_.data()), workspace_.data(), workspace_.options()),
        cursor_(run_.start()),
        checkpoints_(pairsThatFit(3 * data.features() + cursor_.margins.size(), 256),
                     kFirstCheckpointCells),
        planes_(pairsThatFit(4 * data.features(), 2048), 1),
        passes_(kPassPairs, 1) {
    checkpoints_.add(cursor_);
    planes_.add(cursor_.plane);
  }

  bool advance(std::int64_t cells) override {
    for (const std::int64_t from = spent_; !recorded_ && spent_ - from < cells;) {
      recordStep(std::min(cells - (spent_ - from), checkpoints_.stride()));
    }
    return recorded_;
  }

  [[nodiscard]] double progress() const override { return recorded_ ? 1 : run_.progress(cursor_); }
  [[nodiscard]] std::int64_t updates() const override { return updates_; }
  [[nodiscard]] const std::vector<PassRecord>& passes() const override { return passes_.items; }

  Frame seek(std::int64_t update) override {
    Frame frame;
    frame.update = std::clamp<std::int64_t>(update, 0, updates_);
    moveTo(std::max<std::int64_t>(frame.update - 1, 0));
    frame.before = workspace_.inOwnUnits(cursor_.plane);
    frame.ruleBefore = stacked(cursor_.plane);
    if (frame.update == 0) {
      frame.direction = Vector::Zero(frame.ruleBefore.size());
    } else {
      frame.pass = cursor_.passes + 1;
      frame.previousPassEnd = cursor_.updatesBeforePass;
      run_.explain(cursor_, frame);
      run_.pauseAfter(cursor_, frame.update);
    }
    frame.after = workspace_.inOwnUnits(cursor_.plane);
    frame.ruleAfter = stacked(cursor_.plane);
    if (cursor_.kept) frame.kept = workspace_.inOwnUnits(*cursor_.kept);
    frame.nextPassEnd = cursor_.status ? updates_ : endOfCursorPass();
    return frame;
  }

  std::vector<Plane> path(std::int64_t update, int most) override {
    if (most < 1) return {};
    const std::int64_t last = std::clamp<std::int64_t>(update, 0, updates_);
    const std::int64_t stride = planes_.stride();
    std::int64_t spacing = most > 1 ? (last + most - 2) / (most - 1) : 1;
    if (last >= most && last >= kLeastPathSamples * stride) {
      spacing = (spacing + stride - 1) / stride * stride;
    }
    std::vector<Plane> planes;
    for (std::int64_t at = 0; most > 1 && at < last; at += spacing) planes.push_back(planeAt(at));
    planes.push_back(planeAt(last));
    return planes;
  }

 private:
  void recordStep(std::int64_t cells) {
    const int pass = cursor_.passes;
    spent_ += run_.step(cursor_, cells, planes_.due());
    updates_ = cursor_.updates;
    recorded_ = cursor_.status.has_value();
    if (updates_ == planes_.due()) planes_.add(cursor_.plane);
    if (spent_ - checkpointSpent_ >= checkpoints_.stride()) {
      checkpoints_.add(cursor_);
      checkpointSpent_ = spent_;
    }
    if (cursor_.passes == pass) return;
    if (recorded_) {
      passes_.items.push_back(passRecord());
    } else if (pass == passes_.due()) {
      passes_.add(passRecord());
    }
  }

  [[nodiscard]] PassRecord passRecord() const {
    return {.pass = cursor_.passes,
            .updates = cursor_.updates,
            .loss = cursor_.lastPassLoss,
            .errors = countErrors(workspace_.given(), workspace_.inOwnUnits(cursor_.reported()))};
  }

  // Leaves the cursor paused between `update` and the next one.
  void moveTo(std::int64_t update) {
    const RunState& nearest =
        *(std::ranges::upper_bound(checkpoints_.items, update, {}, &RunState::updates) - 1);
    if (cursor_.updates > update || cursor_.updates < nearest.updates) cursor_ = nearest;
    run_.pauseAfter(cursor_, update);
  }

  Plane planeAt(std::int64_t update) {
    if (update % planes_.stride() == 0) {
      return workspace_.inOwnUnits(planes_.items[update / planes_.stride()]);
    }
    moveTo(update);
    return workspace_.inOwnUnits(cursor_.plane);
  }

  std::int64_t endOfCursorPass() {
    const int pass = cursor_.passes + 1;
    const auto record = std::ranges::lower_bound(passes_.items, pass, {}, &PassRecord::pass);
    if (record->pass == pass) return record->updates;
    if (unrecordedPass_.pass != pass) {
      RunState ahead = cursor_;
      run_.step(ahead, Run::kUnlimited);
      unrecordedPass_ = {.pass = pass, .updates = ahead.updates};
    }
    return unrecordedPass_.updates;
  }

  Workspace workspace_;
  Run run_;
  RunState cursor_;
  Thinned<RunState> checkpoints_;  // Spaced by cells, so that every seek costs about the same.
  Thinned<Plane> planes_;          // Spaced by updates.
  Thinned<PassRecord> passes_;
  PassRecord unrecordedPass_;
  std::int64_t spent_ = 0;
  std::int64_t checkpointSpent_ = 0;
  std::int64_t updates_ = 0;
  bool recorded_ = false;
};

}  // namespace

std::unique_ptr<Replay> startRecording(MakeRule makeRule, const Dataset& data,
                                       const Options& options) {
  return std::make_unique<Recording>(makeRule, data, options);
}

}  // namespace hyperplane
