#pragma once

#include <array>
#include <memory>
#include <span>

#include "graph/executor.hpp"
#include "passes/shadows/cache.hpp"
#include "passes/simulation/step.hpp"
#include "passes/swarm/animals.hpp"
#include "passes/swarm/herd.h"
#include "passes/terrain/ground.hpp"
#include "passes/walls/walls.hpp"
#include "rushlight/swarm.hpp"

namespace rushlight::passes {

/// How many animals there are and where they may go. A herd keeps one for life.
struct HerdShape {
  explicit HerdShape(const Swarm& swarm);

  /// Of the device's memory, for the herd and for one view of it.
  [[nodiscard]] std::uint64_t bytes() const;

  bool operator==(const HerdShape&) const = default;

  uint count = 0;
  uint seed = 0;
  dvec3 origin{};
  dvec2 half_size{};
  double length = 0;
  double cell_size = 0;
  uvec2 cell_count{};
};

/// What a herd senses in one step. Lights and lures are in the scene's space.
struct Habitat {
  Ground ground{};  ///< Measured from the herd's origin, as the walls are.
  Walls walls{};
  std::span<const KeyedLight> lights{};
  std::span<const Lure> lures{};
};

/// The state of a swarm's simulation.
class Herd {
 public:
  Herd(gpu::Device& device, const HerdShape& shape);

  void step(Graph& graph, const Step& step, const Swarm& swarm, const Species& species, const Habitat& habitat);

  /// For a picture at `time`. It needs a step to have been taken, as the next two do.
  [[nodiscard]] Animals animals(Graph& graph, const Swarm& swarm, const Species& species, dvec3 camera,
                                double time) const;
  /// Both wait for the device.
  [[nodiscard]] SwarmPoint point_at(Executor& executor, dvec2 place) const;
  [[nodiscard]] std::vector<Vec3> positions(Executor& executor) const;

 private:
  [[nodiscard]] HerdData describe(Pass& pass, const Swarm& swarm, const Species& species, const Habitat& habitat) const;

  HerdShape shape_;
  gpu::Buffer animals_;
  gpu::Buffer crowd_;
  std::array<std::unique_ptr<gpu::Buffer>, 2> cells_;  ///< The latest first.
  uint steps_taken_ = 0;
  double time_ = 0;  ///< Of the latest step.
};

}  // namespace rushlight::passes
