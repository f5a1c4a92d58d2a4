#pragma once

#include <cstdint>
#include <memory>

#include "rushlight/scene.hpp"
#include "scene_file/assets.hpp"
#include "scene_file/frame.hpp"
#include "scene_file/table.hpp"

namespace rushlight::scene_file {

/// Like `read_texture`, for an image that the CPU reads too.
void read_mask(const Value& file, const std::shared_ptr<void>& owner, Texture& into, Assets& assets);

/// The keys that stand a thing on the scene's terrain, and that say on which parts of it.
class Footing {
 public:
  Footing(Table& table, Assets& assets);

  [[nodiscard]] bool on_ground() const { return on_ground_; }

  struct Stand {
    double height = 0;  ///< What the thing's y is measured from.
    dquat tilt{1, 0, 0, 0};
  };
  [[nodiscard]] Stand stand_at(dvec3 position, const Scene& scene) const;

  /// Whether a copy that starts there is put in the scene.
  [[nodiscard]] bool keeps(dvec3 position, std::uint64_t seed, const Scene& scene) const;

 private:
  struct Habitat {
    Range slope{};  ///< Degrees.
    Range height{};
    Texture mask{};
  };

  bool on_ground_ = false;
  double sink_ = 0;
  double lean_ = 0;
  std::shared_ptr<Habitat> habitat_;  ///< Null if every copy is kept.
};

}  // namespace rushlight::scene_file
