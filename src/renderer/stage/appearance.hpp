#pragma once

#include <map>

#include "renderer/stage/changes.hpp"
#include "renderer/stage/material_pool.hpp"
#include "renderer/stage/own_material.hpp"
#include "rushlight/object.hpp"

namespace rushlight::renderer {

/// How one object differs from the others of its model: its options, and the materials that it has changed.
class Appearance {
 public:
  Appearance(const bake::BakedModel& model, const GpuModel& gpu) : model_(&model), gpu_(&gpu) {}

  [[nodiscard]] const ObjectOptions& options() const { return options_; }
  void set_options(const ObjectOptions& options);
  /// The `instance_` flags that follow from them.
  [[nodiscard]] uint option_flags() const;

  [[nodiscard]] const scene::Material& material(uint index) const;
  /// A copy, to change and then set.
  [[nodiscard]] OwnMaterial own_material(uint index) const;
  /// It must have been prepared.
  void set_material(OwnMaterial material);

  /// Whether anything has changed since `mark_shown`.
  [[nodiscard]] bool is_stale() const { return stale_; }
  /// Comes before `dress`.
  void write_materials(gpu::Device& device, MaterialPool& pool, Changes& changes);
  /// Sets an instance's material and flags. Returns whether it now casts another shadow.
  bool dress(passes::Instance& instance, const Part& part) const;
  [[nodiscard]] bool has_new_material(const Part& part) const;
  void mark_shown();
  void give_back(MaterialPool& pool) const;

 private:
  struct Entry {
    OwnMaterial own;
    gpu::BufferRange place{};
    bool stale = true;
    bool alpha_changed = true;
    /// Keeps the textures that the device's copy points to.
    std::array<SharedImage, scene::slot_count> written_images{};
  };

  const bake::BakedModel* model_;
  const GpuModel* gpu_;
  ObjectOptions options_;
  std::map<uint, Entry> entries_;  ///< By the material's index.
  bool stale_ = true;
};

}  // namespace rushlight::renderer
