#pragma once

// Where the parts, lights and cameras of a posed model are.

#include <vector>

#include "renderer/assets/gpu_model.hpp"

namespace rushlight::renderer {

/// A model's pose, and its place in the scene.
struct Stance {
  dmat4 scene_from_model{1};
  std::shared_ptr<const scene::Pose> pose{};

  [[nodiscard]] dmat4 scene_from_node(uint node) const { return scene_from_model * pose->model_from_node[node]; }
};

/// One part in one stance. A skinned part's space has its origin at its first joint, so that floats stay exact however
/// far a clip carries it.
struct Placement {
  dmat4 scene_from_part{1};
  std::vector<dmat4> joints{};  ///< part_from_mesh.
  std::vector<passes::MorphWeight> morphs{};
  Box bounds{};  ///< In the part's space.

  [[nodiscard]] Box scene_bounds() const { return bounds.transformed(scene_from_part); }
};

/// The form in which shaders take an affine transform.
glm::mat3x4 rows_of(const dmat4& affine);

Placement place(const Part& part, const Stance& stance);

/// Whether the part's vertices are in the same places in both.
bool stands_alike(const Part& part, const Stance& a, const Stance& b);

/// Sets the members that say where an instance is, and whether it is mirrored. `before` is its last `scene_from_part`.
void set_place(passes::Instance& instance, const Placement& placement, const dmat4& before);

dmat4 scene_from_part_of(const passes::Instance& instance);

Light placed(Light light, const dmat4& scene_from_node);
Camera placed(Camera camera, const dmat4& scene_from_node);

}  // namespace rushlight::renderer
