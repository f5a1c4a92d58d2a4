// Convolves by gathering from a quadtree of the panorama, as Barnes and Hut (1986) gather gravity: a patch that is
// small beside its distance from the lobe counts as one light at its centre of brightness.

#include "bake/environment.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "base/parallel.hpp"

namespace rushlight::bake {
namespace {

constexpr double pi = std::numbers::pi;
constexpr uvec2 mirror_size(1024, 512);
constexpr uvec2 irradiance_size(64, 32);
constexpr uint mip_count = 7;
/// The coarsest has 8 x 4 patches.
constexpr uint tree_levels = 8;

struct Patch {
  vec3 centre{};  ///< Both directions have unit length.
  float solid_angle = 0;
  vec3 bright_centre{};
  vec3 flux{};  ///< Radiance times solid angle.
};

/// Finest first.
using Tree = std::vector<std::vector<Patch>>;

vec3 direction_at(uvec2 texel, uvec2 size) {
  const double azimuth = ((texel.x + 0.5) / size.x - 0.5) * 2 * pi;
  const double polar = (texel.y + 0.5) / size.y * pi;
  return {std::cos(azimuth) * std::sin(polar), std::cos(polar), std::sin(azimuth) * std::sin(polar)};
}

/// The part of the sphere between two heights in the picture, from 0 at the top to 1.
double band_area(double from, double to) {
  return (std::cos(from * pi) - std::cos(to * pi)) / 2;
}

/// Calls `visit(index, from, to)` for each of `source_count` cells that cell `target` of `target_count` overlaps.
template <class Visit>
void for_each_overlap(uint target, uint target_count, uint source_count, const Visit& visit) {
  const double from = static_cast<double>(target) / target_count;
  const double to = (target + 1.0) / target_count;
  for (auto i = static_cast<uint>(from * source_count); i < source_count && i < to * source_count; ++i) {
    visit(i, std::max(from, static_cast<double>(i) / source_count), std::min(to, (i + 1.0) / source_count));
  }
}

std::vector<Patch> finest_patches(const LinearPicture& panorama) {
  const uvec2 source = to_glm(panorama.size);
  std::vector<Patch> patches(std::size_t{mirror_size.x} * mirror_size.y);
  parallel_for(mirror_size.y, [&](std::size_t row) {
    Patch* first = &patches[row * mirror_size.x];
    for_each_overlap(row, mirror_size.y, source.y, [&](uint y, double top, double bottom) {
      const double band = 4 * pi * band_area(top, bottom);
      for (uint column = 0; column < mirror_size.x; ++column) {
        for_each_overlap(column, mirror_size.x, source.x, [&](uint x, double left, double right) {
          const float* rgb = &panorama.rgba[4 * (std::size_t{y} * source.x + x)];
          const auto solid_angle = static_cast<float>(band * (right - left));
          first[column].solid_angle += solid_angle;
          first[column].flux += vec3(rgb[0], rgb[1], rgb[2]) * solid_angle;
        });
      }
    });
    for (uint column = 0; column < mirror_size.x; ++column) {
      first[column].centre = first[column].bright_centre = direction_at({column, row}, mirror_size);
    }
  });
  return patches;
}

Patch merged(const Patch* top_pair, const Patch* bottom_pair) {
  Patch whole;
  dvec3 bright_centre(0);
  for (const Patch* part : {top_pair, top_pair + 1, bottom_pair, bottom_pair + 1}) {
    whole.centre += part->centre * part->solid_angle;
    whole.solid_angle += part->solid_angle;
    whole.flux += part->flux;
    bright_centre += dvec3(part->bright_centre) * double{part->flux.r + part->flux.g + part->flux.b};
  }
  whole.centre = glm::normalize(whole.centre);
  whole.bright_centre = bright_centre == dvec3(0) ? whole.centre : vec3(glm::normalize(bright_centre));
  return whole;
}

Tree build_tree(const LinearPicture& panorama) {
  Tree tree{finest_patches(panorama)};
  for (uint level = 1; level < tree_levels; ++level) {
    const uvec2 size = mirror_size >> level;
    std::vector<Patch> patches;
    patches.reserve(std::size_t{size.x} * size.y);
    for (std::size_t y = 0; y < size.y; ++y) {
      const Patch* top = &tree.back()[4 * y * size.x];
      const Patch* bottom = top + std::size_t{2} * size.x;
      for (std::size_t x = 0; x < size.x; ++x) patches.push_back(merged(top + 2 * x, bottom + 2 * x));
    }
    tree.push_back(std::move(patches));
  }
  return tree;
}

class Lobe {
 public:
  Lobe(const Tree& tree, float roughness) : tree_(tree), alpha_squared_(std::pow(roughness, 4.0F)) {
    const double width = std::min(double{roughness} * roughness, 0.2);  // Radians, roughly.
    for (uint level = 0; level < tree_levels; ++level) {
      const double patch_size = pi / (mirror_size.y >> level);
      const bool fine_enough = level == 0 || patch_size < width;
      const double split_within = roughness < 0.5F ? 2 * patch_size + width : pi / 2 + patch_size;
      split_cosines_.at(level) = fine_enough ? 2 : static_cast<float>(std::cos(split_within));
    }
  }

  [[nodiscard]] vec3 mean_radiance(vec3 axis) const {
    vec4 sum(0);
    const uvec2 size = mirror_size >> (tree_levels - 1);
    for (uint i = 0; i < size.x * size.y; ++i) gather(axis, tree_levels - 1, {i % size.x, i / size.x}, sum);
    return vec3(sum) / sum.w;
  }

 private:
  /// GGX's distribution at the half-way vector, times the cosine, up to a constant.
  [[nodiscard]] float weight(float cosine) const {
    const float spread = (1 - cosine) + (1 + cosine) * alpha_squared_;
    return std::max(cosine, 0.0F) / (spread * spread);
  }

  void gather(vec3 axis, uint level, uvec2 at, vec4& sum) const {
    const Patch& patch = tree_[level][at.y * (mirror_size.x >> level) + at.x];
    const float cosine = glm::dot(axis, patch.centre);
    if (cosine > split_cosines_[level]) {
      for (uint i = 0; i < 4; ++i) gather(axis, level - 1, 2U * at + uvec2(i % 2, i / 2), sum);
      return;
    }
    sum += vec4(patch.flux * weight(glm::dot(axis, patch.bright_centre)), patch.solid_angle * weight(cosine));
  }

  const Tree& tree_;
  float alpha_squared_;
  std::array<float, tree_levels> split_cosines_{};  ///< A patch nearer the axis than this is split.
};

RadianceMap convolved(const Tree& tree, float roughness, uvec2 size) {
  const Lobe lobe(tree, roughness);
  RadianceMap map{.size = size, .texels = std::vector<vec3>(std::size_t{size.x} * size.y)};
  parallel_for(size.y, [&](std::size_t y) {
    for (uint x = 0; x < size.x; ++x) map.texels[y * size.x + x] = lobe.mean_radiance(direction_at({x, y}, size));
  });
  return map;
}

}  // namespace

float roughness_of_mip(uint mip) {
  return (9 - std::sqrt(81 - 12 * static_cast<float>(mip))) / 6;
}

BakedEnvironment bake_environment(const LinearPicture& panorama) {
  const Tree tree = build_tree(panorama);
  RadianceMap mirror{.size = mirror_size};
  mirror.texels.reserve(tree.front().size());
  for (const Patch& patch : tree.front()) mirror.texels.push_back(patch.flux / patch.solid_angle);

  // At a roughness of 1, GGX is constant and the lobe is the cosine alone.
  BakedEnvironment baked{.irradiance = convolved(tree, 1, irradiance_size)};
  baked.reflections.push_back(std::move(mirror));
  for (uint mip = 1; mip < mip_count; ++mip) {
    baked.reflections.push_back(convolved(tree, roughness_of_mip(mip), mirror_size >> mip));
  }
  return baked;
}

}  // namespace rushlight::bake
