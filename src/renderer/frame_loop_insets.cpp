// The part of `FrameLoop` that draws the other views which its canvas shows.

#include "renderer/frame_loop.hpp"

namespace rushlight::renderer {

bool FrameLoop::shows_canvas(Output output) const {
  const bool shows_picture = output != Output::linear && setting::view_mode(settings_) == setting::ViewMode::colour;
  return shows_picture && setting::ui_enabled(settings_);
}

void FrameLoop::prepare_overlay(const Request& request) {
  if (shows_canvas(request.output)) {
    for (const auto& inset : resources_.overlay.insets()) {
      if (inset.get() == request.rider) {
        inset->catch_up();
      } else {
        inset->draw_as_inset(request, frame_number_);
      }
    }
  }
  resources_.overlay.prepare(size_, settings_, shows_canvas(request.output));
}

void FrameLoop::draw_as_inset(const Request& request, uint frame_number) {
  frame_number_ = frame_number;
  if (request.real_time) return draw_real_time();
  take_picture({.samples = static_cast<int>(request.sample.count)}, Output::display, true);
}

/// Neither frame may need a second try, as the first after a cut may, and they must share no scene.
FrameLoop* FrameLoop::choose_rider(Output output) const {
  const auto runs_freely = [](const FrameLoop& loop) {
    return loop.past_ && !loop.executor_->is_watched() && !setting::view_time_passes(loop.settings_);
  };
  if (!runs_freely(*this) || !shows_canvas(output)) return nullptr;
  for (const auto& inset : resources_.overlay.insets()) {
    const bool stands_alone = inset->stage_ != stage_ && inset->resources_.overlay.insets().empty();
    // The canvas takes the rider's picture before it is drawn, so it must be drawn into the same image.
    const gpu::ImageShape shape{.format = gpu::Format::rgba8, .size = inset->size_};
    const bool keeps_image = inset->shown_ && inset->shown_->shape() == shape;
    if (stands_alone && keeps_image && runs_freely(*inset)) return inset.get();
  }
  return nullptr;
}

/// With a rider, that declares its own frame first, and its `carrier` then submits both graphs.
gpu::Ticket FrameLoop::hand_to_device(graph::Graph& graph, const Request& request) {
  if (request.carrier) return request.carrier({.executor = executor_.get(), .graph = &graph});
  const auto timing = setting::view_time_passes(settings_) ? graph::Timing::each_pass : graph::Timing::whole_frame;
  if (request.rider == nullptr) return executor_->submit(graph, timing);

  gpu::Ticket ticket = 0;
  const auto carry = [&](const graph::Rider& rider) { return ticket = executor_->submit(graph, timing, rider); };
  request.rider->frame_number_ = frame_number_;
  request.rider->draw_real_time({.real_time = true, .carrier = carry});
  return ticket;
}

}  // namespace rushlight::renderer
