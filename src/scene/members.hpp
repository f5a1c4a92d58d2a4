#pragma once

// Tables of a struct's members, so that checking, blending and scene files agree on their names and ranges.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string_view>

#include "rushlight/math.hpp"

namespace rushlight::scene {

enum class Blending : std::uint8_t { by_steps, by_ratios };

template <class Owner>
struct NumberMember {
  std::string_view name;
  double Owner::* member;
  double least;
  double most;
  Blending blending = Blending::by_steps;
};

template <class Owner>
struct ColourMember {
  std::string_view name;
  Colour Owner::* member;
  double most;
};

/// No ratio leads away from 0, so a number that starts or ends there goes by steps.
inline double blend_number(double from, double to, double fraction, Blending blending) {
  if (blending == Blending::by_steps || from <= 0 || to <= 0) return std::lerp(from, to, fraction);
  return std::clamp(from * std::pow(to / from, fraction), std::min(from, to), std::max(from, to));
}

/// Members that are in neither table are `from`'s.
template <class Owner>
Owner blend_members(const Owner& from, const Owner& to, double fraction, const auto& numbers, const auto& colours) {
  Owner blended = from;
  for (const NumberMember<Owner>& each : numbers) {
    blended.*each.member = blend_number(from.*each.member, to.*each.member, fraction, each.blending);
  }
  const auto share = static_cast<float>(fraction);
  for (const ColourMember<Owner>& each : colours) {
    const Colour start = from.*each.member;
    const Colour end = to.*each.member;
    blended.*each.member = {.r = std::lerp(start.r, end.r, share),
                            .g = std::lerp(start.g, end.g, share),
                            .b = std::lerp(start.b, end.b, share)};
  }
  return blended;
}

}  // namespace rushlight::scene
