#pragma once

#include "scene/members.hpp"
#include "scene_file/table.hpp"

namespace rushlight::scene_file {

/// Each member's key is its name.
template <class Owner>
void read_members(Table& table, Owner& owner, const auto& numbers, const auto& colours) {
  for (const scene::NumberMember<Owner>& each : numbers) {
    table.read(each.name, owner.*each.member, Range{.min = each.least, .max = each.most});
  }
  for (const scene::ColourMember<Owner>& each : colours) {
    table.read(each.name, owner.*each.member, Range{.min = 0, .max = each.most});
  }
}

}  // namespace rushlight::scene_file
