// What a header needs so that both C++ and GLSL compile it. Such headers end in .h.
//
// GLSL lays their structs out by its scalar rules, which match C++'s but for one thing: it does not pad a struct's end.
// So a struct that holds a buffer and sits inside another must be a multiple of 8 bytes long without padding.
#ifndef RUSHLIGHT_GRAPH_SHARED_H
#define RUSHLIGHT_GRAPH_SHARED_H

#ifdef __cplusplus
#include "graph/shared_cpp.hpp"
#else
#include "graph/shared.glsl"
#endif

BEGIN_SHARED(graph)

/// The workgroup of a pass that runs once a pixel.
const uint pixel_group_width = 16;
const uint pixel_group_height = 8;

/// A pass over a list is dispatched in rows of this many workgroups, since one dimension holds only 65,535.
const uint groups_per_row = 256;

/// An image to read, and its sampler. Slot 0 is no image.
struct Texture {
  uint slot_and_sampler;  ///< 16 bits each, the slot lowest.
};

/// An image to write. Slot 0 is no image.
struct Target {
  uint slot;
};

/// Counts a list that shaders append to, in the form that indirect draws and dispatches take.
struct ListHeader {
  uint vertices_per_item;
  uint count;  ///< May pass `capacity`: that is how the host learns what to grow the list to.
  uint first_vertex;
  uint first_instance;
  uvec3 groups;
  uint items_per_group;
  uint capacity;
};

END_SHARED

#ifndef __cplusplus
DECLARE_ARRAY(ListHeader, 16)
DECLARE_BUFFER(float, 4)
DECLARE_BUFFER(uint, 4)
DECLARE_BUFFER(uint64_t, 8)
DECLARE_BUFFER(vec2, 8)
DECLARE_BUFFER(uvec2, 8)
DECLARE_BUFFER(vec4, 16)
#endif

#endif
