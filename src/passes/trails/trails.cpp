#include "passes/trails/trails.hpp"

#include <cmath>
#include <ranges>
#include <utility>

#include "passes/common/fill.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

const double cell_metres = trail_cell_side / trail_texels_per_metre;
const double step_metres = double{deepest_trail} / trail_depth_steps;
constexpr int half_window = trail_window_cells / 2;
/// Changes are reported to the shadow maps in squares this wide.
constexpr double block_metres = 4;
/// Refilling waits until it comes to this many metres, which no picture shows.
constexpr double least_refill = 0.0005;

ivec2 cell_at(dvec2 place) {
  return glm::floor(place / cell_metres);
}

uint slot_of(ivec2 cell) {
  const uvec2 wrapped = uvec2(cell) % trail_window_cells;
  return wrapped.y * trail_window_cells + wrapped.x;
}

/// In texels.
int blur_radius(const Trails& trails) {
  return static_cast<int>(3 * rim_spread * trails.spread * trail_texels_per_metre);
}

/// How far beyond a pressed texel the surface changes, in metres. The spline adds two texels to the blur.
double rim_reach(const Trails& trails) {
  return (blur_radius(trails) + 2.0) / trail_texels_per_metre;
}

/// With the cells up to `count` steps of `direction` either way.
std::vector<uint> widened(const std::vector<uint>& slots, ivec2 direction, int count) {
  std::vector<uint> all;
  for (const uint slot : slots) {
    const ivec2 cell(slot % trail_window_cells, slot / trail_window_cells);
    for (int offset = -count; offset <= count; ++offset) all.push_back(slot_of(cell + offset * direction));
  }
  std::ranges::sort(all);
  all.erase(std::ranges::unique(all).begin(), all.end());
  return all;
}

void blur(Graph& graph, const Trails& trails, std::vector<uint> slots, const std::array<Image, 3>& stages) {
  const int radius = blur_radius(trails);
  for (const uint axis : {0, 1}) {
    slots = widened(slots, ivec2(1 - axis, axis), divide_up(radius, int{trail_cell_side}));
    auto pass = graph.compute("trails.blur", shaders::trails_blur, {axis});
    pass.dispatch({slots.size(), 1, 1}, BlurTrails{.slots = pass.read(graph.upload(slots)),
                                                   .source = pass.read(stages.at(axis)),
                                                   .target = pass.write(stages.at(axis + 1)),
                                                   .spread = static_cast<float>(trails.spread * trail_texels_per_metre),
                                                   .radius = radius,
                                                   .rim = static_cast<float>(trails.rim),
                                                   .highest_rim = static_cast<float>(trails.depth),
                                                   .crumble = static_cast<float>(trails.crumble)});
  }
}

}  // namespace

TrailWindow::Images::Images(gpu::Device& device)
    : pressed(device, {.format = Format::r16, .size = uvec2(trail_window_side)}),
      blurred_across(device, {.format = Format::rg16f, .size = uvec2(trail_window_side)}),
      shaped(device, {.format = Format::r16f, .size = uvec2(trail_window_side)}) {}

void TrailWindow::note_change(ivec2 cell) {
  unshaped_.insert(slot_of(cell));
  const ivec2 block = glm::floor(dvec2(cell) * cell_metres / block_metres);
  changed_.emplace(block.x, block.y);
}

/// Wipes the cells that leave the window, whose slots now stand for those that enter it.
void TrailWindow::follow(dvec2 focus, WorkBySlot& work) {
  const ivec2 middle = cell_at(focus);
  if (cell_at(std::exchange(focus_, focus)) == middle) return;
  for (auto each = cells_.begin(); each != cells_.end();) {
    const auto& [slot, cell] = *each;
    const int distance = std::max(std::abs(cell.at.x - middle.x), std::abs(cell.at.y - middle.y));
    if (distance * cell_metres >= trail_fade_start) note_change(cell.at);
    const bool leaves = distance >= half_window;
    if (leaves) work[slot].refill = trail_depth_steps;
    each = leaves ? cells_.erase(each) : std::next(each);
  }
}

void TrailWindow::refill(double metres, WorkBySlot& work) {
  owed_refill_ += metres;
  if (owed_refill_ < least_refill) return;
  const auto steps = static_cast<uint>(owed_refill_ / step_metres);
  owed_refill_ -= steps * step_metres;
  for (auto& [slot, cell] : cells_) {
    work[slot].refill = steps;
    cell.depth -= std::min(steps, cell.depth);
    note_change(cell.at);
  }
  std::erase_if(cells_, [](const auto& each) { return each.second.depth == 0; });
}

void TrailWindow::add_press(const Rod& rod, const Trails& trails, dvec3 origin, WorkBySlot& work) {
  const bool rises = rod.from.y <= rod.to.y;
  const Press one{.low = (rises ? rod.from : rod.to) - origin,
                  .radius = static_cast<float>(rod.radius),
                  .high = (rises ? rod.to : rod.from) - origin};
  const double margin = crumble_reach * trails.crumble;
  const dvec2 reach((half_window - 1) * cell_metres);
  const dvec2 low = glm::max(place_of(rod.bounds().min) - margin, focus_ - reach);
  const dvec2 high = glm::min(place_of(rod.bounds().max) + margin, focus_ + reach);
  if (low.x > high.x || low.y > high.y) return;

  const auto depth = static_cast<uint>(trails.depth / step_metres) + 1;
  for (int y = cell_at(low).y; y <= cell_at(high).y; ++y) {
    for (int x = cell_at(low).x; x <= cell_at(high).x; ++x) {
      const uint slot = slot_of({x, y});
      work[slot].at = {x, y};
      work[slot].presses.push_back(one);
      cells_[slot] = {.at = {x, y}, .depth = std::max(cells_[slot].depth, depth)};
      note_change({x, y});
    }
  }
}

Image TrailWindow::borrow_pressed(Graph& graph) {
  if (images_) return graph.borrow(images_->pressed, "trails.pressed");
  images_ = std::make_unique<Images>(graph.device());
  const Image pressed = graph.borrow(images_->pressed, "trails.pressed");
  for (const Image& image : {pressed, graph.borrow(images_->blurred_across, "trails.blurred_across"),
                             graph.borrow(images_->shaped, "trails.shaped")}) {
    fill_image(graph, "trails.clear", image, vec4(0));
  }
  return pressed;
}

void TrailWindow::press(Graph& graph, const WorkBySlot& work, const Ground& ground, dvec3 origin) {
  std::vector<CellPresses> cells;
  std::vector<Press> presses;
  for (const auto& [slot, its] : work) {
    cells.push_back({.corner = dvec2(its.at) * cell_metres - place_of(origin),
                     .slot = slot,
                     .refill = its.refill,
                     .first_press = static_cast<uint>(presses.size()),
                     .press_count = static_cast<uint>(its.presses.size())});
    presses.append_range(its.presses);
  }
  const Image pressed = borrow_pressed(graph);
  auto pass = graph.compute("trails.press", shaders::trails_press);
  pass.dispatch({cells.size(), 1, 1}, PressTrails{.ground = ground.read_by(pass),
                                                  .cells = pass.read(graph.upload(cells)),
                                                  .presses = pass.read(graph.upload(presses)),
                                                  .before = pass.read(pressed),
                                                  .after = pass.write(pressed)});
}

void TrailWindow::step(Graph& graph, const Step& step, const Ground& ground, dvec3 origin) {
  const scene::Land& land = *ground.land;
  WorkBySlot work;
  const ivec2 middle_before = cell_at(focus_);
  // With nobody to follow, it stays over the trails that there are.
  if (!step.movers.empty()) follow(place_of(origin), work);
  refill(land.trails.refill * step_seconds, work);

  std::vector<Rod> rods = swept_rods(step.movers, land);
  const bool is_at_rest = work.empty() && rods == last_rods_ && cell_at(focus_) == middle_before;
  if (is_at_rest) return;
  for (const Rod& rod : rods) add_press(rod, land.trails, origin, work);
  last_rods_ = std::move(rods);
  if (!work.empty()) press(graph, work, ground, origin);
}

void TrailWindow::reshape() {
  // The last blurs may have been wider than the next, so more than the trails' own cells is done again.
  constexpr int widest_blur_cells = 2;
  for (const Cell& cell : std::views::values(cells_)) note_change(cell.at);
  const auto across = widened({unshaped_.begin(), unshaped_.end()}, {1, 0}, widest_blur_cells);
  unshaped_.insert_range(widened(across, {0, 1}, widest_blur_cells));
  last_rods_.clear();
}

void TrailWindow::lay_on(Graph& graph, Ground& ground, dvec3 origin) {
  if (!images_) return;
  const Trails& trails = ground.land->trails;
  const Image shaped = graph.borrow(images_->shaped, "trails.shaped");
  if (!unshaped_.empty()) {
    blur(graph, trails, {unshaped_.begin(), unshaped_.end()},
         {graph.borrow(images_->pressed, "trails.pressed"),
          graph.borrow(images_->blurred_across, "trails.blurred_across"), shaped});
  }

  dvec2 low(std::numeric_limits<double>::infinity());
  dvec2 high = -low;
  for (const Cell& cell : std::views::values(cells_)) {
    low = glm::min(low, dvec2(cell.at) * cell_metres);
    high = glm::max(high, dvec2(cell.at + 1) * cell_metres);
  }
  low = glm::max(low - rim_reach(trails), focus_ - double{trail_fade_end});
  high = glm::min(high + rim_reach(trails), focus_ + double{trail_fade_end});
  if (low.x > high.x || low.y > high.y) return;
  // In whole metres it seldom changes, so lights that stand still keep their choice of tiles.
  low = glm::floor(low);
  high = glm::ceil(high);

  const dvec2 camera = place_of(origin);
  ground.trails = shaped;
  ground.trodden = {.min = {low.x, 0, low.y}, .max = {high.x, 0, high.y}};
  ground.data.trodden = dvec4(low - camera, high - camera);
  ground.data.trail_focus = focus_ - camera;
  ground.data.camera_trail_texel = glm::mod(camera * double{trail_texels_per_metre}, double{trail_window_side});
}

std::vector<Sphere> TrailWindow::take_changes(const scene::Land& land) {
  std::vector<Sphere> spheres;
  for (const auto& [x, z] : std::exchange(changed_, {})) {
    const dvec2 corner = dvec2(x, z) * block_metres;
    const double margin = rim_reach(land.trails);
    const Box box = land.with_trails(land.box_over(corner - margin, corner + block_metres + margin));
    spheres.push_back({.centre = box.centre(), .radius = box.radius()});
  }
  return spheres;
}

}  // namespace rushlight::passes
