#include "passes/virtual_texture/virtual_texture.hpp"

#include <bit>
#include <cmath>
#include <ranges>
#include <utility>

#include "passes/material/material.hpp"
#include "passes/virtual_texture/update.h"
#include "scene/settings.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

/// About 1 mm.
constexpr uint least_finest_shift = 4;
constexpr uint most_slots = 8192;
/// A real-time frame asks for pages at one pixel in each square of this side.
constexpr uint sparse_step = 4;

PageLevels levels_for(const TickSpace& space) {
  const auto longest = static_cast<uint>(std::max(space.size.x, space.size.y) * space.per_metre) + 64;
  const auto top_shift = std::max<uint>(std::bit_width(longest / page_stride), least_finest_shift);
  const uint top = std::min(top_shift - least_finest_shift, table_bits + tag_bits);
  return {.finest_shift = top_shift - top, .top = top};
}

uint entries_in(PageLevels levels) {
  return (levels.top + 1) * entries_per_level;
}

/// Ground that fills the picture at a grazing angle needs 7 texels a pixel. Pages that are only partly seen add to
/// that, and count for more in a small picture.
uint slots_for(const Frame& frame) {
  const uint asked = setting::virtual_texture_pool_pages(frame.settings);
  const uint pixels = frame.output_size.x * frame.output_size.y;
  const uint fitting = 7 * pixels / (page_side * page_side) + static_cast<uint>(std::sqrt(pixels) / 6) + 64;
  return std::bit_ceil(std::min(asked > 0 ? asked : fitting, most_slots));
}

gpu::ImageShape pool_shape(uint slot_count) {
  const uint rows = 1U << std::countr_zero(slot_count) / 2;
  return {.format = Format::rgba8, .size = uvec2(slot_count / rows, rows) * page_side};
}

std::vector<ChangedArea> areas_of_last(std::uint64_t count, const TerrainPaint& paint) {
  std::vector<ChangedArea> areas;
  for (const PlacedPiece& piece : paint.changes->latest | std::views::reverse | std::views::take(count)) {
    if (!paint.space.overlaps(piece)) continue;
    const dvec2 across(piece.data.direction.y, -piece.data.direction.x);
    areas.push_back({.low = paint.space.ticks_at(piece.low),
                     .high = paint.space.ticks_at(piece.high),
                     .on_line = paint.space.ticks_at(piece.start),
                     .across = across / (piece.data.width / 2.0 * paint.space.per_metre)});
  }
  return areas;
}

/// The passes of one frame, in order.
struct Update {
  Graph& graph;
  Pages pages;
  Buffer<PoolSlot> slots;
  uint slot_count;
  uint clock;

  Buffer<uint> requests = graph.buffer<uint>("pages.requests", entries_in(pages.levels));
  Buffer<uint> drawn_count = graph.tally("pages.drawn");
  List<uint> wanted = list("pages.wanted", entries_in(pages.levels), page_group_size);
  List<uint> missing = list("pages.missing", slot_count, page_group_size);
  List<uint> tiles = list("pages.tiles", most_tiles(), 1);

  [[nodiscard]] uint most_tiles() const { return slot_count * tiles_per_page; }

  /// No frame has more than `most` items, so it never grows.
  [[nodiscard]] List<uint> list(const std::string& name, uint most, uint items_per_group) const {
    return graph.list<uint>(
        name, {.least_capacity = most + 1, .most_capacity = most + 1, .items_per_group = items_per_group});
  }

  PoolUpdate pool_for(Pass& pass) const {
    return {.requests = pass.read(requests),
            .table = pass.write(pages.table),
            .slots = pass.write(slots),
            .tiles = pass.append(tiles),
            .drawn_count = pass.merge(drawn_count),
            .clock = clock,
            .slot_count = slot_count};
  }

  void empty_pool() const {
    graph.zero("pages.clear", pages.table);
    graph.zero("pages.clear", slots);
  }

  void mark_stale(const std::vector<ChangedArea>& areas) const {
    if (areas.empty()) return;
    auto pass = graph.compute("pages.mark_stale", shaders::virtual_texture_mark_stale);
    pass.dispatch({divide_up(slot_count, page_group_size), 1, 1},
                  MarkStalePages{.changes = pass.read(graph.upload(areas)),
                                 .slots = pass.write(slots),
                                 .levels = pages.levels,
                                 .change_count = static_cast<uint>(areas.size()),
                                 .slot_count = slot_count});
  }

  void request(const Frame& frame, const Instances& instances, const Visibility& visibility, const Hidden& hidden,
               uint step) const {
    // Steps of 7 visit all 16 pixels of a square, each far from the last.
    const uint turn = frame.camera.noise_index * 7;
    graph.zero("pages.clear", requests);
    auto pass = graph.compute("pages.request", shaders::virtual_texture_request);
    pass.over(divide_up(frame.camera.size, uvec2(step)),
              RequestPages{.camera = frame.camera,
                           .drawn = read_drawn_scene(pass, instances, visibility),
                           .palette = instances.paint.palette,
                           .hidden = hidden.read_by(pass),
                           .visibility = pass.read(visibility.pixels),
                           .requests = pass.write(requests),
                           .wanted = pass.append(wanted),
                           .levels = pages.levels,
                           .first_pixel = uvec2(turn, turn / step) % step,
                           .pixel_step = step});
  }

  void allocate(uint page_limit) const {
    auto admit = graph.compute("pages.allocate", shaders::virtual_texture_admit);
    admit.over(wanted, AdmitPages{.pool = pool_for(admit),
                                  .wanted = admit.read(wanted),
                                  .missing = admit.append(missing),
                                  .wanted_count = admit.write(graph.tally("pages.wanted"))});

    const Buffer<uint> chosen = graph.buffer<uint>("pages.chosen", slot_count);
    auto choose = graph.compute("pages.allocate", shaders::virtual_texture_choose);
    choose.dispatch({1, 1, 1}, ChooseSlots{.slots = choose.read(slots),
                                           .missing = choose.read(missing),
                                           .chosen = choose.write(chosen),
                                           .clock = clock,
                                           .slot_count = slot_count,
                                           .page_limit = page_limit});

    auto assign = graph.compute("pages.allocate", shaders::virtual_texture_assign);
    assign.over(missing, AssignSlots{.pool = pool_for(assign),
                                     .missing = assign.read(missing),
                                     .chosen = assign.read(chosen),
                                     .page_limit = page_limit});
  }

  void draw(const Instances& instances) const {
    GroundData from_corner = instances.ground.data;
    from_corner.camera_sample = {0, 0};
    from_corner.camera_fraction = {0, 0};
    from_corner.base = 0;

    auto pass = graph.compute("pages.draw", shaders::virtual_texture_draw);
    const Palette palette = instances.paint.read_by(pass).palette;
    pass.specialise(paint_features_id, paints_into_pages | (instances.paint.features & paints_decals));
    pass.over(tiles, DrawPages{.palette = palette,
                               .ground = from_corner,
                               .slots = pass.read(slots),
                               .tiles = pass.read(tiles),
                               .levels = pages.levels,
                               .slot_grid = pages.colours.size / page_side,
                               .colours = pass.write(pages.colours),
                               .reliefs = pass.write(pages.reliefs)});
  }
};

}  // namespace

VirtualTexture::Pool::Pool(gpu::Device& device, uint size, PageLevels chain)
    : slot_count(size),
      top_level(chain.top),
      table(device, entries_in(chain) * sizeof(uint)),
      slots(device, (size + 1) * sizeof(PoolSlot)),
      colours(device, pool_shape(size)),
      reliefs(device, pool_shape(size)) {}

TerrainPaint VirtualTexture::for_frame(Graph& graph, const Frame& frame, const Instances& instances,
                                       const Visibility& visibility, const Hidden& hidden) {
  TerrainPaint paint = instances.paint;
  if (!paint || !setting::virtual_texture_enabled(frame.settings)) {
    pool_.reset();
    return paint;
  }

  const PageLevels levels = levels_for(paint.space);
  const uint slot_count = slots_for(frame);
  const bool fits = pool_ && pool_->slot_count == slot_count && pool_->top_level == levels.top;
  if (!fits) pool_ = std::make_unique<Pool>(graph.device(), slot_count, levels);
  paint.pages = {.table = graph.borrow<uint>(pool_->table, "pages.table"),
                 .colours = graph.borrow(pool_->colours, "pages.colours"),
                 .reliefs = graph.borrow(pool_->reliefs, "pages.reliefs"),
                 .levels = levels};

  const Contents contents{.revision = paint.revision,
                          .layer_count = paint.palette.layer_count,
                          .has_decals = setting::terrain_decals_enabled(frame.settings)};
  const std::uint64_t unseen = paint.changes->count - std::exchange(changes_seen_, paint.changes->count);
  const bool holds = fits && contents == contents_ && unseen <= paint.changes->latest.size();
  contents_ = contents;
  clock_ = holds ? clock_ + 1 : age_of_empty_slot;

  const Update update{.graph = graph,
                      .pages = paint.pages,
                      .slots = graph.borrow<PoolSlot>(pool_->slots, "pages.slots"),
                      .slot_count = slot_count,
                      .clock = clock_};
  if (!holds) update.empty_pool();
  if (holds && contents.has_decals) update.mark_stale(areas_of_last(unseen, paint));
  const bool may_put_off = holds && frame.real_time && frame.frames_since_cut > 0;
  update.request(frame, instances, visibility, hidden, may_put_off ? sparse_step : 1);
  update.allocate(may_put_off ? setting::virtual_texture_page_limit(frame.settings) : slot_count);
  update.draw(instances);
  return paint;
}

}  // namespace rushlight::passes
