#pragma once

#include <map>
#include <optional>
#include <vector>

#include "passes/shadows/fit.hpp"
#include "rushlight/object.hpp"

namespace rushlight::renderer {

/// The objects whose vertices the GPU moves by itself, and whose shadows so go stale as the clock runs.
class Restless {
 public:
  /// `travels` says that its bounds change often.
  void set(ObjectId id, const Box& bounds, bool travels);
  void remove(ObjectId id);

  /// Round them all. Those that stay in place share a few, however many they are.
  std::vector<passes::Sphere> spheres();

 private:
  std::map<ObjectId, Box> rooted_;
  std::map<ObjectId, Box> travellers_;
  std::optional<std::vector<passes::Sphere>> thickets_;
};

}  // namespace rushlight::renderer
