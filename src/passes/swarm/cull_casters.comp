#version 460
// Lists each animal for each shadow map that shows it. A map holds only depth, so order does not matter.

#include "graph/lists.glsl"
#include "passes/swarm/size.glsl"

PARAMETERS(CullCasters);
layout(local_size_x = swarm_block_size) in;

// The limit is for lavapipe, which loads once more after a loop has ended.
RasterView view_numbered(uint view) {
  return pass.views.at[pass.first_view + min(view, pass.view_count - 1)];
}

// `views` has a bit for each of the 32 views from `first`. All the subgroup reserves its places at once, since every
// atomic on a list's count waits for all the others.
void list_for_views(AppendsTo(uint) list, uint index, uint first, uint views) {
  if (views == 0) return;
  uint place = reserve_together(list.header, bitCount(views));
  for (; views != 0 && place < capacity_of(list.header); views &= views - 1)
    list.items.at[place++] = (first + lowest_bit(views)) << swarm_view_shift | index;
}

// Both give a bit for each of the 32 views from `first`.
uint views_near(vec4 sphere, uint first) {
  uint near = 0;
  for (uint bit = 0; bit < min(pass.view_count - first, 32); ++bit) {
    RasterView view = view_numbered(first + bit);
    if (view.draws_restless != 0 && is_in_range(view, sphere)) near |= 1u << bit;
  }
  return near;
}

uint views_showing(vec4 sphere, uint first, uint near) {
  uint showing = 0;
  for (; near != 0; near &= near - 1) {
    RasterView view = view_numbered(first + lowest_bit(near));
    if (is_in_view(view, sphere) && may_shade_picture(view, sphere, instance_restless))
      showing |= 1u << lowest_bit(near);
  }
  return showing;
}

// It comes close to the near plane, or could reach past the guard band.
bool may_need_clipping(RasterView view, vec4 sphere) {
  const float widest_pixels = 1000.0;
  bool is_close = dot(view.planes[near_plane_index], vec4(sphere.xyz, 1.0)) < 2.0 * sphere.w;
  return is_close || sphere.w * pixels_per_metre_at(view, sphere) > widest_pixels;
}

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index >= pass.count) return;
  Animal animal = pass.swarm.animals.at[index];
  if (!is_present(animal)) return;
  AnimalPose pose = pose_of(pass.swarm, animal, index, 0.0);
  vec4 sphere = sphere_of(pass.swarm, pose);
  float metres = length(pose.axes[2]) * pass.detail;

  // Neighbouring threads' animals are far apart, so each first finds its own few views, and then all do the costly part
  // together.
  for (uint first = 0; first < pass.view_count; first += 32) {
    uint showing = views_showing(sphere, first, views_near(sphere, first));
    uvec3 by_lod = uvec3(0);
    for (; showing != 0; showing &= showing - 1) {
      RasterView view = view_numbered(first + lowest_bit(showing));
      uint rank = rank_in(view, sphere, metres, index);
      if (may_need_clipping(view, sphere)) rank = least_rank_of(swarm_clipped_lod);
      uint bit = 1u << lowest_bit(showing);
      if (rank >= least_rank_of(1)) {
        by_lod.x |= bit;
      } else if (rank >= least_rank_of(2)) {
        by_lod.y |= bit;
      } else if (rank >= least_rank_of(3)) {
        by_lod.z |= bit;
      }
    }
    list_for_views(pass.lists[1], index, first, by_lod.x);
    list_for_views(pass.lists[2], index, first, by_lod.y);
    list_for_views(pass.lists[3], index, first, by_lod.z);
  }
}
