#include "rushlight/mips.hpp"

#include "bake/mips.hpp"
#include "bake/roughness.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "export/texture_file.hpp"
#include "import/image/image.hpp"
#include "renderer/api/checks.hpp"

namespace rushlight {

namespace {

using Path = std::filesystem::path;

Path resolved(const Path& path) {
  std::error_code error;
  const Path full = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
  return error ? path : full;
}

void check_outputs_are_apart(const MipsOptions& options) {
  if (resolved(options.normal_output) == resolved(options.roughness_output)) {
    fail("{}: is named as both outputs", options.normal_output.string());
  }
  for (const Path& output : {options.normal_output, options.roughness_output}) {
    for (const Path& input : {options.normal_map, options.roughness_map}) {
      if (resolved(output) == resolved(input)) fail("{}: is named as an input and as an output", output.string());
    }
  }
}

scene::Image read_first_level(const Path& path) {
  scene::Image image = import::read_image_file(path);
  if (image.packing != scene::Packing::rgba8) {
    fail("{}: is block-compressed; bake from the image that it was made from", path.string());
  }
  image.own_mips.clear();
  return image;
}

bool is_grey(const scene::Image& image) {
  for (std::size_t red = 0; red < image.rgba.size(); red += 4) {
    if (image.rgba[red] != image.rgba[red + 1] || image.rgba[red] != image.rgba[red + 2]) return false;
  }
  return true;
}

/// Most engines read a lone roughness from R. glTF reads it from G, and multiplies its metallic factor by B.
void spread_roughness(bake::BakedTexture& texture) {
  for (scene::Image& mip : texture.mips) {
    for (std::size_t red = 0; red < mip.rgba.size(); red += 4) {
      mip.rgba[red] = mip.rgba[red + 1];
      mip.rgba[red + 2] = 255;
    }
  }
}

}  // namespace

void bake_mips(const MipsOptions& options) {
  renderer::check_range("roughness", options.roughness, 0, 1);
  renderer::check_range("normal_scale", options.normal_scale);
  const encode::TextureEncoder encode_normals = encode::texture_encoder_for(options.normal_output);
  const encode::TextureEncoder encode_roughness = encode::texture_encoder_for(options.roughness_output);
  check_outputs_are_apart(options);

  scene::Image normal_map = read_first_level(options.normal_map);
  const scene::Image white{.size = uvec2(1), .rgba = {255, 255, 255, 255}};
  const scene::Image roughness_map = options.roughness_map.empty() ? white : read_first_level(options.roughness_map);

  const bake::Finish finish{.normal_scale = static_cast<float>(options.normal_scale),
                            .factor = static_cast<float>(options.roughness)};
  bake::BakedTexture roughness = bake::bake_roughness(normal_map, &roughness_map, finish);
  if (is_grey(roughness_map)) spread_roughness(roughness);
  const bake::BakedTexture normals = bake::bake_texture(std::move(normal_map), {.normals = true});

  replace_file(options.normal_output, encode_normals(normals.mips));
  replace_file(options.roughness_output, encode_roughness(roughness.mips));
}

}  // namespace rushlight
