#pragma once

// The box filter behind every mip chain. Each texel of a level is the mean of exactly the area that it covers in the
// level above.

#include <algorithm>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "scene/image.hpp"

namespace rushlight::bake {

/// Makes the levels below the first as its rows stream past, so that every level is filtered from unrounded values and
/// no more than one row of each is ever held. `Texel` is a GLM vector.
template <class Texel>
class Cascade {
 public:
  using Row = std::span<const Texel>;
  using Sink = std::function<void(std::size_t level, uint y, Row row)>;

  /// `sink` gets each row of each level but the first.
  Cascade(uvec2 size, Sink sink) : size_(size), sink_(std::move(sink)) {
    for (uint level = 0; level < scene::mip_count(size); ++level) {
      sums_.emplace_back(scene::mip_size(size, level).x, Texel(0));
    }
  }

  /// From the top down.
  void take_row(uint y, Row row) { take_row(0, y, row); }

 private:
  using Real = Texel::value_type;
  using Shares = glm::vec<3, Real>;

  /// The shares that texels 2i, 2i + 1 and 2i + 2 of a row of `length` have in texel i of the halved row.
  static Shares footprint(uint i, uint length) {
    if (length == 1) return {1, 0, 0};
    if (length % 2 == 0) return {0.5, 0.5, 0};
    const uint half = length / 2;
    return Shares(half - i, half, i + 1) / static_cast<Real>(length);
  }

  static void add_halved_row(Row row, Real share, std::span<Texel> sums) {
    const auto length = static_cast<uint>(row.size());
    if (length % 2 == 0) {
      for (std::size_t x = 0; x < sums.size(); ++x) {
        sums[x] += (row[2 * x] + row[2 * x + 1]) * (share / 2);
      }
      return;
    }
    for (uint x = 0; x < sums.size(); ++x) {
      const Shares shares = footprint(x, length) * share;
      for (int tap = 0; tap < 3 && shares[tap] > 0; ++tap) {
        sums[x] += row[2 * x + tap] * shares[tap];
      }
    }
  }

  void take_row(std::size_t level, uint y, Row row) {
    if (level + 1 == sums_.size()) return;
    const uint height = scene::mip_size(size_, level).y;
    std::vector<Texel>& sums = sums_[level + 1];
    const bool ends_footprint_of_three = height % 2 == 1 && y % 2 == 0 && y > 0;
    if (ends_footprint_of_three) {
      add_halved_row(row, footprint(y / 2 - 1, height)[2], sums);
      finish_row(level + 1, y / 2 - 1);
    }
    if (y / 2 == scene::mip_size(size_, level + 1).y) return;
    add_halved_row(row, footprint(y / 2, height)[static_cast<int>(y % 2)], sums);
    if (height == 1 || (height % 2 == 0 && y % 2 == 1)) finish_row(level + 1, y / 2);
  }

  void finish_row(std::size_t level, uint y) {
    std::vector<Texel>& row = sums_[level];
    sink_(level, y, row);
    take_row(level, y, row);
    std::ranges::fill(row, Texel(0));
  }

  uvec2 size_;
  Sink sink_;
  std::vector<std::vector<Texel>> sums_;
};

}  // namespace rushlight::bake
