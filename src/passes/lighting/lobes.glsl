// What a finish adds to the standard BRDF. From the top: clearcoat, sheen, then the base, which may be hair, and which
// may let light through. The layers mix as their glTF extensions say.
#ifndef RUSHLIGHT_LIGHTING_LOBES_GLSL
#define RUSHLIGHT_LIGHTING_LOBES_GLSL

#include "passes/lighting/area.glsl"
#include "passes/lighting/environment.glsl"
#include "passes/lighting/hair.glsl"
#include "passes/lighting/sheen.glsl"
#include "passes/material/finish.glsl"
#include "passes/subsurface/profile.glsl"

struct Lobes {
  uint model;
  Finish finish;
  Texture brdf_table;
  Reflector clearcoat;
  vec3 sheen_colour;   // Under the clearcoat.
  float sheen_albedo;  // Towards the eye, if it were white.
  float uncovered;     // What those two leave to the base.
  Strands strands;
  Reflector hair_mirror;
  // Light from behind is reflected off this, which is the surface's mirror image, as a thin wall transmits it.
  Reflector far_side;
  vec3 transmittance;  // Of the view straight through glass.
};

bool has_clearcoat(Lobes lobes) {
  return compiled(feature_clearcoat) && lobes.finish.clearcoat > 0.0;
}

bool has_sheen(Lobes lobes) {
  return compiled(feature_sheen) && lobes.finish.sheen_colour != vec3(0.0);
}

bool is_glass(Lobes lobes) {
  return compiled(feature_glass) && lobes.finish.transmission > 0.0;
}

// Light reaches the eye from either side of it.
bool is_sheet(Lobes lobes) {
  return is_glass(lobes) || is_foliage(lobes.model) || is_hair(lobes.model);
}

Reflector clearcoat_of(Surface surface, Finish finish, vec3 to_eye, Texture brdf_table) {
  surface.normal = finish.clearcoat_normal;
  surface.roughness = finish.clearcoat_roughness;
  Reflector coat = reflector_of(surface, to_eye, brdf_table);
  coat.albedo = vec3(0.0);
  coat.head_on = coat.grazing = vec3(clearcoat_reflectance(finish, to_eye));
  return coat;
}

Reflector far_side_of(Reflector base, float transmission, float translucency) {
  Reflector far_side = base;
  far_side.normal = -base.normal;
  far_side.to_eye = reflect(base.to_eye, base.normal);
  far_side.head_on = base.albedo * transmission * (1.0 - base.coat.x);
  far_side.grazing = base.albedo * transmission * (1.0 - base.coat.y);
  far_side.albedo *= (1.0 - transmission) * translucency;
  return far_side;
}

// Takes from `base` the light that the lobes use.
Lobes lobes_of(Surface surface, Finish finish, inout Reflector base, Texture brdf_table) {
  Lobes lobes;
  lobes.model = surface.model;
  lobes.finish = finish;
  lobes.brdf_table = brdf_table;
  lobes.transmittance = vec3(0.0);
  lobes.uncovered = 1.0;
  if (material_features == 0) return lobes;

  if (has_clearcoat(lobes)) {
    lobes.clearcoat = clearcoat_of(surface, finish, base.to_eye, brdf_table);
    lobes.uncovered -= lobes.clearcoat.head_on.x;
  }
  if (has_sheen(lobes)) {
    lobes.sheen_colour = finish.sheen_colour * lobes.uncovered;
    lobes.sheen_albedo = sheen_albedo(brdf_table, base.eye_cosine, finish.sheen_roughness);
    lobes.uncovered *= 1.0 - max_of(finish.sheen_colour) * lobes.sheen_albedo;
  }
  base.albedo *= lobes.uncovered;
  base.head_on *= lobes.uncovered;
  base.grazing *= lobes.uncovered;

  float transmission = is_glass(lobes) ? finish.transmission : 0.0;
  float translucency = is_foliage(lobes.model) || is_hair(lobes.model) ? finish.share : 0.0;
  lobes.far_side = far_side_of(base, transmission, translucency);
  lobes.transmittance = base.albedo * transmission * (1.0 - dot(base.coat, base.split_sum));
  base.albedo *= (1.0 - transmission) * (1.0 - translucency);

  if (is_hair(lobes.model)) {
    float width = square(max(surface.roughness, 0.15));
    lobes.strands = Strands(finish.strand, surface.base_colour, width, finish.cuticle_tilt, base.coat, translucency);
    lobes.hair_mirror = base;
    lobes.hair_mirror.normal = hair_mirror_normal(finish.strand, base.normal, base.to_eye);
    base.head_on = base.grazing = vec3(0.0);
  }
  return lobes;
}

bool faces(Reflector reflector, Source source) {
  return dot(reflector.normal, top_of(source, reflector.normal)) > 0.0;
}

bool takes_light_from(Lobes lobes, Reflector base, Source source) {
  return is_sheet(lobes) || faces(base, source) || (has_clearcoat(lobes) && faces(lobes.clearcoat, source));
}

// Sheen and hair take a source as a point at its middle: their lobes are far wider than most sources.
void add_source(inout Radiance radiance, Lobes lobes, Reflector base, Source source) {
  float light_cosine = dot(base.normal, source.to_light);
  if (has_clearcoat(lobes)) add_source(radiance, lobes.clearcoat, source);
  if (has_sheen(lobes) && light_cosine > 0.0) {
    float roughness = lobes.finish.sheen_roughness;
    radiance.specular += source.illuminance * lobes.sheen_colour * sheen_lobe(base, roughness, source.to_light);
    // The base gets the lesser of what the sheen leaves on the way in and on the way out.
    vec2 albedos = vec2(sheen_albedo(lobes.brdf_table, light_cosine, roughness), lobes.sheen_albedo);
    vec2 left = 1.0 - max_of(lobes.finish.sheen_colour) * albedos;
    source.illuminance *= saturate(left.x / max(left.y, 1e-4));
  }
  add_source(radiance, base, source);

  if (is_hair(lobes.model)) {
    vec3 lobe = light_cosine > 0.0 ? hair_reflection(lobes.strands, base.to_eye, source.to_light)
                                   : hair_transmission(lobes.strands, base.to_eye, source.to_light);
    // Strands shade each other as the light sinks towards their plane.
    radiance.specular += source.illuminance * lobe * (lobes.uncovered * saturate(3.0 * abs(light_cosine)));
  } else if (is_sheet(lobes) && faces(lobes.far_side, source)) {
    add_source(radiance, lobes.far_side, source);
  }
}

bool is_skin_lit_from_behind(Lobes lobes, Reflector base, Source source) {
  return is_skin(lobes.model) && dot(base.normal, source.to_light) < 0.0;
}

// Light that enters the far side of `thickness` metres of skin, which is taken to be parallel to this side.
void add_source_through_skin(inout Radiance radiance, Lobes lobes, Reflector base, Source source, float thickness) {
  vec3 crossing = share_beyond_circle(thickness * falloff_of(lobes.finish.scatter_distance)) * lobes.finish.share;
  radiance.diffuse += source.illuminance * base.albedo * crossing * (-dot(base.normal, source.to_light) / pi);
}

void add_surroundings(inout Radiance radiance, Lobes lobes, Reflector base, Surroundings around, float roughness,
                      float visibility) {
  if (has_clearcoat(lobes)) {
    radiance.specular += indirect_specular(around, lobes.clearcoat, lobes.finish.clearcoat_roughness, visibility);
  }
  if (has_sheen(lobes)) {
    // Its lobe is as broad as a diffuse one.
    base.albedo = lobes.sheen_colour * lobes.sheen_albedo;
    base.coat = vec2(0.0);
    radiance.specular += indirect_diffuse(around, base, visibility);
  }
  if (is_hair(lobes.model)) {
    radiance.specular += indirect_specular(around, lobes.hair_mirror, roughness, visibility);
  }
  if (is_hair(lobes.model) || is_foliage(lobes.model)) {
    around.volumes = look_up_volumes(around.probes, around.position, -around.face_normal, lobes.far_side.normal);
    radiance.diffuse += indirect_diffuse(around, lobes.far_side, visibility);
  }
}

#endif
