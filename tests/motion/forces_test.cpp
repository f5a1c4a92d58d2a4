#include "passes/forces/forces.hpp"

#include <cstring>
#include <glm/packing.hpp>

#include "passes/forces/forces.h"
#include "render/support/rig.hpp"
#include "renderer/api/internals.hpp"

namespace rushlight::test {
namespace {

constexpr int cells = passes::force_cells;

/// The first two channels of an image of half floats.
struct Flow {
  graph::Graph::Readback pixels;
  std::size_t stride = 0;

  [[nodiscard]] vec2 at(int x, int z) const {
    uint word = 0;
    std::memcpy(&word, pixels->bytes() + static_cast<std::size_t>(z * cells + x) * stride, sizeof word);
    return glm::unpackHalf2x16(word);
  }

  /// The root of its sum of squares over the interior.
  [[nodiscard]] double divergence() const {
    double sum = 0;
    for (int z = 1; z < cells - 1; ++z) {
      for (int x = 1; x < cells - 1; ++x) sum += std::pow(at(x + 1, z).x + at(x, z + 1).y - at(x, z).x - at(x, z).y, 2);
    }
    return std::sqrt(sum);
  }
};

class ForceGrid : public ::testing::Test {
 protected:
  void step(const std::vector<Force>& forces, dvec3 focus = {}) {
    graph::Graph graph = executor_.begin();
    const graph::Image advected = field_.step(graph, {.focus = focus}, forces);
    const graph::Graph::Readback before = graph.read_back(advected);
    executor_.submit(graph);

    graph::Graph reading = executor_.begin();
    passes::Air air;
    field_.lend(reading, air);
    unprojected_ = {.pixels = before, .stride = 8};
    flow_ = {.pixels = reading.read_back(air.velocity), .stride = 4};
    executor_.submit(reading);
    executor_.finish();
  }

  [[nodiscard]] const Flow& unprojected() const { return unprojected_; }
  [[nodiscard]] const Flow& flow() const { return flow_; }

 private:
  graph::Executor executor_{Internals::of(shared_device())->device()};
  passes::ForceField field_;
  Flow unprojected_;
  Flow flow_;
};

TEST_F(ForceGrid, ProjectionCutsDivergenceAtLeastTenfold) {
  step({{.radius = 1, .velocity = {5, 0, 2}}, {.position = {4, 0, -3}, .radius = 0.3, .velocity = {-8, 0, 0}}});
  EXPECT_GT(unprojected().divergence(), 1);
  EXPECT_LT(flow().divergence(), unprojected().divergence() / 10);
  EXPECT_GT(flow().at(cells / 2, cells / 2).x, 0.5);
}

TEST_F(ForceGrid, AnOutflowLeavesByItsRimAtItsSpeed) {
  constexpr int radius_in_cells = 4;
  for (int i = 0; i < 4; ++i) step({{.radius = radius_in_cells * passes::force_cell_size, .outflow = 3}});
  EXPECT_NEAR(flow().at(cells / 2 + radius_in_cells, cells / 2).x, 3, 0.3);
  EXPECT_NEAR(flow().at(cells / 2, cells / 2 - 2 * radius_in_cells).y, -1.5, 0.2);
}

TEST_F(ForceGrid, TheFlowStaysInPlaceWhileTheWindowScrolls) {
  step({{.radius = 1.5, .velocity = {0, 0, 2}}});
  const float speed = flow().at(cells / 2, cells / 2).y;
  step({}, {10 * passes::force_cell_size, 0, 0});
  EXPECT_NEAR(flow().at(cells / 2 - 10, cells / 2).y, speed, 0.05 * speed);
  EXPECT_LT(std::abs(flow().at(cells / 2, cells / 2).y), 0.2 * speed);
}

}  // namespace
}  // namespace rushlight::test
