#include "bake/vertices.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace rushlight::bake {

namespace {

/// Calls `visit(values, values_per_vertex)` for each attribute that is present.
template <class Visit>
void for_each_attribute(scene::Primitive& primitive, const Visit& visit) {
  const auto if_present = [&](auto& values, std::size_t values_per_vertex = 1) {
    if (!values.empty()) visit(values, values_per_vertex);
  };
  if_present(primitive.positions);
  if_present(primitive.normals);
  if_present(primitive.tangents);
  if_present(primitive.colours);
  if_present(primitive.influences, primitive.influences_per_vertex);
  for (std::vector<vec2>& uvs : primitive.uv_sets) {
    if_present(uvs);
  }
  for (scene::MorphTarget& target : primitive.morph_targets) {
    if_present(target.positions);
    if_present(target.normals);
    if_present(target.tangents);
  }
}

/// For each vertex, a number that it shares with exactly the vertices that equal it.
std::vector<uint> equality_classes(scene::Primitive& primitive) {
  std::vector<meshopt_Stream> streams;
  for_each_attribute(primitive, [&]<class T>(const std::vector<T>& values, std::size_t values_per_vertex) {
    for (std::size_t i = 0; i < values_per_vertex; ++i) {
      streams.push_back({.data = &values[i], .size = sizeof(T), .stride = sizeof(T) * values_per_vertex});
    }
  });

  // meshoptimizer compares 16 streams at once: here the classes so far, and 15 more that split them further.
  constexpr std::size_t streams_per_round = 15;
  const std::size_t count = primitive.positions.size();
  std::vector<uint> classes(count);
  for (std::size_t first = 0; first < streams.size(); first += streams_per_round) {
    const std::vector<uint> so_far = classes;
    std::vector<meshopt_Stream> round{{.data = so_far.data(), .size = sizeof(uint), .stride = sizeof(uint)}};
    round.append_range(std::span(streams).subspan(first, std::min(streams_per_round, streams.size() - first)));
    meshopt_generateVertexRemapMulti(classes.data(), nullptr, count, count, round.data(), round.size());
  }
  return classes;
}

/// Keeps one vertex of each class that `indices` names, in order of first use.
void keep_one_of_each(scene::Primitive& primitive, std::span<uint> indices, std::span<const uint> classes) {
  constexpr uint unseen = ~0U;
  std::vector<uint> vertex_of_class(classes.size(), unseen);
  std::vector<uint> sources;
  for (uint& index : indices) {
    uint& kept = vertex_of_class[classes[index]];
    if (kept == unseen) {
      kept = static_cast<uint>(sources.size());
      sources.push_back(index);
    }
    index = kept;
  }
  gather_vertices(primitive, sources);
}

}  // namespace

void gather_vertices(scene::Primitive& primitive, std::span<const uint> sources) {
  for_each_attribute(primitive, [&]<class T>(std::vector<T>& values, std::size_t values_per_vertex) {
    std::vector<T> gathered;
    gathered.reserve(sources.size() * values_per_vertex);
    for (const uint source : sources) {
      for (std::size_t i = 0; i < values_per_vertex; ++i) {
        gathered.push_back(values[source * values_per_vertex + i]);
      }
    }
    values = std::move(gathered);
  });
}

void order_vertices_by_use(scene::Primitive& primitive, std::span<uint> indices) {
  std::vector<uint> all_distinct(primitive.positions.size());
  std::ranges::iota(all_distinct, 0U);
  keep_one_of_each(primitive, indices, all_distinct);
}

void weld(scene::Primitive& primitive) {
  keep_one_of_each(primitive, primitive.indices, equality_classes(primitive));
}

void unweld(scene::Primitive& primitive) {
  gather_vertices(primitive, primitive.indices);
  std::ranges::iota(primitive.indices, 0U);
}

}  // namespace rushlight::bake
