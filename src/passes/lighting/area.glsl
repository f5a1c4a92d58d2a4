// Spheres, tubes and discs by their representative point (Karis 2013, "Real Shading in Unreal Engine 4"): the highlight
// is that of a point light at the place on the shape that is nearest to the mirrored view.
//
// Moving the light spreads the highlight, so it is dimmed to keep its energy. The shape is first shrunk, the more the
// rougher the surface, by just so much that this also gives the highlight's middle the brightness of the true integral.
#ifndef RUSHLIGHT_LIGHTING_AREA_GLSL
#define RUSHLIGHT_LIGHTING_AREA_GLSL

#include "passes/lighting/brdf.glsl"
#include "passes/lighting/source.glsl"

struct Representative {
  vec3 to_light;
  float scale;  // Of the source's illuminance.
};

// From -1 to 1 along a tube: where it passes nearest to a ray.
float nearest_along(Source source, vec3 ray) {
  vec3 axis_across = source.half_axis - ray * dot(ray, source.half_axis);
  float along = -dot(source.centre, axis_across) / max(dot(axis_across, axis_across), 1e-12);
  // A ray that leaves the tube behind comes nearest, in angle, to the end that it points to most.
  bool ahead = dot(source.centre + along * source.half_axis, ray) > 0.0;
  return ahead ? clamp(along, -1.0, 1.0) : -sign(along);
}

// Angles are in radians, as seen from the surface.
Representative representative_of(Source source, Reflector reflector) {
  vec3 mirrored = reflect(-reflector.to_eye, reflector.normal);
  // A lobe is twice alpha wide along the plane of the view, and narrower across it by the cosine.
  float lobe = 2.0 * sqrt(reflector.alpha_squared * max(reflector.eye_cosine, 0.1));
  vec3 point = source.centre;
  vec3 to_point = source.to_light;
  float half_span = 0.0;
  if (source.half_axis != vec3(0.0)) {
    vec3 nearest = source.centre + nearest_along(source, mirrored) * source.half_axis;
    float span = length(cross(source.half_axis, nearest)) / max(dot(nearest, nearest), 1e-12);
    half_span = sqrt(square(span) + square(lobe)) - lobe;
    source.half_axis *= half_span / max(span, 1e-6);
    point += nearest_along(source, mirrored) * source.half_axis;
    to_point = renormalise_or(point, reflector.normal);
  }

  // The radius of a flat disc with the sphere's solid angle.
  float per_distance_squared = 1.0 / max(dot(point, point), max(square(source.radius), 1e-12));
  float sine_squared = square(source.radius) * per_distance_squared;
  float solid_angle_ratio = 2.0 / (1.0 + sqrt(saturate(1.0 - sine_squared)));
  float disc_squared = solid_angle_ratio * sine_squared;
  float rim = 0.25 * pi * lobe;
  float reach = sqrt(disc_squared + square(rim)) - rim;
  float spread = square(lobe) + disc_squared + half_span * (lobe + 4.0 / pi * reach);

  float cosine = 1.0 - 0.5 * square(reach);
  float rim_sine_squared = square(reach) * (1.0 - 0.25 * square(reach));
  vec3 aside = mirrored - to_point * dot(mirrored, to_point);
  vec3 on_rim = to_point * cosine + aside * sqrt(rim_sine_squared / max(dot(aside, aside), 1e-12));
  vec3 miss = mirrored - to_point;
  bool hits = dot(miss, miss) <= square(reach);
  return Representative(hits ? mirrored : on_rim, solid_angle_ratio * square(lobe) * per_distance_squared / spread);
}

// The cosine of a source that may be partly below the horizon: its mean over a band of the same height.
float cosine_above_horizon(Source source, vec3 normal) {
  float cosine = dot(normal, source.to_light);
  vec3 axis_across = source.half_axis - source.to_light * dot(source.to_light, source.half_axis);
  float band = min(0.85 * source.radius + abs(dot(normal, axis_across)), 1.0);
  return cosine >= band ? cosine : square(max(cosine + band, 0.0)) / max(4.0 * band, 1e-9);
}

Reflector smoothed(Reflector reflector, float bias) {
  float roughness = clamp(sqrt(sqrt(reflector.alpha_squared)) - bias, least_roughness, 1.0);
  reflector.alpha_squared = square(square(roughness));
  reflector.eye_masking = smith_term(reflector.eye_cosine, reflector.alpha_squared);
  return reflector;
}

// Its size would change the highlight by under 3%: it is a sixth as wide.
bool shines_as_point(Source source, Reflector reflector) {
  if (source.half_axis != vec3(0.0) || source.smoothness_bias != 0.0) return false;
  float lobe_squared = 4.0 * reflector.alpha_squared * max(reflector.eye_cosine, 0.1);
  return square(source.radius) <= 0.03 * lobe_squared;
}

// Like `add_light`, for a source of any size on any side of the surface. Neighbouring pixels disagree on whether its
// size matters, so both cases share all the code that they can.
void add_source(inout Radiance radiance, Reflector reflector, Source source) {
  if (!any_area_lights) {
    if (dot(reflector.normal, source.to_light) > 0.0)
      add_light(radiance, reflector, source.to_light, source.illuminance);
    return;
  }
  Representative point = Representative(source.to_light, 1.0);
  if (!shines_as_point(source, reflector)) {
    if (source.smoothness_bias != 0.0) reflector = smoothed(reflector, source.smoothness_bias);
    point = representative_of(source, reflector);
  }
  float half_cosine = sqrt(saturate(0.5 + 0.5 * dot(source.to_light, reflector.to_eye)));
  vec3 albedo = diffuse_albedo(reflector, schlick_weight(half_cosine));
  radiance.diffuse += source.illuminance * (cosine_above_horizon(source, reflector.normal) / pi) * albedo;

  if (dot(reflector.normal, point.to_light) <= 0.0) return;
  Radiance highlight = no_radiance;
  add_light(highlight, reflector, point.to_light, source.illuminance * point.scale);
  radiance.specular += highlight.specular;
}

#endif
