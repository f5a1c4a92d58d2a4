#include "graph/plan.hpp"

#include <algorithm>
#include <map>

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

std::vector<std::vector<uint>> sort_into_levels(Passes passes, std::span<const ResourceTraits> resources) {
  const std::vector<bool> live = find_live_passes(passes, resources);
  std::vector<Readiness> ready(resources.size());
  std::vector<std::vector<uint>> levels;
  for (uint pass = 0; pass < passes.size(); ++pass) {
    if (!live[pass]) continue;
    uint level = 0;
    for (const Use& use : passes[pass]) level = std::max(level, ready[use.resource].level_for(use.access));
    for (const Use& use : passes[pass]) ready[use.resource].note_use(use.access, level);
    if (level == levels.size()) levels.emplace_back();
    levels[level].push_back(pass);
  }
  return levels;
}

template <class Visit>
void for_each_use(const Plan& plan, Passes passes, const Visit& visit) {
  for (uint level = 0; level < plan.levels.size(); ++level) {
    for (const uint pass : plan.levels[level]) {
      for (const Use& use : passes[pass]) visit(use.resource, level);
    }
  }
}

}  // namespace

Plan make_plan(Passes passes, std::span<const ResourceTraits> resources) {
  Plan plan{.levels = sort_into_levels(passes, resources)};
  plan.pool_member.resize(resources.size());

  std::vector<uint> last_level(resources.size());
  for_each_use(plan, passes, [&](uint resource, uint level) { last_level[resource] = level; });

  std::map<uint, std::vector<uint>> busy_until;  // By pool, then by member.
  for_each_use(plan, passes, [&](uint resource, uint level) {
    const std::optional<uint> pool = resources[resource].pool;
    if (!pool || plan.pool_member[resource]) return;
    std::vector<uint>& members = busy_until[*pool];
    auto member = std::ranges::find_if(members, [&](uint until) { return until < level; });
    if (member == members.end()) member = members.emplace(members.end());
    *member = resources[resource].outlives_frame ? UINT32_MAX : last_level[resource];
    plan.pool_member[resource] = static_cast<uint>(member - members.begin());
  });
  return plan;
}

}  // namespace rushlight::graph
