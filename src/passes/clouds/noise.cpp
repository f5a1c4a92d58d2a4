#include "passes/clouds/noise.hpp"

#include "graph/executor.hpp"
#include "passes/clouds/noise.h"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

void generate(Graph& graph, gpu::Image& image, uint kind) {
  const Image target = graph.borrow(image);
  auto pass = graph.compute("clouds.noise", shaders::clouds_noise, {kind});
  const uvec3 groups(target.size / uvec2(pixel_group_width, pixel_group_height), std::max(target.depth, 1U));
  pass.dispatch(groups, MakeCloudNoise{.target = pass.write(target), .side = target.size.x});
}

}  // namespace

CloudNoise::CloudNoise(gpu::Device& device)
    : shape(device, {.format = Format::rgba8, .size = uvec2(128), .depth = 128}),
      detail(device, {.format = Format::rgba8, .size = uvec2(64), .depth = 64}),
      weather(device, {.format = Format::rgba8, .size = uvec2(512)}) {
  Executor executor(device);
  Graph graph = executor.begin();
  generate(graph, shape.image, cloud_shape_noise);
  generate(graph, detail.image, cloud_detail_noise);
  generate(graph, weather.image, cloud_weather_noise);
  executor.submit(graph);
  executor.finish();
}

}  // namespace rushlight::passes
