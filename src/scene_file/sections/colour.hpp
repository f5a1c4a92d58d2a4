#pragma once

#include "rushlight/light.hpp"
#include "scene_file/table.hpp"

namespace rushlight::scene_file {

/// From `colour` or `kelvin`. White with neither.
inline Colour read_light_colour(Table& table) {
  const Value* given = table.one_of({"colour", "kelvin"});
  if (given == nullptr) return {.r = 1, .g = 1, .b = 1};
  return given->key == "colour" ? given->colour() : black_body(given->number({.min = 1000, .max = 40'000}));
}

}  // namespace rushlight::scene_file
