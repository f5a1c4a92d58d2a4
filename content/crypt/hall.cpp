#include <array>
#include <map>

#include "crypt/crypt.hpp"
#include "kit/materials.hpp"
#include "kit/patina.hpp"
#include "kit/vault.hpp"

namespace rushlight::crypt {

using namespace kit;

namespace {

/// Counted in bays from the corner at -X, -Z.
vec3 grid_point(int across, int along) {
  const vec2 at = vec2(across, along) * bay - half_size;
  return {at.x, 0, at.y};
}

void add_walls(Model& hall, Random& random) {
  using enum WallKind;
  // Each wall from left to right as seen from inside: the far one, then the left, the near and the right.
  const std::array<std::vector<WallKind>, 4> walls{{{charnel, window, portal},
                                                    {arcade, charnel, niches, niches},
                                                    {niches, arcade, charnel},
                                                    {arcade, niches, charnel, niches}}};
  std::map<WallKind, std::vector<mat4>> places;
  for (int side = 0; side < 4; ++side) {
    const vec2 reach = side % 2 == 0 ? half_size : vec2(half_size.y, half_size.x);
    float x = bay / 2 - reach.x;
    for (const WallKind kind : walls[side]) {
      places[kind].push_back(turned(2 * pi * fraction(side, 4)) * moved({x, 0, -reach.y}));
      x += bay;
    }
  }
  for (const auto& [kind, copies] : places) hall.add(wall_bay(kind, random), copies);
}

/// Each copy is turned by its own number of right angles, so that neighbours show different faces.
void add_columns_and_vaults(Model& hall, Random& random) {
  Part columns{materials::stone, stained(clustered_column(0.42F, vault_arch.spring, random), 1), {}};
  Part vaults{materials::stone, stained(ribbed_vault(vault_arch, random), 2, 0.6F), {}};
  Part arches{materials::stone, stained(rib(vault_arch, 0.42F, 0.36F, random), 3, 0.6F), {}};
  for (int along = 0; along <= bays_along; ++along) {
    for (int across = 0; across <= bays_across; ++across) {
      const vec3 corner = grid_point(across, along);
      const mat4 turn = turned(2 * pi * fraction(across + 3 * along, 4));
      columns.copies.push_back(moved(corner) * turn);
      if (across < bays_across) arches.copies.push_back(moved(corner + vec3(bay / 2, 0, 0)) * turn * turn);
      if (along < bays_along)
        arches.copies.push_back(moved(corner + vec3(0, 0, bay / 2)) * turned(pi / 2) * turn * turn);
      if (across < bays_across && along < bays_along)
        vaults.copies.push_back(moved(corner + vec3(bay / 2, 0, bay / 2)) * turn);
    }
  }
  hall.parts.insert(hall.parts.end(), {columns, vaults, arches});
}

}  // namespace

Model hall() {
  Random random(7);
  Model model = floor(random);
  add_walls(model, random);
  add_columns_and_vaults(model, random);
  const Mesh lid =
      placed(slab(rectangle(-half_size - 1.0F, half_size + 1.0F), 0.3F), tilted(pi / 2, {1, 0, 0}), vec3(0.1F));
  model.parts.push_back({materials::stone, lid, {moved({0, roof_height, 0}), moved({0, -0.3F, 0})}});
  return model;
}

}  // namespace rushlight::crypt
