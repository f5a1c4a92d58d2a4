// The scene as the GPU holds it.
#ifndef RUSHLIGHT_GEOMETRY_GEOMETRY_H
#define RUSHLIGHT_GEOMETRY_GEOMETRY_H

#include "passes/forces/air.h"

BEGIN_SHARED(passes)

// A material's textures, in the order of `scene::Slot`.
const uint slot_base_colour = 0;
const uint slot_metallic_roughness = 1;
const uint slot_normal = 2;
const uint slot_occlusion = 3;
const uint slot_emission = 4;
const uint slot_specular_weight = 5;
const uint slot_specular_colour = 6;
const uint slot_specular_glossiness = 7;
const uint slot_transmission = 8;
const uint slot_thickness = 9;
const uint slot_clearcoat = 10;
const uint slot_clearcoat_roughness = 11;
const uint slot_clearcoat_normal = 12;
const uint slot_sheen_colour = 13;
const uint slot_sheen_roughness = 14;
const uint slot_subsurface = 15;

// What a material needs beyond the standard model. Shaders hold code only for those that the scene has.
const uint feature_clearcoat = 1;
const uint feature_sheen = 2;
const uint feature_skin = 4;
const uint feature_hair = 8;
const uint feature_foliage = 16;
const uint feature_glass = 32;
const uint feature_bending = 64;    ///< Glass with a volume.
const uint feature_frosting = 128;  ///< Rough glass.
const uint feature_count = 8;

struct MaterialTexture {
  mat3x2 texture_from_uv;
  Texture image;
  uint uv_set;
};

struct MaterialData {
  vec4 base_colour;
  vec3 emission;
  uint used_slots;   ///< A bit for each slot that has a texture.
  vec3 reflectance;  ///< Of the non-metal, head on, before `specular_weight`.
  float specular_weight;
  float metallic;
  float roughness;
  float normal_scale;
  float occlusion_strength;
  float alpha_cutoff;
  float bloom;
  uint unlit;
  uint features;
  vec3 sheen_colour;
  float sheen_roughness;
  vec3 absorption;  ///< Of the volume, per metre.
  float thickness;
  vec3 scatter_distance;
  float share;  ///< The shading model's: `subsurface` or `translucency`.
  float clearcoat;
  float clearcoat_roughness;
  float clearcoat_normal_scale;
  float transmission;
  vec2 strand_in_uv;
  float cuticle_tilt;  ///< Radians.
  float inverse_ior;
  float bump_weight;  ///< How much of the roughness in the normal map's alpha the roughness map lacks.
  float clearcoat_bump_weight;
  float sway;  ///< Radians.
  float flutter;
  vec3 fur_lie;
  float fur_length;
  float fur_spacing;
  float fur_shells;
  uint unused[2];
  MaterialTexture textures[16];
};
DECLARE_BUFFER(MaterialData, 16)

struct Vertex {
  vec3 position;
  uint normal;  ///< Octahedral, 16 bits a coordinate.
};
DECLARE_BUFFER(Vertex, 16)

/// See `bake::Meshlet`.
struct MeshletData {
  vec4 sphere;
  vec3 cone_axis;
  float cone_cutoff;
  uint first_vertex;
  uint vertex_count;
  uint first_triangle;
  uint triangle_count;
};
DECLARE_BUFFER(MeshletData, 16)

/// See `bake::Lod`.
struct LodData {
  uint first_meshlet;
  uint meshlet_count;
  float error;
};
DECLARE_BUFFER(LodData, 4)

/// One primitive. Each deformed instance has a copy that points to its own vertices and tangents.
struct Geometry {
  Reads(uint) meshlet_vertices;
  Reads(uint) meshlet_triangles;
  Reads(Vertex) vertices;
  Reads(vec2) uvs;       ///< Set after set.
  Reads(uint) tangents;  ///< Octahedral, 15 bits a coordinate. The top bit flips the bitangent. May be unbound.
  Reads(uvec2) colours;  ///< 16 bits a channel. May be unbound.
  uint vertex_count;
  uint uv_set_count;
  Reads(Vertex) previous_vertices;
  Reads(MeshletData) meshlets;
  Reads(LodData) lods;
  uint lod_count;
  uint baked_spans;  ///< Of a baked clip, whose `vertices` hold one more frame than this.
  Reads(Vertex) rest_vertices;
  uint outline_lod_count;  ///< They follow the others in `lods`. See `bake::outline_levels`.
  uint unused[3];
};
DECLARE_BUFFER(Geometry, 16)

const uint instance_alive = 1;
const uint instance_mirrored = 2;
const uint instance_double_sided = 4;
const uint instance_masked = 8;
const uint instance_blended = 16;
const uint instance_deformed = 32;
const uint instance_has_normals = 64;
const uint instance_is_points = 128;
const uint instance_is_lines = 256;
/// It emits evenly, like a bulb or a flame. Its back faces cast no shadow, so that a light inside it shines out.
const uint instance_glows = 512;
/// It transmits light, so it is a transparent layer whatever its alpha.
const uint instance_glass = 1024;
/// Its geometry is the `SceneData`'s, with vertices that are measured from the camera and a LOD for each view.
const uint instance_is_terrain = 2048;
const uint instance_has_more_uvs = 4096;  ///< A texture reads another set than the first.
const uint instance_sways = 1 << 16;
const uint instance_furry = 1 << 17;
const uint instance_baked = 1 << 18;      ///< It plays a baked clip.
const uint instance_in_swarm = 1 << 19;   ///< It stands for an animal, for as long as one pixel takes.
const uint instance_has_moved = 1 << 20;  ///< Or deformed, since it was first drawn.
/// Any of these keeps it out of the depths that shadow maps save of what stands still.
const uint instance_restless = instance_sways | instance_baked | instance_has_moved;
const uint instance_casts_no_shadow = 1 << 21;
const uint instance_is_player = 1 << 22;
const uint instance_ignores_tangents = 1 << 23;  ///< Its normal map lies otherwise than they were made for.
/// Its textures need more than the first set of coordinates and the mesh's tangents.
const uint instance_remapped = instance_has_more_uvs | instance_ignores_tangents | instance_baked;
const uint instance_decal_groups_shift = 24;
/// A player, or in `character_group`. It is no part of the scenery, so probes and the rain's shelter leave it out.
const uint instance_of_character = instance_is_player | 2U << instance_decal_groups_shift;

/// One primitive in one place. Its origin is split into two floats, whose sum is exact to 14 digits.
struct Instance {
  Reads(Geometry) geometry;
  uint flags;
  uint object_id;
  mat3x4 rows;  ///< Of scene_from_mesh. The last column is the origin's high part.
  vec3 origin_low;
  uint moved_at;         ///< The scene's revision when it last moved or deformed.
  vec4 sphere;           ///< Encloses it. The centre is measured from its origin, along the scene's axes.
  mat3x4 previous_rows;  ///< Before it last moved. The last column is that origin, measured from this one.
  Reads(MaterialData) material;
  float stretch;   ///< The most that a length in the mesh grows by.
  uint rest_part;  ///< Its `RestPart`, counted from 1. 0 until its object gets a decal.
  float root;      ///< The height that it sways about, from its origin.
  float height;    ///< From there to its tip. It is negative if it hangs.
  uint clip_rate;  ///< A baked clip's phase, of which 2^32 is one loop: its step each tick, and its value at time 0.
  uint clip_phase;
};
DECLARE_BUFFER(Instance, 16)

// What may displace vertices. Shaders hold code only for those that the scene has.
const uint vertex_features_id = 4;
const uint vertex_terrain = 1;
const uint vertex_wind = 2;
const uint vertex_animation = 4;
const uint vertex_fur = 8;
const uint vertex_swarm = 16;
const uint vertex_quads = 32;  ///< Points and lines, which are spread to a width in pixels.

/// Where a cluster's instance number holds its shell of fur, from 0 at the skin to 255.
const uint shell_shift = 24;

struct SceneData {
  AirData air;
  Reads(Instance) instances;
  Reads(Geometry) terrain;  ///< Unbound if these views see none.
  vec3 camera_high;         ///< Split like an instance's origin.
  uint instance_count;
  vec3 camera_low;
  uint last_revision;  ///< The one that this view's last frame showed.
};

END_SHARED

#endif
