#version 460
// Finds for each instance in each view whether it is seen, at which LOD, and so how many clusters it brings.

#include "passes/geometry/vertex.glsl"
#include "passes/visibility/frustum.glsl"
#include "passes/visibility/scan.glsl"

PARAMETERS(CullInstances);
layout(local_size_x = cull_block_size) in;

// In metres.
float unseen_size(RasterView view, vec4 sphere) {
  float nearest = view.orthographic != 0 ? 1.0 : max(distance(sphere.xyz, view.eye) - sphere.w, 0.0);
  return max(view.allowed_error * nearest, view.least_error);
}

uint choose_lod(Placed placed, RasterView view, vec4 sphere) {
  float allowed_error = unseen_size(view, sphere) / placed.instance.stretch;
  Geometry geometry = placed.geometry;
  bool needs_only_shape = pass.shadows != 0 && !has(placed, instance_masked | instance_blended | instance_glass);
  bool is_outline = needs_only_shape && geometry.outline_lod_count > 0;
  uint end = geometry.lod_count + (is_outline ? geometry.outline_lod_count : 0);
  uint lod = 0;
  for (uint next = is_outline ? geometry.lod_count : 1; next < end; ++next) {
    if (!(geometry.lods.at[next].error < allowed_error)) break;
    lod = next;
  }
  return lod;
}

bool may_be_drawn(uint instance) {
  if (instance >= pass.scene.instance_count) return false;
  uint flags = pass.scene.instances.at[instance].flags;
  if ((flags & instance_is_terrain) != 0) return is_bound(pass.scene.terrain);
  RasterView view = pass.views.at[gl_WorkGroupID.y];
  if (((flags & instance_restless) != 0 ? view.draws_restless : view.draws_still) == 0) return false;
  bool casts = (flags & (instance_is_points | instance_is_lines | instance_casts_no_shadow)) == 0;
  return (flags & (instance_alive | pass.left_out)) == instance_alive && (casts || pass.shadows == 0);
}

void main() {
  uint lod = 0;
  uint shells = 1;
  uint cluster_count = 0;
  if (may_be_drawn(gl_GlobalInvocationID.x)) {
    Placed placed = place(pass.scene, gl_GlobalInvocationID.x);
    RasterView view = pass.views.at[gl_WorkGroupID.y];
    vec4 sphere = sphere_of(placed);
    if (is_terrain(placed.instance.flags)) {
      lod = gl_WorkGroupID.y;
      cluster_count = placed.geometry.lods.at[lod].meshlet_count;
    } else if (may_show(view, sphere, placed.instance.flags)) {
      lod = choose_lod(placed, view, sphere);
      if (is_furry(placed) && pass.shadows == 0)
        shells = shell_count(placed.instance.material, unseen_size(view, sphere));
      cluster_count = placed.geometry.lods.at[lod].meshlet_count * shells;
    }
  }

  uint block = gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x;
  pass.selections.at[block * cull_block_size + gl_LocalInvocationIndex] =
      Selection(sum_before(cluster_count), lod | (shells - 1) << shell_shift);
  if (gl_LocalInvocationIndex == 0) pass.block_totals.at[block] = workgroup_total();
}
