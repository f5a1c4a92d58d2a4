#pragma once

#include <memory>

#include "passes/frame.hpp"
#include "passes/terrain_layers/terrain_paint.hpp"

namespace rushlight::passes {

struct Hidden;
struct Instances;
struct Visibility;

/// A view's cache of the terrain's paint. Feedback, eviction and drawing all happen on the GPU, inside the frame.
class VirtualTexture {
 public:
  /// The terrain's paint, with the pages that `visibility` shows unless the settings turn them off. A graph that this
  /// was called for must be submitted, or the cache thrown away.
  TerrainPaint for_frame(Graph& graph, const Frame& frame, const Instances& instances, const Visibility& visibility,
                         const Hidden& hidden);

 private:
  struct Pool {
    Pool(gpu::Device& device, uint size, PageLevels chain);

    uint slot_count;
    uint top_level;
    gpu::Buffer table;
    gpu::Buffer slots;
    gpu::Image colours;
    gpu::Image reliefs;
  };

  /// What the pages show, apart from changes to decals.
  struct Contents {
    std::uint64_t revision = 0;
    uint layer_count = 0;
    bool has_decals = false;

    bool operator==(const Contents&) const = default;
  };

  std::unique_ptr<Pool> pool_;
  Contents contents_;
  std::uint64_t changes_seen_ = 0;
  uint clock_ = 0;
};

}  // namespace rushlight::passes
