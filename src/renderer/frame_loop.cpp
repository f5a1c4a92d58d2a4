#include "renderer/frame_loop.hpp"

#include <algorithm>
#include <array>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "import/cube.hpp"
#include "passes/accumulate/accumulate.hpp"
#include "passes/taa/taa.hpp"
#include "renderer/workload.hpp"
#include "scene/settings.hpp"

namespace rushlight::renderer {
namespace {

using setting::ViewMode;

/// A list that overflows hides the true length of those after it, so each may need a try of its own.
constexpr int most_tries = 8;

/// Stands in for the time between frames while the scene's clock is still.
constexpr double usual_frame_seconds = 1.0 / 60;

/// And so for jitter, in a picture of one sample.
bool wants_taa(const Settings& settings) {
  const bool is_temporal = setting::taa_enabled(settings) || setting::upscaling_enabled(settings);
  return is_temporal && setting::view_mode(settings) == ViewMode::colour;
}

}  // namespace

bool gains_from_samples(ViewMode mode) {
  using enum ViewMode;
  const std::array noisy{colour, ao, diffuse_light, lux, nits, luminance, hue, chroma};
  return std::ranges::contains(noisy, mode);
}

bool wants_probes(const Settings& settings) {
  const ViewMode mode = setting::view_mode(settings);
  return setting::probes_enabled(settings) && gains_from_samples(mode) && mode != ViewMode::ao;
}

FrameLoop::FrameLoop(Context& context, std::shared_ptr<Stage> stage, uvec2 size)
    : stage_(std::move(stage)),
      size_(size),
      executor_(std::make_unique<graph::Executor>(stage_->device())),
      resources_(context) {}

void FrameLoop::resize(uvec2 size) {
  finish();
  // A new executor gives back the memory of the old size at once.
  executor_ = std::make_unique<graph::Executor>(stage_->device());
  stage_->device().janitor().wait_until_idle();
  size_ = size;
  cut();
}

void FrameLoop::cut() {
  executor_->storage().cut();
  resources_.shadows.cache = {};
  resources_.fog = {};
  past_.reset();
  frames_since_cut_ = 0;
}

/// A frame whose lists overflowed has left things out of them.
void FrameLoop::forget_depth_maps() {
  resources_.shadows.cache = {};
  resources_.shelter.drawn.reset();
}

/// Those that the settings name.
void FrameLoop::load_named_files() {
  resources_.lens_dirt.follow(stage_->device(), settings_);
  const std::string& path = setting::grading_lut(settings_);
  if (path == colour_table_path_) return;
  resources_.colour_table =
      path.empty() ? passes::GpuColourTable{} : passes::upload_colour_table(stage_->device(), import::read_cube(path));
  colour_table_path_ = path;
}

/// Only a change is handed over, so that views which disagree do not scatter the swarm in every frame.
void FrameLoop::hand_over_swarm_count() {
  const uint count = setting::swarm_count(settings_);
  if (count != swarm_count_) stage_->swarm().override_count(stage_->device(), static_cast<int>(count));
  swarm_count_ = count;
}

passes::Frame FrameLoop::describe_frame(const Request& request) {
  const Sample sample = request.sample;
  const bool accumulating = sample.count > 1;
  const bool is_temporal = !accumulating && wants_taa(settings_);
  uvec2 drawn_size = size_;
  vec2 jitter(0);
  if (accumulating && setting::view_mode(settings_) == ViewMode::colour) {
    jitter = passes::sample_jitter(sample.index, sample.count);
  } else if (is_temporal) {
    const float scale = setting::upscaling_enabled(settings_) ? setting::upscaling_scale(settings_) : 1;
    drawn_size = glm::max(uvec2(vec2(size_) * scale + 0.5F), 1U);
    jitter = passes::taa_jitter(frame_number_, 1 / scale);
  }

  const passes::Viewpoint viewpoint = passes::viewpoint_of(camera_, size_, stage_->bounds());
  const uint noise_index = frame_number_ * sample.count + sample.index;
  const double elapsed = std::abs(stage_->time() - last_picture_time_);
  const double seconds = elapsed > 0 ? elapsed : usual_frame_seconds;
  const Past past = past_.value_or(Past{.viewpoint = viewpoint});
  const bool camera_jumped = passes::is_jump(passes::stride_between(past.viewpoint, viewpoint), past.stride, seconds);
  passes::CameraData camera = passes::camera_data(viewpoint, past.viewpoint, drawn_size, jitter, noise_index);
  camera.detail_size = static_cast<float>(drawn_size.y) / static_cast<float>(size_.y);
  return {.settings = settings_,
          .viewpoint = viewpoint,
          .depths = stage_->depths_in_view(viewpoint, settings_),
          .camera = camera,
          .output_size = size_,
          .time = stage_->time(),
          .weather = stage_->weather(),
          .seconds = static_cast<float>(seconds),
          .frames_since_cut = frames_since_cut_,
          .real_time = request.real_time,
          .accumulating = accumulating,
          .hdr = request.output == Output::hdr10,
          .lens = camera_.lens,
          .last_viewpoint = past.viewpoint,
          .is_temporal = is_temporal,
          .frames_of_history = camera_jumped ? 0 : past.frames_of_history};
}

/// It is a graph of its own, but no frame: the histories stay as they are.
void FrameLoop::submit_probe_work(const passes::Frame& frame, const passes::ProbeWork& work) {
  finish();
  for (int tries = 1;; ++tries) {
    graph::Graph graph = executor_->begin();
    Snapshot scene = stage_->snapshot(graph, frame, {});
    resources_.sky.light(graph, scene.lights, scene.ambient);
    resources_.probes.update(graph, frame, {scene.instances, scene.casters.bounds, scene.ambient}, work);
    executor_->submit(graph);
    stage_->mark_drawn();
    executor_->finish();
    executor_->storage().rewind();

    const std::vector<std::string> overflows = executor_->take_overflows();
    if (overflows.empty()) return;
    resources_.probes.forget_shadows();
    if (tries == most_tries) fail("the probes see more than the renderer can draw: {} is full", overflows.front());
  }
}

void FrameLoop::prepare_sky(const passes::Frame& frame, Sample sample) {
  try {
    resources_.sky.follow(frame, stage_->sky_scene(settings_));
    if (sample.index == 0) resources_.sky.review(stage_->device(), frame);
  } catch (...) {
    resources_.sky.forget();
    throw;
  }
}

void FrameLoop::prepare_probes(const passes::Frame& frame) {
  if (stage_->probe_boxes().empty() || !wants_probes(settings_)) {
    resources_.probes = {};
    return;
  }
  try {
    passes::ProbeScene scene = stage_->probe_scene();
    resources_.sky.add_light(scene.lights);
    scene.environment_revision += resources_.sky.revision();
    for (const passes::ProbeWork& work : resources_.probes.review(stage_->device(), frame, scene)) {
      submit_probe_work(frame, work);
    }
  } catch (...) {
    resources_.probes = {};  // The work was taken to be done, and is not.
    resources_.sky.forget();
    throw;
  }
}

/// Does all that must come before the frame's own graph. The overlay and the probes serve all of a picture's samples.
passes::Frame FrameLoop::prepare(const Request& request) {
  const bool is_first = request.sample.index == 0;
  if (is_first) prepare_overlay(request);
  const passes::Frame frame = describe_frame(request);
  prepare_sky(frame, request.sample);
  if (is_first && (!request.is_aside || wants_probes(settings_))) prepare_probes(frame);
  return frame;
}

void FrameLoop::keep_for_display(graph::Graph& graph, const graph::Image& picture) {
  const gpu::ImageShape shape{.format = picture.format, .size = picture.size};
  if (!shown_ || shown_->shape() != shape) shown_ = std::make_shared<gpu::Image>(stage_->device(), shape);
  graph.keep_in(picture, *shown_);
}

FrameLoop::Submitted FrameLoop::submit(const Request& request, passes::Frame frame) {
  try {
    graph::Graph graph = executor_->begin();
    const std::optional<uint> last_revision = past_.transform([](const Past& past) { return past.revision; });
    Snapshot scene = stage_->snapshot(graph, frame, last_revision);
    frame.things_jumped = passes::would_leave_ghost(scene.gone, frame.viewpoint);
    scene.instances = passes::allowed_by(settings_, scene.instances);
    resources_.sky.light(graph, scene.lights, scene.ambient);
    const graph::Image picture = draw_frame(graph, frame, scene, resources_, request.sample, request.output);
    graph.keep(picture);
    if (resources_.workload) resources_.workload = count_on_host(*stage_, frame, scene, resources_.shadows);
    if (request.output != Output::linear && request.sample.is_last()) keep_for_display(graph, picture);
    const bool is_wanted = !request.real_time && !request.is_inset && request.sample.is_last();
    graph::Graph::Readback pixels = is_wanted ? graph.read_back(picture) : nullptr;
    const gpu::Ticket ticket = hand_to_device(graph, request);
    resources_.picker.mark_submitted(stage_->device());
    const Past shown{.viewpoint = frame.viewpoint,
                     .revision = stage_->mark_drawn(),
                     .stride = passes::stride_between(frame.last_viewpoint, frame.viewpoint),
                     .frames_of_history = frame.accumulating ? 0 : frame.frames_of_history + 1};
    return {.shown = shown, .pixels = std::move(pixels), .ticket = ticket};
  } catch (...) {
    cut();  // Histories and shadow maps were taken to be drawn, and are not.
    resources_.probes.distrust();
    resources_.sky.forget();
    resources_.pages = {};
    resources_.overlay.distrust();
    throw;
  }
}

FrameLoop::Submitted FrameLoop::submit_until_whole(const Request& request, const passes::Frame& frame) {
  finish();
  for (int tries = 1;; ++tries) {
    Submitted submitted = submit(request, frame);
    executor_->finish();
    const std::vector<std::string> overflows = executor_->take_overflows();
    if (overflows.empty()) return submitted;
    forget_depth_maps();
    if (tries == most_tries) fail("the view holds more than the renderer can draw: {} is full", overflows.front());
    executor_->storage().rewind();
  }
}

/// After a cut nothing is known of the lists' lengths, so that one frame is waited for all the same.
FrameLoop::Submitted FrameLoop::submit_without_waiting(const Request& request) {
  const passes::Frame frame = prepare(request);
  return past_ ? submit(request, frame) : submit_until_whole(request, frame);
}

void FrameLoop::end_picture(bool accumulated) {
  ++frame_number_;
  last_picture_time_ = stage_->time();
  // An accumulated picture leaves the temporal filters' histories behind.
  frames_since_cut_ = accumulated ? 0 : frames_since_cut_ + 1;
}

void FrameLoop::warn_of_overflows() {
  const std::vector<std::string> overflows = executor_->take_overflows();
  if (overflows.empty()) return;
  forget_depth_maps();
  resources_.probes.distrust();
  for (Started& started : started_) started.is_whole = false;
  if (!started_.empty()) return;  // `finish_picture` tells of it.
  report(stage_->device().log(), Severity::warning, "a frame left out geometry, so these lists grow: {}",
         listed(overflows));
}

void FrameLoop::draw_real_time(Output output) {
  catch_up();
  draw_real_time({.output = output, .real_time = true, .rider = choose_rider(output)});
}

/// With the settings, and with the scene's clock.
void FrameLoop::catch_up() {
  load_named_files();
  hand_over_swarm_count();
  stage_->simulate();
}

void FrameLoop::draw_real_time(const Request& request) {
  past_ = submit_without_waiting(request).shown;
  end_picture(false);
  warn_of_overflows();
}

const graph::FrameReport& FrameLoop::finish() {
  const graph::FrameReport& report = executor_->finish();
  warn_of_overflows();
  return report;
}

Workload FrameLoop::measure_workload() {
  Workload& workload = resources_.workload.emplace();
  try {
    draw_real_time();
    add_tallies(workload, finish());
  } catch (...) {
    resources_.workload.reset();
    throw;
  }
  return *std::exchange(resources_.workload, {});
}

graph::Graph::Readback FrameLoop::take_picture(const PictureOptions& options, Output output, bool is_inset) {
  load_named_files();
  hand_over_swarm_count();
  const uint count = gains_from_samples(setting::view_mode(settings_)) ? static_cast<uint>(options.samples) : 1;
  Submitted submitted;
  double first_time = 0;
  for (uint index = 0; index < count; ++index) {
    if (options.before_sample) options.before_sample(static_cast<double>(index) / count);
    stage_->simulate();
    if (index == 0) first_time = stage_->time();
    const Sample sample{.index = index, .count = count, .is_later = stage_->time() != first_time};
    const Request request{.sample = sample, .output = output, .is_inset = is_inset};
    submitted = submit_until_whole(request, prepare(request));
    past_ = submitted.shown;
  }
  end_picture(count > 1);
  return submitted.pixels;
}

}  // namespace rushlight::renderer
