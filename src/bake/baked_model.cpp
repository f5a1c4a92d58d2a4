#include "bake/baked_model.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "bake/primitive.hpp"
#include "bake/texture_plan.hpp"
#include "base/parallel.hpp"

namespace rushlight::bake {

namespace {

/// An index takes about as long to bake as this many bytes of an image.
constexpr std::size_t cost_of_index = 400;

struct Job {
  std::size_t cost = 0;
  std::function<void()> run{};
};

Job texture_job(const TextureRecipe& recipe, std::span<scene::Image> images, std::span<const int> readers,
                BakedTexture& result) {
  if (recipe.normals) {
    const scene::Image& normals = images[*recipe.normals];
    const scene::Image* roughness = recipe.image ? &images[*recipe.image] : nullptr;
    return {.cost = normals.rgba.size() + (roughness != nullptr ? roughness->rgba.size() : 0),
            .run = [&normals, roughness, finish = recipe.finish, &result] {
              result = bake_roughness(normals, roughness, finish);
            }};
  }
  scene::Image& image = images[*recipe.image];
  return {.cost = image.rgba.size(),
          .run = [&image, shared = readers[*recipe.image] > 1, treatment = recipe.treatment, &result] {
            result = bake_texture(shared ? scene::Image(image) : std::move(image), treatment);
          }};
}

void add_texture_jobs(std::vector<Job>& jobs, BakedModel& baked) {
  const std::vector<TextureRecipe> recipes = plan_textures(baked.model.materials, baked.model.images);
  std::vector<int> readers(baked.model.images.size());
  for (const TextureRecipe& recipe : recipes) {
    if (recipe.image) ++readers[*recipe.image];
    if (recipe.normals) ++readers[*recipe.normals];
  }
  baked.textures.resize(recipes.size());
  for (std::size_t index = 0; index < recipes.size(); ++index) {
    jobs.push_back(texture_job(recipes[index], baked.model.images, readers, baked.textures[index]));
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
  baked.source_materials = baked.model.materials;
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
