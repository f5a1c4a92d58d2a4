#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rushlight/camera.hpp"
#include "rushlight/math.hpp"
#include "rushlight/picking.hpp"
#include "rushlight/picture.hpp"
#include "rushlight/scene.hpp"
#include "rushlight/settings.hpp"
#include "rushlight/workload.hpp"

namespace rushlight {

namespace ui {
class Canvas;
}

/// The most pixels that a view may have along one side, and in all.
inline constexpr int max_view_side = 16384;
inline constexpr std::int64_t max_view_pixels = std::int64_t{8192} * 8192;

inline constexpr int max_picture_samples = 4096;

struct PictureOptions {
  /// Jittered frames averaged into the picture, from 1 to 4096. With 1, TAA builds on the frames drawn before.
  int samples = 8;
  /// Called before each of them with a fraction from 0 up to 1. Moving the scene or the camera here gives motion blur.
  std::function<void(double fraction)> before_sample{};
};

/// The milliseconds that the device spent on all the passes of one name.
struct PassTime {
  std::string name{};
  double gpu_ms = 0;
};

struct FrameStats {
  /// Milliseconds on the device. A view that a canvas shows may be drawn within the other view's frame, and report
  /// none.
  double gpu_ms = 0;
  /// In the order they ran. With the setting `view.time_passes` their times add up to `gpu_ms`; without, most are 0.
  std::vector<PassTime> passes{};
  std::uint64_t triangles = 0;  ///< Rasterised for the camera, after culling and LOD selection.
  /// The animals of the swarm that were drawn for the camera at each LOD, the finest first.
  std::array<std::uint64_t, 4> swarm_lods{};
  std::uint32_t pages_wanted = 0;  ///< Of the virtual texture. If they outnumber its pool, the terrain is blurred.
  std::uint32_t pages_drawn = 0;   ///< Painted in this frame.
};

/// A camera on a scene, with its own size, settings, history and exposure. It keeps its scene alive.
/// The setting `view.mode` chooses between the picture and a buffer such as depth. Destroying it does not wait for its
/// frames.
class View {
 public:
  /// Throws `Error` for a size past the limits.
  View(const Scene& scene, Size size);
  View(View&&) noexcept;
  View& operator=(View&&) noexcept;
  View(const View&) = delete;
  View& operator=(const View&) = delete;
  ~View();

  /// Changes take effect at the next frame. The reference lives as long as the view.
  Settings& settings();

  /// At first it is `Camera{}`. Throws `Error` for a camera whose values are out of range.
  void set_camera(const Camera& camera);

  /// Also cuts. Throws `Error` for a size past the limits.
  void resize(Size size);
  [[nodiscard]] Size size() const;

  /// Says that the next frame does not follow from the last: history and exposure start afresh.
  void cut();

  /// Draws it over every displayed frame from now on; an empty one draws nothing. What it covers opaquely becomes a
  /// hidden region by itself. Throws `Error` if it shows a view of another device.
  void set_canvas(const ui::Canvas& canvas);

  /// Parts of the picture that the caller will cover, such as UI of its own. They are not shaded, do not count towards
  /// exposure, and come out with any value.
  void set_hidden_regions(const std::vector<Rect>& regions);

  /// Sets the number of the next frame, which seeds its noise; it then counts up by itself. Equal numbers give equal
  /// noise, however a shot is split.
  void set_frame_number(std::uint32_t number);

  /// From now on each frame notes what it shows at this point. None stops that, and forgets the last answer.
  void pick_at(std::optional<ScreenPoint> point);
  /// The answer of the latest such frame that has finished, if one has. It never waits, so after `draw` it is up to two
  /// frames old. A point outside the picture hits nothing.
  [[nodiscard]] std::optional<Pick> picked();

  /// Starts one real-time frame and returns, waiting only if two are already in flight. If a GPU list overflows, it
  /// grows for the frames that follow and the device's log gets a warning.
  void draw();

  /// Waits for the frames in flight and returns the last one's figures, with the simulation's steps since the last
  /// call.
  FrameStats wait();

  /// Draws one real-time frame, more slowly, and waits to say how much it had to draw. Only a view of the colour
  /// measures pixels.
  Workload measure_workload();

  /// Draws a picture and waits for it. Nothing is left out to save time: every shadow is up to date, and a frame whose
  /// GPU lists overflow is drawn again.
  Picture take_picture(const PictureOptions& options = {});

  /// The same, but graded for an HDR10 display by the settings `hdr.paper_white` and `hdr.peak`.
  HdrPicture take_hdr_picture(const PictureOptions& options = {});

  /// The same, but as scene-linear radiance in cd/m² before exposure, bloom and grading, with coverage in A; or as the
  /// exact values of a buffer.
  LinearPicture take_linear_picture(const PictureOptions& options = {});

  /// The same for several values of `view.mode`, such as "colour", "depth" and "motion", in that order. They are all of
  /// one frame, and only the colour is spread over `before_sample`'s fractions. Throws `Error` for an unknown mode.
  std::vector<PictureLayer> take_layers(const std::vector<std::string>& modes, const PictureOptions& options = {});

  /// `take_picture` with one sample, in two halves, so that the host can prepare a frame while the GPU draws the one
  /// before. At most two may be unfinished; a third throws `Error`.
  void start_picture();

  /// Waits for the oldest picture that was started. It is empty in the rare case that a GPU list overflowed, after the
  /// scene may have moved on: pose the scene again, and use `take_picture`. Throws `Error` if none was started.
  [[nodiscard]] std::optional<Picture> finish_picture();

 private:
  friend struct Internals;
  friend class ui::Canvas;
  struct State;
  std::shared_ptr<State> state_;  ///< A canvas that shows the view watches it.
};

}  // namespace rushlight
