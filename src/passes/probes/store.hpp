#pragma once

#include <memory>

#include "passes/probes/lights.hpp"
#include "passes/probes/schedule.hpp"

namespace rushlight::passes {

/// All that the probes' light depends on.
struct ProbeScene {
  std::vector<ReflectionProbe> reflection_probes{};
  std::vector<IrradianceVolume> volumes{};
  std::vector<KeyedLight> lights{};
  uint boxes_revision = 0;
  uint environment_revision = 0;
  uint geometry_revision = 0;
  std::span<const Sphere> changes{};  ///< Round all that the last revision changed.
};

/// What drawing and lighting probes takes from the frame's scene.
struct ProbeSubject {
  const Instances& instances;
  const Box& bounds;
  const Ambient& ambient;
};

/// What a view keeps of its probes from frame to frame. It outlasts cuts, since nothing in it depends on the camera.
class ProbeStore {
 public:
  /// Finds what is out of date, once for each picture. It returns the work that cannot wait, which is too much for one
  /// graph: each step must be drawn by `update` in one of its own, before the frame.
  std::vector<ProbeWork> review(gpu::Device& device, const Frame& frame, const ProbeScene& scene);

  void update(Graph& graph, const Frame& frame, const ProbeSubject& subject, const ProbeWork& work);

  /// Does the frame's own share of the work, and returns the probes that the camera's view needs.
  Probes for_frame(Graph& graph, const Frame& frame, const ProbeSubject& subject);

  /// Says that some geometry was left out of what was drawn.
  void distrust();
  void forget_shadows() { lights_.forget_shadows(); }

 private:
  /// What the settings and the scene were at the last review.
  struct Conditions {
    uint environment_revision = 0;
    uint bounces = 0;
    bool shadows = false;

    bool operator==(const Conditions&) const = default;
  };

  bool lay_out(gpu::Device& device, const ProbeScene& scene);
  void allocate(gpu::Device& device);
  void note_geometry(std::optional<std::span<const Sphere>> changes);
  Probes borrow_maps(Graph& graph);
  void run(Graph& graph, const Frame& frame, const ProbeSubject& subject, const ProbeWork& work, Probes maps);

  ProbeLayout layout_;
  ProbeSchedule schedule_;
  ProbeLights lights_;
  ProbeWork share_;
  Conditions conditions_;
  uint boxes_revision_ = 0;
  uint geometry_revision_ = 0;
  float lod_error_ = 0;

  std::unique_ptr<gpu::Buffer> irradiance_cubes_;
  std::unique_ptr<gpu::Buffer> reflection_cubes_;
  std::unique_ptr<gpu::Image> irradiance_;
  std::unique_ptr<gpu::Image> distances_;
  std::unique_ptr<gpu::Image> reflections_;
  bool maps_are_new_ = false;
};

}  // namespace rushlight::passes
