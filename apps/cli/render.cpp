#include <algorithm>
#include <format>
#include <memory>
#include <system_error>

#include "commands.hpp"
#include "interruption.hpp"
#include "platform.hpp"
#include "sequence.hpp"
#include "video.hpp"

namespace rushlight::cli {

namespace {

void check_video(const RenderOptions& options) {
  if (!options.frames) throw UsageError("-o: a video needs --frames A:B");
  const Size size = options.shot.size.value_or(Size{});
  if (size.width % 2 != 0 || size.height % 2 != 0) {
    throw UsageError(std::format("--size: a video's sides must be even, not {}x{}", size.width, size.height));
  }
  check_writable(options.output);
  Ffmpeg::require();
}

void check_pictures(const RenderOptions& options) {
  if (options.frames && options.frames->count() > 1 && !is_numbered(options.output)) {
    throw UsageError(std::format("-o: {} needs #### in its name for the frame number", options.output.string()));
  }
  const std::filesystem::path first = options.frames ? numbered(options.output, options.frames->first) : options.output;
  check_writable(first);

  if (!options.shot.environment) return;
  const auto* panorama = std::get_if<std::filesystem::path>(&*options.shot.environment);
  std::error_code missing;
  if (panorama && std::filesystem::equivalent(*panorama, first, missing)) {
    throw UsageError(std::format("-o: {} is the file that --env reads", first.string()));
  }
}

void check(const RenderOptions& options) {
  if (!options.layers.empty() && !is_linear(options.output)) throw UsageError("--layers: only an .exr holds layers");
  if (options.hdr && (is_video(options.output) || picture_format(options.output) != PictureFormat::png)) {
    throw UsageError("--hdr: an HDR10 picture is a .png");
  }
  if (options.shutter > 0 && std::ranges::contains(options.layers, "motion")) {
    throw UsageError("--layers: motion is for blurring later, and cannot go with --shutter");
  }
  if (is_video(options.output)) {
    check_video(options);
  } else {
    check_pictures(options);
  }
}

std::unique_ptr<FrameWriter> writer_for(const RenderOptions& options, Size size) {
  if (!options.frames || !is_video(options.output))
    return std::make_unique<PictureWriter>(options.output, options.frames);
  return std::make_unique<VideoWriter>(options.output, *options.frames, size, options.shot.fps);
}

/// The earliest time there is, for a file that is missing.
std::filesystem::file_time_type saved_at(const std::filesystem::path& file) {
  std::error_code missing;
  return std::filesystem::last_write_time(file, missing);
}

/// A newer date does not prove that the pictures would differ, so hours of rendering are not thrown away for one.
void warn_if_outdated(const EarlierWork& work, const Shot& shot, Console& console) {
  const std::vector<std::filesystem::path> sources = shot.files();
  if (work.kept.empty() || sources.empty()) return;
  const std::filesystem::path newest = std::ranges::max(sources, {}, saved_at);
  const std::filesystem::path oldest = std::ranges::min(work.kept, {}, saved_at);
  if (saved_at(newest) <= saved_at(oldest)) return;
  console.say(Severity::warning,
              std::format("{} is newer than {}, which is kept; leave out --resume to render every frame again",
                          newest.string(), oldest.string()));
}

void render_until_interrupted(const RenderOptions& options, Console& console) {
  Shot shot(options.shot, options.frames ? Framing::whole_clip : Framing::one_moment, console.log());
  const std::unique_ptr<FrameWriter> writer = writer_for(options, shot.size());
  const EarlierWork work =
      options.resume ? writer->resume() : EarlierWork{.missing = {options.frames.value_or(FrameRange{})}};
  warn_if_outdated(work, shot, console);
  if (work.missing.empty())
    console.say(Severity::note, "the output exists, and is kept as it is; leave out --resume to render it again");
  try {
    render_ranges(options, work.missing, shot, *writer, console);
  } catch (const Interrupted&) {
    if (options.frames) console.say(Severity::note, "interrupted; the same command with --resume goes on from here");
  }
  writer->finish();
}

}  // namespace

void render(const RenderOptions& options, Console& console) {
  check(options);
  render_until_interrupted(options, console);
  platform::obey_interruption();
}

}  // namespace rushlight::cli
