#include "renderer/assets/gpu_image.hpp"

#include "renderer/assets/gpu_material.hpp"

namespace rushlight::renderer {

const gpu::Texture& GpuImage::treated(const bake::Treatment& treatment) {
  if (const auto found = textures_.find(treatment); found != textures_.end()) return *found->second;
  gpu::Upload upload(device_);
  std::unique_ptr<gpu::Texture> texture = upload_texture(upload, bake::bake_texture(source_, treatment));
  upload.finish();
  return *textures_.emplace(treatment, std::move(texture)).first->second;
}

}  // namespace rushlight::renderer
