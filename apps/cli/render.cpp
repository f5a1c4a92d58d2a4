#include <cmath>
#include <cstdint>
#include <format>
#include <system_error>

#include "commands.hpp"
#include "defaults.hpp"
#include "output.hpp"

namespace rushlight::cli {

namespace {

/// Frames drawn and dropped before a sequence, so that its first has the history that it would have in a longer one.
constexpr int pre_roll_frames = 16;

std::filesystem::path path_of(const RenderOptions& options, int frame) {
  return options.frames ? numbered(options.output, frame) : options.output;
}

void check_output(const RenderOptions& options, FrameRange frames) {
  if (frames.count() > 1 && !is_numbered(options.output)) {
    throw UsageError(std::format("-o: {} needs #### in its name for the frame number", options.output.string()));
  }
  const std::filesystem::path first = path_of(options, frames.first);
  check_writable(first);

  if (!options.shot.environment) return;
  const auto* panorama = std::get_if<std::filesystem::path>(&*options.shot.environment);
  std::error_code missing;
  if (panorama && std::filesystem::equivalent(*panorama, first, missing)) {
    throw UsageError(std::format("-o: {} is the file that --env reads", first.string()));
  }
}

bool shows_motion(Shot& shot) {
  return shot.view().settings().get("view.mode") == SettingValue("motion");
}

int samples_for(const RenderOptions& options, Shot& shot) {
  // A second sample would measure its motion from the first, not from the frame before.
  if (shows_motion(shot)) return 1;
  const bool relies_on_taa = options.frames && options.shutter == 0;
  return options.samples.value_or(relies_on_taa ? 1 : defaults_for(shot.device()).still_samples);
}

int pre_roll_for(const RenderOptions& options, Shot& shot) {
  if (shows_motion(shot)) return 1;
  return options.frames ? pre_roll_frames : 0;
}

AnyPicture take_frame(const RenderOptions& options, Shot& shot, int frame, int samples) {
  const auto pose = [&](double moment) {
    const bool orbits = options.shot.turntable;
    shot.pose(moment, orbits ? 360 * (moment - options.frames->first) / options.frames->count() : 0);
  };
  if (!options.frames) Console::show_progress("samples", 0, samples);
  pose(frame);
  shot.view().set_frame_number(static_cast<std::uint32_t>(frame));

  PictureOptions picture{.samples = samples};
  picture.before_sample = [&](double fraction) {
    if (options.shutter > 0) pose(frame + options.shutter * fraction);
    if (!options.frames) Console::show_progress("samples", static_cast<int>(std::lround(fraction * samples)), samples);
  };
  return take_picture_for(picture_format(options.output), shot.view(), picture);
}

}  // namespace

void render(const RenderOptions& options, Console& console) {
  const FrameRange frames = options.frames.value_or(FrameRange{});
  check_output(options, frames);

  Shot shot(options.shot, options.frames ? Framing::whole_clip : Framing::one_moment, console.log());
  for (int frame = frames.first - pre_roll_for(options, shot); frame < frames.first; ++frame) {
    take_frame(options, shot, frame, 1);
  }

  PictureWriter writer;
  const int samples = samples_for(options, shot);
  for (int frame = frames.first; frame <= frames.last; ++frame) {
    AnyPicture picture = take_frame(options, shot, frame, samples);
    console.throw_if_failed();
    writer.start(std::move(picture), path_of(options, frame));
    if (options.frames) {
      Console::show_progress("frames", frame - frames.first + 1, frames.count());
    } else {
      Console::show_progress("samples", samples, samples);
    }
  }
  writer.finish();
}

}  // namespace rushlight::cli
