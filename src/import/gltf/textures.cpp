#include "import/gltf/textures.hpp"

#include <cmath>
#include <tuple>

namespace rushlight::import::gltf {

namespace {

using scene::Filter;
using scene::Wrap;

// The codes are OpenGL's.

Wrap wrap_of(const Field& code) {
  if (!code) return Wrap::repeat;
  return code.code<Wrap>({{10497, Wrap::repeat}, {33648, Wrap::mirror}, {33071, Wrap::clamp}});
}

/// The filter within a level, and the one between levels.
using Filters = std::pair<Filter, std::optional<Filter>>;

Filters filters_of(const Field& code) {
  using enum Filter;
  if (!code) return {linear, linear};
  return code.code<Filters>({
      {9728, {nearest, std::nullopt}},
      {9729, {linear, std::nullopt}},
      {9984, {nearest, nearest}},
      {9985, {linear, nearest}},
      {9986, {nearest, linear}},
      {9987, {linear, linear}},
  });
}

scene::Sampler read_sampler(const Field& source) {
  scene::Sampler sampler{.wrap_u = wrap_of(source["wrapS"]), .wrap_v = wrap_of(source["wrapT"])};
  sampler.magnify = filters_of(source["magFilter"]).first;
  std::tie(sampler.minify, sampler.mips) = filters_of(source["minFilter"]);
  return sampler;
}

/// Scales, then turns, then moves. V points down, so an anticlockwise turn takes +U towards -V.
glm::mat3x2 read_texture_transform(const Field& transform) {
  const vec2 scale = transform["scale"].vector_or(vec2(1));
  const double angle = transform["rotation"].number_or(0);
  const vec2 u_axis(std::cos(angle), -std::sin(angle));
  const vec2 v_axis(std::sin(angle), std::cos(angle));
  return {u_axis * scale.x, v_axis * scale.y, transform["offset"].vector_or(vec2(0))};
}

/// A texture's own `source` is the fallback for readers without these extensions.
Field source_of(const Field& texture) {
  for (const std::string_view extension : {"MSFT_texture_dds", "EXT_texture_webp"}) {
    if (Field source = texture.extension(extension)["source"]) return source;
  }
  return texture["source"];
}

}  // namespace

std::optional<scene::TextureUse> read_texture_use(const Field& root, const Field& info, Selection& images) {
  if (!info) return std::nullopt;
  const Field texture = info["index"].item_of(root["textures"]);
  const Field image = source_of(texture);
  if (!image) return std::nullopt;  // Only an unsupported extension supplies it, and that is reported.

  const Field transform = info.extension("KHR_texture_transform");
  const Field sampler = texture["sampler"];
  return scene::TextureUse{
      .image = images.add(image.index_into(root["images"])),
      .sampler = sampler ? read_sampler(sampler.item_of(root["samplers"])) : scene::Sampler(),
      .uv_set = static_cast<uint>(transform["texCoord"].whole_or(info["texCoord"].whole_or(0))),
      .texture_from_uv = read_texture_transform(transform),
  };
}

}  // namespace rushlight::import::gltf
