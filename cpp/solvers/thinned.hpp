#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace hyperplane {

// Evenly spaced items from a sequence of unknown length: item i was taken at i·stride. When it is
// full, it drops every other item and doubles the stride.
template <typename Item>
class Thinned {
 public:
  Thinned(std::int64_t pairs, std::int64_t stride) : capacity_(2 * pairs), stride_(stride) {}

  [[nodiscard]] std::int64_t stride() const { return stride_; }
  // Where the next item is to be taken.
  [[nodiscard]] std::int64_t due() const { return std::ssize(items) * stride_; }

  void add(Item item) {
    if (std::ssize(items) == capacity_) {
      const std::size_t half = items.size() / 2;
      for (std::size_t i = 1; i < half; ++i) items[i] = std::move(items[2 * i]);
      while (items.size() > half) items.pop_back();
      stride_ *= 2;
    }
    items.push_back(std::move(item));
  }

  std::vector<Item> items;

 private:
  std::int64_t capacity_;
  std::int64_t stride_;
};

}  // namespace hyperplane
