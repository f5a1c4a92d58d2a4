#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "gpu/resources.hpp"

namespace rushlight::graph {

/// Memory that goes unused for longer is freed. A pass that runs now and then keeps its own.
inline constexpr std::uint64_t most_idle_frames = 120;

/// What the graphs of one view keep from frame to frame: histories and the capacities of lists.
class Storage {
 public:
  /// `previous` is null after a cut.
  template <class Resource>
  struct Versions {
    Resource* previous = nullptr;
    Resource* current = nullptr;
  };

  explicit Storage(gpu::Device& device) : device_(device) {}

  [[nodiscard]] gpu::Device& device() const { return device_; }

  /// The previous version may have another format. If it has another size, there is none.
  Versions<gpu::Image> image_history(const std::string& name, const gpu::ImageShape& shape);
  Versions<gpu::Buffer> buffer_history(const std::string& name, std::uint64_t size);

  /// At least `least`, and enough for the longest that the list has been.
  uint list_capacity(const std::string& name, uint least);
  void note_list_length(const std::string& name, uint length);

  void end_frame();
  /// Makes the next frame stand in for the last one: it sees the same histories.
  void rewind() { --frame_; }
  /// Forgets every history.
  void cut() { first_frame_ = frame_; }

 private:
  template <class Resource>
  struct Kept {
    std::unique_ptr<Resource> resource{};
    std::uint64_t last_frame = 0;
  };

  template <class Resource>
  Kept<Resource>* order_versions(std::array<Kept<Resource>, 2>& versions) const;

  gpu::Device& device_;
  std::uint64_t frame_ = 1;
  std::uint64_t first_frame_ = 1;
  std::map<std::string, std::array<Kept<gpu::Image>, 2>> image_histories_;
  std::map<std::string, std::array<Kept<gpu::Buffer>, 2>> buffer_histories_;
  std::map<std::string, uint> list_capacities_;
};

}  // namespace rushlight::graph
