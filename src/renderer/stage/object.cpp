#include "renderer/stage/object.hpp"

#include "renderer/assets/gpu_material.hpp"

namespace rushlight::renderer {
namespace {

using namespace passes;

/// Offsets in the memory of a part that deforms, which starts with its `Geometry`.
struct DeformedLayout {
  explicit DeformedLayout(const Part& part) {
    if (!part.deforms()) return;
    const uint64_t count = part.gpu->geometry.vertex_count;
    previous_vertices = vertices + count * sizeof(Vertex);
    tangents = previous_vertices + count * sizeof(Vertex);
    size = round_up(tangents + count * sizeof(uint), sizeof(Vertex));
  }

  uint64_t vertices = sizeof(Geometry);
  uint64_t previous_vertices = 0;
  uint64_t tangents = 0;
  uint64_t size = 0;
};

Sphere sphere_round(const Instance& instance) {
  return {.centre = dvec3(scene_from_part_of(instance)[3]) + dvec3(instance.sphere), .radius = instance.sphere.w};
}

}  // namespace

Object::Object(std::shared_ptr<const bake::BakedModel> source, const GpuModel& gpu, const dmat4& scene_from_model)
    : source_(std::move(source)), gpu_(&gpu), stance_{scene_from_model, gpu.rest_pose} {
  measure();
}

void Object::move(const dmat4& scene_from_model) {
  stance_.scene_from_model = scene_from_model;
  measure();
}

void Object::play(std::vector<PlayingClip> clips, double seconds) {
  clips_ = std::move(clips);
  pose(seconds);
}

void Object::pose(double seconds) {
  std::vector<scene::ClipSample> samples;
  samples.reserve(clips_.size());
  for (const PlayingClip& clip : clips_) {
    samples.push_back(
        {.animation = clip.animation, .seconds = (seconds - clip.start) * clip.speed, .weight = clip.weight});
  }
  stance_.pose = std::make_shared<const scene::Pose>(scene::pose_of(model(), samples));
  measure();
}

void Object::measure() {
  bounds_ = {};
  for (const Part& part : parts()) bounds_.include(place(part, stance_).scene_bounds());
}

Instance Object::new_instance(const Part& part, uint object_id) const {
  const uint material = part.baked->vertices.material;
  const uint flags = part.gpu->flags | instance_flags_of(model().materials[material]);
  return {.geometry = part.gpu->address,
          .flags = flags | instance_alive | (part.deforms() ? instance_deformed : 0),
          .object_id = object_id,
          .material = gpu_->materials[material]};
}

void Object::deform(const Part& part, const Placement& placement, const gpu::BufferRange& memory,
                    Changes& changes) const {
  const DeformedLayout layout(part);
  const Geometry& rest = part.gpu->geometry;
  Deformations& all = changes.deformations;
  const DeformJob job{.rest_vertices = rest.vertices,
                      .rest_tangents = rest.tangents,
                      .influences = part.gpu->influences,
                      .morph_offsets = part.gpu->morph_offsets,
                      .vertices = {memory.address() + layout.vertices},
                      .previous_vertices = {memory.address() + layout.previous_vertices},
                      .tangents = {memory.address() + layout.tangents},
                      .vertex_count = rest.vertex_count,
                      .influences_per_vertex = part.skin != nullptr ? part.baked->vertices.influences_per_vertex : 0,
                      .first_joint = static_cast<uint>(all.joints.size()),
                      .first_morph = static_cast<uint>(all.morphs.size()),
                      .morph_count = static_cast<uint>(placement.morphs.size()),
                      .is_first_pose = !shown_};
  all.jobs.push_back(job);
  for (const dmat4& joint : placement.joints) all.joints.push_back(rows_of(joint));
  all.morphs.insert(all.morphs.end(), placement.morphs.begin(), placement.morphs.end());
  if (shown_) return;

  Geometry own = rest;
  own.vertices = {job.vertices.address};
  own.previous_vertices = {job.previous_vertices.address};
  if (rest.tangents.address != 0) own.tangents = {job.tangents.address};
  const auto bytes = std::as_bytes(std::span(&own, 1));
  changes.writes.push_back({.target = memory.part(0, bytes.size()), .bytes = {bytes.begin(), bytes.end()}});
}

void Object::show(gpu::Device& device, uint object_id, Mirror<Instance>& instances, Changes& changes) {
  if (!shown_) {
    uint64_t size = 0;
    for (const Part& part : parts()) size += DeformedLayout(part).size;
    if (size > 0) deformed_ = std::make_unique<gpu::Buffer>(device, size);
    first_instance_ = instances.allocate(static_cast<uint>(parts().size()));
  }

  gpu::BufferRange memory{.buffer = deformed_.get()};
  for (uint i = 0; i < parts().size(); ++i) {
    const Part& part = parts()[i];
    memory = memory.part(memory.size, DeformedLayout(part).size);
    if (shown_ && stands_alike(part, *shown_, stance_)) continue;

    const Placement placement = place(part, stance_);
    Instance instance = shown_ ? instances[first_instance_ + i] : new_instance(part, object_id);
    if (shown_) changes.spheres.push_back(sphere_round(instance));
    set_place(instance, placement, shown_ ? scene_from_part_of(instance) : placement.scene_from_part);
    instance.moved_at = changes.revision;
    if (part.deforms()) {
      instance.geometry = {memory.address()};
      deform(part, placement, memory, changes);
    }
    changes.spheres.push_back(sphere_round(instance));
    instances.set(first_instance_ + i, instance);
  }
  shown_ = stance_;
}

void Object::withdraw(Mirror<Instance>& instances, Changes& changes) const {
  if (!shown_) return;
  const auto count = static_cast<uint>(parts().size());
  for (uint i = 0; i < count; ++i) changes.spheres.push_back(sphere_round(instances[first_instance_ + i]));
  instances.release(first_instance_, count);
}

}  // namespace rushlight::renderer
