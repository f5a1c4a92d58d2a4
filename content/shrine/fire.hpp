#pragma once

#include "kit/model.hpp"
#include "kit/random.hpp"

namespace rushlight::shrine {

/// Gathers all that burns in a scene. Each light sits just above its flames, which would otherwise shade it.
class Fires {
 public:
  /// An iron basket of burning coals on three legs.
  void add_brazier(vec3 foot, double candela, kit::Random& random);

  /// Candles within `radius` of a place, tallest in the middle. They give no light of their own.
  void add_candles(vec3 place, float radius, int count, kit::Random& random);

  /// One light that stands for a group of candles.
  void add_candlelight(vec3 place, double candela);

  void add_to(kit::Model& model) const;

 private:
  void add_blaze(vec3 base, kit::Random& random);

  kit::Mesh iron_;
  kit::Mesh coals_;
  kit::Mesh wax_;
  kit::Mesh flames_;
  std::vector<Light> lights_;
};

}  // namespace rushlight::shrine
