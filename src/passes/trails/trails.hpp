#pragma once

#include <map>
#include <memory>
#include <set>
#include <vector>

#include "passes/shadows/fit.hpp"
#include "passes/terrain/ground.hpp"
#include "passes/trails/presses.hpp"
#include "passes/trails/trails.h"

namespace rushlight::passes {

/// The trails round a scene's focus. Steps only press and refill. The blurs wait for a frame, since they follow from
/// what is pressed alone, and a still may be thousands of steps away.
class TrailWindow {
 public:
  /// `ground` is measured from `origin`.
  void step(Graph& graph, const Step& step, const Ground& ground, dvec3 origin);
  /// Says that the keys which shape trails have changed.
  void reshape();

  /// Blurs what has changed, and gives `ground` the trails.
  void lay_on(Graph& graph, Ground& ground, dvec3 origin);
  /// Says that the graph of `lay_on` was submitted.
  void mark_laid() { unshaped_.clear(); }

  [[nodiscard]] bool empty() const { return cells_.empty(); }
  [[nodiscard]] bool has_changes() const { return !changed_.empty(); }
  /// Round where the surface has changed since the last call.
  std::vector<Sphere> take_changes(const scene::Land& land);

 private:
  struct Cell {
    ivec2 at{};      ///< Counted from the scene's origin.
    uint depth = 0;  ///< No texel is deeper, in steps.
  };

  struct Work {
    ivec2 at{};
    uint refill = 0;
    std::vector<Press> presses{};
  };
  using WorkBySlot = std::map<uint, Work>;

  struct Images {
    explicit Images(gpu::Device& device);

    gpu::Image pressed;
    gpu::Image blurred_across;
    gpu::Image shaped;
  };

  void follow(dvec2 focus, WorkBySlot& work);
  void refill(double metres, WorkBySlot& work);
  void add_press(const Rod& rod, const Trails& trails, dvec3 origin, WorkBySlot& work);
  void note_change(ivec2 cell);
  Image borrow_pressed(Graph& graph);
  void press(Graph& graph, const WorkBySlot& work, const Ground& ground, dvec3 origin);

  std::unique_ptr<Images> images_;  ///< Made at the first press.
  dvec2 focus_{};
  std::map<uint, Cell> cells_;  ///< Those that hold a trail, by slot.
  std::vector<Rod> last_rods_;
  double owed_refill_ = 0;  ///< Metres.
  std::set<uint> unshaped_;
  std::set<std::pair<int, int>> changed_;  ///< Blocks of cells.
};

}  // namespace rushlight::passes
