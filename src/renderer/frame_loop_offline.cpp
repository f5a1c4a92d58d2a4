// The part of `FrameLoop` that serves sequences and captures.

#include <algorithm>

#include "base/fail.hpp"
#include "renderer/frame_loop.hpp"
#include "scene/settings.hpp"

namespace rushlight::renderer {
namespace {

constexpr std::size_t most_started = 2;

/// Exact buffers come first and the picture last, since only the last layer leaves a history.
int rank_of(const std::string& name) {
  Settings settings;
  settings.set("view.mode", name);
  const setting::ViewMode mode = setting::view_mode(settings);
  if (mode == setting::ViewMode::colour) return 2;
  return gains_from_samples(mode) ? 1 : 0;
}

}  // namespace

void FrameLoop::start_picture() {
  if (started_.size() == most_started) fail("{} pictures have been started already: finish one first", most_started);
  catch_up();
  const Submitted submitted = submit_without_waiting({});
  past_ = submitted.shown;
  // The copy takes milliseconds, so it is left to another thread.
  const auto copy_when_drawn = [&device = stage_->device(), submitted, size = size_] {
    device.wait(submitted.ticket);
    return picture_of<std::uint8_t>(*submitted.pixels, size);
  };
  started_.push_back({.picture = std::async(std::launch::async, copy_when_drawn), .ticket = submitted.ticket});
  end_picture(false);
}

std::optional<Picture> FrameLoop::finish_picture() {
  if (started_.empty()) fail("there is no picture to finish: start one first");
  executor_->finish_up_to(started_.front().ticket);
  warn_of_overflows();
  Started finished = std::move(started_.front());
  started_.pop_front();
  if (!finished.is_whole) return std::nullopt;
  return finished.picture.get();
}

/// Draws the coming frame in another mode, and leaves the view as if it had not.
graph::Graph::Readback FrameLoop::take_aside(int samples) {
  const uint count = gains_from_samples(setting::view_mode(settings_)) ? static_cast<uint>(samples) : 1;
  Submitted submitted;
  for (uint index = 0; index < count; ++index) {
    const Request request{.sample = {.index = index, .count = count}, .output = Output::linear, .is_aside = true};
    submitted = submit_until_whole(request, prepare(request));
  }
  // Several samples build on one another, but then the layers after them need no history either.
  if (count == 1) executor_->storage().rewind();
  return submitted.pixels;
}

std::vector<graph::Graph::Readback> FrameLoop::take_layers(std::span<const std::string> modes,
                                                           const PictureOptions& options) {
  if (modes.empty()) fail("a frame's layers need at least one mode");
  std::vector<std::pair<int, std::size_t>> order;
  order.reserve(modes.size());
  for (std::size_t i = 0; i < modes.size(); ++i) order.emplace_back(rank_of(modes[i]), i);
  std::ranges::sort(order);

  if (options.before_sample) options.before_sample(0);
  gpu::Cleanup restore;
  restore.add([this, mode = settings_.get("view.mode")] { settings_.set("view.mode", mode); });
  catch_up();

  std::vector<graph::Graph::Readback> layers(modes.size());
  for (const auto& [rank, index] : order) {
    const std::string& mode = modes[index];
    settings_.set("view.mode", mode);
    if (index != order.back().second) {
      layers[index] = take_aside(options.samples);
      continue;
    }
    const auto before_sample = [&](double fraction) {
      if (fraction > 0 && options.before_sample) options.before_sample(fraction);
      settings_.set("view.mode", mode);
    };
    layers[index] = take_picture({.samples = options.samples, .before_sample = before_sample}, Output::linear);
  }
  return layers;
}

void FrameLoop::watch(graph::Witness* witness) {
  executor_->watch(witness);
  stage_->watch_steps(witness);
}

}  // namespace rushlight::renderer
