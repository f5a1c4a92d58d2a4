// The GLSL meaning of the words in shared headers. shared_cpp.hpp has their C++ meaning.
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_samplerless_texture_functions : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require

#define BEGIN_SHARED(space)
#define END_SHARED

// A buffer's items are `buffer.at[index]`. A true alignment lets the compiler load 16 bytes at a time.
#define Reads(Item) Item##Reader
#define Writes(Item) Item##Writer
#define DECLARE_ARRAY(Item, alignment)                                                                         \
  layout(buffer_reference, scalar, buffer_reference_align = alignment) restrict readonly buffer Item##Reader { \
    Item at[];                                                                                                 \
  };                                                                                                           \
  layout(buffer_reference, scalar, buffer_reference_align = alignment) buffer Item##Writer {                   \
    Item at[];                                                                                                 \
  };

#define ReadsList(Item) Item##ListReader
#define AppendsTo(Item) Item##ListWriter
#define DECLARE_BUFFER(Item, alignment) \
  DECLARE_ARRAY(Item, alignment)        \
  struct Item##ListReader {             \
    ListHeaderReader header;            \
    Item##Reader items;                 \
  };                                    \
  struct Item##ListWriter {             \
    ListHeaderWriter header;            \
    Item##Writer items;                 \
  };

#define is_bound(buffer_reference) (uint64_t(buffer_reference) != 0)

// Names the struct that the pass hands to this shader. Its members are then `pass.member`.
#define PARAMETERS(Struct)                                  \
  layout(set = 1, binding = 0, scalar) uniform Parameters { \
    Struct pass;                                            \
  }

#define PIXEL_SHADER layout(local_size_x = pixel_group_width, local_size_y = pixel_group_height) in

// For a loop over the bits of a word. It gives 0 for no bits, where `findLSB` gives -1: lavapipe makes a loop's uniform
// loads once more after the loop has ended.
uint lowest_bit(uint bits) {
  return uint(max(findLSB(bits), 0));
}
