#include "bake/baked_model.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "bake/mips.hpp"
#include "bake/primitive.hpp"
#include "base/parallel.hpp"

namespace rushlight::bake {

namespace {

/// An index takes about as long to bake as this many bytes of an image.
constexpr std::size_t cost_of_index = 400;

struct Job {
  std::size_t cost = 0;
  std::function<void()> run{};
};

/// For each image, the texture that each of its treatments becomes.
using TexturePlan = std::vector<std::map<Treatment, uint>>;

/// Points the materials at textures instead of images, and makes room for those.
TexturePlan plan_textures(BakedModel& baked) {
  TexturePlan plan(baked.model.images.size());
  for (scene::Material& material : baked.model.materials) {
    for (std::size_t slot = 0; slot < scene::slot_count; ++slot) {
      std::optional<scene::TextureUse>& use = material.textures[slot];
      if (!use) continue;
      const Treatment treatment = treatment_of(material, static_cast<scene::Slot>(slot));
      const auto [entry, is_new] = plan[use->image].try_emplace(treatment, static_cast<uint>(baked.textures.size()));
      if (is_new) baked.textures.emplace_back();
      use->image = entry->second;
    }
  }
  return plan;
}

void add_texture_jobs(std::vector<Job>& jobs, BakedModel& baked) {
  const TexturePlan plan = plan_textures(baked);
  for (std::size_t index = 0; index < plan.size(); ++index) {
    scene::Image& image = baked.model.images[index];
    const bool shared = plan[index].size() > 1;
    for (const auto& [treatment, texture] : plan[index]) {
      jobs.emplace_back(image.rgba.size(), [&image, &result = baked.textures[texture], treatment, shared] {
        result = bake_texture(shared ? scene::Image(image) : std::move(image), treatment);
      });
    }
  }
}

void add_primitive_jobs(std::vector<Job>& jobs, BakedModel& baked) {
  baked.meshes.resize(baked.model.meshes.size());
  for (std::size_t mesh = 0; mesh < baked.meshes.size(); ++mesh) {
    std::vector<scene::Primitive>& sources = baked.model.meshes[mesh].primitives;
    baked.meshes[mesh].resize(sources.size());
    for (std::size_t index = 0; index < sources.size(); ++index) {
      scene::Primitive& source = sources[index];
      const scene::Material& material = baked.model.materials[source.material];
      jobs.emplace_back(source.indices.size() * cost_of_index,
                        [&source, &material, &result = baked.meshes[mesh][index]] {
                          result = bake_primitive(std::move(source), material);
                        });
    }
  }
}

}  // namespace

BakedModel bake_model(scene::Model model) {
  BakedModel baked{.model = std::move(model)};
  std::vector<Job> jobs;
  add_texture_jobs(jobs, baked);
  add_primitive_jobs(jobs, baked);
  // The longest go first, so that no core is left to finish one alone.
  std::ranges::stable_sort(jobs, std::greater(), &Job::cost);
  parallel_for(jobs.size(), [&](std::size_t index) { jobs[index].run(); });

  baked.model.meshes.clear();
  baked.model.images.clear();
  return baked;
}

}  // namespace rushlight::bake
