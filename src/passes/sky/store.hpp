#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "passes/lighting/lighting.hpp"
#include "passes/sky/light_maps.hpp"
#include "passes/sky/sky.hpp"
#include "passes/sky/sky_scene.hpp"

namespace rushlight::passes {

/// What a view keeps of the sky and the clouds from frame to frame. With neither, it holds nothing and does nothing.
class SkyStore {
 public:
  /// Call it before each frame's graph is begun.
  void follow(const Frame& frame, SkyScene scene);
  /// Then, once for each picture, this brings the environment's light up to date: at once, or in real time a little in
  /// each frame.
  void review(gpu::Device& device, const Frame& frame);
  /// Says that a graph with its work was not submitted.
  void forget();

  /// Changes whenever the environment's light does.
  [[nodiscard]] uint revision() const { return revision_; }
  void add_light(std::vector<KeyedLight>& lights) const;

  /// Does the frame's own share of the work, and puts the sky's light among the scene's.
  void light(Graph& graph, std::vector<KeyedLight>& lights, Ambient& ambient);
  // These two follow `light`, in the same graph.
  void draw_background(Graph& graph, const Painting& painting);
  void draw_air(Graph& graph, const Painting& painting) const;

 private:
  /// All that the sky's picture depends on.
  struct Moment {
    SkyScene scene{};
    dvec3 eye{};
    dvec3 drift{};  ///< Of the clouds.
    dvec4 place{};  ///< Of the camera in the air and among the clouds, and how far their detail has risen. Metres.
    vec3 unit{};
  };

  [[nodiscard]] bool is_lit_as_it_is(bool exactly) const;
  void light_at_once(gpu::Device& device);
  void prepare(Graph& graph);
  void capture(Graph& graph, const Rows& rows) const;
  void do_share(Graph& graph);
  void publish(const Moment& moment);

  Moment now_;
  Firmament firmament_;  ///< Its handles are the latest graph's.
  AirTables tables_;
  CloudShadowStore cloud_shadows_;
  double shadow_slack_ = 0;
  std::optional<Moment> in_history_;       ///< What this frame leaves in the clouds' history.
  std::optional<Moment> last_in_history_;  ///< What the last one left.

  std::unique_ptr<LightMaps> maps_;
  std::optional<Moment> lit_;       ///< What the maps show.
  std::optional<Moment> underway_;  ///< What real-time frames are working on.
  uint shares_done_ = 0;
  bool is_exact_ = false;  ///< The maps were made at once.
  uint revision_ = 0;
};

}  // namespace rushlight::passes
