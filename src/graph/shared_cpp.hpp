#pragma once

// The C++ meaning of the words in shared headers. shared.glsl has their GLSL meaning.

#include <cstdint>

#include "base/math.hpp"

namespace rushlight::graph {

struct ListHeader;
struct Texture;

template <class Item>
struct Reader {
  std::uint64_t address = 0;
};

template <class Item>
struct Writer {
  std::uint64_t address = 0;
};

template <class Item>
struct ListReader {
  Reader<ListHeader> header;
  Reader<Item> items;
};

template <class Item>
struct ListWriter {
  Writer<ListHeader> header;
  Writer<Item> items;
};

}  // namespace rushlight::graph

namespace rushlight::passes {
using namespace graph;
using glm::mat3x2, glm::mat3x4;
using graph::Texture;  // Not the public class of that name.
using std::uint64_t;
}  // namespace rushlight::passes

#define BEGIN_SHARED(space) namespace rushlight::space {
#define END_SHARED }
#define DECLARE_BUFFER(Item, alignment) static_assert(sizeof(Item) % (alignment) == 0);
#define Reads(Item) Reader<Item>
#define Writes(Item) Writer<Item>
#define ReadsList(Item) ListReader<Item>
#define AppendsTo(Item) ListWriter<Item>
