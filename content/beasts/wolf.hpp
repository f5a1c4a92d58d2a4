#pragma once

// What the wolf's body and its clips share.

#include <array>

#include "kit/model.hpp"

namespace rushlight::beasts {

/// Indices into the wolf's joints.
namespace joint {

inline constexpr uint hips = 0, loins = 1, chest = 2, neck = 3, head = 4;
inline constexpr uint tail = 5, tail_links = 3;

/// The first of a leg's four joints: the upper and lower leg, the pastern and the paw.
inline constexpr uint left_fore = 8, left_hind = 12, right_fore = 16, right_hind = 20;
inline constexpr std::array<uint, 4> legs{left_fore, left_hind, right_fore, right_hind};

}  // namespace joint

std::vector<kit::Clip> wolf_clips(const std::vector<kit::Joint>& joints);

}  // namespace rushlight::beasts
