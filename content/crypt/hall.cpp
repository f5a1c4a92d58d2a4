#include <array>
#include <map>

#include "crypt/crypt.hpp"
#include "kit/materials.hpp"
#include "kit/noise.hpp"
#include "kit/patina.hpp"
#include "kit/plants.hpp"
#include "kit/trees.hpp"
#include "kit/vault.hpp"

namespace rushlight::crypt {

using namespace kit;

namespace {

constexpr vec3 breached_bay(0, 0, bay / 2 - half_size.y);

/// Counted in bays from the corner at -X, -Z.
vec3 grid_point(int across, int along) {
  const vec2 at = vec2(across, along) * bay - half_size;
  return {at.x, 0, at.y};
}

void add_walls(Model& hall, Random& random) {
  using enum WallKind;
  // Each wall from left to right as seen from inside: the far one, then the left, the near and the right.
  const std::array<std::vector<WallKind>, 4> walls{
      {{charnel, window, portal}, {niches, charnel, niches}, {niches, arcade, charnel}, {niches, charnel, arcade}}};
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
  Part columns{materials::stone, stained(clustered_column(0.4F, vault_arch.spring, random), 1), {}};
  Part vaults{materials::stone, stained(ribbed_vault(vault_arch, [](vec3) { return false; }, random), 2, 0.6F), {}};
  Part arches{materials::stone, stained(rib(vault_arch, 0.42F, 0.36F, random), 3, 0.6F), {}};
  for (int along = 0; along <= bays_along; ++along) {
    for (int across = 0; across <= bays_across; ++across) {
      const vec3 corner = grid_point(across, along);
      const mat4 turn = turned(2 * pi * fraction(across + 3 * along, 4));
      columns.copies.push_back(moved(corner) * turn);
      if (across < bays_across) arches.copies.push_back(moved(corner + vec3(bay / 2, 0, 0)) * turn * turn);
      if (along < bays_along)
        arches.copies.push_back(moved(corner + vec3(0, 0, bay / 2)) * turned(pi / 2) * turn * turn);
      const vec3 centre = corner + vec3(bay / 2, 0, bay / 2);
      if (across < bays_across && along < bays_along && glm::distance(centre, breached_bay) > 1)
        vaults.copies.push_back(moved(centre) * turn);
    }
  }
  hall.parts.insert(hall.parts.end(), {columns, vaults, arches});
}

/// The vault over the dais has partly fallen, and is the only one with no roof over it.
void add_breach_and_roof(Model& hall, Random& random) {
  const auto fallen = [](vec3 at) {
    return glm::distance(vec2(at.x, at.z), vec2(-0.75F, -0.35F)) < 1.55F + 0.55F * noise(at * 1.6F);
  };
  hall.parts.push_back({materials::stone, stained(ribbed_vault(vault_arch, fallen, random), 9), {moved(breached_bay)}});

  const vec2 reach = half_size + 1.0F;
  const mat4 level = tilted(pi / 2, {1, 0, 0});
  Mesh shell = placed(slab(rectangle(-reach, reach), 0.3F), moved({0, -0.3F, 0}) * level);
  for (const Outline& piece : {rectangle(-reach, {-bay / 2, reach.y}), rectangle({bay / 2, -reach.y}, reach),
                               rectangle({-reach.x, breached_bay.z + bay / 2}, reach)}) {
    shell.add(slab(piece, 0.3F), moved({0, roof_height, 0}) * level);
  }
  hall.parts.push_back({materials::stone, placed(shell, mat4(1), vec3(0.1F))});
}

}  // namespace

Model hall() {
  Random random(7);
  Model model = floor(random);
  add_walls(model, random);
  add_columns_and_vaults(model, random);
  add_breach_and_roof(model, random);
  model.parts.push_back({materials::wood, bark_of(crown({}, random)), {moved({-1.2F, 0, -half_size.y - 6})}});
  return model;
}

}  // namespace rushlight::crypt
