#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "passes/geometry/deform.hpp"
#include "passes/shadows/fit.hpp"
#include "renderer/stage/mirror.hpp"
#include "renderer/stage/placement.hpp"

namespace rushlight::renderer {

/// A `Clip` whose name has been looked up.
struct PlayingClip {
  uint animation = 0;
  double weight = 1;
  double start = 0;
  double speed = 1;
};

/// What one revision of a scene does, besides changing instances.
struct Changes {
  /// Bytes for a buffer that is reached through the instances.
  struct Write {
    gpu::BufferRange target;
    std::vector<std::byte> bytes;
  };

  uint revision = 0;
  std::vector<passes::Sphere> spheres{};  ///< Round each instance that came, went or moved.
  passes::Deformations deformations{};
  std::vector<Write> writes{};
};

/// A model in a scene. It is posed at once, and its instances catch up when a frame is drawn.
class Object {
 public:
  Object(std::shared_ptr<const bake::BakedModel> source, const GpuModel& gpu, const dmat4& scene_from_model);

  [[nodiscard]] const scene::Model& model() const { return source_->model; }
  [[nodiscard]] const std::vector<Part>& parts() const { return gpu_->parts; }
  [[nodiscard]] const Stance& stance() const { return stance_; }
  [[nodiscard]] const Box& bounds() const { return bounds_; }

  void move(const dmat4& scene_from_model);
  void play(std::vector<PlayingClip> clips, double seconds);
  void pose(double seconds);

  /// Makes its instances, or brings them up to date.
  void show(gpu::Device& device, uint object_id, Mirror<passes::Instance>& instances, Changes& changes);
  void withdraw(Mirror<passes::Instance>& instances, Changes& changes) const;

 private:
  void measure();
  [[nodiscard]] passes::Instance new_instance(const Part& part, uint object_id) const;
  void deform(const Part& part, const Placement& placement, const gpu::BufferRange& memory, Changes& changes) const;

  std::shared_ptr<const bake::BakedModel> source_;
  const GpuModel* gpu_;
  std::vector<PlayingClip> clips_;
  Stance stance_;
  Box bounds_;

  std::optional<Stance> shown_;  ///< What its instances hold.
  uint first_instance_ = 0;
  std::unique_ptr<gpu::Buffer> deformed_;  ///< For each part that deforms: its `Geometry`, vertices and tangents.
};

}  // namespace rushlight::renderer
