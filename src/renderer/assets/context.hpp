#pragma once

#include <map>
#include <memory>

#include "gpu/device.hpp"
#include "passes/clouds/noise.hpp"
#include "renderer/assets/gpu_environment.hpp"
#include "renderer/assets/gpu_heights.hpp"
#include "renderer/assets/gpu_image.hpp"
#include "renderer/assets/gpu_model.hpp"
#include "renderer/assets/gpu_volume.hpp"

namespace rushlight::renderer {

/// A device's copy of each source that it has been given, kept for as long as the source lives.
template <class Source, class Copy>
class Copies {
 public:
  Copy& of(gpu::Device& device, const std::shared_ptr<const Source>& source) {
    return copies_.try_emplace(source, device, *source).first->second;
  }

  void drop_orphans() {
    std::erase_if(copies_, [](const auto& entry) { return entry.first.expired(); });
  }

 private:
  std::map<std::weak_ptr<const Source>, Copy, std::owner_less<>> copies_;
};

/// A device, and what its scenes share.
class Context {
 public:
  explicit Context(const DeviceOptions& options);

  gpu::Device& device() { return device_; }
  [[nodiscard]] graph::Texture brdf_table() const { return brdf_handle_; }

  /// The results live as long as their arguments do.
  const GpuModel& upload(const std::shared_ptr<const bake::BakedModel>& model) { return models_.of(device_, model); }
  const GpuEnvironment& upload(const std::shared_ptr<const LinearPicture>& panorama) {
    return environments_.of(device_, panorama);
  }
  const GpuHeights& upload(const std::shared_ptr<const scene::HeightField>& field) {
    return heights_.of(device_, field);
  }
  const gpu::Texture& upload(const SharedImage& image, const bake::Treatment& treatment) {
    return images_.of(device_, image).treated(treatment);
  }
  const gpu::Texture& upload_volume(const SharedImage& slices) { return *volumes_.of(device_, slices).texture; }

  /// Generated on first use.
  const passes::CloudNoise& cloud_noise();

  /// Frees the copies whose sources are gone.
  void tidy();

 private:
  gpu::Device device_;
  std::unique_ptr<gpu::Texture> brdf_table_;
  graph::Texture brdf_handle_{};
  Copies<bake::BakedModel, GpuModel> models_;
  Copies<LinearPicture, GpuEnvironment> environments_;
  Copies<scene::Image, GpuImage> images_;
  Copies<scene::HeightField, GpuHeights> heights_;
  Copies<scene::Image, GpuVolume> volumes_;
  std::unique_ptr<passes::CloudNoise> cloud_noise_;
};

}  // namespace rushlight::renderer
