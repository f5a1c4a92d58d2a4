#pragma once

#include "kit/model.hpp"
#include "kit/random.hpp"

namespace rushlight::kit {

/// Gathers all that burns in a scene. Each light sits just above its flames, which would otherwise shade it.
class Fires {
 public:
  /// An iron basket of burning coals on three legs.
  void add_brazier(vec3 foot, double candela, Random& random);

  /// Candles within `radius` of a place, tallest in the middle. They give no light of their own.
  void add_candles(vec3 place, float radius, int count, Random& random);

  /// One light that stands for a group of candles.
  void add_candlelight(vec3 place, double candela);

  /// `iron` must outlive the model.
  void add_to(Model& model, const TextureSet& iron) const;

 private:
  void add_blaze(vec3 base, Random& random);

  Mesh iron_;
  Mesh coals_;
  Mesh wax_;
  Mesh flames_;
  std::vector<Light> lights_;
};

}  // namespace rushlight::kit
