#include "passes/material/features.hpp"

#include "scene/settings.hpp"

namespace rushlight::passes {

void FeatureCount::count(uint features, int sign) {
  for (uint bit = 0; bit < feature_count; ++bit) {
    if ((features >> bit & 1) != 0) users_.at(bit) += sign;
  }
}

uint FeatureCount::present() const {
  uint features = 0;
  for (uint bit = 0; bit < feature_count; ++bit) {
    if (users_.at(bit) > 0) features |= 1U << bit;
  }
  return features;
}

uint enabled_features(const Settings& settings, uint features) {
  if (!setting::clearcoat_enabled(settings)) features &= ~feature_clearcoat;
  if (!setting::sheen_enabled(settings)) features &= ~feature_sheen;
  if (!setting::subsurface_enabled(settings)) features &= ~feature_skin;
  if (!setting::hair_enabled(settings)) features &= ~feature_hair;
  if (!setting::foliage_enabled(settings)) features &= ~feature_foliage;
  if (!setting::refraction_enabled(settings)) features &= ~(feature_bending | feature_frosting);
  return features;
}

Instances allowed_by(const Settings& settings, Instances instances) {
  if (!setting::wind_enabled(settings)) instances.vertex_features &= ~vertex_wind;
  if (!setting::vertex_animation_enabled(settings)) instances.vertex_features &= ~vertex_animation;
  if (!setting::fur_enabled(settings)) instances.vertex_features &= ~vertex_fur;
  if (!setting::swarm_enabled(settings)) instances.swarm = {};
  if (!setting::forces_enabled(settings)) instances.air.velocity = instances.air.carried = instances.air.bend = {};
  return instances;
}

}  // namespace rushlight::passes
