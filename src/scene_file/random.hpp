#pragma once

// SplitMix64 (Steele, Lea and Flood, 2014). The standard library's distributions differ between platforms, and a
// scene must not. Changing anything here rearranges every scene that has been written.

#include <cstdint>

namespace rushlight::scene_file {

/// Number `index` of the sequence that `seed` starts.
constexpr std::uint64_t random_bits(std::uint64_t seed, std::uint64_t index) {
  std::uint64_t bits = seed + (index + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

/// From 0 up to 1.
constexpr double random_fraction(std::uint64_t seed, std::uint64_t index) {
  return static_cast<double>(random_bits(seed, index) >> 11) * 0x1p-53;
}

class Random {
 public:
  explicit Random(std::uint64_t seed) : seed_(seed) {}

  double between(double low, double high) { return low + (high - low) * random_fraction(seed_, drawn_++); }
  /// Within a stretch of this length that is centred on 0.
  double across(double length) { return between(-length / 2, length / 2); }

 private:
  std::uint64_t seed_;
  std::uint64_t drawn_ = 0;
};

}  // namespace rushlight::scene_file
