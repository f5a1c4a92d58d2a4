#include "passes/swarm/draw.hpp"

#include <algorithm>

#include "passes/swarm/draw.h"
#include "scene/settings.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

using Lists = std::array<List<uint>, swarm_lod_count>;

/// A shadow is a blurred outline, so its animals are drawn as if they were this much smaller.
constexpr float shadow_detail = 0.5F;
constexpr uint most_views_in_list = 1U << (32 - swarm_view_shift);

uvec3 blocks_of(const Animals& animals) {
  return {divide_up(animals.count, swarm_block_size), 1, 1};
}

/// Even with no cap, a LOD holds no more animals than its ids can number.
uvec4 caps_of(const Settings& settings, uint count) {
  uvec4 caps(setting::swarm_lod0_cap(settings), setting::swarm_lod1_cap(settings), setting::swarm_lod2_cap(settings),
             count);
  for (int lod = 0; lod < 4; ++lod) {
    caps[lod] = std::min({caps[lod], count, 1U << (swarm_lod_shift - triangle_bits_of(lod))});
  }
  return caps;
}

/// Each animal's rank, and the least rank of each LOD.
struct Ranking {
  Buffer<uint> ranks;
  Buffer<uint> least_ranks;
};

Ranking rank(Graph& graph, const Settings& settings, const Batch& batch, const Pyramid& occluders, uvec4 caps) {
  const Animals& animals = batch.instances.swarm;
  const Ranking ranking{.ranks = graph.buffer<uint>("swarm.ranks", animals.count),
                        .least_ranks = graph.buffer<uint>("swarm.least_ranks", swarm_lod_count)};
  const Buffer<uint> histogram = graph.upload(std::vector<uint>(swarm_rank_count));
  auto pass = graph.compute("swarm.cull", shaders::swarm_rank);
  pass.dispatch(blocks_of(animals), RankAnimals{.swarm = animals.read_by(pass),
                                                .views = pass.read(batch.views),
                                                .ranks = pass.write(ranking.ranks),
                                                .histogram = pass.merge(histogram),
                                                .pyramid = pass.read(occluders.texels),
                                                .pyramid_from_world = occluders.clip_from_world,
                                                .shape = occluders.shape,
                                                .count = animals.count,
                                                .detail = setting::swarm_detail(settings)});
  auto limit = graph.compute("swarm.cull", shaders::swarm_limit);
  limit.dispatch(
      {1, 1, 1},
      LimitLods{.histogram = limit.read(histogram), .least_ranks = limit.write(ranking.least_ranks), .caps = caps});
  return ranking;
}

Lists sort_by_lod(Graph& graph, const Batch& batch, const Ranking& ranking, uvec4 caps) {
  const Animals& animals = batch.instances.swarm;
  const auto sorting = [&](Pass& pass) {
    return SortAnimals{
        .ranks = pass.read(ranking.ranks), .least_ranks = pass.read(ranking.least_ranks), .count = animals.count};
  };

  std::array<Buffer<uint>, swarm_lod_count> blocks;
  auto count = graph.compute("swarm.cull", shaders::swarm_sort, {false});
  SortAnimals counted = sorting(count);
  counted.triangle_tally = count.merge(graph.tally("triangles"));
  for (uint lod = 0; lod < swarm_lod_count; ++lod) {
    blocks.at(lod) = graph.buffer<uint>("swarm.blocks", blocks_of(animals).x);
    counted.blocks[lod] = count.write(blocks.at(lod));
    counted.tallies[lod] = count.merge(graph.tally(swarm_tally(lod)));
    counted.triangle_counts[static_cast<int>(lod)] = animals.species->lods.at(lod).triangle_count;
  }
  count.dispatch(blocks_of(animals), counted);

  Lists lists;
  for (uint lod = 0; lod < swarm_lod_count; ++lod) {
    const uint capacity = std::max(caps[static_cast<int>(lod)], 1U);
    const ListShape shape{.least_capacity = capacity,
                          .most_capacity = capacity,
                          .items_per_group = animals.species->lods.at(lod).animals_per_group};
    lists.at(lod) = graph.list<uint>(swarm_tally(lod), shape);
    auto number = graph.compute("swarm.cull", shaders::visibility_number_clusters);
    number.dispatch({1, 1, 1}, NumberClusters{.blocks = number.write(blocks.at(lod)),
                                              .list = number.append(lists.at(lod)).header,
                                              .block_count = blocks_of(animals).x});
  }

  auto write = graph.compute("swarm.cull", shaders::swarm_sort, {true});
  SortAnimals written = sorting(write);
  for (uint lod = 0; lod < swarm_lod_count; ++lod) {
    written.blocks[lod] = write.write(blocks.at(lod));
    written.drawn[lod] = write.append(lists.at(lod)).items;
  }
  write.dispatch(blocks_of(animals), written);
  return lists;
}

/// Always in compute shaders, which beat any raster hardware at triangles this small.
void rasterise_lists(Graph& graph, const Batch& batch, const Lists& lists, uint first_view,
                     const RasterTarget& target) {
  const Animals& animals = batch.instances.swarm;
  const std::string name = batch.shadows ? "swarm.shadows" : "swarm.raster";
  const gpu::Variant variant{batch.shadows, false, false, static_cast<bool>(target.overdraw)};
  const LargeTriangles large = large_triangle_lists(graph, name + ".", target);
  // A closed body's front faces cast all of its shadow, and `instance_glows` leaves the others out.
  const uint flags = animals.species->double_sided ? instance_double_sided : instance_glows;
  for (uint lod = 0; lod < swarm_lod_count; ++lod) {
    if (!lists.at(lod)) continue;
    auto pass = graph.compute(name, shaders::swarm_raster, variant);
    pass.specialise(swarm_clips_constant, !batch.shadows || lod == swarm_clipped_lod);
    pass.over(lists.at(lod), RasterAnimals{.canvas = canvas_of(pass, batch, target),
                                           .swarm = animals.read_by(pass),
                                           .queue = pass.read(lists.at(lod)),
                                           .large_triangles = pass.append(large.triangles),
                                           .jobs = pass.append(large.jobs),
                                           .lod = lod,
                                           .first_triangle = animals.species->lods.at(lod).first_triangle,
                                           .animals_per_group = animals.species->lods.at(lod).animals_per_group,
                                           .first_view = first_view,
                                           .flags = flags});
  }
  auto pass = graph.compute(name + "_large", shaders::visibility_raster_large, variant);
  large.draw(pass, canvas_of(pass, batch, target));
}

}  // namespace

std::string swarm_tally(uint lod) {
  return "swarm.lod" + std::to_string(lod);
}

DrawnSwarm draw_swarm(Graph& graph, const Settings& settings, const Batch& batch, const Pyramid& occluders,
                      const RasterTarget& target) {
  const Animals& animals = batch.instances.swarm;
  if (!animals) return {};
  const uvec4 caps = caps_of(settings, animals.count);
  const Lists lists = sort_by_lod(graph, batch, rank(graph, settings, batch, occluders, caps), caps);
  rasterise_lists(graph, batch, lists, 0, target);
  return {.animals = animals, .lists = lists};
}

void draw_swarm_shadows(Graph& graph, const Settings& settings, const Batch& batch, const RasterTarget& target) {
  const Animals& animals = batch.instances.swarm;
  if (!animals) return;
  for (uint first_view = 0; first_view < batch.view_count; first_view += most_views_in_list) {
    Lists lists;
    auto pass = graph.compute("swarm.cull_shadows", shaders::swarm_cull_casters);
    CullCasters casters{.swarm = animals.read_by(pass),
                        .views = pass.read(batch.views),
                        .first_view = first_view,
                        .view_count = std::min(batch.view_count - first_view, most_views_in_list),
                        .count = animals.count,
                        .detail = shadow_detail * setting::swarm_detail(settings)};
    for (uint lod = 1; lod < swarm_lod_count; ++lod) {
      const uint animals_per_group = animals.species->lods.at(lod).animals_per_group;
      const ListShape shape{.least_capacity = lod + 1 == swarm_lod_count ? 2 * animals.count : animals.count / 4 + 4096,
                            .most_capacity = ListShape{}.most_capacity * animals_per_group,
                            .items_per_group = animals_per_group};
      lists.at(lod) = graph.list<uint>(swarm_tally(lod) + "_casters", shape);
      casters.lists[lod] = pass.append(lists.at(lod));
    }
    pass.dispatch(blocks_of(animals), casters);
    rasterise_lists(graph, batch, lists, first_view, target);
  }
}

}  // namespace rushlight::passes
