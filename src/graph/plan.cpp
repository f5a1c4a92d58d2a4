#include "graph/plan.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace rushlight::graph {
namespace {

using Passes = std::span<const std::vector<Use>>;

std::vector<bool> find_live_passes(Passes passes, std::span<const ResourceTraits> resources) {
  std::vector<bool> needed(resources.size());
  std::ranges::transform(resources, needed.begin(), &ResourceTraits::outlives_frame);
  const auto makes_something_needed = [&](const Use& use) {
    return use.access != Access::read && needed[use.resource];
  };

  std::vector<bool> live(passes.size());
  for (std::size_t pass = passes.size(); pass-- > 0;) {
    live[pass] = std::ranges::any_of(passes[pass], makes_something_needed);
    if (!live[pass]) continue;
    for (const Use& use : passes[pass]) needed[use.resource] = true;
  }
  return live;
}

/// The first level at which a resource may next be used in each way.
struct Readiness {
  uint to_read = 0;
  uint to_merge = 0;

  [[nodiscard]] uint level_for(Access access) const {
    if (access == Access::write) return std::max(to_read, to_merge);
    return access == Access::read ? to_read : to_merge;
  }

  void note_use(Access access, uint level) {
    if (access != Access::read) to_read = std::max(to_read, level + 1);
    if (access != Access::merge) to_merge = std::max(to_merge, level + 1);
  }
};

std::vector<Level> sort_into_levels(Passes passes, std::span<const ResourceTraits> resources) {
  const std::vector<bool> live = find_live_passes(passes, resources);
  std::vector<Readiness> ready(resources.size());
  std::vector<Level> levels;
  for (uint pass = 0; pass < passes.size(); ++pass) {
    if (!live[pass]) continue;
    uint level = 0;
    for (const Use& use : passes[pass]) level = std::max(level, ready[use.resource].level_for(use.access));
    for (const Use& use : passes[pass]) ready[use.resource].note_use(use.access, level);
    if (level == levels.size()) levels.emplace_back();
    levels[level].passes.push_back(pass);
  }
  return levels;
}

struct Life {
  uint resource = 0;
  uint first_level = 0;
  uint last_level = 0;
};

/// Of the resources that are used, in the order of their births.
std::vector<Life> find_lives(const std::vector<Level>& levels, Passes passes,
                             std::span<const ResourceTraits> resources) {
  std::vector<Life> lives;
  std::vector<std::optional<std::size_t>> life_of(resources.size());
  for (uint level = 0; level < levels.size(); ++level) {
    for (const uint pass : levels[level].passes) {
      for (const Use& use : passes[pass]) {
        std::optional<std::size_t>& index = life_of[use.resource];
        if (!index) {
          index = lives.size();
          lives.push_back({.resource = use.resource, .first_level = level});
        }
        lives[*index].last_level = resources[use.resource].outlives_frame ? UINT32_MAX : level;
      }
    }
  }
  return lives;
}

/// Lenders take guests one after another, as they come.
class Lodgings {
 public:
  explicit Lodgings(std::span<const Life> lives) : lives_(lives) {}

  bool takes_in(uint lender, const Life& guest) {
    const auto own = std::ranges::find(lives_, lender, &Life::resource);
    uint& free_from = free_from_[lender];
    if (own == lives_.end() || guest.first_level < free_from || guest.last_level >= own->first_level) return false;
    free_from = guest.last_level + 1;
    return true;
  }

 private:
  std::span<const Life> lives_;
  std::map<uint, uint> free_from_;  ///< A level, for each lender.
};

}  // namespace

Plan make_plan(Passes passes, std::span<const ResourceTraits> resources) {
  Plan plan{.levels = sort_into_levels(passes, resources)};
  const std::vector<Life> lives = find_lives(plan.levels, passes, resources);
  Lodgings lodgings(lives);
  std::vector<Tenant> tenants;
  std::vector<uint> housed;
  for (const Life& life : lives) {
    const ResourceTraits& traits = resources[life.resource];
    if (traits.lender && lodgings.takes_in(*traits.lender, life)) {
      plan.guests.push_back({.resource = life.resource, .lender = *traits.lender});
    } else if (traits.room.bytes > 0) {
      tenants.push_back({.room = traits.room, .first_level = life.first_level, .last_level = life.last_level});
      housed.push_back(life.resource);
      plan.levels[life.first_level].births.push_back(life.resource);
    }
  }

  Packing packing = pack(tenants);
  plan.block_bytes = std::move(packing.block_bytes);
  plan.places.resize(resources.size());
  for (const auto [resource, place] : std::views::zip(housed, packing.places)) plan.places[resource] = place;
  return plan;
}

}  // namespace rushlight::graph
