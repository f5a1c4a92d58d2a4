#pragma once

#include <optional>

#include "passes/trails/trails.hpp"
#include "renderer/stage/footprints.hpp"
#include "renderer/stage/object.hpp"
#include "rushlight/settings.hpp"

namespace rushlight::renderer {

/// A scene's terrain, with the trails and the footprints on it.
class StageTerrain {
 public:
  void set(Context& context, scene::Land land);
  void remove();

  /// Null if there is no terrain.
  [[nodiscard]] const scene::Land* land() const { return land_ ? &*land_ : nullptr; }
  /// Untrodden, for positions that are measured from `origin`.
  [[nodiscard]] passes::Ground ground(dvec3 origin) const;

  /// Whether it holds anything that would fade.
  [[nodiscard]] bool remembers() const { return !trails_.empty() || !footprints_.empty(); }
  void forget();
  void step(Context& context, graph::Graph& graph, const passes::Step& step);

  [[nodiscard]] bool is_unsettled() const { return !moved_.empty() || trails_.has_changes(); }
  /// Makes or withdraws its instance, and adds to `changes` where it has moved.
  void show(Tables& tables, Changes& changes);
  /// Adds where trails have changed. They matter to shadows, but are too small for probes.
  void show_trails(Changes& changes);

  /// As a frame draws it.
  passes::Ground snapshot(graph::Graph& graph, const Settings& settings, dvec3 camera_position);
  [[nodiscard]] std::vector<passes::PlacedDecal> footprints(const Settings& settings) const;
  void mark_drawn() { trails_.mark_laid(); }

 private:
  void note_move();

  std::optional<scene::Land> land_;
  passes::GroundData textures_{};  ///< The members that do not depend on the origin.
  std::optional<uint> instance_;
  std::vector<passes::Sphere> moved_;
  passes::TrailWindow trails_;
  Footprints footprints_;
};

}  // namespace rushlight::renderer
