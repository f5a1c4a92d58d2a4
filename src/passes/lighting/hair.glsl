// Light off and through parallel strands: the three lobes of Marschner et al. 2003, "Light Scattering from Human Hair
// Fibers", with the fits of Karis 2016, "Physically Based Hair Shading in Unreal". They multiply the illuminance on a
// plane that faces the light.
#ifndef RUSHLIGHT_LIGHTING_HAIR_GLSL
#define RUSHLIGHT_LIGHTING_HAIR_GLSL

#include "passes/lighting/brdf.glsl"

struct Strands {
  vec3 direction;
  vec3 colour;
  float width;  // Of the first lobe along the strand, in sines.
  float tilt;
  vec2 reflectance;  // Head on, and grazing.
  float translucency;
};

// Inclinations are from the plane across the strand, and the azimuth is in that plane.
struct StrandAngles {
  float sum_of_sines;
  float half_difference_cosine;
  float azimuth_cosine;
};

StrandAngles strand_angles(vec3 strand, vec3 to_eye, vec3 to_light) {
  vec2 sines = vec2(dot(strand, to_eye), dot(strand, to_light));
  float cosines = sqrt(max((1.0 - square(sines.x)) * (1.0 - square(sines.y)), 1e-8));
  return StrandAngles(sines.x + sines.y, sqrt(max(0.5 + 0.5 * (cosines + sines.x * sines.y), 1e-4)),
                      clamp((dot(to_eye, to_light) - sines.x * sines.y) / cosines, -1.0, 1.0));
}

float bell(float offset, float width) {
  return exp(-0.5 * square(offset / width)) / (sqrt(2.0 * pi) * width);
}

float strand_fresnel(Strands strands, float cosine) {
  return mix(strands.reflectance.x, strands.reflectance.y, schlick_weight(cosine));
}

// A white highlight off the cuticle, nearer the root, and a coloured one off the inside of the far wall.
vec3 hair_reflection(Strands strands, vec3 to_eye, vec3 to_light) {
  StrandAngles angles = strand_angles(strands.direction, to_eye, to_light);
  float outer = bell(angles.sum_of_sines - 2.0 * strands.tilt, strands.width);
  outer *= 0.25 * sqrt(0.5 + 0.5 * angles.azimuth_cosine);
  outer *= strand_fresnel(strands, sqrt(saturate(0.5 + 0.5 * dot(to_eye, to_light))));

  float fresnel = strand_fresnel(strands, 0.5 * angles.half_difference_cosine);
  float inner = bell(angles.sum_of_sines + 4.0 * strands.tilt, 2.0 * strands.width);
  inner *= exp(17.0 * angles.azimuth_cosine - 16.78) * square(1.0 - fresnel) * fresnel;
  return outer + inner * pow(max(strands.colour, 1e-8), vec3(0.8 / angles.half_difference_cosine));
}

// Light that crosses the strands and carries on, nearly straight.
vec3 hair_transmission(Strands strands, vec3 to_eye, vec3 to_light) {
  StrandAngles angles = strand_angles(strands.direction, to_eye, to_light);
  float lobe = bell(angles.sum_of_sines + strands.tilt, strands.width) * exp(-3.65 * angles.azimuth_cosine - 3.98);
  float entering = 1.0 - strand_fresnel(strands, angles.half_difference_cosine);
  return strands.colour * (strands.translucency * lobe * square(entering));
}

// Strands mirror the environment as a surface would whose normal leant round them towards the eye.
vec3 hair_mirror_normal(vec3 strand, vec3 normal, vec3 to_eye) {
  vec3 facing = renormalise_or(to_eye - strand * dot(strand, to_eye), normal);
  return renormalise_or(mix(normal, facing, 0.75), normal);
}

#endif
