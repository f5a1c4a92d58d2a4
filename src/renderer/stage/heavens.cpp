#include "renderer/stage/heavens.hpp"

#include "renderer/assets/gpu_material.hpp"
#include "renderer/stage/stage.hpp"
#include "scene/settings.hpp"

namespace rushlight::renderer {
namespace {

passes::CloudTextures textures_of(const CloudImages& images, Context& context) {
  const auto repeating = [&](const gpu::Texture& texture) {
    return handle_of(context.device(), texture,
                     {.wrap_u = gpu::Wrap::repeat, .wrap_v = gpu::Wrap::repeat, .mips = gpu::Mips::none});
  };
  const auto map = [&](const SharedImage& image) {
    return repeating(image ? context.upload(image, {}) : context.cloud_noise().weather);
  };
  return {.weather = map(images.weather),
          .next_weather = map(images.next_weather),
          .shape = repeating(images.shape ? context.upload_volume(images.shape) : context.cloud_noise().shape),
          .detail = repeating(images.detail ? context.upload_volume(images.detail) : context.cloud_noise().detail)};
}

double lux_of(const Light& light) {
  return light.intensity * (light.colour.r + light.colour.g + light.colour.b) / 3;
}

}  // namespace

passes::SkyScene Heavens::allowed_by(const Settings& settings, Context& context) const {
  passes::SkyScene scene{.sky = setting::sky_enabled(settings) ? sky_ : std::nullopt};
  if (!clouds_ || clouds_->coverage == 0 || clouds_->density == 0 || !setting::clouds_enabled(settings)) return scene;
  scene.clouds = clouds_;
  scene.textures = textures_of(images_, context);
  return scene;
}

passes::SkyScene Stage::sky_scene(const Settings& settings) const {
  passes::SkyScene scene = heavens_.allowed_by(settings, *context_);
  if (scene.sky || !scene.clouds) return scene;
  scene.environment = environment_;
  scene.environment_revision = environments_set_;
  for (const auto& [key, light] : all_lights()) {
    if (light.type == LightType::directional && lux_of(light) > lux_of(scene.light)) scene.light = light;
  }
  return scene;
}

}  // namespace rushlight::renderer
