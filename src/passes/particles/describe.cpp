#include "passes/particles/describe.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace rushlight::passes {
namespace {

static_assert(std::to_underlying(ParticleForm::decal) == form_decal);
static_assert(std::to_underlying(ParticleMask::splat) == mask_splat);

/// How far ahead of the camera the middle of its weather lies, as a share of the box.
constexpr double weather_ahead = 0.35;

bool is_all(const Curve<Colour>& curve, float grey) {
  return std::ranges::all_of(curve, [&](Colour colour) { return to_glm(colour) == vec3(grey); });
}

bool is_lit(const Emitter& emitter) {
  const bool has_own_colour = emitter.material.distortion == 0 && emitter.body.form != ParticleForm::decal;
  return has_own_colour && !is_all(emitter.material.colour, 0);
}

CurveData add_curve(std::vector<vec4>& values, const Curve<Colour>& curve) {
  const auto first = static_cast<uint>(values.size());
  for (const Colour colour : curve) values.emplace_back(to_glm(colour), 0);
  return {.first = first, .count = static_cast<uint>(curve.size())};
}

CurveData add_curve(std::vector<vec4>& values, const Curve<double>& curve, double scale = 1) {
  const auto first = static_cast<uint>(values.size());
  for (const double value : curve) values.emplace_back(value * scale, 0, 0, 0);
  return {.first = first, .count = static_cast<uint>(curve.size())};
}

/// From 0 to 1, by the trapezium rule. A curve of one value gains a second.
CurveData add_integral(std::vector<vec4>& values, const Curve<double>& curve) {
  const std::size_t spans = std::max<std::size_t>(curve.size() - 1, 1);
  Curve<double> sums{0};
  for (std::size_t i = 0; i < spans; ++i) sums.push_back(sums.back() + (curve[i] + curve[(i + 1) % curve.size()]) / 2);
  return add_curve(values, sums, 1 / static_cast<double>(spans));
}

}  // namespace

uint sprite_features_of(const ParticleSource& source) {
  const ParticleForm form = source.emitter().body.form;
  const ParticleMaterial& material = source.emitter().material;
  uint features = 0;
  if (form == ParticleForm::trail || form == ParticleForm::bolt) features |= sprites_ribbons;
  if (form == ParticleForm::flare) features |= sprites_flares;
  if (form == ParticleForm::decal) features |= sprites_decals;
  if (material.colour_map || material.mask_map) features |= sprites_maps;
  if (material.noise > 0 || material.warp > 0) features |= sprites_noise;
  if (is_lit(source.emitter())) features |= sprites_lit;
  return features;
}

DrawnEmitter drawn_emitter(const ParticleSource& source, const Viewpoint& viewpoint, std::vector<vec4>& curves) {
  const Emitter& emitter = source.emitter();
  const ParticleBody& body = emitter.body;
  const ParticleMaterial& material = emitter.material;
  const double scale = emitter.transform.scale.x;
  const dvec3 box = emitter.around == EmitterAround::nothing ? dvec3(0) : to_glm(emitter.area) * scale;
  const bool goes_with_camera = emitter.around == EmitterAround::camera;
  const dvec3 origin = source.origin() - viewpoint.eye;
  return {.oldest = source.oldest(),
          .sprite_count = source.sprite_count(),
          .pieces = pieces_of(body),
          .segments = body.segments,
          .seed = emitter.seed,
          .form = std::to_underlying(body.form),
          .mask = std::to_underlying(material.mask),
          .is_lit = is_lit(emitter),
          .is_sheltered = emitter.motion.sheltered,
          .shows_once_stuck = body.form == ParticleForm::decal && emitter.motion.collision == Collision::stick,
          .size = add_curve(curves, body.size, scale),
          .turn = add_integral(curves, body.spin),
          .colour = add_curve(curves, material.colour),
          .emission = add_curve(curves, material.emission),
          .opacity = add_curve(curves, material.opacity),
          .erosion = add_curve(curves, material.erosion),
          .origin = goes_with_camera ? glm::mod(origin, box) : origin,
          .wrapping = box,
          .box_centre = goes_with_camera ? viewpoint.forward() * box * weather_ahead : origin,
          .reach = to_glm(emitter.transform.rotation) * to_glm(body.reach) * scale,
          .size_variety = static_cast<float>(body.size_variety),
          .aspect = static_cast<float>(body.aspect),
          .tilt = static_cast<float>(glm::radians(body.tilt)),
          .stretch = static_cast<float>(body.stretch),
          .trail_interval = source.trail_interval(),
          .jaggedness = static_cast<float>(body.jaggedness),
          .noise_speed = static_cast<float>(material.noise_speed * material.noise_scale * body.aspect),
          .frame_rate = static_cast<float>(material.frame_rate),
          .frame_count = static_cast<uint>(material.frames.width * material.frames.height),
          .softness = static_cast<float>(material.softness * scale),
          .anisotropy = static_cast<float>(material.anisotropy),
          .distortion = static_cast<float>(material.distortion * scale)};
}

SpriteLook sprite_look(const ParticleSource& source, std::vector<vec4>& curves) {
  const Emitter& emitter = source.emitter();
  const ParticleMaterial& material = emitter.material;
  const ParticleMaps& maps = source.maps();
  const int map_width = std::max({material.colour_map.size().width, material.mask_map.size().width, 1});
  return {.ramp = is_all(material.ramp, 1) ? CurveData{} : add_curve(curves, material.ramp),
          .gradient = is_all(material.gradient, 1) ? CurveData{} : add_curve(curves, material.gradient),
          .hardness = static_cast<float>(material.hardness),
          .noise = static_cast<float>(material.noise),
          .warp = static_cast<float>(material.warp),
          .form = std::to_underlying(emitter.body.form),
          .noise_scale = dvec2(1, emitter.body.aspect) * material.noise_scale,
          .additive = static_cast<float>(material.additive),
          .inverse_softness = static_cast<float>(1 / std::max(material.softness * emitter.transform.scale.x, 1e-9)),
          .noise_map = maps.noise,
          .colour_map = maps.colour,
          .mask_map = maps.mask,
          .roughness = static_cast<float>(material.roughness),
          .frames = to_glm(material.frames),
          .noise_mip = static_cast<float>(std::log2(maps.noise_side * material.noise_scale)),
          .map_mip = static_cast<float>(std::log2(static_cast<double>(map_width) / material.frames.width))};
}

}  // namespace rushlight::passes
