#pragma once

#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <string>

#include "graph/executor.hpp"
#include "passes/camera/jumps.hpp"
#include "renderer/frame.hpp"
#include "rushlight/view.hpp"
#include "scene/settings.hpp"

namespace rushlight::renderer {

/// The other buffers have exact values, which a mean would spoil.
bool gains_from_samples(setting::ViewMode mode);
/// The buffers that have exact values show no light.
bool wants_probes(const Settings& settings);

/// Copies pixels that have been read back.
template <class Channel>
BasicPicture<Channel> picture_of(const gpu::Buffer& pixels, ivec2 size) {
  const auto* first = reinterpret_cast<const Channel*>(pixels.bytes());
  const auto* end = reinterpret_cast<const Channel*>(pixels.bytes() + pixels.size());
  return {.size = {.width = size.x, .height = size.y}, .rgba = {first, end}};
}

/// What is behind a `View`: it runs frames one after another, and remembers what each needs of the one before.
class FrameLoop {
 public:
  /// `context` is the stage's.
  FrameLoop(Context& context, std::shared_ptr<Stage> stage, uvec2 size);

  Settings& settings() { return settings_; }
  [[nodiscard]] Stage& stage() const { return *stage_; }
  passes::Picker& picker() { return resources_.picker; }
  [[nodiscard]] uvec2 size() const { return size_; }
  void set_camera(const Camera& camera) { camera_ = camera; }
  void set_frame_number(uint number) { frame_number_ = number; }
  Overlay& overlay() { return resources_.overlay; }
  void resize(uvec2 size);
  void cut();

  void draw_real_time(Output output = Output::display);
  const graph::FrameReport& finish();
  Workload measure_workload();

  /// The last picture that was drawn for display, or null before the first. Later frames overwrite it, unless its size
  /// or format has changed.
  [[nodiscard]] const std::shared_ptr<gpu::Image>& shown() const { return shown_; }

  /// Returns the picture's pixels, finished.
  graph::Graph::Readback take_picture(const PictureOptions& options, Output output, bool is_inset = false);

  void start_picture();
  std::optional<Picture> finish_picture();
  std::vector<graph::Graph::Readback> take_layers(std::span<const std::string> modes, const PictureOptions& options);

  /// Shows the frames and the simulation's steps to `witness`, until it is null.
  void watch(graph::Witness* witness);

 private:
  /// What the last frame showed.
  struct Past {
    passes::Viewpoint viewpoint{};
    uint revision = 0;
    passes::Stride stride{};
    uint frames_of_history = 0;  ///< That it leaves to the next.
  };

  struct Request {
    Sample sample{};
    Output output = Output::display;
    bool real_time = false;
    bool is_aside = false;       ///< It is one more layer of a frame, and leaves the probes for the others.
    bool is_inset = false;       ///< Another view shows it, so it stays on the device.
    FrameLoop* rider = nullptr;  ///< An inset whose frame is to run side by side with this one.
    /// Of a rider: submits its graph, with that of the view that shows it.
    std::function<gpu::Ticket(const graph::Rider&)> carrier{};
  };

  /// A picture that the caller has not waited for yet.
  struct Started {
    std::future<Picture> picture{};
    gpu::Ticket ticket = 0;
    bool is_whole = true;
  };

  struct Submitted {
    Past shown{};
    graph::Graph::Readback pixels{};
    gpu::Ticket ticket = 0;
  };

  void forget_depth_maps();
  void load_named_files();
  void hand_over_swarm_count();
  [[nodiscard]] passes::Frame describe_frame(const Request& request);
  void submit_probe_work(const passes::Frame& frame, const passes::ProbeWork& work);
  [[nodiscard]] bool shows_canvas(Output output) const;
  void prepare_overlay(const Request& request);
  void prepare_sky(const passes::Frame& frame, Sample sample);
  void prepare_probes(const passes::Frame& frame);
  passes::Frame prepare(const Request& request);
  void keep_for_display(graph::Graph& graph, const graph::Image& picture);
  Submitted submit(const Request& request, passes::Frame frame);
  Submitted submit_until_whole(const Request& request, const passes::Frame& frame);
  Submitted submit_without_waiting(const Request& request);
  graph::Graph::Readback take_aside(int samples);
  void catch_up();
  void draw_real_time(const Request& request);
  [[nodiscard]] FrameLoop* choose_rider(Output output) const;
  gpu::Ticket hand_to_device(graph::Graph& graph, const Request& request);
  void draw_as_inset(const Request& request, uint frame_number);
  void end_picture(bool accumulated);
  void warn_of_overflows();

  std::shared_ptr<Stage> stage_;
  uvec2 size_;
  Settings settings_;
  Camera camera_;
  uint frame_number_ = 0;

  std::unique_ptr<graph::Executor> executor_;
  ViewResources resources_;
  std::shared_ptr<gpu::Image> shown_;
  uint swarm_count_ = 0;
  std::string colour_table_path_;
  std::deque<Started> started_;
  std::optional<Past> past_;
  double last_picture_time_ = 0;
  uint frames_since_cut_ = 0;
};

}  // namespace rushlight::renderer
