#include "passes/sky/store.hpp"

#include <algorithm>
#include <utility>

#include "graph/executor.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

/// No light of a scene or of a model has it.
constexpr std::uint64_t key_of_light = UINT32_MAX;

/// In real time, so many frames capture the panorama, and the next filters it.
constexpr uint capture_shares = 4;
/// Metres that the camera may move in real time before the environment's light follows.
constexpr double unnoticed_move = 20;

float largest_of(vec3 colour) {
  return std::max({colour.r, colour.g, colour.b, 1e-30F});
}

}  // namespace

void SkyStore::forget() {
  const uint next_revision = revision_ + (lit_ ? 1 : 0);
  *this = {};
  revision_ = next_revision;
}

void SkyStore::follow(const Frame& frame, SkyScene scene) {
  if (!scene.sky) {
    forget();
    return;
  }
  const double height = frame.viewpoint.eye.y;
  firmament_ = {.daylight = daylight_of(*scene.sky, height),
                .haze_thickening = static_cast<float>(scene.sky->aerial_perspective)};
  now_ = {.scene = std::move(scene),
          .eye = {0, 1000.0 * firmament_.daylight.atmosphere.height, 0},
          .unit = firmament_.daylight.unit};
}

bool SkyStore::is_lit_as_it_is(bool exactly) const {
  if (!lit_ || lit_->scene != now_.scene) return false;
  return exactly ? is_exact_ && lit_->eye == now_.eye : glm::distance(lit_->eye, now_.eye) < unnoticed_move;
}

void SkyStore::review(gpu::Device& device, const Frame& frame) {
  if (!now_.scene.sky) return;
  if (lit_ && frame.real_time && frame.frames_since_cut > 0) {
    if (underway_ && shares_done_ > capture_shares) {
      publish(*underway_);
      underway_.reset();
      is_exact_ = false;
    }
    if (!underway_ && !is_lit_as_it_is(false)) {
      underway_ = now_;
      shares_done_ = 0;
    }
    return;
  }

  underway_.reset();
  if (is_lit_as_it_is(true)) return;
  if (!maps_) maps_ = std::make_unique<LightMaps>(device);
  graph::Executor executor(device);
  Graph graph = executor.begin();
  prepare(graph);
  const Image panorama = maps_->panorama(graph);
  capture(graph, {.panorama = panorama});
  maps_->filter(graph, panorama);
  executor.submit(graph);
  executor.finish();
  publish(now_);
  is_exact_ = true;
}

void SkyStore::publish(const Subject& subject) {
  maps_->publish();
  lit_ = subject;
  ++revision_;
}

void SkyStore::prepare(Graph& graph) {
  firmament_.atmosphere = tables_.for_graph(graph, firmament_.daylight.atmosphere);
}

void SkyStore::capture(Graph& graph, const Rows& rows) const {
  auto pass = graph.compute("sky.light", shaders::sky_capture);
  pass.over(rows.size(), CaptureSky{.atmosphere = firmament_.atmosphere.read_by(pass), .rows = rows.written_by(pass)});
}

void SkyStore::do_share(Graph& graph) {
  if (!underway_ || shares_done_ > capture_shares) return;
  const Image panorama = maps_->panorama(graph);
  const uint share = shares_done_++;
  if (share == capture_shares) {
    maps_->filter(graph, panorama);
    return;
  }
  const float gain = largest_of(now_.unit) / largest_of(underway_->unit);
  capture(graph, {.panorama = panorama, .first = share, .stride = capture_shares, .gain = gain});
}

void SkyStore::add_light(std::vector<KeyedLight>& lights) const {
  if (now_.scene.sky) lights.push_back({.key = key_of_light, .light = firmament_.daylight.light});
}

void SkyStore::light(Graph& graph, std::vector<KeyedLight>& lights, Ambient& ambient) {
  if (!lit_) return;
  prepare(graph);
  do_share(graph);
  add_light(lights);
  ambient.environment = maps_->environment();
  ambient.environment.scale = lit_->unit;
}

void SkyStore::draw_background(Graph& graph, const Painting& painting) {
  if (lit_) draw_clear_sky(graph, painting, firmament_);
}

void SkyStore::draw_air(Graph& graph, const Painting& painting) const {
  if (lit_) draw_haze(graph, painting, firmament_);
}

}  // namespace rushlight::passes
