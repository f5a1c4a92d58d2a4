#ifndef RUSHLIGHT_COMMON_MATH_GLSL
#define RUSHLIGHT_COMMON_MATH_GLSL

const float pi = 3.14159265;

// Radiance stops here, so that sums of it stay finite.
const float largest_radiance = 1e30;

#define saturate(value) clamp(value, 0.0, 1.0)

float square(float value) {
  return value * value;
}

float max_of(vec3 value) {
  return max(value.x, max(value.y, value.z));
}

float sum_of(vec3 value) {
  return value.x + value.y + value.z;
}

// Works at any scale, where squaring the components would overflow or vanish.
vec3 normalise_or(vec3 vector, vec3 fallback) {
  float largest = max_of(abs(vector));
  return largest > 1e-36 && largest < 1e36 ? normalize(vector / largest) : fallback;
}

// The same at half the cost, for a vector that is made of unit vectors.
vec3 renormalise_or(vec3 vector, vec3 fallback) {
  float length_squared = dot(vector, vector);
  return length_squared > 1e-30 ? vector * inversesqrt(length_squared) : fallback;
}

// `atan(point.y, point.x)` to within 1e-5, at a third of the cost, and 0 at the origin. Abramowitz and Stegun, 4.4.47.
float angle_of(vec2 point) {
  vec2 size = abs(point);
  float tangent = min(size.x, size.y) / max(max(size.x, size.y), 1e-37);
  float squared = square(tangent);
  float tail = 0.180141 + squared * (-0.085133 + squared * 0.0208351);
  float angle = tangent * (0.999866 + squared * (-0.3302995 + squared * tail));
  if (size.y > size.x) angle = 0.5 * pi - angle;
  if (point.x < 0.0) angle = pi - angle;
  return point.y < 0.0 ? -angle : angle;
}

// Carries normals as `transform` carries points, up to a scale that is negative if it mirrors.
mat3 cofactors(mat3 transform) {
  return mat3(cross(transform[1], transform[2]), cross(transform[2], transform[0]), cross(transform[0], transform[1]));
}

// Its third axis is `direction`.
mat3 axes_round(vec3 direction) {
  vec3 across = normalize(cross(direction, abs(direction.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
  return mat3(across, cross(direction, across), direction);
}

// A unit vector as a point in -1..1 squared. Cigolle et al. 2014, "A Survey of Efficient Representations for
// Independent Unit Vectors".
vec2 to_octahedral(vec3 direction) {
  vec2 point = direction.xy / sum_of(abs(direction));
  vec2 signs = mix(vec2(-1.0), vec2(1.0), greaterThanEqual(point, vec2(0.0)));
  return direction.z >= 0.0 ? point : (1.0 - abs(point.yx)) * signs;
}

vec3 from_octahedral(vec2 point) {
  float z = 1.0 - abs(point.x) - abs(point.y);
  float fold = max(-z, 0.0);
  return normalize(vec3(point + mix(vec2(fold), vec2(-fold), greaterThanEqual(point, vec2(0.0))), z));
}

// 16 bits for each coordinate.
uint pack_pixel(ivec2 pixel) {
  return uint(pixel.x | pixel.y << 16);
}

ivec2 unpack_pixel(uint word) {
  return ivec2(word & 0xffffu, word >> 16);
}

// In the low 2 * `bits` bits. The axes are exact.
uint pack_direction(vec3 direction, int bits) {
  float middle = float((1 << (bits - 1)) - 1);
  uvec2 code = uvec2(to_octahedral(direction) * middle + middle + 0.5);
  return code.x | code.y << bits;
}

vec3 unpack_direction(uint word, int bits) {
  float middle = float((1 << (bits - 1)) - 1);
  vec2 code = vec2(bitfieldExtract(word, 0, bits), bitfieldExtract(word, bits, bits));
  return from_octahedral((code - middle) / middle);
}

#endif
