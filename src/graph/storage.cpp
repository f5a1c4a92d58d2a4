#include "graph/storage.hpp"

#include <algorithm>

namespace rushlight::graph {
namespace {

/// Histories this small cost nothing to keep, and exposure's must outlast the many samples of one picture.
constexpr std::uint64_t always_kept_bytes = 4096;

}  // namespace

/// Puts the version to overwrite first, and returns the other if it is a history that still holds.
template <class Resource>
Storage::Kept<Resource>* Storage::order_versions(std::array<Kept<Resource>, 2>& versions) const {
  const auto freshness = [&](const Kept<Resource>& kept) {
    const bool holds = kept.resource && kept.last_frame >= first_frame_ && kept.last_frame < frame_;
    return holds ? kept.last_frame : 0;
  };
  if (freshness(versions[0]) > freshness(versions[1])) std::swap(versions[0], versions[1]);
  versions[0].last_frame = frame_;
  return freshness(versions[1]) > 0 ? &versions[1] : nullptr;
}

Storage::Versions<gpu::Image> Storage::image_history(const std::string& name, const gpu::ImageShape& shape) {
  auto& versions = image_histories_[name];
  const Kept<gpu::Image>* previous = order_versions(versions);
  std::unique_ptr<gpu::Image>& current = versions[0].resource;
  if (!current || current->shape() != shape) current = std::make_unique<gpu::Image>(device_, shape);
  const bool fits = previous != nullptr && previous->resource->shape().size == shape.size &&
                    previous->resource->shape().depth == shape.depth;
  return {.previous = fits ? previous->resource.get() : nullptr, .current = current.get()};
}

Storage::Versions<gpu::Buffer> Storage::buffer_history(const std::string& name, std::uint64_t size) {
  auto& versions = buffer_histories_[name];
  const Kept<gpu::Buffer>* previous = order_versions(versions);
  std::unique_ptr<gpu::Buffer>& current = versions[0].resource;
  if (!current || current->size() != size) current = std::make_unique<gpu::Buffer>(device_, size);
  const bool fits = previous != nullptr && previous->resource->size() == size;
  return {.previous = fits ? previous->resource.get() : nullptr, .current = current.get()};
}

uint Storage::list_capacity(const std::string& name, uint least) {
  uint& capacity = list_capacities_[name];
  capacity = std::max(capacity, least);
  return capacity;
}

void Storage::note_list_length(const std::string& name, uint length) {
  // A list grows before it is full, so that one which fills gradually never overflows.
  uint& capacity = list_capacities_[name];
  if (length > capacity - capacity / 4) capacity = std::min(length, UINT32_MAX / 2) * 2;
}

void Storage::end_frame() {
  const auto is_idle = [&](const auto& kept) { return kept.last_frame + most_idle_frames < frame_; };
  std::erase_if(image_histories_, [&](const auto& history) { return is_idle(history.second[0]); });
  std::erase_if(buffer_histories_, [&](const auto& history) {
    const Kept<gpu::Buffer>& newest = history.second[0];
    return is_idle(newest) && (!newest.resource || newest.resource->size() > always_kept_bytes);
  });
  ++frame_;
}

}  // namespace rushlight::graph
